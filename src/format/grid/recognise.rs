//! Decides whether a text has a grid in it, perhaps with mistakes, or is only words, such as a README.

use super::rows::classify_lines;
use super::symbol_grid::SymbolGrid;
use crate::format::legend::{Legend, SymbolMeaning};

/// The most different symbols that a grid of letters and spaces can have. A sentence has more.
const MAX_SYMBOLS_WITH_SPACES: usize = 8;

/// Returns whether `text` has something in it that was meant as a grid.
pub(crate) fn has_grid(text: &str) -> bool {
    let lines = classify_lines(text);
    let has_only_rows = lines.prose_lines.is_empty() && !lines.blocks.is_empty();
    has_only_rows || lines.has_board() || SymbolGrid::parse(text).is_ok_and(|grid| looks_like_board(&grid))
}

/// Returns whether `text` has lines that could be the rows of a board. Lines that look like words or code do
/// not count.
pub(crate) fn has_rows_of_tiles(text: &str) -> bool {
    classify_lines(text).has_board()
}

/// Returns whether `grid` looks like a board. This recognises what the tests on whole lines miss: a grid
/// inside a line of code, and a grid whose symbols are letters.
fn looks_like_board(grid: &SymbolGrid) -> bool {
    let (cells, symbols) = (grid.cells.len(), grid.symbols.len());
    let has_two_rows = grid.cols > 1 && (cells > grid.cols || grid.error.is_some());
    let meanings = grid.meanings(&Legend::default());
    let has = |meaning| meanings.contains(&Some(meaning));
    let has_spaces = grid.symbols.iter().any(|symbol| symbol.text.is_empty());
    let is_block_of_letters = grid.error.is_none() && !has_spaces && cells >= 3 * grid.cols;
    let repeats_symbols = symbols <= MAX_SYMBOLS_WITH_SPACES && cells >= 2 * symbols;
    let is_all_known = meanings.iter().all(Option::is_some);
    let has_one_character_cells = grid.symbols.iter().all(|symbol| symbol.text.chars().count() <= 1);

    is_all_known && (has(SymbolMeaning::START) && has(SymbolMeaning::GOAL) || has_two_rows)
        || has_two_rows && (repeats_symbols || is_block_of_letters && has_one_character_cells)
}
