//! A clip, which is a copied part of a level.

use crate::puzzle::{Blueprint, Cell, Direction};

/// A rectangle that was copied from a level, with the fences round it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clip {
    /// The tiles, the figures, the goal, and the fences between the cells.
    pub blueprint: Blueprint,
    /// The fences round the rectangle, which a board cannot hold because they are on its outer edge. Each is
    /// given as a cell of the clip and one of its sides.
    pub border_fences: Vec<(Cell, Direction)>,
}

impl From<Blueprint> for Clip {
    fn from(blueprint: Blueprint) -> Self {
        Self { blueprint, border_fences: Vec::new() }
    }
}
