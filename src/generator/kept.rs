//! A part of the board that the search leaves as the designer drew it.

use crate::puzzle::{Blueprint, Cell, Endpoint, Level, TileKind};

/// A rectangle with its tiles, and with the flag and figures that are in it.
#[derive(Clone, Debug)]
pub struct Kept {
    /// What is in the rectangle.
    pub part: Blueprint,
    /// Where its top left cell lies.
    pub corner: Cell,
}

impl Kept {
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.part.board.size().contains(self.local(cell))
    }

    pub(super) fn has(&self, kind: TileKind) -> bool {
        self.part.board.tiles().any(|(_, tile)| tile.kind() == Some(kind))
    }

    /// Puts it back as it was. Its companions become the first of `plan`'s, which must have as many.
    pub(super) fn impose(&self, plan: &mut Blueprint) {
        for (cell, tile) in self.part.board.tiles() {
            plan.board.set(self.global(cell), tile);
        }
        for which in Endpoint::BOTH {
            if let Some(cell) = self.part.endpoint(which) {
                plan.set_endpoint(which, self.global(cell));
            }
        }
        for (companion, &cell) in plan.companions.iter_mut().zip(&self.part.companions) {
            *companion = self.global(cell);
        }
    }

    /// Whether a figure or the flag has moved into it.
    pub(super) fn is_invaded(&self, level: &Level) -> bool {
        let markers =
            |plan: &Blueprint| [plan.start, plan.goal].into_iter().flatten().chain(plan.companions.clone());
        markers(level.blueprint()).filter(|&cell| self.contains(cell)).count() > markers(&self.part).count()
    }

    fn local(&self, cell: Cell) -> Cell {
        cell.offset((-(self.corner.row as i16), -(self.corner.col as i16)))
    }

    pub(super) fn global(&self, cell: Cell) -> Cell {
        cell.offset((self.corner.row as i16, self.corner.col as i16))
    }
}
