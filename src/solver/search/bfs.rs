//! Breadth-first search, which is exact where every move costs 1.
//!
//! It tries the moves from the start, then from every position one move away, then from every position two
//! moves away, and so on. A first-in, first-out queue gives that order, so the first won position that it
//! takes is a cheapest one.

use std::collections::VecDeque;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::{Algorithm, Effort, SearchObserver, SearchResult};

/// Solves a level in which every move costs 1.
pub fn search(level: &Level, effort: Effort, observer: &mut impl SearchObserver) -> SearchResult {
    let mut tree = SearchTree::new(level, effort, observer);
    let mut queue = VecDeque::from([(level.start(), 0)]);
    while let Some((position, queued_cost)) = queue.pop_front().filter(|_| !tree.is_finished()) {
        tree.visit(position, queued_cost, |next, _, cost| queue.push_back((next, cost)));
    }
    tree.finish(Algorithm::Bfs)
}
