//! The colours that the window and exported pictures share. A *flat colour* fills a whole cell in place of
//! the tile's sprite, where cells are too small for sprites.

use std::fmt;

use crate::puzzle::limits::MAX_COMPANIONS;

/// A colour as `0xRRGGBB`. It displays in the form `#rrggbb`, for CSS and SVG.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub u32);

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// The colour of a best route, and of the hero's route in an exported picture.
pub const BEST_ROUTE: Rgb = Rgb(0x2f7fd9);
/// The colour of each companion's route, which matches the roof in its sprite.
pub const COMPANION_ROUTES: [Rgb; MAX_COMPANIONS] =
    [Rgb(0x23794d), Rgb(0x8a4fc0), Rgb(0x8c5f0c), Rgb(0xb8336a)];
/// The colour of a gem where tiles are drawn in flat colours.
pub const GEM: Rgb = Rgb(0xc53fa4);
/// The flat colour of ice.
pub const ICE: Rgb = Rgb(0xcee8f6);
/// The flat colour of a shrine.
pub const MAGIC: Rgb = Rgb(0x6a55b8);
/// The flat colour of a sentry.
pub const SENTRY: Rgb = Rgb(0xb02c42);
/// The flat colour of rough ground, one-ways, levers and gates in an exported picture.
pub const WOOD: Rgb = Rgb(0x8c6239);
