//! The colours that the window and exported pictures share.

use std::fmt;

/// `0xRRGGBB`. It displays as CSS has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub u32);

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

pub const BEST_ROUTE: Rgb = Rgb(0x2f7fd9);
/// The routes of the first, second and third companion, which match their roofs.
pub const COMPANION_ROUTES: [Rgb; 3] = [Rgb(0x23794d), Rgb(0x8a4fc0), Rgb(0x8c5f0c)];
pub const GEM: Rgb = Rgb(0xc53fa4);
pub const ICE: Rgb = Rgb(0xcee8f6);
pub const MAGIC: Rgb = Rgb(0x6a55b8);
pub const SENTRY: Rgb = Rgb(0xb02c42);
pub const WOOD: Rgb = Rgb(0x8c6239);
