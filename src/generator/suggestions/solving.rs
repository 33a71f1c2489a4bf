//! Solving and measuring one level, and the estimates of how much work that is.
//!
//! The unit of work is the generator's: about one position that a simple search would visit.

use std::ops::RangeInclusive;

use crate::generator::evaluation::{WORK_PER_MOVE_SEEN, search_work};
use crate::puzzle::{Cost, Level};
use crate::solver::analysis::{BestRouteTotals, Difficulty, RouteCount};
use crate::solver::{CancelToken, CostToGo, RivalSearch};

/// About the work that an ordinary computer does in one second.
pub(super) const WORK_PER_SECOND: u64 = 24_000_000;
/// The work of preparing any search, however small the level is.
const WORK_PER_SEARCH: u64 = 200;
/// The work of trying every move of one figure from one position of a best route.
const WORK_PER_ROUTE_FIGURE: u64 = 20;
/// The work of one visit to a position while the best routes are counted.
const WORK_PER_COUNTING_VISIT: u64 = 6;

/// What is known about a level that has been solved.
#[derive(Clone, Copy, Debug)]
pub(super) struct Measures {
    pub par: Cost,
    /// How much more than par the intended route costs. It is 0 if that route need not be kept.
    pub intended_over_par: Cost,
    pub best_routes: RouteCount,
    /// The number of positions on best routes.
    pub route_positions: usize,
    /// See [`RivalSearch::rivals`].
    pub rivals: u32,
    /// `None` unless it has been measured, which is slow.
    pub difficulty: Option<Difficulty>,
}

impl Measures {
    /// Returns the number of best routes, or `u64::MAX` if they are too many to count.
    pub fn route_count(self) -> u64 {
        self.best_routes.number().unwrap_or(u64::MAX)
    }
}

/// A level with its best routes.
pub(super) struct SolvedLevel {
    /// The costs of only the positions on best routes.
    pub table: CostToGo,
    pub measures: Measures,
}

/// Solves levels, and counts the work of that, for one search for suggestions.
pub(super) struct WorkCounter<'a> {
    pub cancel: &'a CancelToken,
    pub done: u64,
}

impl WorkCounter<'_> {
    /// Solves `level`, if its par is in `pars`. `kept_cost` is the cost of the intended route, if it is kept.
    pub fn solve(
        &mut self,
        level: &Level,
        pars: RangeInclusive<Cost>,
        kept_cost: Option<Cost>,
    ) -> Option<SolvedLevel> {
        let search = RivalSearch::new(level, *pars.end(), self.cancel);
        let work = WORK_PER_SEARCH + search_work(level, search.rivals);
        self.done += work;
        let par = search.par.filter(|par| pars.contains(par) && !self.cancel.is_cancelled())?;
        let table = search.best_routes(self.cancel);
        let totals = BestRouteTotals::new(&table, self.cancel);
        // A large level is searched again for its best routes.
        self.done += if level.is_large() { 2 * work } else { work / 4 };
        self.done += route_work(level, totals.positions) + WORK_PER_COUNTING_VISIT * totals.visits as u64;
        let measures = Measures {
            par,
            intended_over_par: kept_cost.map_or(0, |cost| cost - par),
            best_routes: totals.routes,
            route_positions: totals.positions,
            rivals: search.rivals,
            difficulty: None,
        };
        (!self.cancel.is_cancelled()).then_some(SolvedLevel { table, measures })
    }

    /// Fills in the difficulty of `solved`.
    pub fn measure_difficulty(&mut self, solved: &mut SolvedLevel) {
        let measured = Difficulty::with_work(&solved.table, self.cancel);
        self.done += WORK_PER_SEARCH + measured.map_or(0, |(_, moves_seen)| moves_seen * WORK_PER_MOVE_SEEN);
        solved.measures.difficulty = measured.map(|(difficulty, _)| difficulty);
    }
}

/// Returns the work of making an edited copy of `level`, which lists the places of its companions again.
pub(super) fn building_work(level: &Level) -> u64 {
    10 + (level.size().area() + level.numbering().groups().len()) as u64 / 8
}

/// Returns the work of trying every move from this many `positions` of best routes.
fn route_work(level: &Level, positions: usize) -> u64 {
    WORK_PER_ROUTE_FIGURE * (positions * level.start().figures().count()) as u64
}

/// Returns the work of making an edited copy of `level`, which has these `rivals`, and finding only its par.
pub(super) fn par_search_work(level: &Level, rivals: u32) -> u64 {
    building_work(level) + WORK_PER_SEARCH + search_work(level, rivals) / 2
}
