//! The review of a finished route: what each move lost, and which best routes to show beside it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::analysis::{MAX_ROUTE_POSITIONS, RouteCount, count_best_routes, other_best_routes};
use super::{CancelToken, CostToGo};
use crate::puzzle::{Cell, Cost, Move};

/// The most best routes that a review lists besides the player's.
const MAX_OTHER_ROUTES: usize = 99;

/// A comparison of the player's winning route with the best routes.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// For each of the player's moves, how much it added to the score. The sum is the score minus par.
    pub losses: Vec<Cost>,
    /// The best route that is most like the player's. If the best routes have too many positions to compare,
    /// it is any one of them.
    pub closest_best_route: Vec<Move>,
    pub best_route_count: RouteCount,
    /// Up to [`MAX_OTHER_ROUTES`] other best routes. Empty unless the player made par.
    pub other_best_routes: Vec<Vec<Move>>,
}

impl Review {
    /// Reviews `played`. The losses are look-ups in `table`, and the rest needs searches of the best routes.
    pub fn new(table: &CostToGo, played: &[Move], cancel: &CancelToken) -> Self {
        let losses: Vec<Cost> = played.iter().map(|&step| table.loss(step).unwrap_or(0)).collect();
        let (closest_best_route, other_best_routes) = if losses.iter().all(|&loss| loss == 0) {
            (played.to_vec(), other_best_routes(table, played, MAX_OTHER_ROUTES, cancel))
        } else {
            (closest_best_route(table, played, cancel), Vec::new())
        };
        let best_route_count = count_best_routes(table, cancel);
        Self { losses, closest_best_route, best_route_count, other_best_routes }
    }

    /// Returns the index of the first move that has a loss.
    pub fn first_mistake(&self) -> Option<usize> {
        self.losses.iter().position(|&loss| loss > 0)
    }
}

/// Returns the best route that starts where `played` does and is most like it, or nothing if the search is
/// cancelled. `played` must not be empty.
///
/// This is Dijkstra's search over only the moves that have no loss. Its distance measures the difference from
/// the player's route: 1 for a move that the player did not make, and 2 for each cell that the player never
/// entered.
pub(super) fn closest_best_route(table: &CostToGo, played: &[Move], cancel: &CancelToken) -> Vec<Move> {
    let (level, start) = (table.level(), played[0].from);
    let played_moves: HashSet<_> = played.iter().map(|step| (step.origin(), step.target())).collect();
    let played_cells: HashSet<Cell> = played.iter().flat_map(|step| step.path()).collect();
    let is_new = |step: Move| !played_moves.contains(&(step.origin(), step.target()));
    let new_cells = |step: Move| step.path().filter(|cell| !played_cells.contains(cell)).count();
    let difference = |step| usize::from(is_new(step)) + 2 * new_cells(step);

    let start_index = level.position_index(start);
    // For each position index, the least distance so far and the move that led there.
    let mut best: HashMap<usize, (usize, Option<Move>)> = HashMap::from([(start_index, (0, None))]);
    let mut heap = BinaryHeap::from([Reverse((0, start_index))]);
    while let Some(Reverse((distance, index))) = heap.pop().filter(|_| !cancel.is_cancelled()) {
        let position = level.position_from_index(index);
        if level.is_won(position) {
            let back = |step: &Move| best[&level.position_index(step.from)].1;
            let route: Vec<Move> = std::iter::successors(best[&index].1, back).collect();
            // A position index does not record which companion is which, so the route is replayed.
            return level.moves_through(start, route.iter().rev().map(|step| step.to));
        }
        if best.len() > MAX_ROUTE_POSITIONS {
            return table.route(start).collect();
        }
        if distance == best[&index].0 {
            table.visit_best_moves(position, |step| {
                let (next, total) = (level.position_index(step.to), distance + difference(step));
                if best.get(&next).is_none_or(|&(known, _)| total < known) {
                    best.insert(next, (total, Some(step)));
                    heap.push(Reverse((total, next)));
                }
            });
        }
    }
    Vec::new()
}
