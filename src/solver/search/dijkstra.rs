//! Dijkstra's search, which is exact on every level.
//!
//! It keeps the positions that it has found in a heap, and always tries the moves from the cheapest one next.
//! No move has a negative cost, so no cheaper way to that position can be found later.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::{Algorithm, Effort, SearchObserver, SearchResult};

/// Solves any level.
pub fn search(level: &Level, effort: Effort, observer: &mut impl SearchObserver) -> SearchResult {
    let mut tree = SearchTree::new(level, effort, observer);
    let mut heap = BinaryHeap::from([Reverse((0, tree.index(level.start())))]);
    while let Some(Reverse((queued_cost, index))) = heap.pop().filter(|_| !tree.is_finished()) {
        let queue = |_, next_index, cost| heap.push(Reverse((cost, next_index)));
        tree.visit(tree.position(index), queued_cost, queue);
    }
    tree.finish(Algorithm::Dijkstra)
}
