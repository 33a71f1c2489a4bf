//! The searches that the hints need. They start again after every turn.
//!
//! A "dead end" is a position from which the level cannot be won.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::giving::{give_requested_hint, update_true_advice};
use super::state::{CurrentHint, HintKind, HintRequest, StatusGiven};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase, Preferences};
use crate::game::play::state::{EndSlide, PlayState};
use crate::game::round::{Needs, Round, TurnTaken};
use crate::game::route_player::RoutePlayer;
use crate::game::solver_jobs::{
    FindIdeas, FoundIdeas, LowerBoundProved, LowerBoundSoFar, search_with_progress, track_lower_bound,
};
use crate::puzzle::{Move, Position};
use crate::solver::{Effort, Hint, SharedCosts, subgoals_from_the_end};

pub(super) fn plugin(app: &mut App) {
    // Advice is checked before a hint is given, to know which hint is next, and again afterwards, to show it.
    let give_hint = (update_true_advice, give_requested_hint, update_true_advice).chain();
    let systems = (check_for_dead_end, find_hint, give_hint, find_ideas).chain();
    app.add_observer(clear_searches)
        .add_observer(clear_hint_of_slide)
        .add_observer(track_lower_bound::<CurrentHint>);
    app.add_systems(Update, systems.in_set(Phase::Solve).run_if(in_state(Screen::Play)));
}

/// Marks that a short search has tried to find out whether the current position is a dead end. What it has
/// proved is in the level's cost table.
#[derive(Component, Serialize, Deserialize)]
struct DeadEndChecked;

/// The hint for the current position, with its job and that job's progress.
type HintSearch = (CurrentHint, Job<CurrentHint>, LowerBoundSoFar<CurrentHint>);

fn clear_searches(turn: On<TurnTaken>, mut commands: Commands) {
    let mut round = commands.entity(turn.entity);
    round.remove::<(HintSearch, StatusGiven, HintRequest)>();
    round.remove::<(FoundIdeas, Job<FoundIdeas>, DeadEndChecked, Job<DeadEndChecked>)>();
}

/// Drops the hint and its route player when a slide ends short of the advice. While the slide was in
/// progress, [`find_hint`] took the position before it, and that is no longer right.
fn clear_hint_of_slide(_: On<EndSlide>, play: Single<PlayState>, mut commands: Commands) {
    if play.hints.current.is_none_or(|hint| hint.played_len != play.round.attempt.route().len())
        && play.is_sliding
    {
        commands.entity(play.round.entity).remove::<(HintSearch, RoutePlayer)>();
    }
}

/// A request to search for a short time from this position, in case it is a dead end.
#[derive(Serialize, Deserialize)]
struct CheckForDeadEnd(SharedCosts, Position);

impl JobRequest for CheckForDeadEnd {
    type Output = DeadEndChecked;

    fn run(self, context: &JobContext) -> DeadEndChecked {
        self.0.search(self.1, Effort::Small, &context.cancel);
        DeadEndChecked
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.0)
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

/// A request for the hint after the moves `played`, which keeps to the `plan` of the hint before it.
#[derive(Serialize, Deserialize)]
struct FindHint {
    table: SharedCosts,
    played: Vec<Move>,
    plan: Vec<Move>,
}

impl JobRequest<LowerBoundProved<CurrentHint>> for FindHint {
    type Output = CurrentHint;

    fn run(self, context: &JobContext<LowerBoundProved<CurrentHint>>) -> CurrentHint {
        let Self { table, played, plan } = self;
        search_with_progress(&table, table.level().position_after(&played), context);
        let hint = Hint::new(&table, &played, &context.cancel).keeping_to(&plan, &table, &context.cancel);
        CurrentHint {
            subgoals: subgoals_from_the_end(table.level(), &hint.route),
            hint,
            played_len: played.len(),
        }
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.table)
    }
}

/// Starts the search for the hint, but only if something needs it: a request, earlier advice, or a dead end.
fn find_hint(play: Single<PlayState, Needs<CurrentHint>>, mut commands: Commands) {
    let (round, hints) = (&play.round, &play.hints);
    let has_advice = hints.given.is_some_and(|given| !given.advice.is_empty());
    let is_needed = hints.request.is_some() || hints.is_open() || has_advice || round.is_dead_end();
    let Some(table) = round.shared_table().filter(|_| is_needed) else { return };
    let plan = hints.given.map(|given| given.plan.clone()).unwrap_or_default();
    let mut played = round.attempt.route().to_vec();
    // The arrow keys make a slide one cell at a time. A player who is part of the way has made no mistake.
    played.pop_if(|&mut last| play.is_sliding && plan.iter().any(|&planned| is_start_of(last, planned)));
    let priority = match (table.has_table(), plan.is_empty()) {
        (true, true) => JobPriority::Immediate,
        (true, false) => JobPriority::for_search(round.level()),
        (false, _) => JobPriority::Foreground,
    };
    commands.entity(round.entity).insert(Job::new(priority, FindHint { table, played, plan }));
}

/// Returns whether the slide `whole` passes over the cell where the slide `part` ends, from the same
/// position.
fn is_start_of(part: Move, whole: Move) -> bool {
    part.from == whole.from
        && part.origin() == whole.origin()
        && part.target() != whole.target()
        && whole.enters(part.target())
}

/// Starts the search for ideas when the next hint would tell one, so that the result is usually ready for it.
fn find_ideas(play: Single<PlayState, Needs<FoundIdeas>>, mut commands: Commands) {
    let round = &play.round;
    let Some(table) = round.shared_table() else { return };
    if play.hints.next_kind(round.level()) == Some(HintKind::Idea) {
        let request = FindIdeas(table, round.attempt.position());
        commands.entity(round.entity).insert(Job::new(JobPriority::Foreground, request));
    }
}
