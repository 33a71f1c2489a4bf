//! The search from the start that works on every level.
//!
//! It is Dijkstra's search with a queue of buckets in place of a heap, which is known as Dial's algorithm. It
//! repeatedly takes the cheapest waiting position, and *expands* it: it tries every move from it, and queues
//! each position for which that move is the cheapest way so far. With a [`LowerBound`] it becomes A*:
//! positions are taken in order of their cost plus the bound, so those that lead away from the goal may never
//! be expanded.

use std::ops::ControlFlow;

use super::bucket_queue::{BUCKET_COUNT, BucketQueue};
use super::cost_table::{CostOverflow, CostTable, FillCosts, MAX_MOVE_COST, StoredCost};
use super::{CancelToken, MoveVisitor, PositionGraph, PositionId, SearchObserver};
use crate::puzzle::{Cost, Level, Move};

/// The largest value of a [`LowerBound`]. A larger one would not fit in the [`BucketQueue`].
pub(super) const MAX_LOWER_BOUND: Cost = BUCKET_COUNT as Cost - 1 - MAX_MOVE_COST;

/// The size up to which a table of costs is assumed to stay in the processor's cache.
const CPU_CACHE_BYTES: usize = 1 << 22;
/// The number of waiting positions whose costs are loaded into the cache together, if the table is larger
/// than [`CPU_CACHE_BYTES`].
const PREFETCH_BATCH_SIZE: usize = 32;

/// An estimate of the cost to win that is never too high, and at most [`MAX_LOWER_BOUND`].
///
/// A move must not lower it by more than the move costs, and a companion's move must leave it unchanged.
pub(super) trait LowerBound: Copy {
    /// Whether the bound can be more than 0.
    const IS_INFORMED: bool = true;

    /// Returns the bound for `position`, or `None` if the level cannot be won from there.
    fn of(&self, position: PositionId) -> Option<Cost>;
}

/// The bound that is always 0, with which the search is Dijkstra's.
#[derive(Clone, Copy)]
pub(super) struct ZeroBound;

impl LowerBound for ZeroBound {
    const IS_INFORMED: bool = false;

    #[inline(always)]
    fn of(&self, _: PositionId) -> Option<Cost> {
        Some(0)
    }
}

/// A position, and the index in the [`VisitLog`] of the position from which it was reached.
#[derive(Clone, Copy)]
struct SearchNode {
    position: PositionId,
    parent: u32,
}

/// An entry in the queue.
#[derive(Clone, Copy)]
enum SearchTask {
    /// Visit a position, and try the hero's moves from it.
    Expand(SearchNode),
    /// Try the companions' moves from a visited position. Here `parent` is the index of that position itself.
    /// These moves cost 1 and leave the bound unchanged, so they can wait for the next bucket. A search that
    /// ends before then never has to try them.
    MoveCompanions(SearchNode),
}

/// The result of a search from the start.
pub(super) struct ForwardSearch {
    /// The lowest cost that the search found for each position.
    pub costs: CostTable,
    pub log: VisitLog,
}

/// The positions that the search has visited, in order.
pub(super) struct VisitLog {
    /// `None` if no route will be asked for, because the list takes more memory than the costs do.
    nodes: Option<Vec<SearchNode>>,
    /// The number of positions with which `on_visit` was called.
    pub length: usize,
}

impl VisitLog {
    /// A log that keeps every position, as [`ForwardSearch::route`] needs.
    pub const FULL: Self = Self { nodes: Some(Vec::new()), length: 0 };
    /// A log that only counts the positions.
    const COUNT_ONLY: Self = Self { nodes: None, length: 0 };

    #[inline(always)]
    fn push(&mut self, node: SearchNode) {
        self.length += 1;
        if let Some(nodes) = &mut self.nodes {
            nodes.push(node);
        }
    }
}

impl ForwardSearch {
    /// Searches from the start, and calls `on_visit` with each position and its cost, in order of cost plus
    /// bound. It ends when there are no more positions, or when `on_visit` returns `Break`. That last
    /// position is not expanded.
    pub fn run(
        graph: &PositionGraph,
        bound: impl LowerBound,
        log: VisitLog,
        observer: &mut impl SearchObserver,
        on_visit: impl FnMut(PositionId, Cost) -> ControlFlow<()>,
    ) -> Self {
        let mut search = SearchState { graph, bound, observer, on_visit, queue: BucketQueue::new(), log };
        let costs = CostTable::filled_by(&mut search, graph.level.position_count());
        Self { costs, log: search.log }
    }

    /// Like [`Self::run`], but visits the positions in order of cost alone and keeps no route.
    pub fn by_cost(
        graph: &PositionGraph,
        mut cancel: &CancelToken,
        on_visit: impl FnMut(PositionId, Cost) -> ControlFlow<()>,
    ) -> Self {
        Self::run(graph, ZeroBound, VisitLog::COUNT_ONLY, &mut cancel, on_visit)
    }

    /// Returns the moves to the position that was visited last. Empty unless the log is [`VisitLog::FULL`].
    pub fn route(&self, level: &Level) -> Vec<Move> {
        let nodes = self.log.nodes.as_deref().unwrap_or_default();
        let parent = |&index: &usize| (index > 0).then(|| nodes[index].parent as usize);
        let indices: Vec<usize> = std::iter::successors(nodes.len().checked_sub(1), parent).collect();
        let position = |index: usize| level.numbering().position(nodes[index].position);
        level.moves_through(level.start(), indices.into_iter().rev().skip(1).map(position))
    }
}

