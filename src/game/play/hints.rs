//! Computes the hint, and handles two commands. Hint reveals a little more at each press. Rewind undoes moves
//! until par, or at a dead end a win, is possible again.
//!
//! A "dead end" is a position from which the level cannot be won. An "idea" is a tactic that every best route
//! from the current position uses.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{
    ChosenFigure, CurrentHint, DeadEndChecked, EndSlide, HintLevel, LastRefusal, PlayState, PlayStateItem,
};
use crate::game::input::HintCommand;
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase, Preferences};
use crate::game::round::{HintTaken, Needs, Round, TakeTurn};
use crate::game::solver_jobs::{FindIdeas, FoundIdeas, search_with_progress, track_lower_bound};
use crate::puzzle::{Move, Position};
use crate::solver::{CostToGo, Effort, Hint};
use crate::store::HelpUsed;

pub(super) fn plugin(app: &mut App) {
    let searches = (check_for_dead_end, find_hint, find_ideas).chain();
    app.add_observer(handle_hint_command).add_observer(track_lower_bound::<CurrentHint>);
    app.add_systems(Update, searches.in_set(Phase::Solve).run_if(in_state(Screen::Play)))
        .add_systems(Update, choose_hinted_figure.in_set(Phase::Show));
}

/// A request to search for a short time from this position, in case it is a dead end.
struct CheckForDeadEnd(Arc<CostToGo>, Position);

impl JobRequest for CheckForDeadEnd {
    type Output = DeadEndChecked;

    fn run(self, context: &JobContext) -> DeadEndChecked {
        self.0.search(self.1, Effort::Small, &context.cancel);
        DeadEndChecked
    }
}

/// Searches from each new position if the player wants to be warned of dead ends, unless all are known.
fn check_for_dead_end(
    round: Single<Round, Needs<DeadEndChecked>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if let Some(table) =
        round.shared_table().filter(|table| preferences.warn_of_dead_ends && !table.has_table())
    {
        let request = CheckForDeadEnd(table, round.attempt.position());
        commands.entity(round.entity).insert(Job::new(JobPriority::Foreground, request));
    }
}

/// A request for the hint after these moves from the start.
struct FindHint(Arc<CostToGo>, Vec<Move>);

impl JobRequest for FindHint {
    type Output = CurrentHint;

    fn run(self, context: &JobContext) -> CurrentHint {
        let Self(table, played) = self;
        search_with_progress::<CurrentHint>(&table, table.level().position_after(&played), context);
        CurrentHint(Hint::new(&table, &played, &context.cancel))
    }
}

/// Starts the search for the hint, but only if the player has asked for it or is at a dead end.
fn find_hint(play: Single<PlayState, Needs<CurrentHint>>, mut commands: Commands) {
    let round = &play.round;
    if let Some(table) = round.shared_table().filter(|_| play.hint_level.is_some() || round.is_dead_end()) {
        let priority = if table.has_table() { JobPriority::Immediate } else { JobPriority::Foreground };
        commands
            .entity(round.entity)
            .insert(Job::new(priority, FindHint(table, round.attempt.route().to_vec())));
    }
}

/// A filter that matches when the player sees a hint, and the search for ideas has not started.
type NeedsIdeas = (With<HintLevel>, With<CurrentHint>, Needs<FoundIdeas>);

/// Starts the search for ideas at the first hint, so that the result is usually ready for the second hint.
fn find_ideas(round: Single<Round, NeedsIdeas>, mut commands: Commands) {
    let Some(table) = round.shared_table() else { return };
    let request = FindIdeas(table, round.attempt.position());
    commands.entity(round.entity).insert(Job::new(JobPriority::Foreground, request));
}

/// Returns the [`HintLevel`] that the next press of Hint would show, or `None` if there is nothing more to
/// tell.
pub(super) fn next_hint_level(play: &PlayStateItem) -> Option<HintLevel> {
    let may_have_idea = play.ideas.is_none_or(|ideas| !ideas.is_empty());
    let has_companions = play.round.level().has_companions();
    // A press must not count as more help before it is known that there is any advice to give.
    let is_searching = play.hint.is_none() && !play.round.table.is_some_and(|table| table.has_table());
    match play.hint_level {
        None => Some(HintLevel::Status),
        Some(_) if is_searching => None,
        Some(_)
            if play.round.is_dead_end() || play.hint.is_some_and(|hint| hint.remaining.exact().is_none()) =>
        {
            None
        }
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
            let hint = shown_hint_level(&play, preferences.warn_of_dead_ends).and(play.hint);
            if let Some(len) = hint.and_then(|hint| hint.rewind_to) {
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
    // `None` is lower than every level.
    if play.hint_level >= Some(&HintLevel::Figure) && figure != play.figure() {
        commands.entity(play.round.entity).insert(ChosenFigure(figure));
        commands.write_message(RequestRedraw);
    }
}
