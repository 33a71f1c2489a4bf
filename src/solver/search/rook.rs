//! A breadth-first search for a Castle on a plain level, which keeps only the stops where it could turn.
//!
//! A Castle slides like a rook in chess. A *plain* level has no companions, and only floor, walls and rough
//! ground.
//!
//! Each *layer* holds the cells that are first reached with the same number of slides. A best route turns at
//! every stop but the last. So a cell with walls or fences on both sides of the slide is never queued, and a
//! queued cell slides only at right angles to the slide that reached it.

use crate::puzzle::{Cell, Direction, Level, Tile};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

/// Solves a plain level for a Castle.
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let (size, start, goal) = (level.size(), level.start().cell, level.goal());
    let board = level.board();
    let can_leave =
        |cell: Cell, side| !board.has_fence(cell, side) && board.tile(cell.step(side)) != Tile::Wall;
    let mut parents: Vec<Option<Cell>> = vec![None; size.area()];
    // For each cell, whether a slide has covered it along its row, and along its column.
    let mut covered = vec![[false; 2]; size.area()];
    let axis = |direction: Direction| usize::from(direction.is_vertical());
    parents[size.index(start)] = Some(start);

    let (mut layer, mut cost, mut expanded) = (vec![start], 0, 0);
    while parents[size.index(goal)].is_none() && !layer.is_empty() && !observer.wants_to_stop() {
        for from in std::mem::take(&mut layer) {
            expanded += 1;
            observer.expanded(from, cost);
            let was_covered = std::mem::replace(&mut covered[size.index(from)], [true; 2]);
            for direction in Direction::ALL.into_iter().filter(|&direction| !was_covered[axis(direction)]) {
                let side = direction.clockwise();
                let mut cell = from;
                while can_leave(cell, direction) {
                    cell = cell.step(direction);
                    let index = size.index(cell);
                    covered[index][axis(direction)] = true;
                    let can_turn = can_leave(cell, side) || can_leave(cell, side.opposite());
                    if parents[index].is_none() && (can_turn || cell == goal) {
                        parents[index] = Some(from);
                        observer.queued(cell, cost + 1);
                        layer.push(cell);
                    }
                }
            }
        }
        cost += 1;
    }

    let parent = |cell| parents[size.index(cell)];
    let route = parent(goal).map(|_| Route::trace_back(level, cost, parent));
    Solution { route, expanded, algorithm: Algorithm::Rook }
}
