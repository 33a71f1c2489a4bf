//! The form that asks the generator for levels. Its settings are stored when it is accepted.
//!
//! The draft is the level that is being edited. If a part of it is selected, the user can keep that part: the
//! generator then leaves this "kept region" unchanged, and fills only the rest of the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::EditorDialog;
use super::candidates::GenerateCandidates;
use crate::draft::Draft;
use crate::game::board::piece_choice_ui;
use crate::game::editor::state::EditorState;
use crate::game::input::{GeneratorCommand, Gui};
use crate::game::platform::Preferences;
use crate::game::ui::{
    TextField, TextStyleExt, UiLayer, checkbox_ui, choice_ui, form_dialog_ui, gap, stepper_ui,
};
use crate::generator::{GenerateRequest, KeptRegion};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Size, Tile, TileKind};
use crate::solver::analysis::{DifficultyBand, DifficultyRange};
use crate::store::GeneratorSettings;

/// The width of the form, in egui points.
const DIALOG_WIDTH: f32 = 540.0;
/// The fewest and the most rows or columns that the form starts with, unless it keeps a selection.
const SUGGESTED_SIDES: (u16, u16) = (5, 24);
/// The fewest and the most rows or columns that the − and + buttons allow.
const ALLOWED_SIDES: (u16, u16) = (3, 64);
/// The seed that the form starts with is less than this, so that it is short.
const SUGGESTED_SEED_COUNT: u64 = 1000;
/// The choices of difficulty with their labels. `None` asks for a level with a given par instead.
const DIFFICULTIES: [(Option<DifficultyRange>, &str); 6] = [
    (None, "By par"),
    (Some(DifficultyBand::Gentle.range()), "Gentle"),
    (Some(DifficultyBand::Easy.range()), "Easy"),
    (Some(DifficultyBand::Medium.range()), "Medium"),
    (Some(DifficultyBand::Hard.range()), "Hard"),
    (Some(DifficultyBand::Fiendish.range()), "Fiendish"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_form)
        .add_observer(reopen_form)
        .add_observer(remember_settings)
        .add_systems(EguiPrimaryContextPass, generate_form_ui.in_set(UiLayer::Dialogs));
}

/// The open form, with the contents of its fields.
#[derive(Component)]
#[require(EditorDialog)]
struct GenerateForm {
    /// The value of every field except the seed.
    request: GenerateRequest,
    /// The text in the seed field, which may not be a valid number.
    seed: String,
    /// The part of the draft that was selected when the form opened. `request` has a copy while the user
    /// wants to keep it.
    selection: Option<KeptRegion>,
}

fn open_form(
    _: On<GeneratorCommand>,
    editor: Res<EditorState>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    commands.spawn(GenerateForm::new(&editor.draft, preferences.generator.as_ref()));
}

/// Opens the form again, with the fields that this request was made from.
#[derive(Event)]
pub(super) struct ReopenGenerateForm(pub GenerateRequest);

fn reopen_form(reopen: On<ReopenGenerateForm>, editor: Res<EditorState>, mut commands: Commands) {
    let (request, seed) = (reopen.0.clone(), reopen.0.seed.to_string());
    commands.spawn(GenerateForm { request, seed, ..GenerateForm::new(&editor.draft, None) });
}

fn remember_settings(generate: On<GenerateCandidates>, mut preferences: ResMut<Preferences>) {
    preferences.generator = Some(GeneratorSettings::of(&generate.0));
}

/// Returns the request that the form starts with the first time: one for a level that is like `blueprint`.
fn first_request(blueprint: &Blueprint, seed: u64) -> GenerateRequest {
    let clamp = |side: u16| side.clamp(SUGGESTED_SIDES.0, SUGGESTED_SIDES.1);
    let size = Size::clamped(clamp(blueprint.board.size().rows()), clamp(blueprint.board.size().cols()));
    let par = GenerateRequest::default_par(blueprint.piece, size, 0);
    GenerateRequest { size, par, ..GenerateRequest::new(seed, blueprint.piece) }
}

impl GenerateForm {
    /// Returns a form with the settings that were `last_used`. If a part of the board is selected, the form
    /// starts by keeping it, and its settings are changed to suit that part.
    fn new(draft: &Draft, last_used: Option<&GeneratorSettings>) -> Self {
        let (blueprint, size) = (draft.blueprint(), draft.blueprint().board.size());
        // The seed is a hash of the board, so generating a second time starts with a different seed.
        let seed = xxhash_rust::xxh3::xxh3_64(blueprint.board.symbols()) % SUGGESTED_SEED_COUNT;
        let mut request =
            last_used.map_or_else(|| first_request(blueprint, seed), |last| last.to_request(seed));
        let part = draft.selection().filter(|region| region.size() != size);
        let selection = part.map(|region| KeptRegion { content: draft.copy(), top_left: region.top_left });
        if let Some(kept) = &selection {
            request.size = size;
            request.piece = blueprint.piece;
            request.companions = request.companions.max(kept.content.companions.len());
            if blueprint.board.default_ground() == Tile::Ice && !request.tiles.contains(&TileKind::Ice) {
                request.tiles.push(TileKind::Ice);
            }
            request.kept_region = Some(kept.clone());
        }
        Self { request, seed: seed.to_string(), selection }
    }

