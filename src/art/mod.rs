//! The game's art, and pictures of levels that are made of it. None of it needs a window.

pub(crate) mod colour;
mod land;
mod look;
mod patch;
mod picture;
mod runs;
mod sprite;
mod stencil;

pub(crate) use colour::Rgb;
pub(crate) use land::Land;
pub(crate) use look::Look;
pub(crate) use patch::{Corner, Patch};
pub(crate) use picture::Picture;
pub(crate) use runs::{Run, lanes, runs, strokes};
pub(crate) use sprite::Art;
pub(crate) use stencil::{Stencil, high_contrast_style_sheet, rasterise};
