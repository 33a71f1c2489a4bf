//! Crossing a stretch of ice in one go, where no figure is on it.

use crate::puzzle::CellId;

/// A set of spots, each as its number modulo 64. Two sets that share no bit share no spot.
#[derive(Clone, Copy, Default)]
pub struct CellMask(u64);

impl CellMask {
    #[inline(always)]
    pub fn of(spot: CellId) -> Self {
        Self(1 << (spot % u64::BITS))
    }

    #[inline(always)]
    pub fn with(self, spot: CellId) -> Self {
        Self(self.0 | Self::of(spot).0)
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
        onward: impl Fn(CellId) -> Option<CellId>,
        is_clear: impl Fn(CellId) -> bool,
    ) -> Self {
        let mut glide = Self { required_free_cells: CellMask::default(), last: from };
        while let Some(next) = onward(glide.last) {
            glide.required_free_cells = glide.required_free_cells.with(next);
            if !is_clear(next) {
                break;
            }
            glide.last = next;
        }
        glide
    }

    /// The spot from which the slide has to be followed step by step.
    #[inline(always)]
    pub fn skip(self, from: CellId, figures: CellMask) -> CellId {
        if self.required_free_cells.0 & figures.0 == 0 { self.last } else { from }
    }
}
