//! How the generator places and changes fences.
//!
//! Most fences come in *pairs*: two fences on neighbouring sides of one cell. A figure can stop there from
//! two directions, so pairs make many routes from few fences.

use super::{GenerateRequest, Rng};
use crate::puzzle::{Board, Cell, Direction, Fence, Tile};

/// Returns the number of fences that suits the request. On ice a few fences are enough. On floor only a maze
/// makes a route long.
pub fn usual_count(request: &GenerateRequest) -> usize {
    request.size.area() / if request.open_ground() == Tile::Ice { 7 } else { 3 }
}

/// Adds about [`usual_count`] fences at random.
pub fn scatter(board: &mut Board, request: &GenerateRequest, rng: &mut Rng) {
    for _ in 0..usual_count(request).div_ceil(2) {
        add_pair(board, rng.cell(request.size), rng);
    }
}

/// Adds two fences on neighbouring sides of `cell`. Beside the edge of the board, only one may be needed.
pub fn add_pair(board: &mut Board, cell: Cell, rng: &mut Rng) {
    let side = rng.pick(&Direction::ALL);
    board.set_fence(Fence::new(cell, side), true);
    board.set_fence(Fence::new(cell, side.clockwise()), true);
}

/// Makes one random change at `cell`: it adds or removes one fence, removes the cell's fences, or moves a
/// pair there.
pub fn change(board: &mut Board, cell: Cell, rng: &mut Rng) {
    match rng.below(4) {
        0 => {
            let fence = Fence::new(cell, rng.pick(&Direction::ALL));
            board.set_fence(fence, !board.contains_fence(fence));
        }
        1 => clear_around(board, cell),
        _ => {
            let fences: Vec<Fence> = board.fences().collect();
            if !fences.is_empty() {
                let old_cells = rng.pick(&fences).cells();
                let fence_count = |&cell: &Cell| count_around(board, cell);
                clear_around(board, std::cmp::max_by_key(old_cells[0], old_cells[1], fence_count));
            }
            add_pair(board, cell, rng);
        }
    }
}

/// Returns the number of fences on the sides of `cell`.
pub fn count_around(board: &Board, cell: Cell) -> usize {
    Direction::ALL.into_iter().filter(|&side| board.has_fence(cell, side)).count()
}

fn clear_around(board: &mut Board, cell: Cell) {
    for side in Direction::ALL {
        board.set_fence(Fence::new(cell, side), false);
    }
}
