//! Breadth-first search.

use std::collections::VecDeque;

use super::tree::Tree;
use crate::puzzle::Level;
use crate::solver::watcher::Watcher;
use crate::solver::{Algorithm, Solution};

/// Exact where every move costs 1: a plain queue then gives positions in order of cost.
pub fn search(level: &Level, watcher: &mut impl Watcher) -> Solution {
    let mut tree = Tree::new(level, watcher);
    let mut queue = VecDeque::from([level.start()]);
    while let Some(position) = queue.pop_front() {
        if tree.ends_at(position) {
            return tree.finish(Some(position), Algorithm::Bfs);
        }
        tree.expand(position, |next, _| queue.push_back(next));
    }
    tree.finish(None, Algorithm::Bfs)
}
