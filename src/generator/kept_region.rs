//! A part of the board that the level generator must leave as the designer drew it.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Blueprint, Cell, Direction, Endpoint, Fence, TileKind};

/// A rectangle of the board that the generator does not change, with the start, the goal and the companions
/// that are in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptRegion {
    /// What is in the rectangle. Its cells are counted from the rectangle's top left corner.
    pub content: Blueprint,
    /// The rectangle's top left cell on the board.
    pub top_left: Cell,
}

impl KeptRegion {
    /// Returns whether this cell of the board is in the rectangle.
    pub(super) fn contains(&self, cell: Cell) -> bool {
        let local = cell.offset((-(self.top_left.row as i16), -(self.top_left.col as i16)));
        self.content.board.size().contains(local)
    }

    /// Returns whether the rectangle has a tile of `kind`.
    pub(super) fn has_kind(&self, kind: TileKind) -> bool {
        (kind == TileKind::Fence && self.content.board.has_fences())
            || self.content.board.tiles().any(|(_, tile)| tile.kind() == Some(kind))
    }

    /// Writes the rectangle's content into `blueprint`. The rectangle's companions replace the first
    /// companions of `blueprint`, which must have at least as many.
    pub(super) fn restore(&self, blueprint: &mut Blueprint) {
        for (cell, tile) in self.content.board.tiles() {
            blueprint.board.set(self.to_board(cell), tile);
            let is_inside = |&side: &Direction| self.content.board.size().contains(cell.step(side));
            for side in Direction::ALL.into_iter().filter(is_inside) {
                let is_fenced = self.content.board.has_fence(cell, side);
                blueprint.board.set_fence(Fence::new(self.to_board(cell), side), is_fenced);
            }
        }
        for endpoint in Endpoint::BOTH {
            if let Some(cell) = self.content.endpoint(endpoint) {
                blueprint.set_endpoint(endpoint, self.to_board(cell));
            }
        }
        for (companion, &cell) in blueprint.companions.iter_mut().zip(&self.content.companions) {
            *companion = self.to_board(cell);
        }
    }

    /// Returns whether the start, the goal or a companion of `blueprint` has moved into the rectangle from
    /// outside.
    pub(super) fn has_extra_figure_or_goal(&self, blueprint: &Blueprint) -> bool {
        let markers = |blueprint: &Blueprint| {
            [blueprint.start, blueprint.goal].into_iter().flatten().chain(blueprint.companions.clone())
        };
        markers(blueprint).filter(|&cell| self.contains(cell)).count() > markers(&self.content).count()
    }

    /// Returns the rectangle's bottom right cell on the board.
    pub(super) fn bottom_right(&self) -> Cell {
        self.to_board(self.content.board.size().opposite_cell(Cell::new(0, 0)))
    }

    /// Converts a cell of the content to a cell of the board.
    fn to_board(&self, cell: Cell) -> Cell {
        cell.offset((self.top_left.row as i16, self.top_left.col as i16))
    }
}
