//! Stepping through the best routes of the draft, if it has several.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::results::DraftSolution;
use super::{BoardTab, ShowIdea};
use crate::game::input::RouteCommand;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::puzzle::Move;
use crate::solver::{SharedCosts, analysis::other_best_routes};

/// The most routes that are listed besides the first.
const MAX_OTHER_ROUTES: usize = 9_999;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_other_route);
}

/// How many times the user has chosen the next route, minus how many times the previous one. The index of the
/// shown route is this number modulo the number of routes.
#[derive(Component)]
pub struct RouteOffset(pub isize);

/// The best routes other than the one in the [`DraftSolution`].
#[derive(Component, Serialize, Deserialize)]
pub struct OtherRoutes(pub Vec<Vec<Move>>);

/// A request to list the best routes that differ from `first_route`.
#[derive(Serialize, Deserialize)]
struct ListOtherRoutes {
    table: SharedCosts,
    first_route: Vec<Move>,
}

impl JobRequest for ListOtherRoutes {
    type Output = OtherRoutes;

    fn run(self, context: &JobContext) -> OtherRoutes {
        OtherRoutes(other_best_routes(&self.table, &self.first_route, MAX_OTHER_ROUTES, &context.cancel))
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.table)
    }
}

/// Steps to the next or the previous route. The first step also starts the job that lists the routes.
fn show_other_route(
    command: On<RouteCommand>,
    board: Single<(Entity, &DraftSolution, Option<&RouteOffset>)>,
    mut tab: ResMut<BoardTab>,
    mut commands: Commands,
) {
    let (entity, solution, offset) = *board;
    let step = match *command {
        RouteCommand::PreviousRoute => -1,
        RouteCommand::NextRoute => 1,
    };
    *tab = BoardTab::BestRoute;
    commands
        .entity(entity)
        .insert(RouteOffset(offset.map_or(0, |offset| offset.0) + step))
        .remove::<ShowIdea>();
    if offset.is_none() {
        let request = ListOtherRoutes { table: solution.table.clone(), first_route: solution.route.clone() };
        commands.entity(entity).insert(Job::new(JobPriority::Foreground, request));
    }
}
