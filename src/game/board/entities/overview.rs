//! The overview: one sprite that shows a whole board with one pixel for each cell. It takes the place of the
//! tile entities when too many cells are in view, or when the cells are too small for their pictures.

use bevy::camera::visibility::RenderLayers;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::game::board::{BoardScene, BoardViewport, scene::CurrentTiles, tile_art::flat_colour};
use crate::game::platform::Preferences;
use crate::game::ui::{Contrast, Palette, texture_from_rgba};

/// Marks the overview of a board, and holds the tiles and the contrast that its texture was made for.
#[derive(Component)]
pub struct BoardOverview(CurrentTiles, Contrast);

/// Shows or hides each board's overview, and replaces it if it is needed and out of date.
pub fn update_overviews(
    boards: Query<(Entity, &BoardScene, &BoardViewport, &RenderLayers)>,
    mut overviews: Query<(Entity, &ChildOf, &BoardOverview, &mut Visibility)>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let contrast = Contrast::from_settings(&preferences);
    for (board, BoardScene { tiles, .. }, viewport, layer) in &boards {
        let is_needed = viewport.is_laid_out() && viewport.tiled_region().is_none();
        let existing = overviews.iter_mut().find(|(_, child_of, ..)| child_of.parent() == board);
        if let Some((entity, _, shown, mut visibility)) = existing {
            // An overview that is not needed is kept for the next time that the user zooms out.
            visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
            if !is_needed || (&shown.0, shown.1) == (tiles, contrast) {
                continue;
            }
            commands.entity(entity).despawn();
        }
        if is_needed {
            let image = overview_image(tiles, Palette::for_contrast(contrast));
            let sprite =
                Sprite { custom_size: Some(image.size_f32()), image: images.add(image), ..default() };
            let overview = (Name::new("Overview"), BoardOverview(tiles.clone(), contrast));
            commands.spawn((overview, sprite, Anchor::TOP_LEFT, layer.clone(), ChildOf(board)));
        }
    }
}

fn overview_image(tiles: &CurrentTiles, palette: &Palette) -> Image {
    let size = tiles.board.size();
    let pixels = size.cells().flat_map(|cell| flat_colour(tiles.tile(cell), palette).to_array()).collect();
    // The texture is smoothed when it is shrunk, but keeps sharp edges when it is enlarged.
    let mut sampler = ImageSamplerDescriptor::nearest();
    sampler.min_filter = ImageFilterMode::Linear;
    let size = UVec2::new(size.cols().into(), size.rows().into());
    texture_from_rgba(size, pixels, ImageSampler::Descriptor(sampler))
}
