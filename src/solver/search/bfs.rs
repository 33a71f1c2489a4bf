//! Breadth-first search, which is exact where every move costs 1.
//!
//! It expands the start, then every position one move away, then every position two moves away, and so on. A
//! first-in, first-out queue gives that order, so the first won position that it takes is a cheapest one.

use std::collections::VecDeque;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::{Algorithm, SearchObserver, Solution};

/// Solves a level in which every move costs 1.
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
