//! The form that asks the generator for a level, and the job that puts the generated level into the draft.
//!
//! The draft is the level that is being edited. If a part of it is selected, the user can keep that part: the
//! generator then leaves this "kept region" unchanged, and fills only the rest of the board.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::EditorDialog;
use crate::draft::Draft;
use crate::game::board::piece_choice_ui;
use crate::game::editor::action::{EditorAction, PerformAction};
use crate::game::editor::state::EditorState;
use crate::game::input::{Gui, job_progress_ui};
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::game::ui::{
    DialogResult, Notice, TextField, TextStyleExt, UiLayer, checkbox_ui, choice_ui, form_dialog_ui, gap,
    stepper_ui,
};
use crate::generator::{GenerateError, GenerateRequest, KeptRegion, generate};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Level, Size, Tile, TileKind};
use crate::solver::analysis::DifficultyBand;
use crate::text::to_sentence;

/// The width of the form, in egui points.
const DIALOG_WIDTH: f32 = 540.0;
/// The fewest and the most rows or columns that the form starts with, unless it keeps a selection.
const SUGGESTED_SIDES: (u16, u16) = (5, 24);
/// The fewest and the most rows or columns that the − and + buttons allow.
const ALLOWED_SIDES: (u16, u16) = (3, 64);
/// The seed that the form starts with is less than this, so that it is short.
const SUGGESTED_SEED_COUNT: u64 = 1000;
/// The choices of difficulty with their labels. `None` asks for a level with a given par instead.
const DIFFICULTIES: [(Option<DifficultyBand>, &str); 6] = [
    (None, "By par"),
    (Some(DifficultyBand::Gentle), "Gentle"),
    (Some(DifficultyBand::Easy), "Easy"),
    (Some(DifficultyBand::Medium), "Medium"),
    (Some(DifficultyBand::Hard), "Hard"),
    (Some(DifficultyBand::Fiendish), "Fiendish"),
];
/// The notes at the bottom of the form, for when the selection is kept and for when it is not.
const CHANGES_LEVEL_TEXT: &str = "It changes this level; one undo brings yours back.";
const NEW_LEVEL_TEXT: &str = "It makes a new level with no file; one undo brings yours back.";

pub(super) fn plugin(app: &mut App) {
    let progress_ui = job_progress_ui::<GenerateResult>("Searching for a level");
    app.add_observer(start_generator)
        .add_observer(apply_generated_level)
        .add_systems(EguiPrimaryContextPass, (generate_form_ui, progress_ui).in_set(UiLayer::Dialogs));
}

/// The open form, with the contents of its fields.
#[derive(Component)]
#[require(EditorDialog)]
pub struct GenerateForm {
    /// The value of every field except the seed.
    request: GenerateRequest,
    /// The text in the seed field, which may not be a valid number.
    seed: String,
    /// The part of the draft that was selected when the form opened. `request` has a copy while the user
    /// wants to keep it.
    selection: Option<KeptRegion>,
}

/// The output of [`GenerateLevel`].
#[derive(Component)]
struct GenerateResult {
    level: Result<Level, GenerateError>,
    /// Whether the level was generated around a selection of the draft.
    has_kept_region: bool,
}

/// A request to run the generator.
struct GenerateLevel(Box<GenerateRequest>);

impl JobRequest for GenerateLevel {
    type Output = GenerateResult;

    fn run(self, context: &JobContext) -> GenerateResult {
        let level = generate(&self.0, &context.cancel, |done| context.set_progress(done));
        GenerateResult { level, has_kept_region: self.0.kept_region.is_some() }
    }
}

