//! Suggestions: edits that the solver finds for one [`Aim`], such as making the draft harder.
//!
//! While there are suggestions, the board and the report show the chosen one in place of the draft (the level
//! that is being edited). This is the *preview*. The draft changes only when the user takes a suggestion.
//!
//! `list` draws the suggestions in the right panel.

mod list;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::analysis::results::finished_level;
use super::analysis::{BoardTab, DraftAnalysis};
use super::dialogs::{EditorDialog, unfinished_level_alert};
use super::shown_level::{Preview, ShownLevel};
use super::state::EditorState;
use crate::game::board::{CellGesture, CellPointerEvent};
use crate::game::input::{ClipboardCommand, Command, FileCommand, SuggestionCommand};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase};
use crate::game::ui::Notice;
use crate::generator::{Aim, NoSuggestions, Suggestion, SuggestionRequest, suggest};
use crate::puzzle::Cost;
use crate::solver::analysis::Difficulty;
pub(super) use list::{keep_route_checkbox_ui, suggestions_ui};

/// Every aim with the command that asks for it, in the order of the right panel.
pub(super) const AIMS: [(Aim, Command); 4] = [
    (Aim::Harder, Command::SuggestHarder),
    (Aim::OneBestRoute, Command::SuggestOneRoute),
    (Aim::CloseShortcut, Command::SuggestNoShortcut),
    (Aim::RemoveUnneeded, Command::SuggestRemovals),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_suggestion_command)
        .add_observer(store_found)
        .add_observer(choose_suggestion)
        .add_observer(stop_search)
        .add_observer(|_: On<Add, EditorDialog>, mut commands: Commands| commands.run_system_cached(close))
        .add_observer(|_: On<ClipboardCommand>, mut commands: Commands| commands.run_system_cached(close))
        .add_observer(|_: On<FileCommand>, mut commands: Commands| commands.run_system_cached(close))
        .add_observer(close_empty_list_on_press)
        .add_systems(
            Update,
            (preview_chosen_suggestion, close_outdated_suggestions).chain().before(Phase::Solve),
        );
}

/// The suggestions for one aim. Despawning its entity closes them, and cancels the search.
#[derive(Component)]
pub(super) struct Suggestions {
    request: SuggestionRequest,
    pub before: DraftFigures,
    /// What has been found so far. The list only grows, so that no entry moves under the pointer.
    found: Vec<Suggestion>,
    /// The index of the suggestion that is previewed.
    chosen: usize,
}

/// What was known about the draft when the search began. The suggestions are compared with it.
#[derive(Clone, Copy)]
pub(super) struct DraftFigures {
    pub par: Option<Cost>,
    difficulty: Option<Difficulty>,
}

impl Suggestions {
    /// Returns the suggestion that is previewed, or `None` until one has been found.
    pub fn chosen(&self) -> Option<&Suggestion> {
        self.found.get(self.chosen)
    }

    /// Previews the suggestion that is `step` places further down the list, if there is one.
    pub fn choose_next(&mut self, step: isize) {
        self.chosen = self.chosen.saturating_add_signed(step).min(self.found.len().saturating_sub(1));
    }
}

/// The output of [`FindSuggestions`]. It is an error if nothing was found.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct SearchEnded(Result<(), NoSuggestions>);

/// A request to search for suggestions. They are sent as [`SuggestionsFound`] while the search runs.
#[derive(Serialize, Deserialize)]
struct FindSuggestions(SuggestionRequest);

/// All the suggestions that the search has found so far.
#[derive(Event, Serialize, Deserialize)]
struct SuggestionsFound(Vec<Suggestion>);

impl JobRequest<SuggestionsFound> for FindSuggestions {
    type Output = SearchEnded;

    fn run(self, context: &JobContext<SuggestionsFound>) -> SearchEnded {
        let send = |found: &[Suggestion]| context.send_partial_output(SuggestionsFound(found.to_vec()));
        SearchEnded(suggest(&self.0, &context.cancel, send))
    }
}

/// Previews the suggestion that has this index.
#[derive(Event)]
struct ChooseSuggestion(usize);

/// Ends the search, and keeps what it has found.
#[derive(Event)]
struct StopSearch;

