//! The dialog that asks the generator for a level, and what becomes of its answer.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::EditorDialog;
use crate::draft::Draft;
use crate::game::board::piece_choice_ui;
use crate::game::editor::action::{EditorAction, PerformAction};
use crate::game::editor::state::EditorState;
use crate::game::input::{Gui, job_progress_ui};
use crate::game::platform::{Job, JobPriority};
use crate::game::ui::{
    DialogResult, Notice, TextField, TextStyleExt, UiLayer, checkbox_ui, choice_ui, form_dialog_ui, gap,
    stepper_ui,
};
use crate::generator::{GenerateError, GenerateRequest, KeptRegion, generate};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Level, Size, Tile, TileKind};
use crate::solver::analysis::DifficultyBand;
use crate::text::to_sentence;

const WIDTH: f32 = 540.0;
/// The least and most rows or columns that the dialog starts with, and that it can be asked for.
const SUGGESTED_SIDES: (u16, u16) = (5, 24);
const ALLOWED_SIDES: (u16, u16) = (3, 64);
const SUGGESTED_SEED_COUNT: u64 = 1000;
const DIFFICULTIES: [(Option<DifficultyBand>, &str); 6] = [
    (None, "By par"),
    (Some(DifficultyBand::Gentle), "Gentle"),
    (Some(DifficultyBand::Easy), "Easy"),
    (Some(DifficultyBand::Medium), "Medium"),
    (Some(DifficultyBand::Hard), "Hard"),
    (Some(DifficultyBand::Fiendish), "Fiendish"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_generator).add_observer(apply_generated_level).add_systems(
        EguiPrimaryContextPass,
        (generate_form_ui, job_progress_ui::<GenerateResult>("Searching for a level"))
            .in_set(UiLayer::Dialogs),
    );
}

#[derive(Component)]
#[require(EditorDialog)]
pub struct GenerateForm {
    request: GenerateRequest,
    seed: String,
    /// What was selected, which is kept or not as `request` says.
    selection: Option<KeptRegion>,
}

#[derive(Component)]
struct GenerateResult {
    level: Result<Level, GenerateError>,
    has_kept_region: bool,
}

impl GenerateForm {
    pub fn for_draft(draft: &Draft) -> Self {
        let (plan, own) = (draft.blueprint(), draft.blueprint().board.size());
        let part = draft.selection().filter(|region| region.size() != own);
        let selection = part.map(|region| KeptRegion { content: draft.copy(), top_left: region.top_left });
        let side = |side: u16| side.clamp(SUGGESTED_SIDES.0, SUGGESTED_SIDES.1);
        let size = if part.is_some() { own } else { Size::clamped(side(own.rows()), side(own.cols())) };
        // Another board gives another seed, so generating again gives something new.
        let seed = xxhash_rust::xxh3::xxh3_64(plan.board.symbols()) % SUGGESTED_SEED_COUNT;
        let is_icy = part.is_some() && plan.board.default_ground() == Tile::Ice;
        let request = GenerateRequest {
            size,
            par: GenerateRequest::default_par(plan.piece, size, 0),
            companions: selection.as_ref().map_or(0, |kept| kept.content.companions.len()),
            tiles: Vec::from_iter(is_icy.then_some(TileKind::Ice)),
            kept_region: selection.clone(),
            ..GenerateRequest::new(seed, plan.piece)
        };
        Self { request, seed: seed.to_string(), selection }
    }

    /// Returns whether it can be sent.
    fn fields_ui(&mut self, ui: &mut Ui) -> bool {
        let (request, seed) = (&mut self.request, self.seed.trim().parse::<u64>().ok());
        ui.spacing_mut().item_spacing.y = gap::GROUP;
        let fault = seed.is_none().then_some("a whole number, of up to 19 digits");
        TextField::new("Seed: the same one gives the same level", &mut self.seed)
            .default_focus()
            .error(fault)
            .show(ui);
        if piece_choice_ui(ui, &mut request.piece) {
            request.par = GenerateRequest::default_par(request.piece, request.size, request.tiles.len());
        }
        ui.label("Difficulty".dim());
        choice_ui(ui, &mut request.difficulty, &DIFFICULTIES);
        ui.columns(2, |columns| {
            size_steppers_ui(&mut columns[0], request);
            par_and_companions_ui(&mut columns[1], request);
        });
        tile_kind_toggles_ui(ui, &mut request.tiles);
        let mut is_kept = request.kept_region.is_some();
        if self.selection.is_some()
            && checkbox_ui(ui, "Keep the selection as it is, and search the rest", &mut is_kept).clicked()
        {
            request.kept_region = self.selection.clone().filter(|_| is_kept);
        }
        let outcome = if is_kept { "It changes this level" } else { "It makes a new level with no file" };
        ui.label(format!("{outcome}; one undo brings yours back.").dim());
        seed.is_some()
    }
}

