//! Penalties for poor quality. Of two levels that meet a request, the generator prefers the level with the
//! lower penalty.

use std::collections::HashSet;

use super::{GenerateRequest, fences};
use crate::puzzle::{Cell, Direction, Level, Move, Tile, TileKind};
use crate::solver::analysis::count_best_routes;
use crate::solver::{CancelToken, CostToGo};

/// Returns a penalty that falls by 16 each time that the number of *rivals* doubles. Those are the positions
/// that can be reached for less than par.
pub(super) fn few_rivals_penalty(rivals: u32) -> i64 {
    // The logarithm of the fourth power counts quarters of a doubling, in whole numbers.
    4 * (100 - i64::from(u128::from(rivals.max(1)).pow(4).ilog2()))
}

/// Returns a penalty for many best routes, for a hero or companion that `route` never moves, for rows and
/// columns outside the rectangle that encloses `route`, and for cells that walls make unreachable.
pub(super) fn route_penalty(table: &CostToGo, route: &[Move], cancel: &CancelToken) -> i64 {
    let (level, size) = (table.level(), table.level().size());
    let routes = count_best_routes(table, cancel).number().unwrap_or(u64::MAX).max(1);
    let unmoved = level.start().figures().filter(|&figure| route.iter().all(|step| step.figure != figure));
    let unused_lines = |axis: fn(Cell) -> u16, side: u16| {
        let stops = || route.iter().flat_map(|step| [axis(step.origin()), axis(step.target())]);
        i64::from(side - (stops().max().unwrap_or(0) - stops().min().unwrap_or(0)))
    };
    let unused = unused_lines(|cell| cell.row, size.rows()) + unused_lines(|cell| cell.col, size.cols());
    let many_routes = i64::from(u128::from(routes).pow(2).ilog2());
    5 * many_routes + 40 * unmoved.count() as i64 + 3 * unused + 5 * count_walled_off_cells(level)
}

/// Returns a penalty for each tile that is not the board's empty tile (floor or ice). It is higher for
/// scattered moats or rough ground, and for a wall that has no matching wall when the board is rotated by
/// 180°. If the request has a level to start from, the penalty is for the differences from that level
/// instead.
pub(super) fn clutter_penalty(level: &Level, request: &GenerateRequest) -> i64 {
    if let Some(base) = &request.base_level {
        return change_penalty(level, base);
    }
    let (board, size, ground) = (level.board(), level.size(), request.open_ground());
    let penalty = |(cell, tile): (Cell, Tile)| match tile {
        _ if tile == ground => 0,
        Tile::Wall => {
            let is_asymmetric = board.tile(size.opposite_cell(cell)) != Tile::Wall;
            // A Wizard's board is nearly all wall, so a wall there is penalised only for being asymmetrical.
            3 * i64::from(!request.piece.can_jump()) + i64::from(is_asymmetric)
        }
        Tile::Moat | Tile::Rough(_) => {
            let differs = |other: &Cell| size.contains(*other) && board.tile(*other).kind() != tile.kind();
            let neighbours = Direction::ALL.map(|direction| cell.step(direction));
            1 + neighbours.into_iter().filter(differs).count().saturating_sub(2) as i64
        }
        // A gem or sentry doubles the positions, which adds rivals even if the level is no better.
        Tile::Gem | Tile::Sentry(_) => 10,
        Tile::Floor | Tile::Ice | Tile::OneWay(_) | Tile::Lever | Tile::Gate(_) | Tile::Shrine(_) => 6,
    };
    board.tiles().map(penalty).sum::<i64>() + fence_penalty(level, request)
}

/// Returns a penalty for having more or fewer fences than is usual, and for each cell that fences enclose on
/// three or four sides.
fn fence_penalty(level: &Level, request: &GenerateRequest) -> i64 {
    if !request.has_tile_kind(TileKind::Fence) {
        return 0;
    }
    let board = level.board();
    let enclosed = level.size().cells().filter(|&cell| fences::count_around(board, cell) > 2).count();
    (board.fence_count().abs_diff(fences::usual_count(request)) + 3 * enclosed) as i64
}

/// Returns a penalty for each tile or fence that differs from `base`, and for moving the start or the goal.
fn change_penalty(level: &Level, base: &Level) -> i64 {
    let penalty = |(cell, tile): (Cell, Tile)| match base.board().tile(cell) {
        original if original == tile => 0,
        Tile::Floor | Tile::Ice | Tile::Wall => 8,
        Tile::Rough(_) | Tile::Gem | Tile::Moat | Tile::OneWay(_) => 14,
        Tile::Lever | Tile::Gate(_) | Tile::Shrine(_) | Tile::Sentry(_) => 14,
    };
    let moved = base.start().cell.distance(level.start().cell) + base.goal().distance(level.goal());
    let count_missing = |from: &Level, to: &Level| {
        from.board().fences().filter(|&fence| !to.board().contains_fence(fence)).count()
    };
    let changed_fences = count_missing(base, level) + count_missing(level, base);
    level.board().tiles().map(penalty).sum::<i64>() + 6 * changed_fences as i64 + 6 * i64::from(moved)
}

/// Returns the most moves in a row of `route` in which the player has no choice. A move back to an earlier
/// position does not count as a choice.
pub(super) fn longest_forced_run(level: &Level, route: &[Move]) -> usize {
    let mut visited = HashSet::new();
    let (mut run, mut longest) = (0, 0);
    for step in route {
        visited.insert(step.from);
        let choices = level.moves(step.from).iter().filter(|other| !visited.contains(&other.to)).count();
        run = if choices > 1 { 0 } else { run + 1 };
        longest = longest.max(run);
    }
    longest
}

/// Returns the number of cells that walls and fences cut off from every figure. It is 0 for a level with a
/// piece that jumps, where such cells are intended.
fn count_walled_off_cells(level: &Level) -> i64 {
    if level.pieces().iter().any(|piece| piece.can_jump()) {
        return 0;
    }
    let (mut board, start) = (level.board().clone(), level.start());
    let mut stack: Vec<Cell> = start.figures().map(|figure| start.cell_of(figure)).collect();
    while let Some(cell) = stack.pop() {
        if board.tile(cell) != Tile::Wall {
            board.set(cell, Tile::Wall);
            let open_sides = Direction::ALL.into_iter().filter(|&side| !board.has_fence(cell, side));
            stack.extend(open_sides.map(|side| cell.step(side)));
        }
    }
    board.tiles().filter(|&(_, tile)| tile != Tile::Wall).count() as i64
}