fn handle_suggestion_command(
    command: On<SuggestionCommand>,
    mut editor: ResMut<EditorState>,
    open: Query<(Entity, &Suggestions)>,
    analysis: Single<DraftAnalysis>,
    mut tab: ResMut<BoardTab>,
    mut commands: Commands,
) {
    let open = open.iter().next();
    let aim = match *command {
        SuggestionCommand::SuggestHarder => Aim::Harder,
        SuggestionCommand::SuggestOneRoute => Aim::OneBestRoute,
        SuggestionCommand::SuggestNoShortcut => Aim::CloseShortcut,
        SuggestionCommand::SuggestRemovals => Aim::RemoveUnneeded,
        SuggestionCommand::KeepMyRoute => {
            editor.keeps_route = !editor.keeps_route;
            // An open search starts again, with the new setting.
            let Some((_, suggestions)) = open else { return };
            suggestions.request.aim
        }
        SuggestionCommand::TakeSuggestion => {
            let Some(suggestion) = open.and_then(|(_, suggestions)| suggestions.chosen()) else { return };
            editor.edit(|draft| draft.replace_keeping_selection(suggestion.level.blueprint().clone()));
            return commands.trigger(Notice::toast("The level is changed. Undo takes it back."));
        }
    };
    editor.end_gesture();
    let level = match finished_level(editor.blueprint()) {
        Ok(level) => level,
        Err(reason) => return commands.trigger(unfinished_level_alert(&reason)),
    };
    // While suggestions are open, the analysis is about one of them.
    let difficulty = analysis.measurements.and_then(|measurements| measurements.difficulty);
    let before =
        open.map_or(DraftFigures { par: analysis.par(), difficulty }, |(_, suggestions)| suggestions.before);
    if let Some((entity, _)) = open {
        commands.entity(entity).despawn();
    }
    *tab = BoardTab::BestRoute;
    let area = editor.draft.selection().map(|region| [region.top_left, region.bottom_right]);
    let request = SuggestionRequest { level, aim, keeps_route: editor.keeps_route, area };
    commands.spawn((
        Name::new("Suggestions"),
        Job::new(JobPriority::Foreground, FindSuggestions(request.clone())),
        Suggestions { request, before, found: Vec::new(), chosen: 0 },
        DespawnOnExit(Screen::Editor),
    ));
}

fn store_found(found: On<SuggestionsFound>, mut suggestions: Single<&mut Suggestions>) {
    suggestions.found = found.0.clone();
}

fn choose_suggestion(choose: On<ChooseSuggestion>, mut suggestions: Single<&mut Suggestions>) {
    suggestions.chosen = choose.0;
}

fn stop_search(_: On<StopSearch>, entity: Single<Entity, With<Suggestions>>, mut commands: Commands) {
    commands.entity(*entity).remove::<Job<SearchEnded>>().insert(SearchEnded(Ok(())));
}

/// Closes the suggestions. It runs before anything that uses the draft, such as a dialog, saving or a
/// playtest, so that the user sees the level that is used.
fn close(suggestions: Query<Entity, With<Suggestions>>, mut commands: Commands) {
    for entity in &suggestions {
        commands.entity(entity).try_despawn();
    }
}

/// Closes a list that has nothing to preview when the user goes on drawing or selecting.
fn close_empty_list_on_press(pointer: On<CellPointerEvent>, shown: ShownLevel, mut commands: Commands) {
    if pointer.gesture == CellGesture::Press && !shown.is_preview() {
        commands.run_system_cached(close);
    }
}

fn preview_chosen_suggestion(
    suggestions: Single<(Entity, &Suggestions), Changed<Suggestions>>,
    mut commands: Commands,
) {
    let (entity, suggestions) = *suggestions;
    if let Some(chosen) = suggestions.chosen() {
        commands.entity(entity).insert(Preview(chosen.level.blueprint().clone()));
    }
}

/// Closes the suggestions once the draft has changed, as it does when one of them is taken.
fn close_outdated_suggestions(
    suggestions: Single<(Entity, &Suggestions)>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let (entity, suggestions) = *suggestions;
    if suggestions.request.level.blueprint() != editor.blueprint() {
        commands.entity(entity).despawn();
    }
}
