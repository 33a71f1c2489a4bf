//! Crossing a stretch of ice in one go, where no figure is on it.

use crate::puzzle::Spot;

/// A set of spots, each as its number modulo 64. Two sets that share no bit share no spot.
#[derive(Clone, Copy, Default)]
pub struct Crowd(u64);

impl Crowd {
    #[inline(always)]
    pub fn of(spot: Spot) -> Self {
        Self(1 << (spot % u64::BITS))
    }

    #[inline(always)]
    pub fn with(self, spot: Spot) -> Self {
        Self(self.0 | Self::of(spot).0)
    }
}

/// The start of a slide, for as long as it cannot stop unless a figure is in the way.
#[derive(Clone, Copy)]
pub struct Glide {
    /// The spots that it enters, and the one after them.
    needs_free: Crowd,
    last: Spot,
}

impl Glide {
    /// `onward` gives the next spot of the slide. `is_clear` says that it never ends at a spot of its own accord.
    pub fn new(from: Spot, onward: impl Fn(Spot) -> Option<Spot>, is_clear: impl Fn(Spot) -> bool) -> Self {
        let mut glide = Self { needs_free: Crowd::default(), last: from };
        while let Some(next) = onward(glide.last) {
            glide.needs_free = glide.needs_free.with(next);
            if !is_clear(next) {
                break;
            }
            glide.last = next;
        }
        glide
    }

    /// The spot from which the slide has to be followed step by step.
    #[inline(always)]
    pub fn skip(self, from: Spot, figures: Crowd) -> Spot {
        if self.needs_free.0 & figures.0 == 0 { self.last } else { from }
    }
}
