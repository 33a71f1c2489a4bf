//! A level's *rivals*: the positions that can be reached for less than par.
//!
//! A maze has few, and is solved by tracing it. A level with many needs an idea.

use std::ops::ControlFlow;

use super::graph::Graph;
use super::sweep::{Sweep, Trail, Unbounded};
use super::{Cancel, CostToGo};
use crate::puzzle::{Cost, Level};

pub(crate) fn count_rivals(level: &Level, par: Cost, cancel: &Cancel) -> u32 {
    Census::take(level, par, cancel, |census| census.rivals)
}

/// Everything that can be reached for par or less.
pub(crate) struct Census<'a> {
    /// `None` if there is no route within the budget.
    pub par: Option<Cost>,
    /// Without a par, the positions that can be reached within the budget.
    pub rivals: u32,
    graph: &'a Graph<'a>,
    sweep: Sweep<'a>,
}

impl Census<'_> {
    /// Searches no further than `budget`, and lends the result to `read`.
    pub fn take<T>(level: &Level, budget: Cost, mut cancel: &Cancel, read: impl FnOnce(&Census) -> T) -> T {
        let graph = &Graph::new(level);
        let (mut par, mut reached, mut cheaper, mut last_cost) = (None, 0, 0, 0);
        let sweep = Sweep::run(graph, Unbounded, Trail::COUNTED, &mut cancel, |position, cost| {
            if cost > par.unwrap_or(budget) {
                return ControlFlow::Break(());
            } else if cost > last_cost {
                cheaper = reached;
                last_cost = cost;
            }
            reached += 1;
            // Free steps go on finding positions that cost par after the first of them has won.
            par = par.or(graph.is_won(position).then_some(cost));
            if par.is_some() && !level.has_free_steps() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        read(&Census { par, rivals: if par.is_some() { cheaper } else { reached }, graph, sweep })
    }

    /// A table of the positions on best routes alone, which is far quicker to make than the whole
    /// one. Every other position is a dead end in it.
    pub fn best_routes(&self, cancel: &Cancel) -> CostToGo {
        let is_on_one = |position, to_go| {
            self.par.is_some() && self.sweep.cost(position).map(|spent| spent + to_go) == self.par
        };
        CostToGo::among(self.graph, is_on_one, cancel)
    }
}
