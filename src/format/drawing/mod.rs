//! Reads and writes line drawings: mazes whose walls are drawn between the cells. Each inner wall becomes a
//! fence. A *post* is a point where the corners of cells meet, and a *mark* is a symbol in a cell, such as
//! `S`.
//!
//! Reading has three steps. First, `recognise` finds the drawing in a text, and its [`Style`]. Second, the
//! module of that style (`posts`, `boxes`, `underscores` or `hex`) reads the walls and marks into a `Maze`.
//! Third, `level` chooses the start and the goal, and makes a [`Document`].

mod blocks;
mod boxes;
mod characters;
mod hex;
mod level;
mod line;
mod marks;
mod maze;
mod posts;
mod recognise;
#[cfg(test)]
mod tests;
mod underscores;
mod write;

pub(crate) use write::to_drawing;

use super::lines::Span;
use super::{Document, Legend, ReadError};

/// The way in which a drawing shows its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// Every post is drawn, as in `+--+` or `o---o`, and `|` is a wall.
    Posts,
    /// The walls are box-drawing characters, such as `┌─┐`.
    Boxes,
    /// `_` is a wall below a cell, and `|` is a wall beside it.
    Underscores,
    /// Each cell is a hexadecimal digit, which is the sum of its walls.
    Hex,
}

/// A line drawing that has been found in a text, but not read yet.
#[derive(Clone, Copy)]
pub(super) struct Drawing<'a> {
    /// The whole text.
    text: &'a str,
    /// The part of the text from the first line of the drawing to the last.
    span: Span<'a>,
    style: Style,
}

impl Drawing<'_> {
    /// Returns the document for the drawing, with a note on every guess.
    pub fn to_document(self, legend: &Legend) -> Result<Document, ReadError> {
        let maze = match self.style {
            Style::Posts => posts::read(self, legend),
            Style::Boxes => boxes::read(self, legend),
            Style::Underscores => underscores::read(self, legend),
            Style::Hex => hex::read(self, legend),
        };
        level::to_document(self, maze?)
    }
}
