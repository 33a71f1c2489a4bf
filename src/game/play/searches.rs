//! The solver as a system: after each change it works out what can be clicked and what is advised.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{ClickableCells, CurrentHint, HintIdea, HintLevel, Steering};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobPriority, Phase};
use crate::game::round::{CurrentAttempt, Round};
use crate::puzzle::ReachableCells;
use crate::solver::{Hint, find_ideas};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (start_clickable_cells_search, compute_hint, start_idea_search)
            .in_set(Phase::Solve)
            .run_if(in_state(Screen::Play)),
    );
}

type NeedsClickableCells = (Without<ClickableCells>, Without<Job<ClickableCells>>);

fn start_clickable_cells_search(
    round: Single<(Entity, &CurrentAttempt, Steering), NeedsClickableCells>,
    mut commands: Commands,
) {
    let (entity, attempt, figure) = (round.0, round.1, round.2.figure());
    let (level, position) = (attempt.level().clone(), attempt.position());
    let urgency = JobPriority::for_position_count(level.size().area());
    commands.entity(entity).insert(Job::from_closure(urgency, move |_| {
        ClickableCells(ReachableCells::new(&level, position, figure))
    }));
}

/// Advice is worked out only when it is asked for, or to find the way out of a dead end.
fn compute_hint(round: Single<(Round, Has<HintLevel>), Without<CurrentHint>>, mut commands: Commands) {
    let (round, is_asked_for) = &*round;
    if let Some(table) = round.table.filter(|_| *is_asked_for || round.is_dead_end()) {
        commands.entity(round.entity).insert(CurrentHint(Hint::new(table, round.attempt.route())));
    }
}

type NeedsHintIdea = (With<HintLevel>, Without<HintIdea>, Without<Job<HintIdea>>);

/// It starts with the first hint, so as to be there for the second.
fn start_idea_search(round: Single<Round, NeedsHintIdea>, mut commands: Commands) {
    let (Some(table), here) = (round.table.map(|table| Arc::clone(table)), round.attempt.position()) else {
        return;
    };
    let job = Job::from_closure(JobPriority::Foreground, move |cancel| {
        HintIdea(find_ideas(&table, here, cancel).first().copied())
    });
    commands.entity(round.entity).insert(job);
}
