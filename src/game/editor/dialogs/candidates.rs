//! The dialog that shows several generated levels as pictures, and the job that generates them.
//!
//! Each of these *candidates* has its own seed. They appear one after another, and the user can choose one
//! before the others are ready.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, FontId, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::EditorDialog;
use super::generate::ReopenGenerateForm;
use crate::art::Land;
use crate::game::board::paint_thumbnail;
use crate::game::editor::action::EditorAction;
use crate::game::editor::state::EditorState;
use crate::game::input::{Gui, UiActions};
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::game::ui::{
    Button, Palette, TextStyleExt, UiLayer, bold_font, custom_button_ui, dialog_ui, gap, radius, text,
};
use crate::generator::{GenerateError, GenerateRequest, generate};
use crate::puzzle::{Blueprint, Level};
use crate::solver::CostToGo;
use crate::solver::analysis::Difficulty;
use crate::text::to_sentence;
use crate::wording::par_and_band_in_brief;

const CANDIDATE_COUNT: usize = 4;
const COLUMN_COUNT: usize = 2;
/// The width of the dialog. All sizes in this file are in points.
const DIALOG_WIDTH: f32 = 540.0;
const CANDIDATE_HEIGHT: f32 = 196.0;
/// The height of the line under a candidate's picture.
const CAPTION_HEIGHT: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_generating)
        .add_observer(store_candidate)
        .add_observer(use_candidate)
        .add_systems(EguiPrimaryContextPass, candidates_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Opens the dialog, and starts the job. The first candidate has the seed of the request, the second has the
/// next seed, and so on.
#[derive(Event, Clone, Serialize, Deserialize)]
pub(super) struct GenerateCandidates(pub GenerateRequest);

/// The open dialog.
#[derive(Component)]
#[require(EditorDialog)]
struct CandidatesDialog {
    request: GenerateRequest,
    candidates: Vec<Candidate>,
}

/// A generated level. The job triggers each one as soon as it is ready.
#[derive(Event, Clone, Serialize, Deserialize)]
struct Candidate {
    level: Level,
    seed: u64,
    /// Its par and difficulty, in words.
    caption: String,
}

/// The output of [`GenerateCandidates`]. The job stops at the first seed that gives no level.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct GeneratingEnded(Result<(), GenerateError>);

impl JobRequest<Candidate> for GenerateCandidates {
    type Output = GeneratingEnded;

    fn run(self, context: &JobContext<Candidate>) -> GeneratingEnded {
        GeneratingEnded((0..CANDIDATE_COUNT as u64).try_for_each(|index| {
            let request = GenerateRequest { seed: self.0.seed.wrapping_add(index), ..self.0.clone() };
            let level = generate(&request, &context.cancel, |done| context.set_progress(done))?;
            let table = CostToGo::cancellable(&level, &context.cancel);
            let par = table.search_par(&context.cancel);
            let caption = par_and_band_in_brief(par, Difficulty::new(&table, &context.cancel));
            context.send_partial_output(Candidate { level, seed: request.seed, caption });
            Ok(())
        }))
    }
}

/// Opens the candidate that has this index in the editor.
#[derive(Event)]
struct UseCandidate(usize);

fn start_generating(generate: On<GenerateCandidates>, mut commands: Commands) {
    let dialog = CandidatesDialog { request: generate.0.clone(), candidates: Vec::new() };
    commands.spawn((dialog, Job::new(JobPriority::Foreground, generate.clone())));
}

fn store_candidate(candidate: On<Candidate>, mut dialog: Single<&mut CandidatesDialog>) {
    dialog.candidates.push(candidate.clone());
}

/// Opens a candidate. One that was generated round a kept selection is an edit of the open level. Any other
/// is a new level without a file, and gets only the author of the open level.
fn use_candidate(
    chosen: On<UseCandidate>,
    dialog: Single<(Entity, &CandidatesDialog)>,
    mut editor: ResMut<EditorState>,
    mut commands: Commands,
) {
    let (entity, dialog) = *dialog;
    let Some(candidate) = dialog.candidates.get(chosen.0) else { return };
    let generated = candidate.level.blueprint().clone();
    if dialog.request.kept_region.is_some() {
        editor.edit(|draft| draft.replace_keeping_selection(generated.with_details_of(draft.blueprint())));
        commands.entity(entity).despawn();
    } else {
        // The dialog stays open under any question about unsaved work. Opening the level closes it.
        let author = editor.blueprint().author.clone();
        commands.trigger(EditorAction::OpenGeneratedOrPasted(Blueprint { author, ..generated }));
    }
}

/// The dialog's components. The job is there until it has ended.
type DialogData<'a> =
    (Entity, &'a CandidatesDialog, Option<&'a Job<GeneratingEnded>>, Option<&'a GeneratingEnded>);

fn candidates_dialog_ui(mut gui: Gui, dialog: Single<DialogData>) {
    let (entity, dialog, job, ended) = *dialog;
    let progress = job.filter(|job| !job.has_panicked()).map(Job::progress);
    gui.dialog(|ctx, actions| {
        let is_escaped = dialog_ui(ctx, "Choose a level", DIALOG_WIDTH, |ui| {
            match ended {
                Some(GeneratingEnded(Err(error))) if dialog.candidates.is_empty() => {
                    ui.label("No level was generated".bold(text::LEAD));
                    ui.label(to_sentence(&error.to_string()));
                }
                _ => candidate_grid_ui(ui, actions, &dialog.candidates, progress),
            }
            ui.add_space(gap::GROUP);
            ui.columns(3, |columns| {
                let seed = dialog.request.seed.wrapping_add(CANDIDATE_COUNT as u64);
                let more = GenerateCandidates(GenerateRequest { seed, ..dialog.request.clone() });
                Button::new("Show others").on_click(|| actions.send(more)).show(&mut columns[0]);
                let reopen = ReopenGenerateForm(dialog.request.clone());
                Button::new("Change settings").on_click(|| actions.send(reopen)).show(&mut columns[1]);
                Button::new("Cancel").key("Esc").on_click(|| actions.close(entity)).show(&mut columns[2]);
            });
        });
        if is_escaped {
            actions.close(entity);
        }
    });
}

/// Shows a place for every candidate, so that nothing moves when one arrives. `progress` is that of the
/// search for the next candidate, or `None` if the job has ended.
fn candidate_grid_ui(ui: &mut Ui, actions: &UiActions, candidates: &[Candidate], progress: Option<f32>) {
    ui.columns(COLUMN_COUNT, |columns| {
        for index in 0..CANDIDATE_COUNT {
            let ui = &mut columns[index % COLUMN_COUNT];
            match (candidates.get(index), progress) {
                (Some(candidate), _) => {
                    if candidate_ui(ui, candidate, index == 0).clicked() {
                        actions.send(UseCandidate(index));
                    }
                }
                (None, Some(done)) if index == candidates.len() => {
                    empty_place_ui(ui, &format!("Searching… {:.0}%", 100.0 * done))
                }
                (None, Some(_)) => empty_place_ui(ui, ""),
                (None, None) => empty_place_ui(ui, "No more were found"),
            }
        }
    });
}

fn candidate_ui(ui: &mut Ui, candidate: &Candidate, has_default_focus: bool) -> egui::Response {
    let blueprint = candidate.level.blueprint();
    let label = format!("Seed {}: {}\n{}", candidate.seed, blueprint.name, candidate.caption);
    let response =
        custom_button_ui(ui, vec2(ui.available_width(), CANDIDATE_HEIGHT), &label, has_default_focus);
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    painter.rect_filled(response.rect, radius::CARD, palette.button_fill(response.hovered()));
    let inner = response.rect.shrink(gap::MEDIUM);
    let (picture, caption) = inner.split_top_bottom_at_y(inner.bottom() - CAPTION_HEIGHT);
    paint_thumbnail(painter, picture, blueprint, Land::for_blueprint(blueprint));
    let font = bold_font(text::NOTE);
    painter.text(caption.center_bottom(), Align2::CENTER_BOTTOM, &candidate.caption, font, palette.text);
    response.on_hover_text(label)
}

fn empty_place_ui(ui: &mut Ui, note: &str) {
    let (palette, font) = (Palette::of(ui.ctx()), FontId::proportional(text::DETAIL));
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), CANDIDATE_HEIGHT));
    ui.painter().rect_filled(rect, radius::CARD, palette.backdrop);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, note, font, palette.dim_text);
}
