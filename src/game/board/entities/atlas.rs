//! The textures that a board's sprites are cut from. They hold the pictures that the board has
//! needed, and are drawn afresh for each size of cell.

use std::time::Duration;

use bevy::camera::visibility::RenderLayers;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, ParallelSlice};
use bevy::window::RequestRedraw;

use super::BoardSprite;
use crate::art::{Land, SpriteKind};
use crate::game::board::viewport::BoardViewport;
use crate::game::platform::Preferences;
use crate::game::ui::{Contrast, Illustration, texture_from_rgba};
use crate::puzzle::Tile;

/// Keeps the atlas within what every graphics card can hold.
const MAX_SPRITE_PIXELS: u32 = 480;
/// In the middle of a zoom the pictures are only stretched, as drawing them all takes a frame or two.
const REDRAW_DELAY: Duration = Duration::from_millis(200);

/// Tiles lie on whole pixels, and are quickest to draw unfiltered. What moves would be jagged so.
#[derive(Component)]
pub struct BoardAtlas {
    still: SpriteSheet,
    moving: SpriteSheet,
    /// The side of a picture, in pixels. `None` until the board has a place.
    side_pixels: Option<u32>,
    /// Another side that the board wants, and since when.
    pending_side: Option<(u32, Duration)>,
}

/// The handles stay the same while what is behind them changes, so zooming touches no sprite.
struct SpriteSheet {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    sampler: ImageSampler,
    wanted: Vec<SpriteKind>,
    /// The pixels of the first of those, and what they were drawn for.
    drawn: Vec<Vec<u8>>,
    drawn_for: Option<(u32, Contrast, Land)>,
}

impl BoardAtlas {
    pub fn new(images: &Assets<Image>, layouts: &Assets<TextureAtlasLayout>) -> Self {
        let sheet = |sampler| {
            let (image, layout) = (images.reserve_handle(), layouts.reserve_handle());
            SpriteSheet { image, layout, sampler, wanted: Vec::new(), drawn: Vec::new(), drawn_for: None }
        };
        Self {
            still: sheet(ImageSampler::nearest()),
            moving: sheet(ImageSampler::linear()),
            side_pixels: None,
            pending_side: None,
        }
    }

    /// The side to draw at. It follows `wanted` once that has stayed the same for a moment.
    fn update_side(&mut self, wanted: u32, now: Duration) -> u32 {
        let since = self.pending_side.filter(|&(side, _)| side == wanted).map_or(now, |(_, since)| since);
        let side = self.side_pixels.filter(|_| now - since < REDRAW_DELAY).unwrap_or(wanted);
        self.side_pixels = Some(side);
        self.pending_side = (side != wanted).then_some((wanted, since));
        side
    }

    fn sheet_for(&mut self, art: SpriteKind) -> &mut SpriteSheet {
        let moves = matches!(
            art,
            SpriteKind::Piece(_)
                | SpriteKind::Companion(_)
                | SpriteKind::Pennant
                | SpriteKind::Ripple
                | SpriteKind::Tile(Tile::Gem)
        );
        if moves { &mut self.moving } else { &mut self.still }
    }
}

impl SpriteSheet {
    fn entry_for(&mut self, art: SpriteKind) -> TextureAtlas {
        let index = self.wanted.iter().position(|&known| known == art).unwrap_or_else(|| {
            self.wanted.push(art);
            self.wanted.len() - 1
        });
        TextureAtlas { layout: self.layout.clone(), index }
    }

    fn build_texture(&self, side: u32) -> (Image, TextureAtlasLayout) {
        let columns = self.drawn.len().isqrt().max(1);
        let (rows, line) = (self.drawn.len().div_ceil(columns), side as usize * 4);
        let mut pixels = vec![0; line * columns * rows * side as usize];
        for (place, picture) in self.drawn.iter().enumerate() {
            for (y, source) in picture.chunks(line).enumerate() {
                let start = ((place / columns * side as usize + y) * columns + place % columns) * line;
                pixels[start..start + line].copy_from_slice(source);
            }
        }
        let layout =
            TextureAtlasLayout::from_grid(UVec2::splat(side), columns as u32, rows as u32, None, None);
        (texture_from_rgba(layout.size, pixels, self.sampler.clone()), layout)
    }
}

pub fn redraw_atlases(
    mut boards: Query<(&BoardViewport, &Land, &mut BoardAtlas)>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) -> Result {
    let contrast = Contrast::from_settings(&preferences);
    for (lens, &land, mut atlas) in boards.iter_mut().filter(|(lens, ..)| lens.is_laid_out()) {
        let wanted =
            ((lens.figure_side() * lens.pixels_per_point()).round() as u32).clamp(1, MAX_SPRITE_PIXELS);
        let side = atlas.update_side(wanted, time.elapsed());
        if side != wanted {
            redraw.write(RequestRedraw);
        }
        let BoardAtlas { still, moving, .. } = &mut *atlas;
        for sheet in [still, moving] {
            if sheet.drawn_for.replace((side, contrast, land)) != Some((side, contrast, land)) {
                sheet.drawn.clear();
            }
            if let missing @ [_, ..] = &sheet.wanted[sheet.drawn.len()..] {
                let dress = &land.style_sheet();
                let drawn = missing.par_splat_map(ComputeTaskPool::get(), None, |_, arts| {
                    arts.iter().map(|art| art.pixels_in(dress, side, contrast)).collect::<Vec<_>>()
                });
                sheet.drawn.extend(drawn.into_iter().flatten());
                let (image, layout) = sheet.build_texture(side);
                images.insert(&sheet.image, image)?;
                layouts.insert(&sheet.layout, layout)?;
            }
        }
    }
    Ok(())
}

/// Gives each picture its sprite, for its own board's camera alone.
pub fn assign_sprites(
    mut parts: Query<(Entity, &BoardSprite, Option<&mut Sprite>), Changed<BoardSprite>>,
    parents: Query<&ChildOf>,
    mut boards: Query<(&mut BoardAtlas, &RenderLayers)>,
    mut commands: Commands,
) {
    for (entity, picture, sprite) in &mut parts {
        let Ok((mut atlas, layer)) = boards.get_mut(parents.root_ancestor(entity)) else { continue };
        let sheet = atlas.sheet_for(picture.0);
        let cutting = sheet.entry_for(picture.0);
        if let Some(mut sprite) = sprite {
            sprite.image = sheet.image.clone();
            sprite.texture_atlas = Some(cutting);
        } else {
            let sprite = Sprite {
                custom_size: Some(Vec2::ONE),
                ..Sprite::from_atlas_image(sheet.image.clone(), cutting)
            };
            commands.entity(entity).insert((sprite, layer.clone()));
        }
    }
}

#[test]
fn pictures_are_drawn_at_once_for_a_new_board_and_after_a_zoom_has_paused() {
    let mut atlas = BoardAtlas::new(&Assets::default(), &Assets::default());
    let asked = [(64, 0), (80, 1000), (96, 1150), (96, 1300), (96, 1350)];
    let sides =
        asked.map(|(side, milliseconds)| atlas.update_side(side, Duration::from_millis(milliseconds)));
    assert_eq!(sides, [64, 64, 64, 64, 96]);
}
