//! The search out from the start of any level: Dial's form of Dijkstra's, and of A* if it has a bound.

use std::ops::ControlFlow;

use super::buckets::{Buckets, RING};
use super::costs::{Costs, DEAREST_MOVE, Filling, Outgrown, Tally};
use super::graph::{Graph, Number, Visitor};
use super::watcher::Watcher;
use crate::puzzle::{Cost, Move};

/// A larger bound would not fit the ring of buckets.
pub(super) const LARGEST_BOUND: Cost = RING as Cost - 1 - DEAREST_MOVE;

/// A table of costs up to this size stays in the processor's cache.
const CACHED_BYTES: usize = 1 << 22;
const FETCHED_TOGETHER: usize = 32;

/// The least that may be left to pay, up to [`LARGEST_BOUND`]. It falls by no more than a move
/// costs, and a companion's move leaves it as it is. `None` says that a position cannot win.
pub(super) trait Bound: Copy {
    /// Whether it is ever more than 0.
    const IS_INFORMED: bool = true;

    fn of(&self, position: Number) -> Option<Cost>;
}

#[derive(Clone, Copy)]
pub(super) struct Unbounded;

impl Bound for Unbounded {
    const IS_INFORMED: bool = false;

    #[inline(always)]
    fn of(&self, _: Number) -> Option<Cost> {
        Some(0)
    }
}

/// A position, and the place in the trail of the one that it was reached from.
#[derive(Clone, Copy)]
struct Link {
    position: Number,
    parent: u32,
}

#[derive(Clone, Copy)]
enum Task {
    Expand(Link),
    /// Try the companions' moves from a position, which is itself the parent. They leave a bound as it is and cost
    /// 1, so they can wait for the next bucket, and a search that ends first never makes them.
    MoveCompanions(Link),
}

pub(super) struct Sweep<'a> {
    graph: &'a Graph<'a>,
    costs: Costs,
    trail: Trail,
}

/// The positions that have been reached, in order.
pub(super) struct Trail {
    /// `None` if no route will be asked for, since it takes more memory than the costs do.
    links: Option<Vec<Link>>,
    length: usize,
}

impl Trail {
    pub const KEPT: Self = Self { links: Some(Vec::new()), length: 0 };
    pub const COUNTED: Self = Self { links: None, length: 0 };

    #[inline(always)]
    fn push(&mut self, link: Link) {
        self.length += 1;
        if let Some(links) = &mut self.links {
            links.push(link);
        }
    }
}

impl<'a> Sweep<'a> {
    /// Calls `reach` with each position and its cost, in order of cost plus bound, until it breaks
    /// off or there are no more. The position at which it breaks off is not expanded.
    pub fn run(
        graph: &'a Graph<'a>,
        bound: impl Bound,
        trail: Trail,
        watcher: &mut impl Watcher,
        reach: impl FnMut(Number, Cost) -> ControlFlow<()>,
    ) -> Self {
        let mut costs = Costs::new(graph.level().position_count());
        let mut search = Search { graph, bound, watcher, reach, buckets: Buckets::new(), trail };
        costs.fill_by(&mut search);
        Self { graph, costs, trail: search.trail }
    }

    /// The cheapest way to `position` that is known.
    pub fn cost(&self, position: Number) -> Option<Cost> {
        self.costs.get(position)
    }

    /// How many positions were reached.
    pub fn reached(&self) -> usize {
        self.trail.length
    }

    /// The moves to the position that was reached last, if the trail was kept.
    pub fn route(&self) -> Vec<Move> {
        let (level, trail) = (self.graph.level(), self.trail.links.as_deref().unwrap_or_default());
        let back = |&place: &usize| (place > 0).then(|| trail[place].parent as usize);
        let places: Vec<usize> = std::iter::successors(trail.len().checked_sub(1), back).collect();
        level.moves_through(
            level.start(),
            places.into_iter().rev().skip(1).map(|place| level.position(trail[place].position as usize)),
        )
    }
}

struct Search<'a, B, W, R> {
    graph: &'a Graph<'a>,
    bound: B,
    watcher: &'a mut W,
    reach: R,
    buckets: Buckets<Task>,
    trail: Trail,
}

