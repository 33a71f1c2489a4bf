//! 0-1 breadth-first search.

use std::collections::VecDeque;

use super::tree::SearchTree;
use crate::puzzle::Level;
use crate::solver::observer::SearchObserver;
use crate::solver::{Algorithm, Solution};

/// Exact where every move costs 0 or 1: free moves go to the front of a deque and paid ones to
/// the back, which keeps it in order of cost.
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let mut tree = SearchTree::new(level, observer);
    let mut deque = VecDeque::from([(level.start(), 0)]);
    while let Some((position, queued_cost)) = deque.pop_front() {
        if tree.is_finished_at(position) {
            return tree.finish(Some(position), Algorithm::ZeroOne);
        }
        if queued_cost == tree.cost(position) {
            tree.expand(position, |next, cost| {
                if cost == queued_cost {
                    deque.push_front((next, cost))
                } else {
                    deque.push_back((next, cost))
                }
            });
        }
    }
    tree.finish(None, Algorithm::ZeroOne)
}
