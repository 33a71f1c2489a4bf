//! Finds the best route that is most like some other route, so that advice changes as little as possible of
//! what the player did or planned.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::{CancelToken, CostToGo, MAX_ROUTE_POSITIONS};
use crate::puzzle::{Cell, Move, Position};

/// Returns the cheapest way to win from `start` that is most like the moves `model`. If there are too many
/// such ways to compare, it returns any one of them. It returns nothing at a dead end, or if it is cancelled.
///
/// This is Dijkstra's search over only the moves that have no loss. Its distance measures the difference from
/// the model: 1 for a move that the model does not make, and 2 for each cell that the model never enters.
/// Figures can often move in several orders, which differ equally. So among equal distances, the route with
/// the fewest positions that are not in the model is chosen.
pub(super) fn closest_best_route(
    table: &CostToGo,
    start: Position,
    model: &[Move],
    cancel: &CancelToken,
) -> Vec<Move> {
    let level = table.level();
    if !table.search_best_routes(start, cancel) {
        return table.route(start).collect();
    }
    let model_moves: HashSet<_> = model.iter().map(|step| (step.origin(), step.target())).collect();
    let model_cells: HashSet<Cell> = model.iter().flat_map(|step| step.path()).collect();
    let is_new = |step: Move| !model_moves.contains(&(step.origin(), step.target()));
    let new_cells = |step: Move| step.path().filter(|cell| !model_cells.contains(cell)).count();
    let model_positions: HashSet<Position> = model.iter().map(|step| step.to).collect();
    let add_difference = |(distance, new_positions), step: Move| {
        let is_new_position = !model_positions.contains(&step.to);
        (
            distance + usize::from(is_new(step)) + 2 * new_cells(step),
            new_positions + usize::from(is_new_position),
        )
    };

    let start_number = level.position_number(start);
    // For each position number, the least distance so far and the move that led there.
    let mut best: HashMap<u64, ((usize, usize), Option<Move>)> =
        HashMap::from([(start_number, ((0, 0), None))]);
    let mut heap = BinaryHeap::from([Reverse(((0, 0), start_number))]);
    while let Some(Reverse((distance, number))) = heap.pop().filter(|_| !cancel.is_cancelled()) {
        let position = level.position_from_number(number);
        if level.is_won(position) {
            let back = |step: &Move| best[&level.position_number(step.from)].1;
            let route: Vec<Move> = std::iter::successors(best[&number].1, back).collect();
            // A position number does not record which companion is which, so the route is replayed.
            return level.moves_through(start, route.iter().rev().map(|step| step.to));
        }
        if best.len() > MAX_ROUTE_POSITIONS {
            return table.route(start).collect();
        }
        if distance == best[&number].0 {
            table.visit_best_moves(position, |step| {
                let (next, total) = (level.position_number(step.to), add_difference(distance, step));
                if best.get(&next).is_none_or(|&(known, _)| total < known) {
                    best.insert(next, (total, Some(step)));
                    heap.push(Reverse((total, next)));
                }
            });
        }
    }
    Vec::new()
}
