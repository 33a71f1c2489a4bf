//! Pixels as a texture for sprites.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// From RGBA that is not premultiplied.
pub fn texture_from_rgba(size: UVec2, pixels: Vec<u8>, sampler: ImageSampler) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image {
        sampler,
        ..Image::new(size, TextureDimension::D2, pixels, format, RenderAssetUsages::RENDER_WORLD)
    }
}
