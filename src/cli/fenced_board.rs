//! Prints a board that has fences in a terminal. The cells are spread out, so that lines fit between them.

use std::fmt::Display;
use std::io::{self, Write};

use crate::puzzle::{Board, Cell, Direction};

/// The character where four cells meet, for each sum of the [`Direction::bit`]s of the lines that leave it.
/// The lines are heavy, so that they differ from the tiles and from the symbols of a route.
const CORNERS: [char; 16] = [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
/// The most columns of a board whose cells get a space on each side. It then fits in 80 characters.
const MAX_PADDED_COLS: u16 = 19;

/// Prints `board` with its fences and a frame. `symbol_at` gives the one character to show in a cell.
pub(super) fn print_fenced_board<Symbol: Display>(
    board: &Board,
    symbol_at: impl Fn(Cell) -> Symbol,
    out: &mut impl Write,
) -> io::Result<()> {
    let size = board.size();
    let (padding, fence, no_fence) =
        if size.cols() <= MAX_PADDED_COLS { (" ", "━━━", "   ") } else { ("", "━", " ") };
    for row in 0..=size.rows() {
        let cells = || (0..size.cols()).map(|col| Cell::new(row, col));
        for cell in cells() {
            let above = if has_line(board, cell, Direction::Up) { fence } else { no_fence };
            write!(out, "{}{above}", top_left_corner(board, cell))?;
        }
        writeln!(out, "{}", top_left_corner(board, Cell::new(row, size.cols())))?;
        if row < size.rows() {
            for cell in cells() {
                let left = if has_line(board, cell, Direction::Left) { '┃' } else { ' ' };
                write!(out, "{left}{padding}{}{padding}", symbol_at(cell))?;
            }
            writeln!(out, "┃")?;
        }
    }
    Ok(())
}

/// Returns whether a fence or the frame is on one `side` of `cell`, which may be off the board.
fn has_line(board: &Board, cell: Cell, side: Direction) -> bool {
    board.has_fence(cell, side) || board.size().contains(cell) != board.size().contains(cell.step(side))
}

fn top_left_corner(board: &Board, cell: Cell) -> char {
    let lines = [
        (Direction::Up, has_line(board, cell.step(Direction::Up), Direction::Left)),
        (Direction::Right, has_line(board, cell, Direction::Up)),
        (Direction::Down, has_line(board, cell, Direction::Left)),
        (Direction::Left, has_line(board, cell.step(Direction::Left), Direction::Up)),
    ];
    let bits: u8 = lines.into_iter().filter(|&(_, is_drawn)| is_drawn).map(|(side, _)| side.bit()).sum();
    CORNERS[usize::from(bits)]
}
