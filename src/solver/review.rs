//! A finished route held against the best ones.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::analysis::{MAX_ROUTE_POSITIONS, RouteCount, count_best_routes, other_best_routes};
use super::{CancelToken, CostToGo};
use crate::puzzle::{Cell, Cost, Move, Position};

const MAX_OTHER_ROUTES: usize = 99;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// What each move of the player's route lost. They add up to the score over par.
    pub losses: Vec<Cost>,
    /// The best route that is most like the player's, or any if they cover too much ground to compare.
    pub closest_best_route: Vec<Move>,
    pub best_route_count: RouteCount,
    /// The first of the other best routes, if the player's is one.
    pub other_best_routes: Vec<Vec<Move>>,
}

impl Review {
    pub fn new(table: &CostToGo, played: &[Move], cancel: &CancelToken) -> Self {
        let losses: Vec<Cost> = played.iter().map(|&step| table.loss(step).unwrap_or(0)).collect();
        let (closest_best_route, other_best_routes) = if losses.iter().all(|&loss| loss == 0) {
            (played.to_vec(), other_best_routes(table, played, MAX_OTHER_ROUTES, cancel))
        } else {
            (closest_best_route(table, table.level().start(), played, cancel), Vec::new())
        };
        let best_route_count = count_best_routes(table, cancel);
        Self { losses, closest_best_route, best_route_count, other_best_routes }
    }

    /// The index of the first move that lost something.
    pub fn first_mistake(&self) -> Option<usize> {
        self.losses.iter().position(|&loss| loss > 0)
    }
}

/// Dijkstra's search over the moves that lose nothing, paying only for being unlike the player:
/// 1 for a move that they did not make, and 2 for each cell that they never entered.
pub(super) fn closest_best_route(
    table: &CostToGo,
    start: Position,
    played: &[Move],
    cancel: &CancelToken,
) -> Vec<Move> {
    let level = table.level();
    let played_moves: HashSet<(Cell, Cell)> =
        played.iter().map(|step| (step.origin(), step.target())).collect();
    let played_cells: HashSet<Cell> = played.iter().flat_map(|step| step.path()).collect();
    let difference = |step: Move| {
        usize::from(!played_moves.contains(&(step.origin(), step.target())))
            + 2 * step.path().filter(|cell| !played_cells.contains(cell)).count()
    };

    let start_index = level.position_index(start);
    let mut best: HashMap<usize, (usize, Option<Move>)> = HashMap::from([(start_index, (0, None))]);
    let mut heap = BinaryHeap::from([Reverse((0, start_index))]);
    while let Some(Reverse((distance, index))) = heap.pop().filter(|_| !cancel.is_cancelled()) {
        let position = level.position_from_index(index);
        if level.is_won(position) {
            let back = |step: &Move| best[&level.position_index(step.from)].1;
            let route: Vec<Move> = std::iter::successors(best[&index].1, back).collect();
            // An index forgets which companion is which, so the route is played afresh.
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
