//! Stepping through the best routes.

use bevy::prelude::*;

use super::analysis::Answer;
use super::overlays::Overlays;
use crate::game::input::TourCommand;
use crate::game::platform::{Job, Urgency};
use crate::puzzle::Move;
use crate::solver::analysis::other_best_routes;

const MOST_OTHERS: usize = 9_999;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step);
}

/// How many routes on from the first the designer has gone. It goes round at either end.
#[derive(Component, Clone, Copy)]
pub(super) struct Steps(pub isize);

/// They are listed at the first step.
#[derive(Component)]
pub(super) struct OtherRoutes(pub Vec<Vec<Move>>);

fn step(
    command: On<TourCommand>,
    desk: Single<(Entity, &Answer, Option<&Steps>)>,
    mut overlays: ResMut<Overlays>,
    mut commands: Commands,
) {
    let (desk, answer, steps) = *desk;
    let by = match *command {
        TourCommand::PreviousRoute => -1,
        TourCommand::NextRoute => 1,
    };
    overlays.route = true;
    commands.entity(desk).insert(Steps(steps.map_or(0, |steps| steps.0) + by));
    if steps.is_none() {
        let (table, first) = (answer.table.clone(), answer.route.clone());
        let list = move |cancel: &_| OtherRoutes(other_best_routes(&table, &first, MOST_OTHERS, cancel));
        commands.entity(desk).insert(Job::new(Urgency::Awaited, list));
    }
}
