//! Everything that decides which sprites a cell has.

use super::fence::FencePost;
use super::patch::{CornerMask, PatchKind};
use super::sprite::SpriteKind;
use crate::puzzle::{Board, Cell, Tile};

/// What is drawn on a cell and on its top left corner. The cells just past the last row and column have an
/// appearance too, for their corners.
#[derive(Clone, Copy, PartialEq)]
pub struct CellAppearance {
    /// The cell's tile, or `None` off the board.
    pub tile: Option<Tile>,
    /// The [`SpriteKind::Ground`] on the corner, which shows floor, ice and walls.
    pub ground: SpriteKind,
    /// Which of the four cells at the corner are moats.
    pub water: CornerMask,
    /// Which of the four cells at the corner are rough ground.
    pub mud: CornerMask,
    /// The post on the corner, if a fence ends there.
    pub fence: Option<FencePost>,
}

impl CellAppearance {
    /// Returns the appearance of `cell`. `default_ground` is [`Board::default_ground`], which is too slow to
    /// find for each cell. That tile is drawn under walls and moats, and is visible at their edges.
    pub fn of(board: &Board, default_ground: Tile, cell: Cell) -> Self {
        let tile = |cell| board.size().contains(cell).then(|| board.tile(cell));
        let around =
            [-1, 0].map(|rows| [-1, 0].map(|cols| tile(cell.offset((rows, cols))).unwrap_or(default_ground)));
        let patch = |patch| around.map(|row| row.map(|tile| PatchKind::of(tile) == Some(patch)));
        let has_ice = |tile| match PatchKind::of(tile) {
            Some(PatchKind::Wall | PatchKind::Water) => default_ground == Tile::Ice,
            Some(PatchKind::Mud) | None => tile == Tile::Ice,
        };
        let ground = SpriteKind::Ground {
            ice: around.map(|row| row.map(has_ice)),
            walls: patch(PatchKind::Wall),
            is_odd: !(cell.row + cell.col).is_multiple_of(2),
        };
        let (water, mud) = (patch(PatchKind::Water), patch(PatchKind::Mud));
        Self { tile: tile(cell), ground, water, mud, fence: FencePost::at(board, cell) }
    }
}
