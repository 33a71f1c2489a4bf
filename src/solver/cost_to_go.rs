//! The table that answers the player: what remains to pay from every position.

use super::Cancel;
use super::buckets::Buckets;
use super::costs::{Costs, DEAREST_MOVE, Filling, Outgrown, Tally};
use super::graph::{Graph, Number, Visitor};
use crate::puzzle::{Cost, Level, Move, Position, Slide};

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
    costs: Costs,
    /// The position to move to, in a level with free steps. Costs alone cannot say there, since
    /// those steps tie and could circle.
    next: Vec<Number>,
}

impl CostToGo {
    /// Searches all of `level`, in time and memory that grow in step with its positions.
    pub fn new(level: &Level) -> Self {
        Self::cancellable(level, &Cancel::default())
    }

    pub(crate) fn cancellable(level: &Level, cancel: &Cancel) -> Self {
        Self::among(&Graph::new(level), |_, _| true, cancel)
    }

    /// Searches only the positions that `admits` with their cost to go. The others are dead ends.
    pub(super) fn among(graph: &Graph, admits: impl Fn(Number, Cost) -> bool, cancel: &Cancel) -> Self {
        let level = graph.level();
        let next = vec![0; if level.has_free_steps() { level.position_count() } else { 0 }];
        let mut search = Retreat { graph, cancel, admits, next, buckets: Buckets::new(), here: None };
        let mut costs = Costs::new(level.position_count());
        costs.fill_by(&mut search);
        Self { level: level.clone(), costs, next: search.next }
    }

    /// What remains to pay from a position of this level, or `None` at a dead end.
    #[inline]
    pub fn cost(&self, position: Position) -> Option<Cost> {
        self.costs.get(self.level.numbering().number(position))
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn par(&self) -> Option<Cost> {
        self.cost(self.level.start())
    }

    /// A cheapest way to win from `from`. Empty at a dead end.
    pub(crate) fn route(&self, from: Position) -> impl Iterator<Item = Move> {
        std::iter::successors(self.best_move(from), |step| self.best_move(step.to))
    }

    fn best_move(&self, from: Position) -> Option<Move> {
        self.cost(from)?;
        if let Some(&next) = self.next.get(self.level.index(from)) {
            return self.level.move_between(from, self.level.position(next as usize));
        }
        let mut first = None;
        self.visit_best_moves(from, |step| first = first.or(Some(step)));
        first
    }

    /// How much dearer `step` makes the cheapest finish. `None` if it leads to a dead end.
    pub(crate) fn loss(&self, step: Move) -> Option<Cost> {
        Some(step.cost + self.cost(step.to)? - self.cost(step.from)?)
    }

    /// Calls `visit` with each move from `from` that loses nothing.
    pub(crate) fn visit_best_moves(&self, from: Position, mut visit: impl FnMut(Move)) {
        self.level.visit_moves(from, |step| {
            if self.loss(step) == Some(0) {
                visit(step);
            }
            Slide::GoOn
        });
    }
}

/// The search back from the goal.
struct Retreat<'a, A> {
    graph: &'a Graph<'a>,
    cancel: &'a Cancel,
    admits: A,
    next: Vec<Number>,
    buckets: Buckets<Number>,
    /// The cost that it has got to. `None` before it begins.
    here: Option<Cost>,
}

impl<A: Fn(Number, Cost) -> bool> Filling for Retreat<'_, A> {
    fn fill<T: Tally>(&mut self, costs: &mut [T]) -> Result<(), Outgrown> {
        let Self { graph, cancel, admits, next, buckets, here } = self;
        let mut search = Expansion { costs, admits, next, buckets, position: 0, here: 0 };
        if here.is_none() {
            for won in graph.won_positions() {
                search.position = won;
                search.visit(won, 0);
            }
        }
        while !cancel.is_cancelled() {
            T::check_room_after(here.unwrap_or(0) + DEAREST_MOVE)?;
            let Some((position, cost)) = search.buckets.pop() else { break };
            *here = Some(cost);
            if cost == search.costs[position as usize].cost() {
                search.position = position;
                search.here = cost;
                graph.visit_origins(position, &mut search);
            }
        }
        Ok(())
    }
}

/// That search, at the position that it is expanding.
struct Expansion<'a, A, T> {
    costs: &'a mut [T],
    admits: &'a A,
    next: &'a mut [Number],
    buckets: &'a mut Buckets<Number>,
    position: Number,
    here: Cost,
}

impl<A: Fn(Number, Cost) -> bool, T: Tally> Visitor for Expansion<'_, A, T> {
    #[inline(always)]
    fn visit(&mut self, origin: Number, step: Cost) {
        let (known, cost) = (&mut self.costs[origin as usize], self.here + step);
        if cost < known.cost() && (self.admits)(origin, cost) {
            *known = T::new(cost);
            self.buckets.push(origin, cost);
            if let Some(next) = self.next.get_mut(origin as usize) {
                *next = self.position;
            }
        }
    }

    #[inline(always)]
    fn is_as_cheap(&self, origin: Number) -> bool {
        self.costs[origin as usize].cost() <= self.here
    }
}
