//! The symbols in which level files and share codes store fences. Each cell has one symbol, which says
//! whether there is a fence on its right and whether there is one below it.

use crate::puzzle::{Board, Cell, Direction, Fence};

/// The explanation of the symbols, for error messages.
pub(super) const EXPLANATION: &str =
    "`|` is a fence on a cell's right, `_` is one below it, `J` is both and `.` is neither";

/// Returns each row of `board` as text, with one symbol for the fences of each cell.
pub(super) fn rows(board: &Board) -> impl Iterator<Item = String> {
    let size = board.size();
    let symbols = move |row| (0..size.cols()).map(|col| symbol_at(board, Cell::new(row, col))).collect();
    (0..size.rows()).map(symbols)
}

/// Returns the symbol for the fences of `cell`.
fn symbol_at(board: &Board, cell: Cell) -> char {
    match (board.has_fence(cell, Direction::Right), board.has_fence(cell, Direction::Down)) {
        (false, false) => '.',
        (true, false) => '|',
        (false, true) => '_',
        (true, true) => 'J',
    }
}

/// Returns the fences that `symbol` stands for at `cell`, or `None` if it is not a symbol for fences.
pub(super) fn fences_of(symbol: char, cell: Cell) -> Option<impl Iterator<Item = Fence>> {
    let sides: &[Direction] = match symbol {
        '.' => &[],
        '|' => &[Direction::Right],
        '_' => &[Direction::Down],
        'J' | 'j' => &[Direction::Right, Direction::Down],
        _ => return None,
    };
    Some(sides.iter().map(move |&side| Fence::new(cell, side)))
}
