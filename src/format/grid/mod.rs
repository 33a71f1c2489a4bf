//! Bare grids, as people write them. The text is cut into cells without knowing what they mean, and then a
//! legend gives each symbol its meaning. Whatever either step guesses becomes a note.

mod cells;
mod layout;
mod literal;
mod meanings;
mod numbers;
mod rows;
mod split;
#[cfg(test)]
mod tests;
mod titles;
mod write;

pub(crate) use cells::{Grid, Symbol};
pub(super) use literal::is_comment;
pub(crate) use write::{hides_ground, losses, to_grid};
