//! 0-1 breadth-first search, which is exact where every move costs 0 or 1.
//!
//! A position that is reached by a move of cost 0 goes to the front of a double-ended queue, and one reached
//! by a move of cost 1 goes to the back. That keeps the queue in order of cost without a heap.

use std::collections::VecDeque;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::{Algorithm, Effort, SearchObserver, SearchResult};

/// Solves a level in which every move costs 0 or 1.
pub fn search(level: &Level, effort: Effort, observer: &mut impl SearchObserver) -> SearchResult {
    let mut tree = SearchTree::new(level, effort, observer);
    let mut deque = VecDeque::from([(level.start(), 0)]);
    while let Some((position, queued_cost)) = deque.pop_front().filter(|_| !tree.is_finished()) {
        tree.visit(position, queued_cost, |next, _, cost| {
            if cost == queued_cost { deque.push_front((next, cost)) } else { deque.push_back((next, cost)) }
        });
    }
    tree.finish(Algorithm::ZeroOne)
}
