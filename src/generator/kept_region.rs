//! A part of the board that the search leaves as the designer drew it.

use crate::puzzle::{Blueprint, Cell, Endpoint, Level, TileKind};

/// A rectangle with its tiles, and with the flag and figures that are in it.
#[derive(Clone, Debug)]
pub struct KeptRegion {
    /// What is in the rectangle.
    pub content: Blueprint,
    /// Where its top left cell lies.
    pub top_left: Cell,
}

impl KeptRegion {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.content.board.size().contains(self.to_local(cell))
    }

    pub(super) fn has_kind(&self, kind: TileKind) -> bool {
        self.content.board.tiles().any(|(_, tile)| tile.kind() == Some(kind))
    }

    /// Puts it back as it was. Its companions become the first of `plan`'s, which must have as many.
    pub(super) fn restore(&self, plan: &mut Blueprint) {
        for (cell, tile) in self.content.board.tiles() {
            plan.board.set(self.to_board(cell), tile);
        }
        for which in Endpoint::BOTH {
            if let Some(cell) = self.content.endpoint(which) {
                plan.set_endpoint(which, self.to_board(cell));
            }
        }
        for (companion, &cell) in plan.companions.iter_mut().zip(&self.content.companions) {
            *companion = self.to_board(cell);
        }
    }

    /// Whether a figure or the flag has moved into it.
    pub(super) fn has_extra_figure_or_goal(&self, level: &Level) -> bool {
        let markers =
            |plan: &Blueprint| [plan.start, plan.goal].into_iter().flatten().chain(plan.companions.clone());
        markers(level.blueprint()).filter(|&cell| self.contains(cell)).count()
            > markers(&self.content).count()
    }

    fn to_local(&self, cell: Cell) -> Cell {
        cell.offset((-(self.top_left.row as i16), -(self.top_left.col as i16)))
    }

    pub(super) fn to_board(&self, cell: Cell) -> Cell {
        cell.offset((self.top_left.row as i16, self.top_left.col as i16))
    }
}
