//! The game's art, and the exported pictures of levels that are made from it. Nothing here needs a window.
//!
//! Lengths are in the units of the SVG files, 64 to a cell, unless a name says otherwise.

// A new tile or piece must cause a compiler error in each match, so no match may have a wildcard.
#![warn(clippy::wildcard_enum_match_arm)]

mod appearance;
pub(crate) mod colour;
mod fence;
mod land;
mod patch;
mod picture;
mod segments;
mod sprite;
mod svg_layer;

pub(crate) use crate::puzzle::Land;
pub(crate) use appearance::CellAppearance;
pub(crate) use colour::Rgb;
pub(crate) use fence::{FencePost, FenceRun, fence_runs};
pub(crate) use patch::{CornerMask, PatchKind};
pub(crate) use picture::LevelPicture;
pub(crate) use segments::{RouteSegment, jump_curve_scale, lane_offsets, merge_segments, route_segments};
pub(crate) use sprite::SpriteKind;
pub(crate) use svg_layer::{CELL_UNITS, SvgLayer, high_contrast_style_sheet, rasterise};
