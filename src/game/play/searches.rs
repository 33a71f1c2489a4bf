//! Works out what the play screen needs to know about the current position: the clickable cells, the hint and
//! its idea.
//!
//! Every turn removes those components. Each system here runs when its component is missing, and supplies it.

use bevy::prelude::*;

use super::state::{ClickableCells, CurrentHint, HintLevel, PlayState};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase};
use crate::game::round::{FindIdeas, FoundIdeas, Round};
use crate::puzzle::{Figure, Level, Position, ReachableCells};
use crate::solver::Hint;

pub(super) fn plugin(app: &mut App) {
    let searches = (start_clickable_cells_search, compute_hint, start_idea_search);
    app.add_systems(Update, searches.in_set(Phase::Solve).run_if(in_state(Screen::Play)));
}

/// A filter for an entity that has neither `T` nor a job that will produce `T`.
type Needs<T> = (Without<T>, Without<Job<T>>);

/// A request to find the cells that `figure` can reach from `position` with one click.
struct FindClickableCells {
    level: Level,
    position: Position,
    figure: Figure,
}

impl JobRequest for FindClickableCells {
    type Output = ClickableCells;

    fn run(self, _: &JobContext) -> ClickableCells {
        ClickableCells(ReachableCells::new(&self.level, self.position, self.figure))
    }
}

fn start_clickable_cells_search(play: Single<PlayState, Needs<ClickableCells>>, mut commands: Commands) {
    let (level, position) = (play.round.level().clone(), play.round.attempt.position());
    let priority = JobPriority::for_position_count(level.size().area());
    let request = FindClickableCells { level, position, figure: play.figure() };
    commands.entity(play.round.entity).insert(Job::new(priority, request));
}

/// Works out the hint, but only if the player has asked for it or needs the way out of a dead end.
fn compute_hint(play: Single<PlayState, Without<CurrentHint>>, mut commands: Commands) {
    let round = &play.round;
    if let Some(table) = round.table.filter(|_| play.hint_level.is_some() || round.is_dead_end()) {
        commands.entity(round.entity).insert(CurrentHint(Hint::new(table, round.attempt.route())));
    }
}

/// Starts the search for ideas at the first hint, so that the result is usually ready for the second hint.
fn start_idea_search(round: Single<Round, (With<HintLevel>, Needs<FoundIdeas>)>, mut commands: Commands) {
    let Some(table) = round.shared_table() else { return };
    let request = FindIdeas { table, from: round.attempt.position() };
    commands.entity(round.entity).insert(Job::new(JobPriority::Foreground, request));
}
