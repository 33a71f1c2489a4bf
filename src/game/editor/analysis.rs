//! What the solver works out about a draft.

use std::sync::Arc;

use bevy::prelude::Component;

use crate::puzzle::{Blueprint, Cell, Cost, Level, LevelError, Move, Piece};
use crate::solver;
use crate::solver::analysis::{
    Difficulty, Intended, Intention, RouteCount, Survey, count_best_routes, idle_parts,
};
use crate::solver::{Cancel, CostToGo, Idea};

/// The draft as a level, if it is one.
#[derive(Component)]
pub(super) struct Checked {
    plan: Blueprint,
    pub level: Result<Level, LevelError>,
    pub intended: Intended,
}

impl Checked {
    pub fn new(plan: Blueprint) -> Self {
        let level = Level::new(plan.clone());
        let intended = level.as_ref().map_or(Intended::None, Intended::of);
        Self { plan, level, intended }
    }

    /// Whether all that was worked out holds for `plan` too. Its words make no difference.
    pub fn holds_for(&self, plan: &Blueprint) -> bool {
        let Blueprint { name: _, author: _, teaching: _, piece, start, goal, companions, board, intended } =
            &self.plan;
        (piece, start, goal, companions, board, intended)
            == (&plan.piece, &plan.start, &plan.goal, &plan.companions, &plan.board, &plan.intended)
    }
}

/// Par alone, which comes far sooner than the table. `None` if there is no route.
#[derive(Component)]
pub(super) struct FirstPar(pub Option<Cost>);

/// What is needed after every stroke.
#[derive(Component)]
pub(super) struct Answer {
    pub table: Arc<CostToGo>,
    pub route: Vec<Move>,
    pub other_pars: Vec<(Piece, Option<Cost>)>,
    pub intention: Option<Intention>,
}

impl Answer {
    pub fn new(level: &Level, cancel: &Cancel) -> Self {
        let table = Arc::new(CostToGo::cancellable(level, cancel));
        let others = Piece::ALL.into_iter().filter(|&piece| piece != level.start().piece);
        let par_as = |piece| {
            level.edited(|plan| plan.piece = piece).ok().and_then(|other| solver::par(&other, cancel))
        };
        let route = if cancel.is_cancelled() { Vec::new() } else { table.route(level.start()).collect() };
        Self {
            route,
            other_pars: others.map(|piece| (piece, par_as(piece))).collect(),
            intention: Intention::of(level),
            table,
        }
    }
}

/// What may come a moment later.
#[derive(Component)]
pub(super) struct Measures {
    pub best_routes: RouteCount,
    pub difficulty: Option<Difficulty>,
    pub survey: Survey,
}

impl Measures {
    pub fn new(table: &CostToGo, cancel: &Cancel) -> Self {
        let best_routes = count_best_routes(table, cancel);
        let difficulty = Difficulty::new(table, cancel);
        Self { best_routes, difficulty, survey: Survey::new(table, cancel) }
    }
}

/// What every best route does.
#[derive(Component)]
pub(super) struct Ideas(pub Vec<Idea>);

/// The tile or companion makes no difference to par.
pub(super) struct Idle;

pub(super) fn find_idle_tiles(table: &CostToGo, cancel: &Cancel, report: &mut dyn FnMut(Cell, Idle)) {
    let (level, Some(par)) = (table.level(), table.par()) else { return };
    for cell in idle_parts(level, par, cancel) {
        report(cell, Idle);
    }
}
