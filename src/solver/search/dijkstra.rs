//! Dijkstra's search, which is exact on every level.
//!
//! It keeps the positions that it has found in a heap, and always tries the moves from the cheapest one next.
//! No move has a negative cost, so no cheaper way to that position can be found later.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::{Algorithm, SearchObserver, Solution};

/// Solves any level.
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let mut tree = SearchTree::new(level, observer);
    let mut heap = BinaryHeap::from([Reverse((0, level.position_index(level.start()) as u32))]);
    while let Some(Reverse((queued_cost, index))) = heap.pop().filter(|_| !tree.is_finished()) {
        let queue = |next, cost| heap.push(Reverse((cost, level.position_index(next) as u32)));
        tree.visit(level.position_from_index(index as usize), queued_cost, queue);
    }
    tree.finish(Algorithm::Dijkstra)
}
