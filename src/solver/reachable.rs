//! Searches that list what can be reached from the start, in order of cost.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::{CancelToken, Distance, Effort, ForwardSearch, PositionGraph, SearchLimits, par};
use crate::puzzle::{Cell, Cost, Level, Position};

/// The lowest cost for which the hero can stand on a cell with a certain number of gems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CellArrival {
    pub cost: Cost,
    pub gems: u32,
}

/// The cells that the hero can reach within a budget, with the cost and the gems of each arrival.
#[derive(Serialize, Deserialize)]
pub(crate) struct CellsWithinCost {
    /// Sorted by cell and then by cost. Each arrival on a cell has more gems than the one before.
    arrivals: Vec<(Cell, CellArrival)>,
}

/// Calls `visit` with each position that can be reached for `budget` or less, and its cost, cheapest first.
/// The level must not be large.
pub(super) fn visit_reachable_positions(
    level: &Level,
    budget: Cost,
    cancel: &CancelToken,
    mut visit: impl FnMut(Position, Cost),
) {
    ForwardSearch::by_cost(&PositionGraph::new(level), cancel, |id, cost| {
        if cost > budget {
            return ControlFlow::Break(());
        }
        visit(level.numbering().position(id), cost);
        ControlFlow::Continue(())
    });
}

/// The goal that is cheapest to reach, among several.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct CheapestGoal {
    /// `None` if no route to any goal was found.
    pub cell: Option<Cell>,
    /// Whether a search gave up on another goal that may be cheaper.
    pub has_given_up: bool,
}

/// Returns the cell of `goals` on which `level` could be won most cheaply.
///
/// `goals` must be sorted, and must include the level's own goal.
pub(crate) fn cheapest_goal(level: &Level, goals: &[Cell], cancel: &CancelToken) -> CheapestGoal {
    if level.is_large() {
        return cheapest_goal_one_by_one(level, goals, cancel);
    }
    let mut cheapest = None;
    ForwardSearch::by_cost(&PositionGraph::new(level), cancel, |id, _| {
        let Position { cell, collected_gems, .. } = level.numbering().position(id);
        cheapest = (collected_gems == level.all_gems() && goals.binary_search(&cell).is_ok()).then_some(cell);
        if cheapest.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    CheapestGoal { cell: cheapest, has_given_up: false }
}

/// Does the work of [`cheapest_goal`] with a search for each goal. The searches are short, because they are
/// part of reading a file.
fn cheapest_goal_one_by_one(level: &Level, goals: &[Cell], cancel: &CancelToken) -> CheapestGoal {
    let (mut cell, mut max_cost, mut lowest_unproved) = (None, Cost::MAX, Cost::MAX);
    for &goal in goals {
        let Ok(level) = level.edited(|blueprint| blueprint.goal = Some(goal)) else { continue };
        match par(&level, SearchLimits { effort: Effort::Tiny, max_cost }, cancel) {
            Distance::Exactly(cost) if cost < max_cost => (cell, max_cost) = (Some(goal), cost),
            Distance::AtLeast(bound) => lowest_unproved = lowest_unproved.min(bound),
            Distance::Exactly(_) | Distance::NoRoute => {}
        }
    }
    CheapestGoal { cell, has_given_up: lowest_unproved < max_cost }
}

impl CellsWithinCost {
    /// Searches `level` up to the cost `budget`. Returns `None` for a large level, which would take too long.
    pub fn new(level: &Level, budget: Cost, cancel: &CancelToken) -> Option<Self> {
        if level.is_large() {
            return None;
        }
        let size = level.size();
        let mut most_gems: Vec<Option<u8>> = vec![None; size.area()];
        let mut arrivals = Vec::new();
        visit_reachable_positions(level, budget, cancel, |position, cost| {
            let most = &mut most_gems[size.index(position.cell)];
            let gems = position.collected_gems.count();
            if *most < Some(gems as u8) {
                *most = Some(gems as u8);
                arrivals.push((position.cell, CellArrival { cost, gems }));
            }
        });
        arrivals.sort_unstable_by_key(|&(cell, arrival)| (cell, arrival.gems));
        Some(Self { arrivals })
    }

    /// Returns the arrival on `cell` that has the most gems, among those that cost at most `budget`.
    pub fn best_arrival_within(&self, cell: Cell, budget: Cost) -> Option<CellArrival> {
        let end = self.arrivals.partition_point(|&(at, arrival)| (at, arrival.cost) <= (cell, budget));
        self.arrivals[..end].last().filter(|&&(at, _)| at == cell).map(|&(_, arrival)| arrival)
    }
}
