//! Counting a level's *rivals*: the positions that can be reached for less than par.
//!
//! A maze has few rivals, and a player solves it by following the corridor. A level with many needs an idea.

use std::ops::ControlFlow;

use super::forward_search::ForwardSearch;
use super::graph::PositionGraph;
use super::{CancelToken, CostToGo};
use crate::puzzle::{Cost, Level};

/// Returns the number of positions that can be reached for less than `par`.
pub(crate) fn count_rivals(level: &Level, par: Cost, cancel: &CancelToken) -> u32 {
    RivalSearch::run(level, par, cancel, |search| search.rivals)
}

/// A finished search of everything that can be reached for par or less.
pub(crate) struct RivalSearch<'a> {
    /// The level's par, or `None` if there is no route within the budget.
    pub par: Option<Cost>,
    /// The number of rivals. Without a par, the number of positions that can be reached within the budget.
    pub rivals: u32,
    graph: &'a PositionGraph<'a>,
    search: ForwardSearch<'a>,
}

impl RivalSearch<'_> {
    /// Searches up to the cost `budget`, and returns what `read` makes of the result. The result is only
    /// lent, because it borrows a graph that this function owns.
    pub fn run<T>(
        level: &Level,
        budget: Cost,
        cancel: &CancelToken,
        read: impl FnOnce(&RivalSearch) -> T,
    ) -> T {
        let graph = &PositionGraph::new(level);
        let (mut par, mut reached_count, mut cheaper_count, mut last_cost) = (None, 0, 0, 0);
        let search = ForwardSearch::by_cost(graph, cancel, |position, cost| {
            if cost > par.unwrap_or(budget) {
                return ControlFlow::Break(());
            } else if cost > last_cost {
                cheaper_count = reached_count;
                last_cost = cost;
            }
            reached_count += 1;
            // With free steps, more positions that cost par can be found after the first won position.
            par = par.or(graph.is_won(position).then_some(cost));
            if par.is_some() && !level.has_free_steps() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let rivals = if par.is_some() { cheaper_count } else { reached_count };
        read(&RivalSearch { par, rivals, graph, search })
    }

    /// Builds a cost-to-go table of only the positions on best routes, which is far quicker than building the
    /// whole table. Every other position is a dead end in it.
    pub fn best_routes(&self, cancel: &CancelToken) -> CostToGo {
        let is_on_best_route = |position, to_go| {
            self.par.is_some() && self.search.cost(position).map(|spent| spent + to_go) == self.par
        };
        CostToGo::filtered(self.graph, is_on_best_route, cancel)
    }
}
