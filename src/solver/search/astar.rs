//! A* search, which is exact on every level.
//!
//! It is Dijkstra's search, except that it orders positions by their cost so far plus an estimate of the cost
//! that remains. That leads it towards the goal. The estimate is never too high, so the first won position
//! that it takes from the heap is a cheapest one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::SearchTree;
use crate::puzzle::{Cost, Level, Piece, Position};
use crate::solver::{Algorithm, Effort, SearchObserver, SearchResult};

/// Solves any level, with an estimate that ignores walls.
pub fn search(level: &Level, effort: Effort, observer: &mut impl SearchObserver) -> SearchResult {
    search_with_estimate(level, effort, observer, |position| Some(estimate(level, position)))
}

/// Solves a level with any `estimate` that is never too high. It returns `None` for a position from which the
/// level cannot be won.
pub fn search_with_estimate(
    level: &Level,
    effort: Effort,
    observer: &mut impl SearchObserver,
    estimate: impl Fn(Position) -> Option<Cost>,
) -> SearchResult {
    let mut tree = SearchTree::new(level, effort, observer);
    // Among equal totals the highest cost so far goes first, as it is the nearest to the goal.
    let mut heap = BinaryHeap::from([(Reverse(0), 0, tree.index(level.start()))]);
    while let Some((_, queued_cost, index)) = heap.pop().filter(|_| !tree.is_finished()) {
        tree.visit(tree.position(index), queued_cost, |next, next_index, cost| {
            if let Some(remaining) = estimate(next) {
                heap.push((Reverse(cost + remaining), cost, next_index));
            }
        });
    }
    tree.finish(Algorithm::AStar)
}

/// Returns a lower bound on the cost to win: what the hero would pay on an empty board, as the cheapest piece
/// that it can be in this level.
fn estimate(level: &Level, position: Position) -> Cost {
    let (cell, goal) = (position.cell, level.goal());
    if level.pieces().contains(&Piece::Wizard) {
        // A Wizard may walk the whole way at no cost.
        0
    } else if level.pieces().contains(&Piece::Castle) {
        Cost::from(cell.row != goal.row) + Cost::from(cell.col != goal.col)
    } else {
        let by_gem = level.gems_left(position).map(|gem| cell.distance(gem) + gem.distance(goal));
        by_gem.max().unwrap_or(cell.distance(goal))
    }
}
