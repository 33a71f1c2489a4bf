//! Mirrored painting, which paints symmetrical cells together.

use crate::puzzle::BoardTransform::{self, FlipHorizontal, FlipVertical};
use crate::puzzle::{Cell, Fence, Size, Tile};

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
        let apply =
            move |(cell, tile), flip: &BoardTransform| (flip.map_cell(cell, size), flip.map_tile(tile));
        self.images().iter().map(move |flips| flips.iter().fold((cell, tile), apply))
    }

    /// Returns `fence`, which must be inside the board, and its mirror images.
    pub(super) fn mirrored_fences(self, fence: Fence, size: Size) -> impl Iterator<Item = Fence> {
        let apply = move |fence, flip: &BoardTransform| flip.map_fence(fence, size);
        self.images().iter().map(move |flips| flips.iter().fold(fence, apply))
    }

    /// Returns each image as the flips that lead to it. The last is the original, which needs none.
    fn images(self) -> &'static [&'static [BoardTransform]] {
        match self {
            Self::Off => &[&[]],
            Self::LeftRight => &[&[FlipHorizontal], &[]],
            Self::TopBottom => &[&[FlipVertical], &[]],
            Self::FourWays => &[&[FlipHorizontal, FlipVertical], &[FlipHorizontal], &[FlipVertical], &[]],
            Self::HalfTurn => &[&[FlipHorizontal, FlipVertical], &[]],
        }
    }
}
