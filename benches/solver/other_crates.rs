//! The same levels solved with other crates, used as their documentation suggests. Each search builds a route
//! too, so that the comparison is fair.

use std::iter::successors;

use castle_grid::{Cell, Cost, Direction, Level, Piece, Tile};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use pathfinding::prelude::{astar, bfs, dijkstra};

/// A function that returns a level's par.
type Search = fn(&Level) -> Option<Cost>;

/// Each direction, with the rows and columns of one step.
const DIRECTIONS: [(Direction, (i16, i16)); 4] = [
    (Direction::Right, (0, 1)),
    (Direction::Down, (1, 0)),
    (Direction::Left, (0, -1)),
    (Direction::Up, (-1, 0)),
];

/// Returns the cell at an offset from `from`, unless it is a wall.
fn open_cell(level: &Level, from: Cell, (rows, cols): (i16, i16)) -> Option<Cell> {
    let cell = Cell::new(from.row.wrapping_add_signed(rows), from.col.wrapping_add_signed(cols));
    (level.board().tile(cell) != Tile::Wall).then_some(cell)
}

/// Returns the next cell in one of [`DIRECTIONS`], unless a fence or a wall is in the way.
fn next_cell(level: &Level, from: Cell, (side, offset): (Direction, (i16, i16))) -> Option<Cell> {
    if level.board().has_fence(from, side) { None } else { open_cell(level, from, offset) }
}

/// Returns a Castle's moves from `from`, each as its last cell and its cost.
fn slides(level: &Level, from: Cell) -> impl Iterator<Item = (Cell, Cost)> {
    let line = move |by| successors(next_cell(level, from, by), move |&cell| next_cell(level, cell, by));
    DIRECTIONS.into_iter().flat_map(line).map(|cell| (cell, 1))
}

/// Returns a Wizard's moves: its jumps, which cost 1, and its steps, which cost 0. It ignores fences.
fn jumps(level: &Level, from: Cell) -> impl Iterator<Item = (Cell, Cost)> {
    let square = (-2..=2_i16).flat_map(|rows| (-2..=2_i16).map(move |cols| (rows, cols)));
    square.filter_map(move |by| Some((open_cell(level, from, by)?, Cost::from(by.0.abs() + by.1.abs() > 1))))
}

/// Returns a Footman's moves, whose cost depends on the cell that they enter.
fn steps(level: &Level, from: Cell) -> impl Iterator<Item = (Cell, Cost)> {
    let cost = move |cell| if let Tile::Rough(rough) = level.board().tile(cell) { rough.cost() } else { 1 };
    let cells = DIRECTIONS.into_iter().filter_map(move |by| next_cell(level, from, by));
    cells.map(move |cell| (cell, cost(cell)))
}

fn by_bfs<I: Iterator<Item = (Cell, Cost)>>(level: &Level, moves: impl Fn(Cell) -> I) -> Option<Cost> {
    let targets = |&cell: &Cell| moves(cell).map(|(to, _)| to);
    bfs(&level.start().cell(), targets, |&cell| cell == level.goal()).map(|route| route.len() as Cost - 1)
}

fn by_dijkstra<I: Iterator<Item = (Cell, Cost)>>(level: &Level, moves: impl Fn(Cell) -> I) -> Option<Cost> {
    dijkstra(&level.start().cell(), |&cell| moves(cell), |&cell| cell == level.goal()).map(|(_, cost)| cost)
}

/// Solves by A*. `along` estimates the cost of crossing a number of rows or columns.
fn by_astar<I: Iterator<Item = (Cell, Cost)>>(
    level: &Level,
    moves: impl Fn(Cell) -> I,
    along: fn(u16) -> Cost,
) -> Option<Cost> {
    let goal = level.goal();
    let estimate = |cell: &Cell| along(cell.row.abs_diff(goal.row)) + along(cell.col.abs_diff(goal.col));
    astar(&level.start().cell(), |&cell| moves(cell), estimate, |&cell| cell == goal).map(|(_, cost)| cost)
}

/// Returns the searches of the `pathfinding` crate that are exact on `level`, with their names.
pub fn applicable_searches(level: &Level) -> Vec<(&'static str, Search)> {
    let cols = level.board().size().cols();
    let is_rough = (0..cols).any(|col| matches!(level.board().tile(Cell::new(1, col)), Tile::Rough(_)));
    let mut searches: Vec<(&str, Search)> = match level.start().piece() {
        Piece::Castle => vec![
            ("dijkstra", |level| by_dijkstra(level, |cell| slides(level, cell))),
            ("astar", |level| by_astar(level, |cell| slides(level, cell), |gap| Cost::from(gap > 0))),
            ("bfs", |level| by_bfs(level, |cell| slides(level, cell))),
        ],
        Piece::Wizard => vec![("dijkstra", |level| by_dijkstra(level, |cell| jumps(level, cell)))],
        _ => vec![
            ("dijkstra", |level| by_dijkstra(level, |cell| steps(level, cell))),
            ("astar", |level| by_astar(level, |cell| steps(level, cell), Cost::from)),
            ("bfs", |level| by_bfs(level, |cell| steps(level, cell))),
        ],
    };
    searches.retain(|&(name, _)| name != "bfs" || !is_rough);
    searches
}

/// Solves with the `grid_pathfinding` crate, without diagonal moves. This includes the set-up that it needs.
pub fn jump_point_search(level: &Level) -> Option<Cost> {
    let size = level.board().size();
    let mut grid = PathingGrid::new(size.cols().into(), size.rows().into(), false);
    grid.allow_diagonal_move = false;
    for (row, col) in (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| (row, col))) {
        if level.board().tile(Cell::new(row, col)) == Tile::Wall {
            grid.set(col.into(), row.into(), true);
        }
    }
    grid.initialize();
    grid.generate_components();
    let point = |cell: Cell| Point::new(cell.col.into(), cell.row.into());
    let route = grid.get_path_single_goal(point(level.start().cell()), point(level.goal()), false);
    route.map(|route| route.len() as Cost - 1)
}

/// Solves a level that is all ice, where a figure slides until a wall or another figure stops it. The
/// companions are kept sorted, because they are all alike.
pub fn on_ice(level: &Level) -> Option<Cost> {
    const ABSENT: Cell = Cell::new(u16::MAX, u16::MAX);
    let mut start = [level.start().cell(), ABSENT, ABSENT, ABSENT];
    start[1..].iter_mut().zip(level.start().companions()).for_each(|(slot, cell)| *slot = cell);
    start[1..].sort_unstable();
    let slide = |mut figures: [Cell; 4], mover: usize, direction| {
        let onward = |&cell: &Cell| next_cell(level, cell, direction).filter(|next| !figures.contains(next));
        let line = successors(onward(&figures[mover]), onward);
        figures[mover] = line.filter(|&cell| level.board().tile(cell) != Tile::Moat).last()?;
        figures[1..].sort_unstable();
        Some(figures)
    };
    let moves = |&figures: &[Cell; 4]| {
        let movers = (0..figures.len()).filter(move |&mover| figures[mover] != ABSENT);
        movers.flat_map(move |mover| DIRECTIONS.into_iter().filter_map(move |by| slide(figures, mover, by)))
    };
    bfs(&start, moves, |figures| figures[0] == level.goal()).map(|route| route.len() as Cost - 1)
}
