//! Painting in several places at once.

use super::BoardTransform::{self, FlipHorizontal, FlipVertical};
use crate::puzzle::{Cell, Size, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MirrorMode {
    #[default]
    Off,
    LeftRight,
    TopBottom,
    FourWays,
    HalfTurn,
}

impl MirrorMode {
    pub const fn next(self) -> Self {
        match self {
            Self::Off => Self::LeftRight,
            Self::LeftRight => Self::TopBottom,
            Self::TopBottom => Self::FourWays,
            Self::FourWays => Self::HalfTurn,
            Self::HalfTurn => Self::Off,
        }
    }

    /// What painting `tile` on `cell` paints. That itself comes last, so it wins on an axis.
    pub fn mirrored_tiles(self, cell: Cell, tile: Tile, size: Size) -> impl Iterator<Item = (Cell, Tile)> {
        let images: &[&[BoardTransform]] = match self {
            Self::Off => &[&[]],
            Self::LeftRight => &[&[FlipHorizontal], &[]],
            Self::TopBottom => &[&[FlipVertical], &[]],
            Self::FourWays => &[&[FlipHorizontal, FlipVertical], &[FlipHorizontal], &[FlipVertical], &[]],
            Self::HalfTurn => &[&[FlipHorizontal, FlipVertical], &[]],
        };
        let flip = move |(cell, tile), flip: &BoardTransform| {
            (flip.apply_to_cell(cell, size), flip.apply_to_tile(tile))
        };
        images.iter().map(move |flips| flips.iter().fold((cell, tile), flip))
    }
}
