//! The cost-to-go table, which holds the cost of the cheapest way to win from every position.
//!
//! The table is filled by Dijkstra's search, run backward. Every won position starts with cost 0. The search
//! repeatedly takes the cheapest waiting position, and gives a cost to each position that is one move before
//! it. A position that never gets a cost is a *dead end*: the level cannot be won from it.
//!
//! After that no search is needed to find a best move: it is a move that lowers the cost to go by exactly its
//! own cost.

use super::bucket_queue::BucketQueue;
use super::cost_table::{CostOverflow, CostTable, FillCosts, MAX_MOVE_COST, StoredCost};
use super::{CancelToken, MoveVisitor, PositionGraph, PositionId};
use crate::puzzle::{Cost, Level, Move, Position, SlideControl};

/// The cheapest way to win from each position of a level, found by one search back from the goal.
///
/// ```
/// let level = castle_grid::read(b"*.S.G", "errand")?.into_level()?;
/// let table = castle_grid::CostToGo::new(&level);
/// assert_eq!(table.cost(level.start()), Some(2));
/// # Ok::<(), castle_grid::ReadError>(())
/// ```
pub struct CostToGo {
    level: Level,
    costs: CostTable,
    /// For each position, the next position of a best route. Empty unless the level has free steps (a
    /// Wizard's steps, which cost 0). Those steps leave the cost to go unchanged, so following the costs
    /// alone could lead in a circle.
    next: Vec<PositionId>,
}

impl CostToGo {
    /// Searches all of `level`, in time and memory that grow in proportion to its positions.
    pub fn new(level: &Level) -> Self {
        Self::cancellable(level, &CancelToken::default())
    }

    /// Like [`Self::new`]. If the search is cancelled, the table is incomplete and must be thrown away.
    pub(crate) fn cancellable(level: &Level, cancel: &CancelToken) -> Self {
        Self::filtered(&PositionGraph::new(level), |_, _| true, cancel)
    }

    /// Builds a table of only the positions that `filter` accepts, given their cost to go. All other
    /// positions are dead ends in it.
    pub(super) fn filtered(
        graph: &PositionGraph,
        filter: impl Fn(PositionId, Cost) -> bool,
        cancel: &CancelToken,
    ) -> Self {
        let level = graph.level;
        let next = vec![0; if level.has_free_steps() { level.position_count() } else { 0 }];
        let mut search =
            BackwardSearch { graph, cancel, filter, next, queue: BucketQueue::new(), current_cost: None };
        let costs = CostTable::filled_by(&mut search, level.position_count());
        Self { level: level.clone(), costs, next: search.next }
    }

    /// Returns the cost of the cheapest win from a position of this level, or `None` at a dead end.
    #[inline]
    pub fn cost(&self, position: Position) -> Option<Cost> {
        self.costs.get(self.level.numbering().position_id(position))
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// Returns the cost to go from the start, or `None` if the level has no route.
    pub(crate) fn par(&self) -> Option<Cost> {
        self.cost(self.level.start())
    }

    /// Returns the moves of a cheapest way to win from `from`. There are none at a dead end.
    pub(crate) fn route(&self, from: Position) -> impl Iterator<Item = Move> {
        std::iter::successors(self.best_move(from), |step| self.best_move(step.to))
    }

    /// Returns the first move of a cheapest way to win from `from`, or `None` if that is won or a dead end.
    fn best_move(&self, from: Position) -> Option<Move> {
        self.cost(from)?;
        if let Some(&next) = self.next.get(self.level.position_index(from)) {
            return self.level.move_between(from, self.level.position_from_index(next as usize));
        }
        let mut first = None;
        self.visit_best_moves(from, |step| first = first.or(Some(step)));
        first
    }

    /// Returns the *loss* of `step`: how much it adds to the best score that is still possible. Returns
    /// `None` if it leads to a dead end.
    pub(crate) fn loss(&self, step: Move) -> Option<Cost> {
        Some(step.cost + self.cost(step.to)? - self.cost(step.from)?)
    }

    /// Calls `visit` with each move from `from` whose loss is 0.
    pub(crate) fn visit_best_moves(&self, from: Position, mut visit: impl FnMut(Move)) {
        self.level.visit_moves(from, |step| {
            if self.loss(step) == Some(0) {
                visit(step);
            }
            SlideControl::Continue
        });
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
