//! The code that breadth-first, 0-1, Dijkstra's and A* search share. They differ only in their queue.

use crate::puzzle::{Cost, Level, Position, SlideControl};
use crate::solver::position_table::PositionTable;
use crate::solver::{Algorithm, Effort, Route, SearchGaveUp, SearchObserver, SearchResult, Solution};

/// The place of a position in the arrays of a [`SearchTree`].
pub type NodeIndex = u32;

/// The cheapest known way from the start to each position.
pub struct SearchTree<'a, O> {
    level: &'a Level,
    observer: &'a mut O,
    /// `None` unless the level is large. In any other level, a position's number is its index.
    reached: Option<ReachedPositions>,
    /// The cost of each position. Its bits are inverted so that "not reached" is 0, because the operating
    /// system needs no memory for the parts of a zeroed array that are never touched.
    inverted_costs: Vec<Cost>,
    /// For each position, the index of the position before it.
    parents: Vec<NodeIndex>,
    /// The number of positions whose moves have been tried.
    expanded: u64,
    /// The highest cost of those positions. Par cannot be lower.
    highest_cost: Cost,
    /// The won position, once the search has taken one from its queue.
    won: Option<Position>,
}

/// The positions of a large level that the search has reached. They get their indices in that order.
struct ReachedPositions {
    index_by_number: PositionTable,
    numbers: Vec<u64>,
    /// How many positions the search may reach before it gives up.
    limit: usize,
}

impl<'a, O: SearchObserver> SearchTree<'a, O> {
    /// Returns a tree in which only the start has been reached.
    pub fn new(level: &'a Level, effort: Effort, observer: &'a mut O) -> Self {
        // These searches need about three times as much memory for a position as the guided search does.
        let limit = match effort {
            Effort::Tiny => 50_000,
            Effort::Small => 1_000_000,
            Effort::Full => 10_000_000,
            Effort::Unlimited => usize::MAX,
        };
        let none_yet = || ReachedPositions {
            index_by_number: PositionTable::with_slots(64),
            numbers: Vec::new(),
            limit,
        };
        let reached = level.is_large().then(none_yet);
        let length = if level.is_large() { 0 } else { level.position_count() };
        let (inverted_costs, parents) = (vec![0; length], vec![0; length]);
        let mut tree = Self {
            level,
            observer,
            reached,
            inverted_costs,
            parents,
            expanded: 0,
            highest_cost: 0,
            won: None,
        };
        let start = tree.index(level.start());
        tree.inverted_costs[start as usize] = !0;
        tree
    }

    /// Returns the index of `position`. In a large level, a position that has no index yet gets one.
    #[inline]
    pub fn index(&mut self, position: Position) -> NodeIndex {
        let Some(reached) = &mut self.reached else { return self.level.numbering().position_id(position) };
        let (number, new_index) = (self.level.position_number(position), reached.numbers.len() as NodeIndex);
        reached.index_by_number.get(number).unwrap_or_else(|| {
            reached.index_by_number.insert_new(number, new_index);
            reached.numbers.push(number);
            self.inverted_costs.push(0);
            self.parents.push(0);
            new_index
        })
    }

    /// Returns the position that has this index.
    #[inline]
    pub fn position(&self, index: NodeIndex) -> Position {
        match &self.reached {
            None => self.level.numbering().position(index),
            Some(reached) => self.level.position_from_number(reached.numbers[index as usize]),
        }
    }

    #[inline]
    fn is_at_limit(&self) -> bool {
        self.reached.as_ref().is_some_and(|reached| reached.numbers.len() > reached.limit)
    }

    /// Returns whether the level has been won, or the search must end without a win.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.won.is_some() || self.is_at_limit() || self.observer.wants_to_stop()
    }

    /// Handles an entry that the search has taken from its queue: the position `from`, and the cost with
    /// which it was queued. A won position finishes the search.
    ///
    /// Otherwise this tries every move from `from`, and calls `queue` with each position that became cheaper,
    /// its index and its new cost. The cost is recorded at once, so no position is queued twice with the same
    /// cost.
    #[inline]
    pub fn visit(
        &mut self,
        from: Position,
        from_cost: Cost,
        mut queue: impl FnMut(Position, NodeIndex, Cost),
    ) {
        let (level, parent) = (self.level, self.index(from));
        if level.is_won(from) {
            self.won = Some(from);
            return;
        } else if from_cost != !self.inverted_costs[parent as usize] {
            // The entry is out of date: a cheaper way was found after it was queued.
            return;
        }
        self.expanded += 1;
        self.highest_cost = self.highest_cost.max(from_cost);
        self.observer.expanded(from.cell, from_cost);
        level.visit_moves(from, |step| {
            let (index, cost) = (self.index(step.to) as usize, from_cost + step.cost);
            let known = !self.inverted_costs[index];
            if cost < known {
                self.inverted_costs[index] = !cost;
                self.parents[index] = parent;
                self.observer.queued(step.to.cell, cost);
                queue(step.to, index as NodeIndex, cost);
            }
            // Longer slides can be skipped only at a position that costs no more than `from`, because that
            // position reaches the rest of the line at least as cheaply. It is not enough that the position
            // has been seen, because it may cost more.
            let passed = step.position_before_stop_effect();
            let passed_index = if passed == step.to { index } else { self.index(passed) as usize };
            let passed_cost = if passed == step.to { known } else { !self.inverted_costs[passed_index] };
            if passed_cost <= from_cost { SlideControl::Stop } else { SlideControl::Continue }
        });
    }

    /// Returns the answer of the search, once it has ended.
    pub fn finish(mut self, algorithm: Algorithm) -> SearchResult {
        let (level, expanded) = (self.level, self.expanded);
        if self.won.is_none() && self.is_at_limit() {
            return Err(SearchGaveUp { at_least: self.highest_cost, expanded });
        }
        let route = self.won.map(|won| {
            let (start, end) = (self.index(level.start()), self.index(won));
            let parent = |&index: &NodeIndex| (index != start).then(|| self.parents[index as usize]);
            let indices: Vec<_> = std::iter::successors(Some(end), parent).collect();
            let positions = indices.into_iter().rev().skip(1).map(|index| self.position(index));
            Route::from_moves(level, &level.moves_through(level.start(), positions))
        });
        Ok(Solution { route, expanded, algorithm })
    }
}
