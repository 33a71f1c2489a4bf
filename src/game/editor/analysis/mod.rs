//! Runs the solver in the background on the draft (the level that is being edited), and keeps what it finds.
//!
//! Every job and every result is a component of the editor's board. When the draft changes, `check_draft`
//! removes them all and starts again, so a result is never out of date. The rest of the editor reads the
//! results through [`DraftAnalysis`].
//!
//! - `results` has the results that are always worked out, and their jobs.
//! - `tabs` says which results are drawn on the board.
//! - `other_routes` lists the best routes on request, and `shown_route` gives the board's route player the
//!   route that is chosen.
//! - `cell_search` has the slow searches that solve the level again for each cell.
//!
//! While a suggestion is previewed, all of this is about the suggested level and not about the draft.

mod cell_search;
mod other_routes;
pub(super) mod results;
mod shown_route;
mod tabs;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::board::EditorBoard;
use super::shown_level::ShownLevel;
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobPriority, Phase};
use crate::game::route_player::RoutePlayer;
use crate::game::solver_jobs::{
    FindIdeas, FindQuickPar, FoundIdeas, LowerBoundSoFar, QuickPar, track_lower_bound,
};
use crate::puzzle::{Cost, Land, Move};
use crate::solver::Distance;
use crate::solver::analysis::{ParChange, RouteDeparture};
pub(super) use cell_search::IdlePlace;
use cell_search::{CellSearchComponents, CellSearchFinished, Idle, PartialResults, update_cell_search};
use other_routes::{OtherRoutes, RouteOffset};
use results::*;
pub(super) use shown_route::{PlaytestFromHere, ShowIdea};
pub(super) use tabs::BoardTab;

/// Finding only par is at least this many times faster than making the table of the cost to go (the lowest
/// cost of winning) from every position.
const QUICK_PAR_SPEEDUP: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let cell_searches = (update_cell_search::<ParChange>, update_cell_search::<Idle>);
    let systems = (check_draft, start_measurements, cell_searches, shown_route::update_route_player).chain();
    app.add_plugins((cell_search::plugin, other_routes::plugin, shown_route::plugin, tabs::plugin))
        .add_observer(track_lower_bound::<DraftSolution>)
        .add_systems(Update, systems.in_set(Phase::Solve).run_if(in_state(Screen::Editor)));
}

/// A query for all that is known about the draft so far. A result is `None` until its job has delivered it.
#[derive(QueryData)]
pub(super) struct DraftAnalysis {
    /// Whether the draft is a valid level.
    pub checked: &'static CheckedDraft,
    /// The land in which the board is drawn.
    pub land: Option<&'static Land>,
    /// It arrives long before `solution`.
    quick_par: Option<&'static QuickPar>,
    par_so_far: Option<&'static LowerBoundSoFar<DraftSolution>>,
    pub solution: Option<&'static DraftSolution>,
    pub measurements: Option<&'static DraftMeasurements>,
    /// The things that every best route has to do.
    pub ideas: Option<&'static FoundIdeas>,
    /// How par would change if a cell were switched between wall and ground. `None` on any other tab.
    pub what_if: Option<&'static PartialResults<ParChange>>,
    /// The tiles, fences and companions that make no difference to par. `None` unless they are wanted.
    pub idle: Option<&'static PartialResults<Idle>>,
    /// The route that the board shows, and the move that it is at.
    pub route_player: Option<&'static RoutePlayer>,
    show_idea: Option<&'static ShowIdea>,
    route_offset: Option<&'static RouteOffset>,
    other_routes: Option<&'static OtherRoutes>,
    pub what_if_finished: Option<&'static CellSearchFinished<ParChange>>,
    pub idle_finished: Option<&'static CellSearchFinished<Idle>>,
}

/// The best route that the user has chosen to see. A draft can have several.
pub(super) struct ShownRoute<'a> {
    /// Its number among the best routes, counted from 1.
    pub number: usize,
    /// How many routes the user can step through. It is `None` until they have been listed.
    pub listed_count: Option<usize>,
    pub moves: &'a [Move],
    /// Where it leaves the intended route (the solution that the designer recorded), if it does.
    pub departure: Option<RouteDeparture>,
}

impl DraftAnalysisItem<'_, '_> {
    /// Returns the best route to draw, or `None` until the draft is solved. It has no moves if no route wins.
    pub fn shown_route(&self) -> Option<ShownRoute<'_>> {
        let solution = self.solution?;
        let listed_count = self.other_routes.map(|others| others.0.len() + 1);
        let offset = self.route_offset.map_or(0, |offset| offset.0);
        let index = offset.rem_euclid(listed_count.unwrap_or(1) as isize) as usize;
        let moves = if index == 0 { &solution.route } else { &self.other_routes?.0[index - 1] };
        let departure = solution.intended_route.as_ref().and_then(|intended| intended.departure(moves));
        Some(ShownRoute { number: index + 1, listed_count, moves, departure })
    }

    /// Returns par, or `None` if the draft has no route or its par is not known.
    pub fn par(&self) -> Option<Cost> {
        self.solution?.table.par().exact()
    }

    /// Returns the best that any search has found out about par so far, or `None` if none has answered yet.
    pub fn par_distance(&self) -> Option<Distance> {
        match (self.solution, self.quick_par.map(|quick| quick.0), self.par_so_far) {
            (Some(solution), ..) => Some(solution.table.par()),
            (None, Some(Distance::AtLeast(quick)), Some(so_far)) => {
                Some(Distance::AtLeast(quick.max(so_far.0)))
            }
            (None, quick, so_far) => quick.or(so_far.map(|so_far| Distance::AtLeast(so_far.0))),
        }
    }
}

/// A result together with the job that makes it.
type WithJob<T> = (T, Job<T>);

/// Every component that is out of date once the draft has changed.
type AnalysisComponents = (
    (WithJob<QuickPar>, WithJob<DraftSolution>, WithJob<DraftMeasurements>, WithJob<FoundIdeas>),
    (LowerBoundSoFar<DraftSolution>, RouteOffset, WithJob<OtherRoutes>, ShowIdea, RoutePlayer),
    (CellSearchComponents<ParChange>, CellSearchComponents<Idle>),
);

/// If the shown level has changed, removes the old results, checks the level, and starts to solve it.
fn check_draft(
    shown: ShownLevel,
    board: Single<(Entity, Option<&CheckedDraft>), With<EditorBoard>>,
    mut commands: Commands,
) {
    let (entity, checked) = *board;
    if checked.is_some_and(|checked| checked.is_valid_for(shown.blueprint())) {
        return;
    }
    let checked = CheckedDraft::new(shown.blueprint().clone());
    let mut board = commands.entity(entity);
    board.remove::<AnalysisComponents>();
    if let Ok(level) = &checked.level {
        let priority = JobPriority::for_position_count(level.position_count() / QUICK_PAR_SPEEDUP);
        board.insert(Job::new(priority, FindQuickPar(level.clone())));
        board.insert(Job::new(JobPriority::for_search(level), SolveDraft(level.clone())));
    }
    board.insert(checked);
}

/// Starts the jobs that need the table of costs to go, as soon as that table has arrived.
fn start_measurements(board: Single<(Entity, &DraftSolution), Added<DraftSolution>>, mut commands: Commands) {
    let (entity, DraftSolution { table, .. }) = *board;
    commands.entity(entity).insert(Job::new(JobPriority::Foreground, MeasureDraft(table.clone())));
    let find_ideas = FindIdeas(table.clone(), table.level().start());
    commands.entity(entity).insert(Job::new(JobPriority::Foreground, find_ideas));
}