impl GenerateForm {
    /// Returns a form whose fields suit `draft`. If a part of the board is selected, the form starts by
    /// keeping it.
    pub fn for_draft(draft: &Draft) -> Self {
        let blueprint = draft.blueprint();
        let mut size = blueprint.board.size();
        let part = draft.selection().filter(|region| region.size() != size);
        let selection = part.map(|region| KeptRegion { content: draft.copy(), top_left: region.top_left });
        if part.is_none() {
            let clamp = |side: u16| side.clamp(SUGGESTED_SIDES.0, SUGGESTED_SIDES.1);
            size = Size::clamped(clamp(size.rows()), clamp(size.cols()));
        }
        // The seed is a hash of the board, so generating a second time starts with a different seed.
        let seed = xxhash_rust::xxh3::xxh3_64(blueprint.board.symbols()) % SUGGESTED_SEED_COUNT;
        let is_icy = part.is_some() && blueprint.board.default_ground() == Tile::Ice;
        let request = GenerateRequest {
            size,
            par: GenerateRequest::default_par(blueprint.piece, size, 0),
            companions: selection.as_ref().map_or(0, |kept| kept.content.companions.len()),
            tiles: Vec::from_iter(is_icy.then_some(TileKind::Ice)),
            kept_region: selection.clone(),
            ..GenerateRequest::new(seed, blueprint.piece)
        };
        Self { request, seed: seed.to_string(), selection }
    }

    /// Shows the fields, and returns whether they are valid.
    fn fields_ui(&mut self, ui: &mut Ui) -> bool {
        let request = &mut self.request;
        let is_seed_valid = self.seed.trim().parse::<u64>().is_ok();
        ui.spacing_mut().item_spacing.y = gap::GROUP;
        let error = (!is_seed_valid).then_some("a whole number, of up to 19 digits");
        let seed_field = TextField::new("Seed: the same one gives the same level", &mut self.seed);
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
        ui.label(if is_kept { CHANGES_LEVEL_TEXT } else { NEW_LEVEL_TEXT }.dim());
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

/// Shows the form. Accepting it asks for [`EditorAction::Generate`].
fn generate_form_ui(mut gui: Gui, dialog: Single<(Entity, &mut GenerateForm)>) {
    let (entity, mut form) = dialog.into_inner();
    gui.dialog(|ctx, actions| {
        let result =
            form_dialog_ui(ctx, "Generate a level", DIALOG_WIDTH, "Generate", |ui| form.fields_ui(ui));
        let Some(result) = result else { return };
        let (DialogResult::Accepted, Ok(seed)) = (result, form.seed.trim().parse()) else {
            return actions.close(entity);
        };
        // The form stays open under any question about unsaved work. The job's progress dialog closes it.
        let action = EditorAction::Generate(Box::new(GenerateRequest { seed, ..form.request.clone() }));
        if form.request.kept_region.is_some() {
            // Generating around a kept selection is an ordinary edit. It cannot lose unsaved work.
            actions.send(PerformAction(action));
        } else {
            actions.send(action);
        }
    });
}

/// Carries out [`EditorAction::Generate`] by starting the job. It ignores every other action.
fn start_generator(perform: On<PerformAction>, mut commands: Commands) {
    let EditorAction::Generate(request) = &perform.0 else { return };
    commands.spawn((EditorDialog, Job::new(JobPriority::Foreground, GenerateLevel(request.clone()))));
}

/// Puts the generated level into the draft, or shows why there is none.
///
/// A level around a kept selection is an edit of the open level. Any other is a new level without a file, and
/// keeps only the author.
fn apply_generated_level(
    _: On<Add, GenerateResult>,
    job: Single<(Entity, &GenerateResult)>,
    mut editor: ResMut<EditorState>,
    mut commands: Commands,
) {
    let (entity, result) = *job;
    let Blueprint { name, author, teaching, hint, .. } = editor.blueprint().clone();
    let selection = editor.draft.selection();
    match &result.level {
        Ok(level) if result.has_kept_region => editor.edit(|draft| {
            draft.replace(Blueprint { name, author, teaching, hint, ..level.blueprint().clone() });
            draft.select(selection);
        }),
        Ok(level) => editor.replace_level(Blueprint { author, ..level.blueprint().clone() }),
        Err(error) => {
            commands.trigger(Notice::alert("No level was generated", to_sentence(&error.to_string())))
        }
    }
    commands.entity(entity).despawn();
}