impl<B: Bound, W: Watcher, R: FnMut(Number, Cost) -> ControlFlow<()>> Filling for Search<'_, B, W, R> {
    fn fill<T: Tally>(&mut self, costs: &mut [T]) -> Result<(), Outgrown> {
        let Self { graph, bound, watcher, reach, buckets, trail } = self;
        let mut search = Expansion {
            graph,
            bound: *bound,
            costs,
            buckets,
            watcher: &mut **watcher,
            here: 0,
            total: 0,
            parent: 0,
        };
        let is_large = size_of_val(search.costs) > CACHED_BYTES;
        if trail.length == 0 {
            search.visit(graph.start(), 0);
        }
        while !search.watcher.wants_to_stop() {
            T::check_room_after(search.total + RING as Cost)?;
            let Some((task, total)) = search.buckets.pop() else { break };
            let (Task::Expand(link) | Task::MoveCompanions(link)) = task;
            search.here = search.costs[link.position as usize].cost();
            search.total = total;
            if let Task::MoveCompanions(_) = task {
                search.parent = link.parent;
                graph.visit_companions_moves(link.position, &mut search);
                continue;
            } else if bound.of(link.position).map(|rest| search.here + rest) != Some(total) {
                continue;
            }
            if is_large && trail.length.is_multiple_of(FETCHED_TOGETHER) {
                search.fetch_ahead();
            }
            search.parent = trail.length as u32;
            trail.push(link);
            if reach(link.position, search.here).is_break() {
                break;
            } else if !graph.is_won(link.position) {
                search.expand(link.position);
            }
        }
        Ok(())
    }
}

/// The search, at the position that it is expanding.
struct Expansion<'a, B, T, W> {
    graph: &'a Graph<'a>,
    bound: B,
    costs: &'a mut [T],
    buckets: &'a mut Buckets<Task>,
    watcher: &'a mut W,
    here: Cost,
    /// `here` and the bound.
    total: Cost,
    parent: u32,
}

impl<B: Bound, T: Tally, W: Watcher> Expansion<'_, B, T, W> {
    /// Reads the costs that the next positions will need, in their own row and those beside it. One
    /// tight loop waits for memory once, where each position would otherwise wait in turn.
    fn fetch_ahead(&self) {
        let cols = usize::from(self.graph.level().size().cols());
        let mut sum: Cost = 0;
        for &(Task::Expand(link) | Task::MoveCompanions(link)) in
            self.buckets.upcoming().take(FETCHED_TOGETHER)
        {
            let here = link.position as usize;
            for place in [here.wrapping_sub(cols), here, here + cols] {
                sum ^= self.costs.get(place).map_or(0, |tally| tally.cost());
            }
        }
        std::hint::black_box(sum);
    }

    #[inline(always)]
    fn expand(&mut self, position: Number) {
        if W::IS_RECORDING {
            self.watcher.expanded(self.graph.level().position(position as usize).cell, self.here);
        }
        self.graph.visit_heros_moves(position, self);
        if self.graph.level().has_companions() {
            self.buckets.push(Task::MoveCompanions(Link { position, parent: self.parent }), self.total + 1);
        }
    }
}

impl<B: Bound, T: Tally, W: Watcher> Visitor for Expansion<'_, B, T, W> {
    #[inline(always)]
    fn visit(&mut self, position: Number, step: Cost) {
        let (known, cost) = (&mut self.costs[position as usize], self.here + step);
        if cost < known.cost()
            && let Some(rest) = self.bound.of(position)
        {
            *known = T::new(cost);
            let task = Task::Expand(Link { position, parent: self.parent });
            // Among equal totals the dearest comes first, as it is the nearest to the goal.
            if B::IS_INFORMED && step > 0 && cost + rest == self.total {
                self.buckets.push_first(task);
            } else {
                self.buckets.push(task, cost + rest);
            }
            if W::IS_RECORDING {
                self.watcher.queued(self.graph.level().position(position as usize).cell, cost);
            }
        }
    }

    #[inline(always)]
    fn is_as_cheap(&self, position: Number) -> bool {
        self.costs[position as usize].cost() <= self.here
    }
}
