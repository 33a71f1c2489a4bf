//! The results that the solver works out for every draft (the level that is being edited), apart from those
//! in `game::solver_jobs`. In this file, the request for a job follows the result that the job makes.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::game::platform::{JobContext, JobRequest};
use crate::game::solver_jobs::{LowerBoundProved, search_with_progress};
use crate::puzzle::{Blueprint, Level, Move, Piece};
use crate::solver::analysis::{
    CellAnalysis, Difficulty, IntendedRoute, IntendedRouteStatus, RouteCount, count_best_routes,
};
use crate::solver::{self, CancelToken, CostToGo, Distance, Effort, SharedCosts};
use crate::text::to_sentence;

/// Returns `blueprint` as a level, or a sentence that says what the designer still has to change.
pub fn finished_level(blueprint: &Blueprint) -> Result<Level, String> {
    Level::new(blueprint.clone()).map_err(|error| to_sentence(&error.explain(blueprint)))
}

/// The result of checking whether the draft is a valid level. This is quick, so it needs no job.
#[derive(Component)]
pub struct CheckedDraft {
    /// The draft as it was when it was checked.
    blueprint: Blueprint,
    /// The draft as a level, or a sentence that says why it is not one. Its name, author, texts and scenery
    /// may be out of date.
    pub level: Result<Level, String>,
    /// Whether the intended route (the solution that the designer recorded) still wins.
    pub intended: IntendedRouteStatus,
}

impl CheckedDraft {
    /// Checks `blueprint`, and replays its intended route.
    pub fn new(blueprint: Blueprint) -> Self {
        let level = finished_level(&blueprint);
        let intended = level.as_ref().map_or(IntendedRouteStatus::None, IntendedRouteStatus::new);
        Self { blueprint, level, intended }
    }

    /// Returns whether the results for the checked draft are also right for `blueprint`. They are if the two
    /// differ at most in name, author, texts and scenery.
    pub fn is_valid_for(&self, blueprint: &Blueprint) -> bool {
        self.blueprint == blueprint.clone().with_details_of(&self.blueprint)
    }
}

/// The solved draft: the results that the editor needs first after every edit.
#[derive(Component, Serialize, Deserialize)]
pub struct DraftSolution {
    /// Answers how far any position is from a win, and has searched for par. The later jobs share it.
    pub table: SharedCosts,
    /// One of the best routes. It is empty if none is known.
    pub route: Vec<Move>,
    /// What par would be if the hero started as each of the other pieces.
    pub other_piece_pars: Vec<(Piece, Distance)>,
    /// The designer's intended route, if there is one and it wins.
    pub intended_route: Option<IntendedRoute>,
}

impl DraftSolution {
    /// Solves the level of `table`. The result must not be used if `cancel` has been cancelled.
    pub fn new(table: CostToGo, cancel: &CancelToken) -> Self {
        let (level, table) = (&table.level().clone(), SharedCosts::new(table));
        table.search_par(cancel);
        let route = if cancel.is_cancelled() { Vec::new() } else { table.route(level.start()).collect() };
        let par_as = |piece| {
            let level = level.edited(|blueprint| blueprint.piece = piece).ok()?;
            Some((piece, solver::par(&level, Effort::Tiny, cancel)))
        };
        let other_pieces = Piece::ALL.into_iter().filter(|&piece| piece != level.start().piece);
        let other_piece_pars = other_pieces.filter_map(par_as).collect();
        Self { table, route, other_piece_pars, intended_route: IntendedRoute::new(level) }
    }
}

/// A request to make the [`DraftSolution`] of this level.
#[derive(Serialize, Deserialize)]
pub(super) struct SolveDraft(pub Level);

impl JobRequest<LowerBoundProved<DraftSolution>> for SolveDraft {
    type Output = DraftSolution;

    fn run(self, context: &JobContext<LowerBoundProved<DraftSolution>>) -> DraftSolution {
        let table = CostToGo::cancellable(&self.0, &context.cancel);
        search_with_progress(&table, self.0.start(), context);
        DraftSolution::new(table, &context.cancel)
    }
}

/// The slower results, which are worked out from the table in the [`DraftSolution`].
#[derive(Component, Serialize, Deserialize)]
pub struct DraftMeasurements {
    /// How many different routes cost exactly par.
    pub best_routes: RouteCount,
    /// `None` if no route is known, or if the best routes are too hard to find.
    pub difficulty: Option<Difficulty>,
    /// The number of positions that can be reached for less than par. `None` if par is not known, or if they
    /// are too many to count.
    pub rivals: Option<u32>,
    /// For each cell, whether it can be reached, its cost to go, and whether it is a dead end. `None`
    /// if that would take too long to find out.
    pub cells: Option<CellAnalysis>,
}

impl DraftMeasurements {
    /// Measures the level of `table`. The result must not be used if `cancel` has been cancelled.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Self {
        let best_routes = count_best_routes(table, cancel);
        let difficulty = Difficulty::new(table, cancel);
        let rivals =
            table.par().exact().and_then(|par| crate::solver::count_rivals(table.level(), par, cancel));
        Self { best_routes, difficulty, rivals, cells: CellAnalysis::new(table, cancel) }
    }
}

/// A request to measure the level of this table.
#[derive(Serialize, Deserialize)]
pub(super) struct MeasureDraft(pub SharedCosts);

impl JobRequest for MeasureDraft {
    type Output = DraftMeasurements;

    fn run(self, context: &JobContext) -> DraftMeasurements {
        DraftMeasurements::new(&self.0, &context.cancel)
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.0)
    }
}
