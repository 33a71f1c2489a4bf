//! All that decides which pictures a cell has.

use super::patch::{CornerMask, PatchKind};
use super::sprite::SpriteKind;
use crate::puzzle::{Board, Cell, Tile};

/// The corners after the last row and column have a look too, and no tile.
#[derive(Clone, Copy, PartialEq)]
pub struct CellAppearance {
    pub tile: Option<Tile>,
    /// What is round its top left corner.
    pub ground: SpriteKind,
    pub water: CornerMask,
    pub mud: CornerMask,
}

impl CellAppearance {
    /// `open` is the board's open ground, which shows round the edges of walls and water.
    pub fn of(board: &Board, open: Tile, cell: Cell) -> Self {
        let tile = |cell| board.size().contains(cell).then(|| board.tile(cell));
        let round = [-1, 0].map(|rows| [-1, 0].map(|cols| tile(cell.offset((rows, cols))).unwrap_or(open)));
        let patch = |patch| round.map(|row| row.map(|tile| PatchKind::of(tile) == Some(patch)));
        let beneath = |tile| if matches!(tile, Tile::Wall | Tile::Moat) { open } else { tile };
        let ground = SpriteKind::Ground {
            ice: round.map(|row| row.map(|tile| beneath(tile) == Tile::Ice)),
            walls: patch(PatchKind::Wall),
            is_odd: !(cell.row + cell.col).is_multiple_of(2),
        };
        Self { tile: tile(cell), ground, water: patch(PatchKind::Water), mud: patch(PatchKind::Mud) }
    }

    pub fn without_tile(self) -> Self {
        Self { tile: None, ..self }
    }
}
