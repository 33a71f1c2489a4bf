//! The solver that follows the draft. A change drops every job, so nothing shown is ever stale.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::{Overlays, Workbench};
use crate::draft::Draft;
use crate::game::nav::Screen;
use crate::game::platform::{Pending, Phase, Workers};
use crate::puzzle::{Blueprint, Cell, Cost, Level, LevelError, Move, Piece, Tile, total_cost};
use crate::solver::analysis::{
    Difficulty, Outcome, RouteCount, Survey, count_best_routes, is_idle_tile, what_if,
};
use crate::solver::{self, Cancel, CostToGo};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Live::new(Draft::blank_plan()))
        .add_systems(Update, follow_draft.in_set(Phase::Solve).run_if(in_state(Screen::Editor)));
}

/// What is needed after every stroke.
pub(super) struct Answer {
    pub table: Arc<CostToGo>,
    pub route: Vec<Move>,
    pub other_pars: Vec<(Piece, Option<Cost>)>,
}

pub(super) struct Details {
    pub best_routes: RouteCount,
    pub difficulty: Option<Difficulty>,
    pub survey: Survey,
}

/// How the intended route fares on the level as it is now.
pub(super) enum Intended {
    None,
    /// The moves that are still legal, and why the route stops there.
    Broken(Vec<Move>, String),
    Wins(Vec<Move>),
}

/// Findings for single cells, which arrive one by one.
pub(super) struct Trickle<T> {
    found: Arc<Mutex<HashMap<Cell, T>>>,
    job: Pending<()>,
}

impl<T: Send + 'static> Trickle<T> {
    fn start(
        workers: &Workers,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(Cell, T)) + Send + 'static,
    ) -> Self {
        let found = Arc::new(Mutex::new(HashMap::new()));
        let (shared, wake) = (found.clone(), workers.waker());
        let mut report = move |cell, finding| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).insert(cell, finding);
            wake();
        };
        Self { found, job: workers.spawn(move |cancel, _| work(cancel, &mut report)) }
    }

    pub fn found(&self) -> MutexGuard<'_, HashMap<Cell, T>> {
        self.found.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_done(&self) -> bool {
        self.job.get().is_some()
    }
}

#[derive(Resource)]
pub(super) struct Live {
    plan: Blueprint,
    pub level: Result<Level, LevelError>,
    pub intended: Intended,
    answer: Option<Pending<Answer>>,
    details: Option<Pending<Details>>,
    pub what_if: Option<Trickle<Outcome>>,
    pub idle: Option<Trickle<()>>,
}

impl Live {
    pub fn new(plan: Blueprint) -> Self {
        let level = Level::new(plan.clone());
        let intended = level.as_ref().map_or(Intended::None, check_intended);
        Self { plan, level, intended, answer: None, details: None, what_if: None, idle: None }
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()?.get()
    }

    pub fn details(&self) -> Option<&Details> {
        self.details.as_ref()?.get()
    }

    /// How much dearer than par the intended route is, if it still wins.
    pub fn intended_excess(&self) -> Option<Cost> {
        let Intended::Wins(moves) = &self.intended else { return None };
        Some(total_cost(moves) - self.answer()?.table.par()?)
    }

    /// Starts whatever is wanted and can be started.
    pub fn advance(&mut self, overlays: Overlays, workers: &Workers) {
        let Ok(level) = &self.level else { return };
        let Some(answer) = self.answer.get_or_insert_with(|| workers.search(level, answer)).get() else {
            return;
        };
        let table = || answer.table.clone();
        self.details.get_or_insert_with(|| {
            let table = table();
            workers.spawn(move |cancel, _| {
                let (best_routes, survey) = (count_best_routes(&table, cancel), Survey::new(&table, cancel));
                Details {
                    best_routes,
                    survey,
                    difficulty: if cancel.is_cancelled() { None } else { Difficulty::new(&table) },
                }
            })
        });
        self.what_if = overlays.what_if.then(|| {
            let table = table();
            self.what_if.take().unwrap_or_else(|| {
                Trickle::start(workers, move |cancel, report| what_if(&table, cancel, report))
            })
        });
        self.idle = overlays.idle.then(|| {
            let table = table();
            self.idle.take().unwrap_or_else(|| {
                Trickle::start(workers, move |cancel, report| find_idle_tiles(&table, cancel, report))
            })
        });
    }
}

fn follow_draft(
    bench: Res<Workbench>,
    overlays: Res<Overlays>,
    workers: Res<Workers>,
    mut live: ResMut<Live>,
) {
    if live.plan != *bench.plan() {
        *live = Live::new(bench.plan().clone());
    }
    live.advance(*overlays, &workers);
}

fn answer(level: &Level, cancel: &Cancel) -> Answer {
    let table = Arc::new(CostToGo::cancellable(level, cancel));
    let others = Piece::ALL.into_iter().filter(|&piece| piece != level.start().piece);
    let par_as =
        |piece| level.edited(|plan| plan.piece = piece).ok().and_then(|other| solver::par(&other, cancel));
    let route = if cancel.is_cancelled() { Vec::new() } else { table.route(level.start()).collect() };
    Answer { route, other_pars: others.map(|piece| (piece, par_as(piece))).collect(), table }
}

fn check_intended(level: &Level) -> Intended {
    let stops = &level.blueprint().intended;
    match level.replay(stops) {
        _ if stops.is_empty() => Intended::None,
        Ok(moves) if level.is_won(level.position_after(&moves)) => Intended::Wins(moves),
        Ok(moves) => Intended::Broken(moves, "It no longer ends on the goal with every gem.".to_owned()),
        Err((legal, refusal)) => Intended::Broken(
            level.replay(&stops[..legal]).unwrap_or_default(),
            format!("On the way to {}: {refusal}", stops[legal]),
        ),
    }
}

fn find_idle_tiles(table: &CostToGo, cancel: &Cancel, report: &mut dyn FnMut(Cell, ())) {
    let (level, Some(par)) = (table.level(), table.par()) else { return };
    let special = level.board().tiles().filter(|(_, tile)| !matches!(tile, Tile::Floor | Tile::Wall));
    for (cell, _) in special.take_while(|_| !cancel.is_cancelled()) {
        if is_idle_tile(level, par, cell, cancel) {
            report(cell, ());
        }
    }
}
