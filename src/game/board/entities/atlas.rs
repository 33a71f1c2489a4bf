//! The textures that a board's sprites are cut from.
//!
//! The art is SVG. To keep it sharp, each board rasterises it at the size of its own cells, and does so again
//! when that size, the [`Land`] (the visual theme) or the contrast setting changes. Only the pictures that
//! the board has asked for are drawn.

use std::time::Duration;

use bevy::camera::visibility::RenderLayers;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::tasks::{ComputeTaskPool, ParallelSlice};
use bevy::window::RequestRedraw;

use super::BoardSprite;
use crate::art::{Land, SpriteKind};
use crate::game::board::{BoardViewport, tile_art::TileLook};
use crate::game::platform::Preferences;
use crate::game::ui::{Contrast, Illustration, texture_from_rgba};

/// The largest width and height of a picture. It keeps the textures within what every graphics card can hold.
const MAX_SPRITE_PIXELS: u32 = 480;
/// How long the size of the cells must stay the same before the pictures are drawn at that size.
///
/// Drawing them all takes a frame or two, so during a zoom the old pictures are stretched.
const REDRAW_DELAY: Duration = Duration::from_millis(200);

/// The two textures of one board.
#[derive(Component)]
pub struct BoardAtlas {
    /// The pictures that never move. They lie on whole pixels, and are quickest to draw without filtering.
    still: SpriteSheet,
    /// The pictures that move. They are filtered, because they would otherwise look jagged.
    moving: SpriteSheet,
    /// The side at which the pictures are drawn. It is `None` until the board has been laid out.
    side_pixels: Option<u32>,
    /// A new value for `side_pixels` that waits for [`REDRAW_DELAY`], and the time at which it was first
    /// asked for.
    pending_side: Option<(u32, Duration)>,
}

/// One texture that holds a grid of pictures.
///
/// The handles stay the same when the assets behind them are replaced, so zooming changes no `Sprite`.
struct SpriteSheet {
    image: Handle<Image>,
    layout: Handle<TextureAtlasLayout>,
    sampler: ImageSampler,
    /// Every picture that has been asked for, in the order of the grid.
    wanted: Vec<SpriteKind>,
    /// The RGBA pixels of each picture in `wanted`. This list is shorter than `wanted` until the newest
    /// pictures have been drawn.
    drawn: Vec<Vec<u8>>,
    /// The side in pixels, the contrast and the land that `drawn` was made for.
    drawn_for: Option<(u32, Contrast, Land)>,
}

impl BoardAtlas {
    /// Creates an atlas without any pictures.
    pub fn new(images: &Assets<Image>, layouts: &Assets<TextureAtlasLayout>) -> Self {
        let sheet = |sampler| {
            let (image, layout) = (images.reserve_handle(), layouts.reserve_handle());
            SpriteSheet { image, layout, sampler, wanted: Vec::new(), drawn: Vec::new(), drawn_for: None }
        };
        let (still, moving) = (sheet(ImageSampler::nearest()), sheet(ImageSampler::linear()));
        Self { still, moving, side_pixels: None, pending_side: None }
    }

    /// Returns the side to draw at. That becomes `wanted` once `wanted` has not changed for [`REDRAW_DELAY`],
    /// or at once on the first call.
    fn update_side(&mut self, wanted: u32, now: Duration) -> u32 {
        let since = self.pending_side.filter(|&(side, _)| side == wanted).map_or(now, |(_, since)| since);
        let side = self.side_pixels.filter(|_| now - since < REDRAW_DELAY).unwrap_or(wanted);
        self.side_pixels = Some(side);
        self.pending_side = (side != wanted).then_some((wanted, since));
        side
    }

    fn sheet_for(&mut self, kind: SpriteKind) -> &mut SpriteSheet {
        use SpriteKind::{Companion, Goal, Ground, PatchCorner, Pennant, Piece, Pole, Puddle, Ripple, Tile};
        use SpriteKind::{FenceIcon, FencePost, PulledLever, SelectionFrame, Snowflake, WatchedCell};
        match kind {
            Piece(_) | Companion(_) | Pennant | Ripple => &mut self.moving,
            Tile(tile) if TileLook::of(tile) == TileLook::MovingObject => &mut self.moving,
            Tile(_) | Ground { .. } | PatchCorner(..) | Puddle(_) | PulledLever => &mut self.still,
            WatchedCell | SelectionFrame | Snowflake | Goal | Pole | FencePost(_) | FenceIcon => {
                &mut self.still
            }
        }
    }
}

