//! Dijkstra's search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::observer::SearchObserver;
use crate::solver::{Algorithm, Solution};

/// Exact on every level: a heap always gives the cheapest position that is still waiting.
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let mut tree = SearchTree::new(level, observer);
    let mut heap = BinaryHeap::from([Reverse((0, level.position_index(level.start()) as u32))]);
    while let Some(Reverse((queued_cost, index))) = heap.pop() {
        let position = level.position_from_index(index as usize);
        if tree.is_finished_at(position) {
            return tree.finish(Some(position), Algorithm::Dijkstra);
        }
        if queued_cost == tree.cost(position) {
            tree.expand(position, |next, cost| heap.push(Reverse((cost, level.position_index(next) as u32))));
        }
    }
    tree.finish(None, Algorithm::Dijkstra)
}