/// The state of the search. It is kept when the search pauses so that the [`CostTable`] can change to a wider
/// integer type.
struct SearchState<'a, B, O, V> {
    graph: &'a PositionGraph<'a>,
    bound: B,
    observer: &'a mut O,
    on_visit: V,
    queue: BucketQueue<SearchTask>,
    log: VisitLog,
}

impl<B: LowerBound, O: SearchObserver, V: FnMut(PositionId, Cost) -> ControlFlow<()>> FillCosts
    for SearchState<'_, B, O, V>
{
    fn fill<T: StoredCost>(&mut self, costs: &mut [T]) -> Result<(), CostOverflow> {
        let Self { graph, bound, observer, on_visit, queue, log } = self;
        let (bound, observer) = (*bound, &mut **observer);
        let mut search =
            Expansion { graph, bound, costs, queue, observer, current_cost: 0, priority: 0, parent: 0 };
        let is_large = size_of_val(search.costs) > CPU_CACHE_BYTES;
        if log.length == 0 {
            search.visit(graph.level.numbering().position_id(graph.level.start()), 0);
        }
        while !search.observer.wants_to_stop() {
            T::check_room_after(search.priority + BUCKET_COUNT as Cost)?;
            let Some((task, total)) = search.queue.pop() else { break };
            let (SearchTask::Expand(node) | SearchTask::MoveCompanions(node)) = task;
            search.current_cost = search.costs[node.position as usize].cost();
            search.priority = total;
            if let SearchTask::MoveCompanions(_) = task {
                search.parent = node.parent;
                graph.visit_companion_moves(node.position, &mut search);
                continue;
            } else if bound.of(node.position).map(|rest| search.current_cost + rest) != Some(total) {
                // The entry is out of date: a cheaper way was found after it was queued.
                continue;
            }
            if is_large && log.length.is_multiple_of(PREFETCH_BATCH_SIZE) {
                search.prefetch_costs();
            }
            search.parent = log.length as u32;
            log.push(node);
            if on_visit(node.position, search.current_cost).is_break() {
                break;
            } else if !graph.is_won(node.position) {
                search.expand(node.position);
            }
        }
        Ok(())
    }
}

/// The search while it visits the moves of one position.
struct Expansion<'a, B, T, O> {
    graph: &'a PositionGraph<'a>,
    bound: B,
    costs: &'a mut [T],
    queue: &'a mut BucketQueue<SearchTask>,
    observer: &'a mut O,
    /// The cost from the start to that position.
    current_cost: Cost,
    /// The priority with which the current task was queued: a cost plus a bound.
    priority: Cost,
    /// The index of that position in the [`VisitLog`].
    parent: u32,
}

impl<B: LowerBound, T: StoredCost, O: SearchObserver> Expansion<'_, B, T, O> {
    /// Loads into the processor's cache the costs that the next positions will need, in their own row and the
    /// rows beside it. In one short loop the reads from memory overlap. Otherwise each position would wait
    /// for its own.
    fn prefetch_costs(&self) {
        let cols = usize::from(self.graph.level.size().cols());
        let mut sum: Cost = 0;
        for task in self.queue.upcoming().take(PREFETCH_BATCH_SIZE) {
            let (SearchTask::Expand(node) | SearchTask::MoveCompanions(node)) = task;
            let id = node.position as usize;
            for index in [id.wrapping_sub(cols), id, id + cols] {
                sum ^= self.costs.get(index).map_or(0, |stored| stored.cost());
            }
        }
        std::hint::black_box(sum);
    }

    /// Tries the hero's moves from `position` now, and queues the companions' moves for later.
    #[inline(always)]
    fn expand(&mut self, position: PositionId) {
        if O::IS_RECORDING {
            let hero = self.graph.level.numbering().position(position).cell;
            self.observer.expanded(hero, self.current_cost);
        }
        self.graph.visit_hero_moves(position, self);
        if self.graph.level.has_companions() {
            let node = SearchNode { position, parent: self.parent };
            self.queue.push(SearchTask::MoveCompanions(node), self.priority + 1);
        }
    }
}

impl<B: LowerBound, T: StoredCost, O: SearchObserver> MoveVisitor for Expansion<'_, B, T, O> {
    #[inline(always)]
    fn visit(&mut self, position: PositionId, move_cost: Cost) {
        let (known, cost) = (&mut self.costs[position as usize], self.current_cost + move_cost);
        if cost < known.cost()
            && let Some(remaining) = self.bound.of(position)
        {
            *known = T::new(cost);
            let task = SearchTask::Expand(SearchNode { position, parent: self.parent });
            // Among equal totals the highest cost so far goes first, as it is the nearest to the goal.
            if B::IS_INFORMED && move_cost > 0 && cost + remaining == self.priority {
                self.queue.push_front(task);
            } else {
                self.queue.push(task, cost + remaining);
            }
            if O::IS_RECORDING {
                self.observer.queued(self.graph.level.numbering().position(position).cell, cost);
            }
        }
    }

    #[inline(always)]
    fn is_as_cheap(&self, position: PositionId) -> bool {
        self.costs[position as usize].cost() <= self.current_cost
    }
}
