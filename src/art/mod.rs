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
pub(crate) use look::CellAppearance;
pub(crate) use patch::{CornerMask, PatchKind};
pub(crate) use picture::LevelPicture;
pub(crate) use runs::{RouteSegment, lane_offsets, merge_segments, route_segments};
pub(crate) use sprite::SpriteKind;
pub(crate) use stencil::{SvgLayer, high_contrast_style_sheet, rasterise};