impl SpriteSheet {
    /// Returns the entry of the sheet that holds `kind`, and reserves one if `kind` is new.
    fn entry_for(&mut self, kind: SpriteKind) -> TextureAtlas {
        let index = self.wanted.iter().position(|&known| known == kind).unwrap_or(self.wanted.len());
        if index == self.wanted.len() {
            self.wanted.push(kind);
        }
        TextureAtlas { layout: self.layout.clone(), index }
    }

    /// Arranges the drawn pictures, each `side` pixels wide, in a grid that is roughly square.
    fn build_texture(&self, side: u32) -> (Image, TextureAtlasLayout) {
        let columns = self.drawn.len().isqrt().max(1);
        let (rows, line_bytes) = (self.drawn.len().div_ceil(columns), side as usize * 4);
        let mut pixels = vec![0; line_bytes * columns * rows * side as usize];
        for (index, picture) in self.drawn.iter().enumerate() {
            let (row, column) = (index / columns, index % columns);
            for (y, line) in picture.chunks(line_bytes).enumerate() {
                let start = ((row * side as usize + y) * columns + column) * line_bytes;
                pixels[start..start + line_bytes].copy_from_slice(line);
            }
        }
        let layout = TextureAtlasLayout::from_grid([side; 2].into(), columns as u32, rows as u32, None, None);
        (texture_from_rgba(layout.size, pixels, self.sampler.clone()), layout)
    }
}

/// Draws the pictures that are new or out of date in each board's atlas, and replaces its textures.
pub fn redraw_atlases(
    mut boards: Query<(&BoardViewport, &Land, &mut BoardAtlas)>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut images: ResMut<Assets<Image>>,
    mut layouts: ResMut<Assets<TextureAtlasLayout>>,
) -> Result {
    let contrast = Contrast::from_settings(&preferences);
    for (viewport, &land, mut atlas) in boards.iter_mut().filter(|(viewport, ..)| viewport.is_laid_out()) {
        let exact_side = viewport.figure_side() * viewport.pixels_per_point;
        let wanted = (exact_side.round() as u32).clamp(1, MAX_SPRITE_PIXELS);
        let side = atlas.update_side(wanted, time.elapsed());
        if side != wanted {
            redraw.write(RequestRedraw);
        }
        let BoardAtlas { still, moving, .. } = &mut *atlas;
        for sheet in [still, moving] {
            if sheet.drawn_for.replace((side, contrast, land)) != Some((side, contrast, land)) {
                sheet.drawn.clear();
            }
            let missing = &sheet.wanted[sheet.drawn.len()..];
            if !missing.is_empty() {
                let style_sheet = &land.style_sheet();
                let drawn = missing.par_splat_map(ComputeTaskPool::get(), None, |_, kinds| {
                    kinds.iter().map(|kind| kind.pixels_in(style_sheet, side, contrast)).collect::<Vec<_>>()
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

/// Gives each new or changed [`BoardSprite`] a `Sprite` from its board's atlas. A new one is also put on the
/// board's render layer, so that only that board's camera draws it.
pub fn assign_sprites(
    mut sprites: Query<(Entity, &BoardSprite, Option<&mut Sprite>), Changed<BoardSprite>>,
    parents: Query<&ChildOf>,
    mut boards: Query<(&mut BoardAtlas, &RenderLayers)>,
    mut commands: Commands,
) {
    for (entity, &BoardSprite(kind), sprite) in &mut sprites {
        // A board can be the child of another board, so the nearest one is the sprite's own.
        let Some(board) = parents.iter_ancestors(entity).find(|&ancestor| boards.contains(ancestor)) else {
            continue;
        };
        let Ok((mut atlas, layer)) = boards.get_mut(board) else { continue };
        let sheet = atlas.sheet_for(kind);
        let entry = sheet.entry_for(kind);
        if let Some(mut sprite) = sprite {
            sprite.image = sheet.image.clone();
            sprite.texture_atlas = Some(entry);
        } else {
            let mut sprite = Sprite::from_atlas_image(sheet.image.clone(), entry);
            sprite.custom_size = Some(Vec2::ONE);
            commands.entity(entity).insert((sprite, layer.clone()));
        }
    }
}

#[test]
fn pictures_are_drawn_at_once_for_a_new_board_and_after_a_zoom_has_paused() {
    let mut atlas = BoardAtlas::new(&Assets::default(), &Assets::default());
    let requests = [(64, 0), (80, 1000), (96, 1150), (96, 1300), (96, 1350)];
    let sides = requests.map(|(side, millis)| atlas.update_side(side, Duration::from_millis(millis)));
    assert_eq!(sides, [64, 64, 64, 64, 96]);
}
