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

pub(super) use cells::no_level;
pub(crate) use cells::{Grid, Symbol};
pub(super) use digit_walls::begins_with_digit_walls;
pub(super) use literal::is_comment;
pub(super) use prose::{has_grid, has_rows_of_tiles};
pub(super) use rows::MOST_LINES;
pub(crate) use write::{hides_ground, losses, to_grid};
