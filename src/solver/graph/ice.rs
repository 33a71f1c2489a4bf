//! Crossing a stretch of ice in one go, where no figure is on it.

use crate::puzzle::CellId;

/// A set of spots, each as its number modulo 64. Two sets that share no bit share no spot.
#[derive(Clone, Copy, Default)]
pub struct CellMask(u64);

impl CellMask {
    #[inline(always)]
    pub fn of(cell: CellId) -> Self {
        Self(1 << (cell % u64::BITS))
    }

    #[inline(always)]
    pub fn with(self, cell: CellId) -> Self {
        Self(self.0 | Self::of(cell).0)
    }
}

/// The start of a slide, for as long as it cannot stop unless a figure is in the way.
#[derive(Clone, Copy)]
pub struct IceShortcut {
    /// The spots that it enters, and the one after them.
    required_free_cells: CellMask,
    last: CellId,
}

impl IceShortcut {
    /// `onward` gives the next spot of the slide. `is_clear` says that it never ends at a spot of its own accord.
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

    /// The spot from which the slide has to be followed step by step.
    #[inline(always)]
    pub fn skip(self, from: CellId, figures: CellMask) -> CellId {
        if self.required_free_cells.0 & figures.0 == 0 { self.last } else { from }
    }
}
