//! 0-1 breadth-first search.

use std::collections::VecDeque;

use super::tree::Tree;
use crate::puzzle::Level;
use crate::solver::watcher::Watcher;
use crate::solver::{Algorithm, Solution};

/// Exact where every move costs 0 or 1: free moves go to the front of a deque and paid ones to
/// the back, which keeps it in order of cost.
pub fn search(level: &Level, watcher: &mut impl Watcher) -> Solution {
    let mut tree = Tree::new(level, watcher);
    let mut deque = VecDeque::from([(level.start(), 0)]);
    while let Some((position, here)) = deque.pop_front() {
        if tree.ends_at(position) {
            return tree.finish(Some(position), Algorithm::ZeroOne);
        }
        if here == tree.cost(position) {
            tree.expand(position, |next, cost| {
                if cost == here { deque.push_front((next, cost)) } else { deque.push_back((next, cost)) }
            });
        }
    }
    tree.finish(None, Algorithm::ZeroOne)
}
