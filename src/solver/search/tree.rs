//! The code that breadth-first, 0-1, Dijkstra's and A* search share. They differ only in their queue.

use crate::puzzle::{Cost, Level, Position, SlideControl};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

/// The cheapest known way from the start to each position.
pub struct SearchTree<'a, O> {
    level: &'a Level,
    observer: &'a mut O,
    /// The cost of each position. Its bits are inverted so that "not reached" is 0, because the operating
    /// system needs no memory for the parts of a zeroed array that are never touched.
    inverted_costs: Vec<Cost>,
    /// For each position, the index of the position before it.
    parents: Vec<u32>,
    /// The number of positions whose moves have been tried.
    expanded: u64,
    /// The won position, once the search has taken one from its queue.
    won: Option<Position>,
}

impl<'a, O: SearchObserver> SearchTree<'a, O> {
    /// Returns a tree in which only the start has been reached.
    pub fn new(level: &'a Level, observer: &'a mut O) -> Self {
        let mut inverted_costs = vec![0; level.position_count()];
        inverted_costs[level.position_index(level.start())] = !0;
        let parents = vec![0; level.position_count()];
        Self { level, observer, inverted_costs, parents, expanded: 0, won: None }
    }

    /// Returns the lowest known cost of `position`, or `Cost::MAX` if it has not been reached.
    #[inline]
    fn cost(&self, position: Position) -> Cost {
        !self.inverted_costs[self.level.position_index(position)]
    }

    /// Returns whether the level has been won, or the observer wants the search to end.
    #[inline]
    pub fn is_finished(&self) -> bool {
        self.won.is_some() || self.observer.wants_to_stop()
    }

    /// Handles an entry that the search has taken from its queue: the position `from`, and the cost with
    /// which it was queued. A won position finishes the search.
    ///
    /// Otherwise this tries every move from `from`, and calls `queue` with each position that became cheaper
    /// and its new cost. The cost is recorded at once, so no position is queued twice with the same cost.
    #[inline]
    pub fn visit(&mut self, from: Position, from_cost: Cost, mut queue: impl FnMut(Position, Cost)) {
        let (level, parent) = (self.level, self.level.position_index(from));
        if level.is_won(from) {
            self.won = Some(from);
            return;
        } else if from_cost != self.cost(from) {
            // The entry is out of date: a cheaper way was found after it was queued.
            return;
        }
        self.expanded += 1;
        self.observer.expanded(from.cell, from_cost);
        level.visit_moves(from, |step| {
            let (index, cost) = (level.position_index(step.to), from_cost + step.cost);
            let known = !self.inverted_costs[index];
            if cost < known {
                self.inverted_costs[index] = !cost;
                self.parents[index] = parent as u32;
                self.observer.queued(step.to.cell, cost);
                queue(step.to, cost);
            }
            // Longer slides can be skipped only at a position that costs no more than `from`, because that
            // position reaches the rest of the line at least as cheaply. It is not enough that the position
            // has been seen, because it may cost more.
            let passed = step.position_before_stop_effect();
            let passed_cost = if passed == step.to { known } else { self.cost(passed) };
            if passed_cost <= from_cost { SlideControl::Stop } else { SlideControl::Continue }
        });
    }

    /// Returns the answer of the search, once it has ended.
    pub fn finish(self, algorithm: Algorithm) -> Solution {
        let level = self.level;
        let route = self.won.map(|won| {
            let start = level.position_index(level.start());
            let parent = |&index: &usize| (index != start).then(|| self.parents[index] as usize);
            let indices: Vec<_> = std::iter::successors(Some(level.position_index(won)), parent).collect();
            let positions = indices.into_iter().rev().skip(1).map(|index| level.position_from_index(index));
            Route::from_moves(level, &level.moves_through(level.start(), positions))
        });
        Solution { route, expanded: self.expanded, algorithm }
    }
}
