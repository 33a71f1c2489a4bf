//! Computes the hint, and handles two commands. Hint reveals a little more at each press. Rewind undoes moves
//! until par, or at a dead end a win, is possible again.
//!
//! A "dead end" is a position from which the level cannot be won. An "idea" is a tactic that every best route
//! from the current position uses.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{ChosenFigure, CurrentHint, EndSlide, HintLevel, LastRefusal, PlayState, PlayStateItem};
use crate::game::input::HintCommand;
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobPriority, Phase, Preferences};
use crate::game::round::{HintTaken, Needs, Round, TakeTurn};
use crate::game::solver_jobs::{FindIdeas, FoundIdeas};
use crate::solver::Hint;
use crate::store::HelpUsed;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_hint_command).add_systems(Update, choose_hinted_figure.in_set(Phase::Show));
    app.add_systems(Update, (compute_hint, find_ideas).in_set(Phase::Solve).run_if(in_state(Screen::Play)));
}

/// Computes the hint, but only if the player has asked for it or is at a dead end.
fn compute_hint(play: Single<PlayState, Without<CurrentHint>>, mut commands: Commands) {
    let round = &play.round;
    if let Some(table) = round.table.filter(|_| play.hint_level.is_some() || round.is_dead_end()) {
        commands.entity(round.entity).insert(CurrentHint(Hint::new(table, round.attempt.route())));
    }
}

/// Starts the search for ideas at the first hint, so that the result is usually ready for the second hint.
fn find_ideas(round: Single<Round, (With<HintLevel>, Needs<FoundIdeas>)>, mut commands: Commands) {
    let Some(table) = round.shared_table() else { return };
    let request = FindIdeas(table, round.attempt.position());
    commands.entity(round.entity).insert(Job::new(JobPriority::Foreground, request));
}

/// Returns the [`HintLevel`] that the next press of Hint would show, or `None` if there is nothing more to
/// tell.
pub(super) fn next_hint_level(play: &PlayStateItem) -> Option<HintLevel> {
    let may_have_idea = play.ideas.is_none_or(|ideas| !ideas.is_empty());
    let has_companions = play.round.level().has_companions();
    match play.hint_level {
        None => Some(HintLevel::Status),
        Some(_) if play.round.is_dead_end() => None,
        Some(HintLevel::Status) if may_have_idea => Some(HintLevel::Idea),
        Some(HintLevel::Status | HintLevel::Idea) if has_companions => Some(HintLevel::Figure),
        Some(HintLevel::Status | HintLevel::Idea | HintLevel::Figure) => Some(HintLevel::Direction),
        Some(HintLevel::Direction) => Some(HintLevel::Cell),
        Some(HintLevel::Cell) => Some(HintLevel::Route),
        Some(HintLevel::Route) => None,
    }
}

/// Returns the [`HintLevel`] that is shown, if any.
///
/// If the player wants to be warned of dead ends, a dead end shows [`HintLevel::Status`] without being asked.
pub(super) fn shown_hint_level(play: &PlayStateItem, warns_of_dead_ends: bool) -> Option<HintLevel> {
    let is_warning = warns_of_dead_ends && play.round.is_dead_end();
    play.hint_level.copied().or(is_warning.then_some(HintLevel::Status))
}

fn handle_hint_command(
    command: On<HintCommand>,
    play: Single<PlayState>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let round = &play.round;
    match *command {
        _ if round.attempt.is_won() => {}
        HintCommand::Hint => {
            let Some(hint_level) = next_hint_level(&play) else { return };
            // A hint is about the current position, so a slide in progress must end first.
            commands.trigger(EndSlide);
            commands.entity(round.entity).insert(hint_level).remove::<LastRefusal>();
            let help = if hint_level <= HintLevel::Idea { HelpUsed::Helped } else { HelpUsed::Guided };
            commands.trigger(HintTaken { help, is_route_shown: hint_level == HintLevel::Route });
        }
        HintCommand::Rewind => {
            // Rewinding reveals where the mistake was, so it works only while a hint is shown.
            let table = shown_hint_level(&play, preferences.warn_of_dead_ends).and(round.table);
            if let Some(len) = table.and_then(|table| Hint::new(table, round.attempt.route()).rewind_to) {
                commands.trigger(TakeTurn::RewindTo(len));
            }
        }
    }
}

/// A filter that matches when the hint has just been computed, or its [`HintLevel`] has just changed.
type HintChanged = Or<(Changed<HintLevel>, Added<CurrentHint>)>;

/// Chooses the figure that the hint tells the player to move, once the hint has revealed that figure.
fn choose_hinted_figure(play: Single<PlayState, HintChanged>, mut commands: Commands) {
    let Some(figure) = play.hint.and_then(|hint| hint.figure()) else { return };
    if play.hint_level >= Some(&HintLevel::Figure) && figure != play.figure() {
        commands.entity(play.round.entity).insert(ChosenFigure(figure));
        commands.write_message(RequestRedraw);
    }
}
