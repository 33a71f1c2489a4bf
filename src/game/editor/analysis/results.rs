//! What the solver works out about a draft.

use std::sync::Arc;

use bevy::prelude::Component;

use crate::puzzle::{Blueprint, Cell, Cost, Level, LevelError, Move, Piece};
use crate::solver;
use crate::solver::analysis::{
    CellAnalysis, Difficulty, IntendedRoute, IntendedRouteStatus, RouteCount, count_best_routes, idle_cells,
};
use crate::solver::{CancelToken, CostToGo, Idea};

/// The draft as a level, if it is one.
#[derive(Component)]
pub struct CheckedDraft {
    blueprint: Blueprint,
    pub level: Result<Level, LevelError>,
    pub intended: IntendedRouteStatus,
}

impl CheckedDraft {
    pub fn new(plan: Blueprint) -> Self {
        let level = Level::new(plan.clone());
        let intended = level.as_ref().map_or(IntendedRouteStatus::None, IntendedRouteStatus::new);
        Self { blueprint: plan, level, intended }
    }

    /// Whether all that was worked out holds for `plan` too. Its words make no difference.
    pub fn is_valid_for(&self, plan: &Blueprint) -> bool {
        let Blueprint { name: _, author: _, teaching: _, piece, start, goal, companions, board, intended } =
            &self.blueprint;
        (piece, start, goal, companions, board, intended)
            == (&plan.piece, &plan.start, &plan.goal, &plan.companions, &plan.board, &plan.intended)
    }
}

/// Par alone, which comes far sooner than the table. `None` if there is no route.
#[derive(Component)]
pub struct QuickPar(pub Option<Cost>);

/// What is needed after every stroke.
#[derive(Component)]
pub struct DraftSolution {
    pub table: Arc<CostToGo>,
    pub route: Vec<Move>,
    pub other_piece_pars: Vec<(Piece, Option<Cost>)>,
    pub intended_route: Option<IntendedRoute>,
}

impl DraftSolution {
    pub fn new(level: &Level, cancel: &CancelToken) -> Self {
        let table = Arc::new(CostToGo::cancellable(level, cancel));
        let others = Piece::ALL.into_iter().filter(|&piece| piece != level.start().piece);
        let par_as = |piece| {
            level.edited(|plan| plan.piece = piece).ok().and_then(|other| solver::par(&other, cancel))
        };
        let route = if cancel.is_cancelled() { Vec::new() } else { table.route(level.start()).collect() };
        Self {
            route,
            other_piece_pars: others.map(|piece| (piece, par_as(piece))).collect(),
            intended_route: IntendedRoute::new(level),
            table,
        }
    }
}

/// What may come a moment later.
#[derive(Component)]
pub struct DraftMeasurements {
    pub best_routes: RouteCount,
    pub difficulty: Option<Difficulty>,
    pub cells: CellAnalysis,
}

impl DraftMeasurements {
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Self {
        let best_routes = count_best_routes(table, cancel);
        let difficulty = Difficulty::new(table, cancel);
        Self { best_routes, difficulty, cells: CellAnalysis::new(table, cancel) }
    }
}

/// What every best route does.
#[derive(Component)]
pub struct DraftIdeas(pub Vec<Idea>);

/// The tile or companion makes no difference to par.
pub struct IdleCell;

pub fn find_idle_cells(table: &CostToGo, cancel: &CancelToken, report: &mut dyn FnMut(Cell, IdleCell)) {
    let (level, Some(par)) = (table.level(), table.par()) else { return };
    for cell in idle_cells(level, par, cancel) {
        report(cell, IdleCell);
    }
}