    /// Shows the fields, and returns whether they are valid.
    fn fields_ui(&mut self, ui: &mut Ui) -> bool {
        let request = &mut self.request;
        let is_seed_valid = self.seed.trim().parse::<u64>().is_ok();
        ui.spacing_mut().item_spacing.y = gap::GROUP;
        let error = (!is_seed_valid).then_some("a whole number, of up to 19 digits");
        let seed_field = TextField::new("Seed: the same one gives the same levels", &mut self.seed);
        seed_field.default_focus().error(error).show(ui);
        if piece_choice_ui(ui, &mut request.piece) {
            request.par = GenerateRequest::default_par(request.piece, request.size, request.tiles.len());
        }
        ui.label("Difficulty".dim());
        choice_ui(ui, &mut request.difficulty, &DIFFICULTIES);
        let was_large = request.is_large();
        ui.columns(2, |columns| {
            size_steppers_ui(&mut columns[0], &mut request.size);
            par_and_companions_ui(&mut columns[1], request);
        });
        if request.is_large() && !was_large {
            // The par that suited the smaller level may now take very long to search for.
            let GenerateRequest { piece, size, companions, .. } = *request;
            request.par = GenerateRequest::default_par_with_companions(piece, size, 0, companions);
        }
        tile_kind_toggles_ui(ui, &mut request.tiles);
        let mut is_kept = request.kept_region.is_some();
        if self.selection.is_some()
            && checkbox_ui(ui, "Keep the selection as it is, and search the rest", &mut is_kept).clicked()
        {
            request.kept_region = self.selection.clone().filter(|_| is_kept);
        }
        is_seed_valid
    }
}

/// Shows the − and + buttons for the number of rows and of columns.
fn size_steppers_ui(ui: &mut Ui, size: &mut Size) {
    let mut side_ui = |label, side: u16| match stepper_ui(ui, label, &side.to_string()) {
        0 => side,
        step => side.saturating_add_signed(step).clamp(ALLOWED_SIDES.0, ALLOWED_SIDES.1),
    };
    *size = Size::clamped(side_ui("Rows", size.rows()), side_ui("Columns", size.cols()));
}

/// Shows the − and + buttons for par and for the number of companions.
fn par_and_companions_ui(ui: &mut Ui, request: &mut GenerateRequest) {
    let par = if request.difficulty.is_some() { "any".to_owned() } else { request.par.to_string() };
    match stepper_ui(ui, "Par", &par) {
        0 => {}
        // The first step only switches from asking for a difficulty to asking for a par.
        _ if request.difficulty.is_some() => request.difficulty = None,
        step => request.par = request.par.saturating_add_signed(step.into()).max(1),
    }
    let step = stepper_ui(ui, "Companions", &request.companions.to_string());
    request.companions = request.companions.saturating_add_signed(step.into()).min(MAX_COMPANIONS);
    if step > 0 && request.kept_region.is_none() {
        // With another companion a wide board is slow to search, unless it is one of ice and fences.
        if !request.tiles.contains(&TileKind::Ice) || !request.tiles.contains(&TileKind::Fence) {
            let default_size = GenerateRequest::default_size(request.companions);
            request.size = std::cmp::min_by_key(request.size, default_size, |size| size.area());
        }
        let default_par =
            GenerateRequest::default_par_with_companions(request.piece, request.size, 0, request.companions);
        request.par = request.par.max(default_par);
    }
}

/// Shows a checkbox for each special kind of tile, and sets `tiles` to the kinds that are ticked.
fn tile_kind_toggles_ui(ui: &mut Ui, tiles: &mut Vec<TileKind>) {
    const COLUMNS: usize = 3;
    let before = std::mem::take(tiles);
    ui.columns(COLUMNS, |columns| {
        for (index, kind) in TileKind::SPECIAL.into_iter().enumerate() {
            let mut is_wanted = before.contains(&kind);
            checkbox_ui(&mut columns[index % COLUMNS], tile_kind_label(kind), &mut is_wanted);
            tiles.extend(is_wanted.then_some(kind));
        }
    });
}

const fn tile_kind_label(kind: TileKind) -> &'static str {
    match kind {
        TileKind::Wall => "Walls",
        TileKind::Gem => "Gems",
        TileKind::Moat => "Moats",
        TileKind::OneWay => "One-ways",
        TileKind::Gate => "Levers and gates",
        TileKind::Shrine => "Shrines",
        TileKind::Rough => "Rough ground",
        TileKind::Ice => "Ice",
        TileKind::Sentry => "Sentries",
        TileKind::Fence => "Fences",
    }
}

/// Shows the form. Accepting it starts the generator.
fn generate_form_ui(mut gui: Gui, dialog: Single<(Entity, &mut GenerateForm)>) {
    let (entity, mut form) = dialog.into_inner();
    gui.dialog(|ctx, actions| {
        let result =
            form_dialog_ui(ctx, "Generate a level", DIALOG_WIDTH, "Generate", |ui| form.fields_ui(ui));
        if actions.close_if_ended(entity, result)
            && let Ok(seed) = form.seed.trim().parse()
        {
            actions.send(GenerateCandidates(GenerateRequest { seed, ..form.request.clone() }));
        }
    });
}
