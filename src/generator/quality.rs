//! What makes one level better than another that meets the same request. Each is a penalty.

use std::collections::HashSet;

use super::GenerateRequest;
use crate::puzzle::{Cell, Direction, Level, Move, Piece, Tile};
use crate::solver::analysis::count_best_routes;
use crate::solver::{CancelToken, CostToGo};

/// Falls by 16 each time that the rivals double.
pub(super) fn few_rivals_penalty(rivals: u32) -> i64 {
    4 * (100 - i64::from(u128::from(rivals.max(1)).pow(4).ilog2()))
}

/// Many best routes, a companion that never moves, a route in one corner, and sealed-off cells.
pub(super) fn route_penalty(table: &CostToGo, route: &[Move], cancel: &CancelToken) -> i64 {
    let level = table.level();
    let routes = count_best_routes(table, cancel).number().unwrap_or(u64::MAX).max(1);
    let still =
        level.start().figures().filter(|&figure| route.iter().all(|step| step.figure != figure)).count();
    let extent = |axis: fn(Cell) -> u16, side: u16| {
        let stops = || route.iter().flat_map(|step| [axis(step.origin()), axis(step.target())]);
        i64::from(side - (stops().max().unwrap_or(0) - stops().min().unwrap_or(0)))
    };
    let unused = extent(|cell| cell.row, level.size().rows()) + extent(|cell| cell.col, level.size().cols());
    5 * i64::from(u128::from(routes).pow(2).ilog2())
        + 40 * still as i64
        + 3 * unused
        + 5 * count_walled_off_cells(level)
}

/// Every tile that is not bare ground, the more so in speckles or off the symmetry. For a shape,
/// straying from it.
pub(super) fn clutter_penalty(level: &Level, request: &GenerateRequest) -> i64 {
    let (board, size, ground) = (level.board(), level.size(), request.open_ground());
    let mut penalty = 0;
    for (cell, tile) in board.tiles() {
        let differs = |way| size.contains(cell.step(way)) && board.tile(cell.step(way)).kind() != tile.kind();
        let edges = || Direction::ALL.into_iter().filter(|&way| differs(way)).count() as i64;
        let shape_tile = request.base_level.as_ref().map(|shape| shape.board().tile(cell));
        penalty += match (tile, shape_tile) {
            (_, Some(designed)) if designed == tile => 0,
            (_, Some(Tile::Floor | Tile::Ice | Tile::Wall)) => 8,
            (_, Some(_)) => 14,
            (_, None) if tile == ground => 0,
            (Tile::Wall, None) => {
                let opposite = Cell::new(size.rows() - 1 - cell.row, size.cols() - 1 - cell.col);
                // A Wizard's board is nearly all wall.
                3 * i64::from(request.piece != Piece::Wizard) + i64::from(board.tile(opposite) != Tile::Wall)
            }
            (Tile::Moat | Tile::Rough(_), None) => 1 + (edges() - 2).max(0),
            // These double the positions, and so have to earn their rivals.
            (Tile::Gem | Tile::Sentry(_), None) => 10,
            (_, None) => 6,
        };
    }
    let moved =
        |shape: &Level| shape.start().cell.distance(level.start().cell) + shape.goal().distance(level.goal());
    penalty + request.base_level.as_ref().map_or(0, |shape| 6 * i64::from(moved(shape)))
}

/// The most moves in a row of `route` that leave no choice, as every other move only goes back.
pub(super) fn longest_forced_run(level: &Level, route: &[Move]) -> usize {
    let mut been = HashSet::new();
    let (mut run, mut longest) = (0, 0);
    for step in route {
        been.insert(step.from);
        let choices = level.moves(step.from).iter().filter(|other| !been.contains(&other.to)).count();
        run = if choices > 1 { 0 } else { run + 1 };
        longest = longest.max(run);
    }
    longest
}

/// Cells that walls cut off from every figure. A Wizard's islands are the point, so it has none.
fn count_walled_off_cells(level: &Level) -> i64 {
    if level.pieces().contains(&Piece::Wizard) {
        return 0;
    }
    let (mut board, start) = (level.board().clone(), level.start());
    let mut stack: Vec<Cell> = start.figures().map(|figure| start.cell_of(figure)).collect();
    while let Some(cell) = stack.pop() {
        if board.tile(cell) != Tile::Wall {
            board.set(cell, Tile::Wall);
            stack.extend(Direction::ALL.map(|way| cell.step(way)));
        }
    }
    board.tiles().filter(|&(_, tile)| tile != Tile::Wall).count() as i64
}
