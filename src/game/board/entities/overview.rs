//! The whole board at one pixel a cell, for when too many cells are in view to give each an entity.

use bevy::camera::visibility::RenderLayers;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::sprite::Anchor;

use crate::game::board::scene::{BoardScene, CurrentTiles};
use crate::game::board::tile_art::flat_colour;
use crate::game::board::viewport::BoardViewport;
use crate::game::platform::Preferences;
use crate::game::ui::{Contrast, Palette, texture_from_rgba};

/// Holds what its texture shows.
#[derive(Component)]
pub struct BoardOverview(CurrentTiles, Contrast);

pub fn update_overviews(
    boards: Query<(Entity, &BoardScene, &BoardViewport, &RenderLayers)>,
    mut overviews: Query<(Entity, &ChildOf, &BoardOverview, &mut Visibility)>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let contrast = Contrast::from_settings(&preferences);
    for (board, BoardScene { tiles: terrain, .. }, lens, layer) in &boards {
        let is_wanted = lens.is_laid_out() && lens.tiled_region().is_none();
        if let Some((entity, _, shown, mut visibility)) =
            overviews.iter_mut().find(|(_, of, ..)| of.parent() == board)
        {
            // It is kept while it is out of sight, for the next zoom out.
            visibility.set_if_neq(if is_wanted { Visibility::Inherited } else { Visibility::Hidden });
            if !is_wanted || (&shown.0, shown.1) == (terrain, contrast) {
                continue;
            }
            commands.entity(entity).despawn();
        }
        if is_wanted {
            let (size, palette) = (terrain.board.size(), Palette::for_contrast(contrast));
            let pixels =
                size.cells().flat_map(|cell| flat_colour(terrain.tile(cell), palette).to_array()).collect();
            let smooth_when_shrunk = ImageSamplerDescriptor {
                min_filter: ImageFilterMode::Linear,
                ..ImageSamplerDescriptor::nearest()
            };
            let extent = UVec2::new(size.cols().into(), size.rows().into());
            let image =
                images.add(texture_from_rgba(extent, pixels, ImageSampler::Descriptor(smooth_when_shrunk)));
            let custom_size = Some(extent.as_vec2());
            commands.spawn((
                Name::new("Overview"),
                BoardOverview(terrain.clone(), contrast),
                Sprite { image, custom_size, ..default() },
                Anchor::TOP_LEFT,
                layer.clone(),
                ChildOf(board),
            ));
        }
    }
}
