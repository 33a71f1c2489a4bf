//! Mirrored painting, which paints symmetrical cells together.

use super::BoardTransform::{self, FlipHorizontal, FlipVertical};
use crate::puzzle::{Cell, Size, Tile};

/// The symmetry that painting keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MirrorMode {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    /// Both left to right and top to bottom.
    FourWays,
    /// The board looks the same after a rotation by 180°.
    HalfTurn,
}

impl MirrorMode {
    /// Returns the mode that follows this mode when the user cycles through them.
    pub const fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::FourWays,
            Self::FourWays => Self::HalfTurn,
            Self::HalfTurn => Self::Off,
        }
    }

    /// Returns each cell and tile to paint when the user paints `tile` on `cell`. The original comes last, so
    /// it overwrites a mirror image that falls on the same cell.
    pub fn mirrored_tiles(self, cell: Cell, tile: Tile, size: Size) -> impl Iterator<Item = (Cell, Tile)> {
        // Each image is given by the flips that lead to it.
        let images: &[&[BoardTransform]] = match self {
            Self::Off => &[&[]],
            Self::LeftRight => &[&[FlipHorizontal], &[]],
            Self::TopBottom => &[&[FlipVertical], &[]],
            Self::FourWays => &[&[FlipHorizontal, FlipVertical], &[FlipHorizontal], &[FlipVertical], &[]],
            Self::HalfTurn => &[&[FlipHorizontal, FlipVertical], &[]],
        };
        let apply =
            move |(cell, tile), flip: &BoardTransform| (flip.map_cell(cell, size), flip.map_tile(tile));
        images.iter().map(move |flips| flips.iter().fold((cell, tile), apply))
    }
}
