//! Bare grids, as people write them. The text is cut into cells without knowing what they mean, and then a
//! legend gives each symbol its meaning. Whatever either step guesses becomes a note.

mod cells;
mod digit_walls;
mod goals;
mod layout;
mod literal;
mod markdown;
mod meanings;
mod numbers;
mod prose;
mod rows;
mod split;
mod surroundings;
#[cfg(test)]
mod tests;
mod titles;
mod write;

pub(super) use cells::no_level_error;
pub(crate) use cells::{GridSymbol, SymbolGrid};
pub(super) use digit_walls::begins_with_digit_walls;
pub(super) use literal::is_comment;
pub(super) use prose::{has_grid, has_rows_of_tiles};
pub(super) use rows::MAX_LINES;
pub(crate) use write::{has_covered_ground, lost_detail_notes, to_grid};
