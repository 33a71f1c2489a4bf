//! Counting a level's *rivals*: the positions that can be reached for less than par.
//!
//! A maze has few rivals, and a player solves it by following the corridor. A level with many rivals is
//! harder, because the player cannot try them all.

use std::ops::ControlFlow::{Break, Continue};

use super::cost_to_go::FullTable;
use super::guided::{self, BoundKind, GuidedSearch, StopAt};
use super::{CancelToken, CostToGo, Distance, Effort, ForwardSearch, PositionGraph, SearchLimits};
use crate::puzzle::{Cost, Level};

/// Returns the number of positions that can be reached for less than `par`, or `None` if a large level has
/// too many to count with [`Effort::Small`].
pub(crate) fn count_rivals(level: &Level, par: Cost, mut cancel: &CancelToken) -> Option<u32> {
    if !level.is_large() {
        return Some(RivalSearch::new(level, par, cancel).rivals);
    }
    let Some(max_cost) = par.checked_sub(1) else { return Some(0) };
    let (space, limits) =
        (guided::space_for(level, BoundKind::Zero), SearchLimits { effort: Effort::Small, max_cost });
    let search = GuidedSearch::run(&*space, level.start(), limits, StopAt::EndOfRound, &mut cancel);
    let has_finished = matches!(search.distance, Distance::AtLeast(bound) if bound >= par);
    has_finished.then(|| search.stored_count() as u32)
}

/// A finished search from the start, which has counted the rivals and knows the cost to reach each of them.
///
/// A large level has too many rivals to count quickly. There it counts only those that the guided search
/// needs, and it finds no par unless [`Effort::Tiny`] is enough.
pub(crate) struct RivalSearch<'a> {
    /// The level's par, or `None` if there is no route within the budget or the search gave up.
    pub par: Option<Cost>,
    /// The number of rivals. Without a par, the number of positions that can be reached within the budget.
    /// For a large level, the number of positions that the search has stored.
    pub rivals: u32,
    level: &'a Level,
    /// `None` for a large level.
    search: Option<(PositionGraph<'a>, ForwardSearch)>,
}

impl<'a> RivalSearch<'a> {
    /// Searches `level` up to par, or up to the cost `budget` if that is lower.
    pub fn new(level: &'a Level, budget: Cost, mut cancel: &CancelToken) -> Self {
        if level.is_large() {
            let (space, limits) = (
                guided::space_for(level, BoundKind::Best),
                SearchLimits { effort: Effort::Tiny, max_cost: budget },
            );
            let search = GuidedSearch::run(&*space, level.start(), limits, StopAt::FirstWin, &mut cancel);
            return Self {
                par: search.distance.exact(),
                rivals: search.stored_count() as u32,
                level,
                search: None,
            };
        }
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
        Self { par, rivals, level, search: Some((graph, search)) }
    }

    /// Builds a [`CostToGo`] table of only the positions on best routes, which is far quicker than building
    /// the whole table. In it, every other position looks as if it could not be won.
    pub fn best_routes(&self, cancel: &CancelToken) -> CostToGo {
        let Some((graph, search)) = &self.search else {
            let costs = CostToGo::without_table(self.level);
            costs.search_best_routes(self.level.start(), cancel);
            return costs;
        };
        let is_on_best_route = |position, to_go| {
            self.par.is_some() && search.costs.get(position).map(|spent| spent + to_go) == self.par
        };
        CostToGo::from_table(self.level, FullTable::new(graph, is_on_best_route, cancel))
    }
}
