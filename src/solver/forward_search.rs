//! The search out from the start of any level: Dial's form of Dijkstra's, and of A* if it has a bound.

use std::ops::ControlFlow;

use super::CancelToken;
use super::bucket_queue::{BUCKET_COUNT, BucketQueue};
use super::cost_table::{CostOverflow, CostTable, FillCosts, MAX_MOVE_COST, StoredCost};
use super::graph::{MoveVisitor, PositionGraph, PositionId};
use super::observer::SearchObserver;
use crate::puzzle::{Cost, Move};

/// A larger bound would not fit the ring of buckets.
pub(super) const MAX_LOWER_BOUND: Cost = BUCKET_COUNT as Cost - 1 - MAX_MOVE_COST;

/// A table of costs up to this size stays in the processor's cache.
const CPU_CACHE_BYTES: usize = 1 << 22;
const PREFETCH_BATCH_SIZE: usize = 32;

/// The least that may be left to pay, up to [`LARGEST_BOUND`]. It falls by no more than a move
/// costs, and a companion's move leaves it as it is. `None` says that a position cannot win.
pub(super) trait LowerBound: Copy {
    /// Whether it is ever more than 0.
    const IS_INFORMED: bool = true;

    fn of(&self, position: PositionId) -> Option<Cost>;
}

#[derive(Clone, Copy)]
pub(super) struct ZeroBound;

impl LowerBound for ZeroBound {
    const IS_INFORMED: bool = false;

    #[inline(always)]
    fn of(&self, _: PositionId) -> Option<Cost> {
        Some(0)
    }
}

/// A position, and the place in the trail of the one that it was reached from.
#[derive(Clone, Copy)]
struct SearchNode {
    position: PositionId,
    parent: u32,
}

#[derive(Clone, Copy)]
enum SearchTask {
    Expand(SearchNode),
    /// Try the companions' moves from a position, which is itself the parent. They leave a bound as it is and cost
    /// 1, so they can wait for the next bucket, and a search that ends first never makes them.
    MoveCompanions(SearchNode),
}

pub(super) struct ForwardSearch<'a> {
    graph: &'a PositionGraph<'a>,
    costs: CostTable,
    log: VisitLog,
}

/// The positions that have been reached, in order.
pub(super) struct VisitLog {
    /// `None` if no route will be asked for, since it takes more memory than the costs do.
    nodes: Option<Vec<SearchNode>>,
    length: usize,
}

impl VisitLog {
    pub const FULL: Self = Self { nodes: Some(Vec::new()), length: 0 };
    const COUNT_ONLY: Self = Self { nodes: None, length: 0 };

    #[inline(always)]
    fn push(&mut self, node: SearchNode) {
        self.length += 1;
        if let Some(nodes) = &mut self.nodes {
            nodes.push(node);
        }
    }
}

impl<'a> ForwardSearch<'a> {
    /// Calls `reach` with each position and its cost, in order of cost plus bound, until it breaks
    /// off or there are no more. The position at which it breaks off is not expanded.
    pub fn run(
        graph: &'a PositionGraph<'a>,
        bound: impl LowerBound,
        log: VisitLog,
        observer: &mut impl SearchObserver,
        on_visit: impl FnMut(PositionId, Cost) -> ControlFlow<()>,
    ) -> Self {
        let mut costs = CostTable::new(graph.level().position_count());
        let mut search =
            ForwardSearchState { graph, bound, observer, on_visit, queue: BucketQueue::new(), log };
        costs.fill_with(&mut search);
        Self { graph, costs, log: search.log }
    }

    pub fn by_cost(
        graph: &'a PositionGraph<'a>,
        mut cancel: &CancelToken,
        on_visit: impl FnMut(PositionId, Cost) -> ControlFlow<()>,
    ) -> Self {
        Self::run(graph, ZeroBound, VisitLog::COUNT_ONLY, &mut cancel, on_visit)
    }

    /// The cheapest way to `position` that is known.
    pub fn cost(&self, position: PositionId) -> Option<Cost> {
        self.costs.get(position)
    }

    /// How many positions were reached.
    pub fn visited_count(&self) -> usize {
        self.log.length
    }

