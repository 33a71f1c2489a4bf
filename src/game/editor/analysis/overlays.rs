//! Which of the solver's results are drawn on the board. Each kind of result is called an overlay. If the
//! draft has several best routes, the user can also choose which of them the route overlay shows.

use std::sync::Arc;

use bevy::prelude::*;

use super::ShowIdea;
use super::results::DraftSolution;
use crate::game::editor::board::EditorBoard;
use crate::game::input::Command::{
    self, ShowCostToGo, ShowDeadEnds, ShowIdle, ShowIntended, ShowRoute, ShowWhatIf,
};
use crate::game::input::{OverlayCommand, RouteCommand};
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::puzzle::Move;
use crate::solver::{CostToGo, analysis::other_best_routes};

/// The most routes that are listed besides the first.
const MAX_OTHER_ROUTES: usize = 9_999;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OverlaySettings(vec![ShowRoute]));
    app.add_observer(toggle_overlay).add_observer(show_other_route);
}

/// The overlays that are shown. An overlay is identified by the command that shows and hides it.
#[derive(Resource, Default)]
pub struct OverlaySettings(Vec<Command>);

impl OverlaySettings {
    /// The command of every overlay, in the order of the report panel.
    pub const COMMANDS: [Command; 6] =
        [ShowRoute, ShowIntended, ShowWhatIf, ShowCostToGo, ShowDeadEnds, ShowIdle];

    /// Returns whether the overlay is shown. It is `false` for a command that has no overlay.
    pub fn is_shown(&self, overlay: Command) -> bool {
        self.0.contains(&overlay)
    }

    /// Shows or hides the overlay. The board shows one route at a time, so showing one hides the other.
    pub fn set_shown(&mut self, overlay: Command, is_shown: bool) {
        let is_route = |command| matches!(command, ShowRoute | ShowIntended);
        let replaces = |other| is_shown && is_route(overlay) && is_route(other);
        self.0.retain(|&other| other != overlay && !replaces(other));
        self.0.extend(is_shown.then_some(overlay));
    }
}

fn toggle_overlay(
    command: On<OverlayCommand>,
    board: Single<Entity, With<EditorBoard>>,
    mut overlays: ResMut<OverlaySettings>,
    mut commands: Commands,
) {
    commands.entity(*board).remove::<ShowIdea>();
    let overlay = Command::from(*command);
    let was_shown = overlays.is_shown(overlay);
    overlays.set_shown(overlay, !was_shown);
}

/// How many times the user has chosen the next route, minus how many times the previous one. The index of the
/// shown route is this number modulo the number of routes.
#[derive(Component)]
pub struct RouteOffset(pub isize);

/// The best routes other than the one in the [`DraftSolution`].
#[derive(Component)]
pub struct OtherRoutes(pub Vec<Vec<Move>>);

/// A request to list the best routes that differ from `first_route`.
struct ListOtherRoutes {
    table: Arc<CostToGo>,
    first_route: Vec<Move>,
}

impl JobRequest for ListOtherRoutes {
    type Output = OtherRoutes;

    fn run(self, context: &JobContext) -> OtherRoutes {
        OtherRoutes(other_best_routes(&self.table, &self.first_route, MAX_OTHER_ROUTES, &context.cancel))
    }
}

/// Steps to the next or the previous route. The first step also starts the job that lists the routes.
fn show_other_route(
    command: On<RouteCommand>,
    board: Single<(Entity, &DraftSolution, Option<&RouteOffset>)>,
    mut overlays: ResMut<OverlaySettings>,
    mut commands: Commands,
) {
    let (entity, solution, offset) = *board;
    let step = match *command {
        RouteCommand::PreviousRoute => -1,
        RouteCommand::NextRoute => 1,
    };
    overlays.set_shown(ShowRoute, true);
    commands
        .entity(entity)
        .insert(RouteOffset(offset.map_or(0, |offset| offset.0) + step))
        .remove::<ShowIdea>();
    if offset.is_none() {
        let request = ListOtherRoutes { table: solution.table.clone(), first_route: solution.route.clone() };
        commands.entity(entity).insert(Job::new(JobPriority::Foreground, request));
    }
}
