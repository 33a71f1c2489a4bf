//! Breadth-first search.

use std::collections::VecDeque;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::observer::SearchObserver;
use crate::solver::{Algorithm, Solution};

/// Exact where every move costs 1: a plain queue then gives positions in order of cost.
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let mut tree = SearchTree::new(level, observer);
    let mut queue = VecDeque::from([level.start()]);
    while let Some(position) = queue.pop_front() {
        if tree.is_finished_at(position) {
            return tree.finish(Some(position), Algorithm::Bfs);
        }
        tree.expand(position, |next, _| queue.push_back(next));
    }
    tree.finish(None, Algorithm::Bfs)
}
