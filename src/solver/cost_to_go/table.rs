//! The table that holds the cost to go of every position of a level that is not large.
//!
//! The table is filled by Dijkstra's search, run backward. Every won position starts with cost 0. The search
//! repeatedly takes the cheapest waiting position, and gives a cost to each position that is one move before
//! it. A position that never gets a cost is a *dead end*: the level cannot be won from it.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cost, Level, Position};
use crate::solver::bucket_queue::BucketQueue;
use crate::solver::cost_table::{CostOverflow, CostTable, FillCosts, MAX_MOVE_COST, StoredCost};
use crate::solver::{CancelToken, MoveVisitor, PositionGraph, PositionId};

/// The cost to go of every position. Each method must be given the level that the table was built for.
#[derive(Serialize, Deserialize)]
pub struct FullTable {
    costs: CostTable,
    /// For each position, the next position of a best route. Empty unless the level has free steps (a
    /// Wizard's steps, which cost 0). Those steps leave the cost to go unchanged, so following the costs
    /// alone could lead in a circle.
    #[serde(with = "crate::serde_with::number_block")]
    next: Vec<PositionId>,
}

impl FullTable {
    /// Builds a table of the positions that `filter` accepts, given their cost to go. All other positions are
    /// dead ends in it. If the search is cancelled, the table is incomplete and must be thrown away.
    pub fn new(
        graph: &PositionGraph,
        filter: impl Fn(PositionId, Cost) -> bool,
        cancel: &CancelToken,
    ) -> Self {
        let level = graph.level;
        let next = vec![0; if level.has_free_steps() { level.position_count() } else { 0 }];
        let mut search =
            BackwardSearch { graph, cancel, filter, next, queue: BucketQueue::new(), current_cost: None };
        let costs = CostTable::filled_by(&mut search, level.position_count());
        Self { costs, next: search.next }
    }

    /// Returns the cost to go, or `None` at a dead end.
    #[inline]
    pub fn cost(&self, level: &Level, position: Position) -> Option<Cost> {
        self.costs.get(level.numbering().position_id(position))
    }

    /// Returns the next position of a best route, if the level has free steps. `position` must not be won or
    /// a dead end.
    pub fn next_position(&self, level: &Level, position: Position) -> Option<Position> {
        let next = self.next.get(level.numbering().position_id(position) as usize)?;
        Some(level.numbering().position(*next))
    }
}

/// The state of the backward search. It is kept when the search pauses so that the [`CostTable`] can change
/// to a wider integer type.
struct BackwardSearch<'a, F> {
    graph: &'a PositionGraph<'a>,
    cancel: &'a CancelToken,
    filter: F,
    next: Vec<PositionId>,
    queue: BucketQueue<PositionId>,
    /// The cost of the position that was last taken from the queue. `None` before the search begins.
    current_cost: Option<Cost>,
}

impl<F: Fn(PositionId, Cost) -> bool> FillCosts for BackwardSearch<'_, F> {
    fn fill<T: StoredCost>(&mut self, costs: &mut [T]) -> Result<(), CostOverflow> {
        let Self { graph, cancel, filter, next, queue, current_cost } = self;
        let mut search = Expansion { costs, filter, next, queue, position: 0, current_cost: 0 };
        if current_cost.is_none() {
            for won in graph.won_positions() {
                search.position = won;
                search.visit(won, 0);
            }
        }
        while !cancel.is_cancelled() {
            T::check_room_after(current_cost.unwrap_or(0) + MAX_MOVE_COST)?;
            let Some((position, cost)) = search.queue.pop() else { break };
            *current_cost = Some(cost);
            // The entry is out of date if a cheaper way was found after it was queued.
            if cost == search.costs[position as usize].cost() {
                search.position = position;
                search.current_cost = cost;
                graph.visit_predecessors(position, &mut search);
            }
        }
        Ok(())
    }
}

/// The backward search while it visits the moves that lead into `position`.
struct Expansion<'a, F, T> {
    costs: &'a mut [T],
    filter: &'a F,
    next: &'a mut [PositionId],
    queue: &'a mut BucketQueue<PositionId>,
    position: PositionId,
    current_cost: Cost,
}

impl<F: Fn(PositionId, Cost) -> bool, T: StoredCost> MoveVisitor for Expansion<'_, F, T> {
    #[inline(always)]
    fn visit(&mut self, origin: PositionId, move_cost: Cost) {
        let (known, cost) = (&mut self.costs[origin as usize], self.current_cost + move_cost);
        if cost < known.cost() && (self.filter)(origin, cost) {
            *known = T::new(cost);
            self.queue.push(origin, cost);
            if let Some(next) = self.next.get_mut(origin as usize) {
                *next = self.position;
            }
        }
    }

    #[inline(always)]
    fn is_as_cheap(&self, origin: PositionId) -> bool {
        self.costs[origin as usize].cost() <= self.current_cost
    }
}
