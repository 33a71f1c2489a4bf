//! Shortcuts that let a search cross a line of ice cells at once, if no figure is on them.
//!
//! A slide cannot stop on ice unless it is blocked, so the far end of the line is worked out in advance. One
//! comparison of two bit masks shows that no figure is in the way. If the masks overlap, the slide is
//! followed cell by cell.

use super::TileTable;
use crate::puzzle::{CellId, Direction};

/// An approximate set of cells, with a bit for each id modulo 64. Two sets that share no bit share no cell,
/// but a shared bit may come from different cells.
#[derive(Clone, Copy, Default)]
pub struct CellMask(u64);

impl CellMask {
    /// Returns the set with `cell` added.
    #[inline(always)]
    pub fn with(self, cell: CellId) -> Self {
        Self(self.0 | 1 << (cell % u64::BITS))
    }
}

/// The first part of a slide, in which it cannot stop unless a figure is in the way.
#[derive(Clone, Copy)]
pub struct IceShortcut {
    /// The cells that must have no figure on them: those that this part enters, and the cell after them.
    required_free_cells: CellMask,
    /// The last cell of this part.
    last: CellId,
}

impl IceShortcut {
    /// Follows the slide in `direction` from `from`, for as long as it is on ice and neither a tile nor a
    /// sentry could stop it there.
    ///
    /// `neighbours` is the [`neighbour_table`](super::tile_table::neighbour_table). For each cell and
    /// direction it gives the next cell beyond any moat, so the slide crosses moats too.
    pub fn new(tiles: &TileTable, neighbours: &[[CellId; 4]], from: CellId, direction: Direction) -> Self {
        let neighbour = |id: CellId| neighbours[id as usize][direction as usize];
        let next_cell = |id| tiles.links(id).has_exit(direction).then(|| neighbour(id));
        let mut shortcut = Self { required_free_cells: CellMask::default(), last: from };
        while let Some(next) = next_cell(shortcut.last) {
            shortcut.required_free_cells = shortcut.required_free_cells.with(next);
            let is_free = |after| tiles.properties(after).sentry_bit == 0;
            if !(tiles.properties(next).is_slippery && next_cell(next).is_some_and(is_free)) {
                break;
            }
            shortcut.last = next;
        }
        shortcut
    }

    /// Returns the cell from which the slide must be followed cell by cell. That is `from` if one of
    /// `figures` may be in the way.
    #[inline(always)]
    pub fn skip(self, from: CellId, figures: CellMask) -> CellId {
        if self.required_free_cells.0 & figures.0 == 0 { self.last } else { from }
    }
}
