//! The texture that a board's sprites are cut from. It is drawn afresh for each size of cell.

use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::RenderLayers;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::art::Art;
use super::lens::Lens;
use super::parts::Picture;
use crate::game::platform::Preferences;
use crate::game::ui::{Contrast, Illustration};

const COLUMNS: usize = 6;
/// Keeps the atlas within what every graphics card can hold.
const LARGEST_SIDE: u32 = 512;

/// The handles stay the same while what is behind them changes, so zooming touches no sprite.
#[derive(Component)]
pub(super) struct Atlas {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    drawn: Option<(u32, Contrast)>,
}

impl Atlas {
    pub fn new(images: &Assets<Image>, layouts: &Assets<TextureAtlasLayout>) -> Self {
        Self { image: images.reserve_handle(), layout: layouts.reserve_handle(), drawn: None }
    }
}

pub(super) fn redraw_atlases(
    mut boards: Query<(&Lens, &mut Atlas)>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) -> Result {
    let contrast = Contrast::chosen_in(&preferences);
    for (lens, mut atlas) in boards.iter_mut().filter(|(lens, _)| lens.is_laid_out()) {
        let side = ((lens.figure_side() * lens.pixels_per_point()).round() as u32).clamp(1, LARGEST_SIDE);
        if atlas.drawn != Some((side, contrast)) {
            atlas.drawn = Some((side, contrast));
            let (image, layout) = draw(side, contrast);
            images.insert(&atlas.image, image)?;
            layouts.insert(&atlas.layout, layout)?;
        }
    }
    Ok(())
}

fn draw(side: u32, contrast: Contrast) -> (Image, TextureAtlasLayout) {
    let rows = Art::on_boards().count().div_ceil(COLUMNS);
    let line = side as usize * 4;
    let mut pixels = vec![0; line * COLUMNS * rows * side as usize];
    for (place, art) in Art::on_boards().enumerate() {
        for (y, source) in art.pixels(side, contrast).chunks(line).enumerate() {
            let start = ((place / COLUMNS * side as usize + y) * COLUMNS + place % COLUMNS) * line;
            pixels[start..start + line].copy_from_slice(source);
        }
    }
    let layout = TextureAtlasLayout::from_grid(UVec2::splat(side), COLUMNS as u32, rows as u32, None, None);
    (texture(layout.size.x, layout.size.y, pixels), layout)
}

/// Gives each picture its sprite, for its own board's camera alone.
pub(super) fn cut_sprites(
    mut parts: Query<(Entity, &Picture, &ChildOf, Option<&mut Sprite>), Changed<Picture>>,
    boards: Query<(&Atlas, &RenderLayers)>,
    mut commands: Commands,
) {
    for (entity, picture, board, sprite) in &mut parts {
        let Ok((atlas, layer)) = boards.get(board.parent()) else { continue };
        let index = Art::on_boards().position(|art| art == picture.0).unwrap_or(0);
        let cutting = TextureAtlas { layout: atlas.layout.clone(), index };
        if let Some(mut sprite) = sprite {
            sprite.texture_atlas = Some(cutting);
        } else {
            let sprite = Sprite {
                custom_size: Some(Vec2::ONE),
                ..Sprite::from_atlas_image(atlas.image.clone(), cutting)
            };
            commands.entity(entity).insert((sprite, layer.clone()));
        }
    }
}

pub(super) fn texture(width: u32, height: u32, pixels: Vec<u8>) -> Image {
    let size = Extent3d { width, height, depth_or_array_layers: 1 };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    let sampler =
        ImageSamplerDescriptor { min_filter: ImageFilterMode::Linear, ..ImageSamplerDescriptor::nearest() };
    image.sampler = ImageSampler::Descriptor(sampler);
    image
}
