//! The boards that are timed.

use std::path::Path;

use castle_grid::{Blueprint, Board, Cell, Level, Piece, Size, Tile, solve};
use oorandom::Rand32;

fn square(side: u16) -> Size {
    Size::new(side.into(), side.into()).unwrap()
}

fn level(mut board: Board, piece: Piece, start: Cell, goal: Cell) -> Level {
    board.set(start, Tile::Floor);
    board.set(goal, Tile::Floor);
    let mut blueprint = Blueprint::new(board);
    (blueprint.piece, blueprint.start, blueprint.goal) = (piece, Some(start), Some(goal));
    Level::new(blueprint).unwrap()
}

/// Corner to corner, on the board of the first seed that has a route.
fn first_solvable(side: u16, piece: Piece, board: impl Fn(&mut Rand32) -> Board) -> Level {
    let seeded =
        |seed| level(board(&mut Rand32::new(seed)), piece, Cell::new(0, 0), Cell::new(side - 1, side - 1));
    (1..1000).map(seeded).find(|level| solve(level).route.is_some()).unwrap()
}

fn scatter(random: &mut Rand32, side: u16, walls: u32, rough: bool) -> Board {
    Board::from_fn(square(side), |_| match random.rand_range(0..100) {
        roll if roll < walls => Tile::Wall,
        _ if rough => char::from_digit(random.rand_range(1..10), 10).and_then(Tile::from_symbol).unwrap(),
        _ => Tile::Floor,
    })
}

pub fn random(side: u16, piece: Piece, walls: u32, rough: bool) -> Level {
    first_solvable(side, piece, |random| scatter(random, side, walls, rough))
}

/// A quarter walls (half for a Wizard), with each character of `extras` on a cell of its own.
pub fn furnished(side: u16, piece: Piece, extras: &str) -> Level {
    first_solvable(side, piece, |random| {
        let mut board = scatter(random, side, if piece == Piece::Wizard { 50 } else { 25 }, false);
        for (row, symbol) in (1..).zip(extras.chars()) {
            board.set(
                Cell::new(row, random.rand_range(0..side.into()) as u16),
                Tile::from_symbol(symbol).unwrap(),
            );
        }
        board
    })
}

/// One corridor that winds from a corner to the centre.
pub fn spiral(side: u16, piece: Piece) -> Level {
    let mut board = Board::from_fn(square(side), |_| Tile::Wall);
    let (mut cell, mut heading) = (Cell::new(0, 0), (0, 1));
    let lengths = std::iter::once(side - 1).chain((1..side).rev().step_by(2).flat_map(|length| [length; 2]));
    for length in lengths {
        for _ in 0..length {
            cell =
                Cell::new(cell.row.wrapping_add_signed(heading.0), cell.col.wrapping_add_signed(heading.1));
            board.set(cell, Tile::Floor);
        }
        heading = (heading.1, -heading.0);
    }
    level(board, piece, Cell::new(0, 0), cell)
}

/// From the first open cell, in reading order, that connects to the last.
pub fn moving_ai(path: &Path) -> Level {
    let board = castle_grid::read_file(path).unwrap().blueprint.board;
    let size = board.size();
    let cells = (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| Cell::new(row, col)));
    let open: Vec<Cell> = cells.filter(|&cell| board.tile(cell) == Tile::Floor).collect();
    let levels = open.iter().map(|&start| level(board.clone(), Piece::Footman, start, open[open.len() - 1]));
    levels.into_iter().find(|level| solve(level).route.is_some()).unwrap()
}
