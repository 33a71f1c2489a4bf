//! The game's art, and pictures of levels that are made of it. None of it needs a window.

mod appearance;
pub(crate) mod colour;
mod land;
mod patch;
mod picture;
mod segments;
mod sprite;
mod svg_layer;

pub(crate) use appearance::CellAppearance;
pub(crate) use colour::Rgb;
pub(crate) use land::Land;
pub(crate) use patch::{CornerMask, PatchKind};
pub(crate) use picture::LevelPicture;
pub(crate) use segments::{RouteSegment, lane_offsets, merge_segments, route_segments};
pub(crate) use sprite::SpriteKind;
pub(crate) use svg_layer::{SvgLayer, high_contrast_style_sheet, rasterise};
