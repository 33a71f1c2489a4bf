//! Suggests single edits that make the draft (the level that is being edited) harder, shows them in a card,
//! and applies the one that is chosen. Each edit adds or removes one wall.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::game::editor::dialogs::GenerateForm;
use crate::game::editor::state::EditorState;
use crate::game::input::{Command, GeneratorCommand, UiActions, job_progress_ui};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase};
use crate::game::ui::{Notice, Palette, TextStyleExt, UiLayer, card_ui, height, text};
use crate::generator::{HarderEdit, suggest_harder_edits};
use crate::puzzle::{Blueprint, Level, Tile};
use crate::solver::analysis::Difficulty;

/// The commands that apply the first, the second and the third suggestion.
const APPLY_COMMANDS: [Command; 3] =
    [Command::TakeFirstEdit, Command::TakeSecondEdit, Command::TakeThirdEdit];

pub(super) fn plugin(app: &mut App) {
    let progress_ui = job_progress_ui::<SuggestedEdits>("Trying every edit");
    app.add_observer(handle_generator_command)
        .add_systems(Update, remove_empty_or_outdated_suggestions.in_set(Phase::Solve))
        .add_systems(EguiPrimaryContextPass, progress_ui.in_set(UiLayer::Dialogs));
}

/// The edits that would make the draft harder. Its entity is despawned when the draft changes.
#[derive(Component)]
pub struct SuggestedEdits {
    /// The draft for which the edits were found.
    blueprint: Blueprint,
    /// At most three edits. The one that gives the hardest level is first.
    pub edits: Vec<HarderEdit>,
    /// Whether there are no edits because trying them all would take too long.
    is_too_slow: bool,
}

/// A request to find the edits that make this draft harder. It finds none if the draft is not a valid level.
struct SuggestEdits(Blueprint);

impl JobRequest for SuggestEdits {
    type Output = SuggestedEdits;

    fn run(self, context: &JobContext) -> SuggestedEdits {
        let edits = Level::new(self.0.clone())
            .map(|level| suggest_harder_edits(&level, &context.cancel, |done| context.set_progress(done)));
        let is_too_slow = matches!(edits, Ok(None));
        SuggestedEdits { blueprint: self.0, edits: edits.ok().flatten().unwrap_or_default(), is_too_slow }
    }
}

/// Searches for suggestions, applies one of them, or opens the form that generates a whole level.
fn handle_generator_command(
    command: On<GeneratorCommand>,
    mut editor: ResMut<EditorState>,
    suggestions: Query<(Entity, &SuggestedEdits)>,
    mut commands: Commands,
) {
    let mut apply = |index: usize| {
        if let Some(edit) = suggestions.iter().find_map(|(_, suggestions)| suggestions.edits.get(index)) {
            editor.edit(|draft| draft.paint([edit.cell], edit.tile));
        }
    };
    match *command {
        GeneratorCommand::TakeFirstEdit => apply(0),
        GeneratorCommand::TakeSecondEdit => apply(1),
        GeneratorCommand::TakeThirdEdit => apply(2),
        GeneratorCommand::Generate => _ = commands.spawn(GenerateForm::for_draft(&editor.draft)),
        GeneratorCommand::SuggestHarder => {
            for (entity, _) in &suggestions {
                commands.entity(entity).despawn();
            }
            let job = Job::new(JobPriority::Foreground, SuggestEdits(editor.blueprint().clone()));
            commands.spawn((Name::new("Suggested edits"), job, DespawnOnExit(Screen::Editor)));
        }
    }
}

/// Despawns the suggestions if the draft has changed since the search, or if there are none. If there are
/// none, it also tells the user.
fn remove_empty_or_outdated_suggestions(
    suggestions: Single<(Entity, &SuggestedEdits)>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let (entity, SuggestedEdits { blueprint, edits, is_too_slow }) = *suggestions;
    if *is_too_slow {
        commands.trigger(Notice::toast("Trying every edit would take too long on this level."));
    } else if edits.is_empty() {
        commands.trigger(Notice::toast(
            "No single wall, added or taken away, makes this harder and leaves it a route and every tile \
             its point.",
        ));
    }
    if edits.is_empty() || blueprint != editor.blueprint() {
        commands.entity(entity).despawn();
    }
}

/// Returns the letter that marks the suggestion with this index, both on the board and in the card.
pub fn suggestion_letter(index: usize) -> char {
    char::from(b'A' + index as u8)
}

/// Shows a card with a button for each suggested edit, and a button that dismisses them all.
pub fn suggestions_ui(ui: &mut Ui, actions: &UiActions, edits: &[HarderEdit]) {
    card_ui(ui, Palette::of(ui.ctx()).card, "Harder edits", "", |ui| {
        for (index, (edit, command)) in edits.iter().zip(APPLY_COMMANDS).enumerate() {
            let letter = suggestion_letter(index);
            let label = if edit.tile == Tile::Wall { "Add a wall" } else { "Open a wall" };
            actions.button(command).label(format!("{letter}. {label}")).height(height::SLIM).show(ui);
            let gain = f64::from(edit.difficulty_gain) / f64::from(Difficulty::UNITS_PER_POINT);
            ui.label(format!("{}: par {}, difficulty +{gain}", edit.cell, edit.par).dim().size(text::SMALL));
        }
        actions.button(Command::Back).label("No, thanks").height(height::SLIM).show(ui);
    });
}
