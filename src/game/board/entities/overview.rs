//! The overview: one sprite that shows a board in flat colours. It takes the place of the tile entities when
//! too many cells are in view, or when the cells are too small for their pictures.
//!
//! It usually shows the whole board, with one pixel for each cell. A fence needs pixels of its own. So on a
//! board with fences the overview has as many pixels as the screen, and shows only the cells in view.

use bevy::camera::visibility::RenderLayers;
use bevy::image::{ImageFilterMode, ImageSampler, ImageSamplerDescriptor};
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::DrawOrder;
use crate::art::FencePost;
use crate::draft::Region;
use crate::game::board::tile_art::{flat_colour, shade_for_fences};
use crate::game::board::{BoardScene, BoardViewport, scene::CurrentTiles, viewport::corner_point};
use crate::game::platform::Preferences;
use crate::game::ui::{Contrast, Palette, texture_from_rgba};
use crate::puzzle::{Cell, Direction};

/// The side of a cell divided by the width of a fence.
const FENCE_WIDTHS_PER_CELL: usize = 5;

/// Marks the overview of a board, and holds all that its texture was made from.
#[derive(Component, PartialEq)]
pub struct BoardOverview {
    tiles: CurrentTiles,
    contrast: Contrast,
    /// The cells that the texture shows.
    region: Region,
    /// The side of a cell in the texture.
    cell_pixels: usize,
}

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
        let wanted = is_needed.then(|| BoardOverview::new(tiles, contrast, viewport));
        let existing = overviews.iter_mut().find(|(_, child_of, ..)| child_of.parent() == board);
        if let Some((entity, _, shown, mut visibility)) = existing {
            // An overview that is not needed is kept for the next time that the user zooms out.
            visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
            if wanted.as_ref().is_none_or(|wanted| wanted == shown) {
                continue;
            }
            commands.entity(entity).despawn();
        }
        if let Some(overview) = wanted {
            let image = overview.image();
            let size_in_cells = image.size_f32() / overview.cell_pixels as f32;
            let sprite = Sprite { custom_size: Some(size_in_cells), image: images.add(image), ..default() };
            let place =
                (Anchor::TOP_LEFT, DrawOrder::Ground.transform_at(corner_point(overview.region.top_left)));
            commands.spawn((Name::new("Overview"), overview, sprite, place, layer.clone(), ChildOf(board)));
        }
    }
}

impl BoardOverview {
    fn new(tiles: &CurrentTiles, contrast: Contrast, viewport: &BoardViewport) -> Self {
        // The small addition keeps a rounding error from taking a pixel off a whole number.
        let screen_pixels = (viewport.cell_side() * viewport.pixels_per_point + 0.01) as usize;
        let (region, cell_pixels) = if tiles.board.has_fences() && screen_pixels > 1 {
            (viewport.visible_region(), screen_pixels)
        } else {
            (Region::whole(tiles.board.size()), 1)
        };
        Self { tiles: tiles.clone(), contrast, region, cell_pixels }
    }

    fn image(&self) -> Image {
        let size = self.region.size();
        let size = UVec2::new(size.cols().into(), size.rows().into()) * self.cell_pixels as u32;
        let pixels =
            if self.cell_pixels == 1 { self.pixel_for_each_cell() } else { self.pixels_with_fences() };
        // The texture is smoothed when it is shrunk, but keeps sharp edges when it is enlarged.
        let mut sampler = ImageSamplerDescriptor::nearest();
        sampler.min_filter = ImageFilterMode::Linear;
        texture_from_rgba(size, pixels.into_flattened(), ImageSampler::Descriptor(sampler))
    }

    fn pixel_for_each_cell(&self) -> Vec<[u8; 4]> {
        let (tiles, palette) = (&self.tiles, Palette::for_contrast(self.contrast));
        let pixel = |cell| {
            let colour = flat_colour(tiles.tile(cell), palette);
            shade_for_fences(colour, palette.fence, &tiles.board, cell).to_array()
        };
        self.region.cells().map(pixel).collect()
    }

    /// Returns a square of pixels for each cell, with its fences along its right and bottom edges.
    fn pixels_with_fences(&self) -> Vec<[u8; 4]> {
        let (board, palette) = (&self.tiles.board, Palette::for_contrast(self.contrast));
        let fence_width = (self.cell_pixels / FENCE_WIDTHS_PER_CELL).max(1);
        let ground_width = self.cell_pixels - fence_width;
        let Region { top_left: first, bottom_right: last } = self.region;
        let mut pixels = Vec::with_capacity(self.region.size().area() * self.cell_pixels.pow(2));
        for row in first.row..=last.row {
            // A row of cells has two kinds of lines of pixels: through the cells, and along their bottom.
            let (mut through, mut bottom) = (Vec::new(), Vec::new());
            for cell in (first.col..=last.col).map(|col| Cell::new(row, col)) {
                let ground = flat_colour(self.tiles.tile(cell), palette);
                let strip = |has_fence, width| {
                    std::iter::repeat_n(if has_fence { palette.fence } else { ground }.to_array(), width)
                };
                through.extend(strip(false, ground_width));
                through.extend(strip(board.has_fence(cell, Direction::Right), fence_width));
                bottom.extend(strip(board.has_fence(cell, Direction::Down), ground_width));
                bottom.extend(strip(FencePost::at(board, cell.offset((1, 1))).is_some(), fence_width));
            }
            pixels.extend(through.repeat(ground_width));
            pixels.extend(bottom.repeat(fence_width));
        }
        pixels
    }
}

#[test]
fn the_overview_draws_a_fence_as_a_line_or_else_as_a_darker_cell() {
    use crate::testing::{level, with_fences};
    let level = with_fences(level(crate::puzzle::Piece::Castle, "S./.G"), "J./..");
    let tiles = BoardScene::from_blueprint(level.blueprint()).tiles;
    let overview = BoardOverview {
        tiles,
        contrast: Contrast::High,
        region: Region::whole(level.size()),
        cell_pixels: 2,
    };
    let text = |pixels: Vec<[u8; 4]>| -> String {
        pixels.iter().map(|&pixel| if pixel == [255; 4] { '.' } else { '#' }).collect()
    };
    assert_eq!(text(overview.pixels_with_fences()), [".#..", "##..", "....", "...."].concat());
    assert_eq!(text(overview.pixel_for_each_cell()), "#...");
}
