//! Reads and writes bare grids: boards without a fixed header, in whatever form people type or paste them,
//! such as rows of characters, CSV, a Markdown table or an array in a program.
//!
//! Reading has two steps. First, `symbol_grid` cuts the text into cells without knowing what they mean:
//! `rows` finds the rows, `cell_split` divides them into cells, and `layout` removes the margins. Second,
//! `meanings` gives each symbol a meaning, from the user's instructions (the legend) or by guessing. Every
//! guess of either step becomes a note for the user.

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

pub(super) use cell_split::most_common;
pub(super) use digit_walls::begins_with_digit_walls;
pub(super) use goals::choose_goal;
pub(super) use meanings::ENDPOINT_LETTER_PAIRS;
pub(super) use recognise::{has_grid, has_rows_of_tiles};
pub(super) use rows::MAX_LINES;
pub(super) use source_code::is_comment;
pub(super) use symbol_grid::no_level_error;
pub(crate) use symbol_grid::{GridSymbol, SymbolGrid};
pub(crate) use write::{has_covered_ground, lost_detail_notes, to_grid};
