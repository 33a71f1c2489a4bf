//! Dial's form of Dijkstra's search: what `auto` runs on boards with special tiles.

use super::tree::Tree;
use crate::puzzle::Level;
use crate::solver::buckets::Buckets;
use crate::solver::watcher::Watcher;
use crate::solver::{Algorithm, Solution};

/// Exact on every level. No move costs more than 9, so a ring of buckets can replace the heap.
pub fn search(level: &Level, watcher: &mut impl Watcher) -> Solution {
    let mut tree = Tree::new(level, watcher);
    let mut buckets = Buckets::new();
    buckets.push(level.start(), 0);
    while let Some((position, here)) = buckets.pop() {
        if tree.ends_at(position) {
            return tree.finish(Some(position), Algorithm::Dijkstra);
        }
        if here == tree.cost(position) {
            tree.expand(position, |next, cost| buckets.push(next, cost));
        }
    }
    tree.finish(None, Algorithm::Dijkstra)
}
