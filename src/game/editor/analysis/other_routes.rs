//! Stepping through the best routes.

use bevy::prelude::*;

use super::overlays::OverlaySettings;
use super::results::DraftSolution;
use crate::game::input::TourCommand;
use crate::game::platform::{Job, JobPriority};
use crate::puzzle::Move;
use crate::solver::analysis::other_best_routes;

const MAX_OTHER_ROUTES: usize = 9_999;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_other_route);
}

/// How many routes on from the first the designer has gone. It goes round at either end.
#[derive(Component, Clone, Copy)]
pub struct RouteOffset(pub isize);

/// They are listed at the first step.
#[derive(Component)]
pub struct OtherRoutes(pub Vec<Vec<Move>>);

fn show_other_route(
    command: On<TourCommand>,
    desk: Single<(Entity, &DraftSolution, Option<&RouteOffset>)>,
    mut overlays: ResMut<OverlaySettings>,
    mut commands: Commands,
) {
    let (desk, answer, steps) = *desk;
    let by = match *command {
        TourCommand::PreviousRoute => -1,
        TourCommand::NextRoute => 1,
    };
    overlays.is_route_shown = true;
    commands.entity(desk).insert(RouteOffset(steps.map_or(0, |steps| steps.0) + by));
    if steps.is_none() {
        let (table, first) = (answer.table.clone(), answer.route.clone());
        let list = move |cancel: &_| OtherRoutes(other_best_routes(&table, &first, MAX_OTHER_ROUTES, cancel));
        commands.entity(desk).insert(Job::from_closure(JobPriority::Foreground, list));
    }
}
