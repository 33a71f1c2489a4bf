//! The solver as a system: after each change it works out what can be clicked and what is advised.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{Advice, Inkling, Reachable, Rung, Steering};
use crate::game::nav::Screen;
use crate::game::platform::{Job, Phase, Urgency};
use crate::game::round::{CurrentAttempt, Round};
use crate::puzzle::Reach;
use crate::solver::{Hint, ideas};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (find_reach, advise, find_idea).in_set(Phase::Solve).run_if(in_state(Screen::Play)),
    );
}

type Unmapped = (Without<Reachable>, Without<Job<Reachable>>);

fn find_reach(round: Single<(Entity, &CurrentAttempt, Steering), Unmapped>, mut commands: Commands) {
    let (entity, attempt, figure) = (round.0, round.1, round.2.figure());
    let (level, position) = (attempt.level().clone(), attempt.position());
    let urgency = Urgency::of_work(level.size().area());
    commands
        .entity(entity)
        .insert(Job::new(urgency, move |_| Reachable(Reach::new(&level, position, figure))));
}

/// Advice is worked out only when it is asked for, or to find the way out of a dead end.
fn advise(round: Single<(Round, Has<Rung>), Without<Advice>>, mut commands: Commands) {
    let (round, is_asked_for) = &*round;
    if let Some(table) = round.table.filter(|_| *is_asked_for || round.is_dead_end()) {
        commands.entity(round.entity).insert(Advice(Hint::new(table, round.attempt.route())));
    }
}

type Uninspired = (With<Rung>, Without<Inkling>, Without<Job<Inkling>>);

/// It starts with the first hint, so as to be there for the second.
fn find_idea(round: Single<Round, Uninspired>, mut commands: Commands) {
    let (Some(table), here) = (round.table.map(|table| Arc::clone(table)), round.attempt.position()) else {
        return;
    };
    let job = Job::new(Urgency::Awaited, move |cancel| Inkling(ideas(&table, here, cancel).first().copied()));
    commands.entity(round.entity).insert(job);
}
