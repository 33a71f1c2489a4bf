//! Bare grids, as people write them. The text is cut into cells without knowing what they mean, and then a
//! legend gives each symbol its meaning. Whatever either step guesses becomes a note.

mod cell_split;
mod digit_walls;
mod goals;
mod layout;
mod markdown;
mod meanings;
mod number_lines;
mod recognise;
mod rows;
mod source_code;
mod surroundings;
mod symbol_grid;
#[cfg(test)]
mod tests;
mod titles;
mod write;

pub(super) use digit_walls::begins_with_digit_walls;
pub(super) use recognise::{has_grid, has_rows_of_tiles};
pub(super) use rows::MAX_LINES;
pub(super) use source_code::is_comment;
pub(super) use symbol_grid::no_level_error;
pub(crate) use symbol_grid::{GridSymbol, SymbolGrid};
pub(crate) use write::{has_covered_ground, lost_detail_notes, to_grid};
