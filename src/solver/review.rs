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
        let is_best = losses.iter().all(|&loss| loss == 0);
        let (closest, others) = if is_best {
            (played.to_vec(), other_best_routes(table, played, MAX_OTHER_ROUTES, cancel))
        } else {
            (closest_best_route(table, table.level().start(), played, cancel), Vec::new())
        };
        Self {
            losses,
            closest_best_route: closest,
            best_route_count: count_best_routes(table, cancel),
            other_best_routes: others,
        }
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
    outset: Position,
    played: &[Move],
    cancel: &CancelToken,
) -> Vec<Move> {
    let level = table.level();
    let made: HashSet<(Cell, Cell)> = played.iter().map(|step| (step.origin(), step.target())).collect();
    let trail: HashSet<Cell> = played.iter().flat_map(|step| step.path()).collect();
    let unlikeness = |step: Move| {
        usize::from(!made.contains(&(step.origin(), step.target())))
            + 2 * step.path().filter(|cell| !trail.contains(cell)).count()
    };

    let start = level.position_index(outset);
    let mut best: HashMap<usize, (usize, Option<Move>)> = HashMap::from([(start, (0, None))]);
    let mut heap = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((here, index))) = heap.pop().filter(|_| !cancel.is_cancelled()) {
        let position = level.position_from_index(index);
        if level.is_won(position) {
            let back = |step: &Move| best[&level.position_index(step.from)].1;
            let route: Vec<Move> = std::iter::successors(best[&index].1, back).collect();
            // An index forgets which companion is which, so the route is played afresh.
            return level.moves_through(outset, route.iter().rev().map(|step| step.to));
        }
        if best.len() > MAX_ROUTE_POSITIONS {
            return table.route(outset).collect();
        }
        if here == best[&index].0 {
            table.visit_best_moves(position, |step| {
                let (next, total) = (level.position_index(step.to), here + unlikeness(step));
                if best.get(&next).is_none_or(|&(known, _)| total < known) {
                    best.insert(next, (total, Some(step)));
                    heap.push(Reverse((total, next)));
                }
            });
        }
    }
    Vec::new()
}