    /// The moves to the position that was reached last, if the trail was kept.
    pub fn route(&self) -> Vec<Move> {
        let (level, nodes) = (self.graph.level(), self.log.nodes.as_deref().unwrap_or_default());
        let parent = |&index: &usize| (index > 0).then(|| nodes[index].parent as usize);
        let indices: Vec<usize> = std::iter::successors(nodes.len().checked_sub(1), parent).collect();
        let position = |index: usize| level.position_from_index(nodes[index].position as usize);
        level.moves_through(level.start(), indices.into_iter().rev().skip(1).map(position))
    }
}

struct ForwardSearchState<'a, B, O, V> {
    graph: &'a PositionGraph<'a>,
    bound: B,
    observer: &'a mut O,
    on_visit: V,
    queue: BucketQueue<SearchTask>,
    log: VisitLog,
}

impl<B: LowerBound, O: SearchObserver, V: FnMut(PositionId, Cost) -> ControlFlow<()>> FillCosts
    for ForwardSearchState<'_, B, O, V>
{
    fn fill<T: StoredCost>(&mut self, costs: &mut [T]) -> Result<(), CostOverflow> {
        let Self { graph, bound, observer, on_visit, queue, log } = self;
        let mut search = ForwardExpansion {
            graph,
            bound: *bound,
            costs,
            queue,
            observer: &mut **observer,
            current_cost: 0,
            estimated_total: 0,
            parent: 0,
        };
        let is_large = size_of_val(search.costs) > CPU_CACHE_BYTES;
        if log.length == 0 {
            search.visit(graph.start(), 0);
        }
        while !search.observer.wants_to_stop() {
            T::check_room_after(search.estimated_total + BUCKET_COUNT as Cost)?;
            let Some((task, total)) = search.queue.pop() else { break };
            let (SearchTask::Expand(node) | SearchTask::MoveCompanions(node)) = task;
            search.current_cost = search.costs[node.position as usize].cost();
            search.estimated_total = total;
            if let SearchTask::MoveCompanions(_) = task {
                search.parent = node.parent;
                graph.visit_companion_moves(node.position, &mut search);
                continue;
            } else if bound.of(node.position).map(|remaining| search.current_cost + remaining) != Some(total)
            {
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

/// The search, at the position that it is expanding.
struct ForwardExpansion<'a, B, T, O> {
    graph: &'a PositionGraph<'a>,
    bound: B,
    costs: &'a mut [T],
    queue: &'a mut BucketQueue<SearchTask>,
    observer: &'a mut O,
    current_cost: Cost,
    /// `here` and the bound.
    estimated_total: Cost,
    parent: u32,
}

impl<B: LowerBound, T: StoredCost, O: SearchObserver> ForwardExpansion<'_, B, T, O> {
    /// Reads the costs that the next positions will need, in their own row and those beside it. One
    /// tight loop waits for memory once, where each position would otherwise wait in turn.
    fn prefetch_costs(&self) {
        let cols = usize::from(self.graph.level().size().cols());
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

    #[inline(always)]
    fn expand(&mut self, position: PositionId) {
        if O::IS_RECORDING {
            self.observer
                .expanded(self.graph.level().position_from_index(position as usize).cell, self.current_cost);
        }
        self.graph.visit_hero_moves(position, self);
        if self.graph.level().has_companions() {
            let node = SearchNode { position, parent: self.parent };
            self.queue.push(SearchTask::MoveCompanions(node), self.estimated_total + 1);
        }
    }
}

impl<B: LowerBound, T: StoredCost, O: SearchObserver> MoveVisitor for ForwardExpansion<'_, B, T, O> {
    #[inline(always)]
    fn visit(&mut self, position: PositionId, move_cost: Cost) {
        let (known, cost) = (&mut self.costs[position as usize], self.current_cost + move_cost);
        if cost < known.cost()
            && let Some(remaining) = self.bound.of(position)
        {
            *known = T::new(cost);
            let task = SearchTask::Expand(SearchNode { position, parent: self.parent });
            // Among equal totals the dearest comes first, as it is the nearest to the goal.
            if B::IS_INFORMED && move_cost > 0 && cost + remaining == self.estimated_total {
                self.queue.push_front(task);
            } else {
                self.queue.push(task, cost + remaining);
            }
            if O::IS_RECORDING {
                self.observer.queued(self.graph.level().position_from_index(position as usize).cell, cost);
            }
        }
    }

    #[inline(always)]
    fn is_as_cheap(&self, position: PositionId) -> bool {
        self.costs[position as usize].cost() <= self.current_cost
    }
}
