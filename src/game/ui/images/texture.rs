//! Turns pixels into a texture for Bevy sprites.

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

/// Creates a texture of `size` pixels from RGBA bytes whose alpha is not premultiplied.
pub fn texture_from_rgba(size: UVec2, pixels: Vec<u8>, sampler: ImageSampler) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = Image::new(size, TextureDimension::D2, pixels, format, RenderAssetUsages::RENDER_WORLD);
    Image { sampler, ..image }
}
