//! Dijkstra's search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::Tree;
use crate::puzzle::Level;
use crate::solver::watcher::Watcher;
use crate::solver::{Algorithm, Solution};

/// Exact on every level: a heap always gives the cheapest position that is still waiting.
pub fn search(level: &Level, watcher: &mut impl Watcher) -> Solution {
    let mut tree = Tree::new(level, watcher);
    let mut heap = BinaryHeap::from([Reverse((0, level.index(level.start()) as u32))]);
    while let Some(Reverse((here, index))) = heap.pop() {
        let position = level.position(index as usize);
        if tree.ends_at(position) {
            return tree.finish(Some(position), Algorithm::Dijkstra);
        }
        if here == tree.cost(position) {
            tree.expand(position, |next, cost| heap.push(Reverse((cost, level.index(next) as u32))));
        }
    }
    tree.finish(None, Algorithm::Dijkstra)
}
