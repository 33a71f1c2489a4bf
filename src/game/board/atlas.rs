//! The textures that a board's sprites are cut from.

use bevy::asset::RenderAssetUsages;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::Scene;
use super::art::{Art, flat_colour};
use crate::game::ui::{Contrast, Illustration, Palette};

const COLUMNS: usize = 6;
/// Keeps the atlas within what every graphics card can hold.
const LARGEST_SIDE: u32 = 512;

/// Every picture of a board, at one size.
pub(super) struct Atlas {
    pub image: Handle<Image>,
    side: u32,
    contrast: Contrast,
    slots: Vec<Art>,
}

impl Atlas {
    /// The atlas in `slot`, drawn afresh if it is of another size or contrast.
    pub fn refresh<'a>(
        slot: &'a mut Option<Self>,
        side: u32,
        contrast: Contrast,
        images: &mut Assets<Image>,
    ) -> &'a Self {
        let side = side.clamp(1, LARGEST_SIDE);
        slot.take_if(|atlas| (atlas.side, atlas.contrast) != (side, contrast));
        slot.get_or_insert_with(|| {
            let slots: Vec<Art> = Art::on_boards().collect();
            let (line, rows) = (side as usize * 4, slots.len().div_ceil(COLUMNS));
            let mut pixels = vec![0; line * COLUMNS * rows * side as usize];
            for (place, art) in slots.iter().enumerate() {
                for (y, source) in art.pixels(side, contrast).chunks(line).enumerate() {
                    let start = ((place / COLUMNS * side as usize + y) * COLUMNS + place % COLUMNS) * line;
                    pixels[start..start + line].copy_from_slice(source);
                }
            }
            Self {
                image: images.add(image(side * COLUMNS as u32, side * rows as u32, pixels)),
                side,
                contrast,
                slots,
            }
        })
    }

    /// Where `art` is in the image.
    pub fn rect(&self, art: Art) -> Rect {
        let place = self.slots.iter().position(|&slot| slot == art).unwrap_or(0);
        let corner = Vec2::new((place % COLUMNS) as f32, (place / COLUMNS) as f32) * self.side as f32;
        Rect::from_corners(corner, corner + self.side as f32)
    }
}

/// The whole board at one pixel a cell, for when there are too many cells to give each a sprite.
pub(super) fn overview(scene: &Scene, contrast: Contrast) -> Image {
    let (size, palette) = (scene.board.size(), Palette::with(contrast));
    let pixels = size.cells().flat_map(|cell| flat_colour(scene.tile(cell), palette).to_array()).collect();
    image(size.cols().into(), size.rows().into(), pixels)
}

fn image(width: u32, height: u32, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    let sampler =
        ImageSamplerDescriptor { min_filter: ImageFilterMode::Linear, ..ImageSamplerDescriptor::nearest() };
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
