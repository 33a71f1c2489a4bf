//! Counting a level's *rivals*: the positions that can be reached for less than par.
//!
//! A maze has few rivals, and a player solves it by following the corridor. A level with many rivals is
//! harder, because the player cannot try them all.

use std::ops::ControlFlow::{Break, Continue};

use super::{CancelToken, CostToGo, ForwardSearch, PositionGraph};
use crate::puzzle::{Cost, Level};

/// Returns the number of positions that can be reached for less than `par`.
pub(crate) fn count_rivals(level: &Level, par: Cost, cancel: &CancelToken) -> u32 {
    RivalSearch::new(level, par, cancel).rivals
}

/// A finished search from the start, which has counted the rivals and knows the cost to reach each of them.
pub(crate) struct RivalSearch<'a> {
    /// The level's par, or `None` if there is no route within the budget.
    pub par: Option<Cost>,
    /// The number of rivals. Without a par, the number of positions that can be reached within the budget.
    pub rivals: u32,
    graph: PositionGraph<'a>,
    search: ForwardSearch,
}

impl<'a> RivalSearch<'a> {
    /// Searches `level` up to par, or up to the cost `budget` if that is lower.
    pub fn new(level: &'a Level, budget: Cost, cancel: &CancelToken) -> Self {
        let graph = PositionGraph::new(level);
        let (mut par, mut reached_count, mut cheaper_count, mut last_cost) = (None, 0, 0, 0);
        let search = ForwardSearch::by_cost(&graph, cancel, |position, cost| {
            if cost > par.unwrap_or(budget) {
                return Break(());
            } else if cost > last_cost {
                cheaper_count = reached_count;
                last_cost = cost;
            }
            reached_count += 1;
            // With free steps (a Wizard's, which cost 0), more positions that cost par can be found after the
            // first won position.
            par = par.or(graph.is_won(position).then_some(cost));
            if par.is_some() && !level.has_free_steps() { Break(()) } else { Continue(()) }
        });
        let rivals = if par.is_some() { cheaper_count } else { reached_count };
        Self { par, rivals, graph, search }
    }

    /// Builds a [`CostToGo`] table of only the positions on best routes, which is far quicker than building
    /// the whole table. In it, every other position looks as if it could not be won.
    pub fn best_routes(&self, cancel: &CancelToken) -> CostToGo {
        let is_on_best_route = |position, to_go| {
            self.par.is_some() && self.search.costs.get(position).map(|spent| spent + to_go) == self.par
        };
        CostToGo::filtered(&self.graph, is_on_best_route, cancel)
    }
}