fn size_steppers_ui(ui: &mut Ui, request: &mut GenerateRequest) {
    let mut side = |label, side: u16| match stepper_ui(ui, label, &side.to_string()) {
        0 => side,
        step => side.saturating_add_signed(step).clamp(ALLOWED_SIDES.0, ALLOWED_SIDES.1),
    };
    request.size = Size::clamped(side("Rows", request.size.rows()), side("Columns", request.size.cols()));
}

fn par_and_companions_ui(ui: &mut Ui, request: &mut GenerateRequest) {
    let par = if request.difficulty.is_some() { "any".to_owned() } else { request.par.to_string() };
    match stepper_ui(ui, "Par", &par) {
        0 => {}
        _ if request.difficulty.take().is_some() => {}
        step => request.par = request.par.saturating_add_signed(step.into()).max(1),
    }
    let more = stepper_ui(ui, "Companions", &request.companions.to_string());
    request.companions = request.companions.saturating_add_signed(more.into()).min(MAX_COMPANIONS);
    if more > 0 && request.kept_region.is_none() {
        // A large board would be slow to search, or past the limit.
        request.size =
            std::cmp::min_by_key(request.size, GenerateRequest::default_size(request.companions), |size| {
                size.area()
            });
        request.par = request.par.max(GenerateRequest::default_par(
            request.piece,
            request.size,
            2 * request.companions,
        ));
    }
}

fn tile_kind_toggles_ui(ui: &mut Ui, tiles: &mut Vec<TileKind>) {
    const COLUMNS: usize = 3;
    let before = std::mem::take(tiles);
    ui.columns(COLUMNS, |columns| {
        for (place, kind) in TileKind::SPECIAL.into_iter().enumerate() {
            let mut is_wanted = before.contains(&kind);
            checkbox_ui(&mut columns[place % COLUMNS], tile_kind_label(kind), &mut is_wanted);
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
    }
}

fn generate_form_ui(mut gui: Gui, dialog: Single<(Entity, &mut GenerateForm)>) {
    let (entity, mut fields) = dialog.into_inner();
    gui.dialog(|ctx, menu| {
        let Some(reply) =
            form_dialog_ui(ctx, "Generate a level", WIDTH, "Generate", |ui| fields.fields_ui(ui))
        else {
            return;
        };
        // The form stays open under any question about unsaved work. The search's own dialog closes it.
        if let (DialogResult::Accepted(()), Ok(seed)) = (reply, fields.seed.trim().parse()) {
            let intent = EditorAction::Generate(Box::new(GenerateRequest { seed, ..fields.request.clone() }));
            // Around a selection that is kept, it is an edit like any other, and drops nothing.
            if fields.request.kept_region.is_some() {
                menu.send(PerformAction(intent))
            } else {
                menu.send(intent)
            }
        } else {
            menu.close(entity);
        }
    });
}

fn start_generator(proceed: On<PerformAction>, mut commands: Commands) {
    let EditorAction::Generate(request) = proceed.0.clone() else { return };
    let job = Job::with_progress(JobPriority::Foreground, move |cancel, meter| GenerateResult {
        level: generate(&request, cancel, |done| meter.set_progress(done)),
        has_kept_region: request.kept_region.is_some(),
    });
    commands.spawn((EditorDialog, job));
}

fn apply_generated_level(
    _: On<Add, GenerateResult>,
    generated: Single<(Entity, &GenerateResult)>,
    mut bench: ResMut<EditorState>,
    mut commands: Commands,
) {
    let (entity, generated) = *generated;
    let (Blueprint { name, author, teaching, .. }, selection) =
        (bench.blueprint().clone(), bench.draft.selection());
    match generated.level.as_ref().map(|level| level.blueprint().clone()) {
        Ok(plan) if generated.has_kept_region => bench.edit(|draft| {
            draft.replace(Blueprint { name, author, teaching, ..plan });
            draft.select(selection);
        }),
        Ok(plan) => bench.replace_level(Blueprint { author, ..plan }),
        Err(error) => {
            commands.trigger(Notice::alert("No level was generated", to_sentence(&error.to_string())))
        }
    }
    commands.entity(entity).despawn();
}
