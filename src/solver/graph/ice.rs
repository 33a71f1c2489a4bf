//! Shortcuts that cross a stretch of ice in one step, if no figure is on it.
//!
//! A slide cannot stop on ice unless it is blocked, so the far end of the stretch is worked out in advance.
//! One comparison of two bit masks shows that no figure is in the way. If the masks overlap, the slide is
//! followed cell by cell.

use crate::puzzle::CellId;

/// An approximate set of cells, with a bit for each id modulo 64. Two sets that share no bit share no cell,
/// but a shared bit may come from different cells.
#[derive(Clone, Copy, Default)]
pub struct CellMask(u64);

impl CellMask {
    /// Returns the set of one cell.
    #[inline(always)]
    pub fn of(cell: CellId) -> Self {
        Self(1 << (cell % u64::BITS))
    }

    /// Returns the set with `cell` added.
    #[inline(always)]
    pub fn with(self, cell: CellId) -> Self {
        Self(self.0 | Self::of(cell).0)
    }
}

/// The first part of a slide, in which it cannot stop unless a figure is in the way.
#[derive(Clone, Copy)]
pub struct IceShortcut {
    /// The cells that this part enters, and the cell after them.
    required_free_cells: CellMask,
    /// The last cell of this part.
    last: CellId,
}

impl IceShortcut {
    /// Follows the slide from `from`. `next_cell` returns the cell after a cell. `is_slid_over` returns
    /// whether the slide always continues past a cell when no figure blocks it.
    pub fn new(
        from: CellId,
        next_cell: impl Fn(CellId) -> Option<CellId>,
        is_slid_over: impl Fn(CellId) -> bool,
    ) -> Self {
        let mut shortcut = Self { required_free_cells: CellMask::default(), last: from };
        while let Some(next) = next_cell(shortcut.last) {
            shortcut.required_free_cells = shortcut.required_free_cells.with(next);
            if !is_slid_over(next) {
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
