//! The exported picture of a level. This file lays it out, and `png` and `svg` write the two formats.
//!
//! Lengths are in the units of the art, 64 to a cell, unless a name says pixels or cells.

mod png;
mod route;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::svg_layer::CELL_UNITS;
use super::{CellAppearance, CornerMask, FenceRun, Land, PatchKind, Rgb, SpriteKind, colour, fence_runs};
use crate::puzzle::{Cell, Level, Move, Tile, cells_watched_from};

/// The longest side of a board that is drawn with sprites. On a larger board, each cell is filled with a
/// single *flat* colour.
const MAX_DETAILED_SIDE_CELLS: u16 = 128;
/// The most pixels along a side of the board.
const MAX_BOARD_PIXELS: u32 = 4096;
const MAX_CELL_PIXELS: u32 = 96;
/// The least size of the hero, a companion or the goal's flag, so that they can be seen on a large board.
const MIN_FIGURE_PIXELS: u32 = 48;
/// The width of the frame round the board.
const FRAME_PIXELS: u32 = 16;
/// The side of a cell divided by the width of a fence, in a picture with flat colours.
const FENCE_WIDTHS_PER_CELL: u32 = 5;

/// A picture of a level at its start, with a route drawn on it.
#[derive(Serialize, Deserialize)]
pub struct LevelPicture {
    level: Level,
    route: Vec<Move>,
    land: Land,
}

/// A sprite with its place and size in the picture.
struct PlacedSprite {
    kind: SpriteKind,
    centre: [f32; 2],
    /// The sprite's width and height, in cells.
    side_cells: f32,
}

/// Neighbouring cells in a row that are drawn in one flat colour.
struct ColourStrip {
    first: Cell,
    length: usize,
    colour: Rgb,
}

impl LevelPicture {
    /// Creates a picture of `level` with `route`, which may be empty.
    pub fn new(level: &Level, route: Vec<Move>) -> Self {
        Self { level: level.clone(), route, land: Land::for_level(level) }
    }

    fn longest_side(&self) -> u16 {
        self.level.size().rows().max(self.level.size().cols())
    }

    fn has_flat_colours(&self) -> bool {
        self.longest_side() > MAX_DETAILED_SIDE_CELLS
    }

    /// Returns the side of a cell. It is even, so that sprites on the corners of cells lie on whole pixels.
    fn cell_pixels(&self) -> u32 {
        (MAX_BOARD_PIXELS / u32::from(self.longest_side())).min(MAX_CELL_PIXELS) & !1
    }

    fn units_per_pixel(&self) -> f32 {
        CELL_UNITS / self.cell_pixels() as f32
    }

    /// Returns the width and height of the board without its frame.
    fn board_pixels(&self) -> [u32; 2] {
        let size = self.level.size();
        [size.cols(), size.rows()].map(|cells| u32::from(cells) * self.cell_pixels())
    }

    /// Returns the width and height of the whole picture. The frame is twice as thick at the bottom, where
    /// its side shows.
    fn picture_pixels(&self) -> [u32; 2] {
        let [width, height] = self.board_pixels();
        [width + 2 * FRAME_PIXELS, height + 3 * FRAME_PIXELS]
    }

    /// Returns every sprite of the picture, from the bottom up.
    fn sprites(&self) -> Vec<PlacedSprite> {
        let (level, start) = (&self.level, self.level.start());
        let mut sprites = if self.has_flat_colours() { Vec::new() } else { self.tile_sprites() };
        let side = self.cell_pixels().max(MIN_FIGURE_PIXELS) as f32 / self.cell_pixels() as f32;
        let figures =
            start.figures().map(|figure| (start.cell_of(figure), SpriteKind::of_figure(figure, start.piece)));
        let standing = std::iter::once((level.goal(), SpriteKind::Goal)).chain(figures);
        // A sprite that is larger than its cell is moved inward, so that it does not overlap the frame.
        let extent = self.board_pixels().map(|pixels| pixels as f32 * self.units_per_pixel());
        let half = side * CELL_UNITS / 2.0;
        let inside = |at: [f32; 2]| [0, 1].map(|axis| at[axis].min(extent[axis] - half).max(half));
        for (cell, kind) in standing {
            sprites.push(PlacedSprite { kind, centre: inside(cell_centre(cell)), side_cells: side });
        }
        sprites
    }

    /// Returns the sprites of the ground, the tiles, the cells that sentries watch and the fences, from the
    /// bottom up.
    fn tile_sprites(&self) -> Vec<PlacedSprite> {
        let (board, default_ground) = (self.level.board(), self.level.board().default_ground());
        let [mut ground, mut patches, mut surfaces, mut features, mut fences] = [const { Vec::new() }; 5];
        let sprite = |kind, centre| PlacedSprite { kind, centre, side_cells: 1.0 };
        for cell in board.size().corners() {
            let appearance = CellAppearance::of(board, default_ground, cell);
            let top_left = cell_centre(cell).map(|at| at - CELL_UNITS / 2.0);
            ground.push(sprite(appearance.ground, top_left));
            for (patch, corner) in [(PatchKind::Mud, appearance.mud), (PatchKind::Water, appearance.water)] {
                if corner != CornerMask::default() {
                    patches.push(sprite(SpriteKind::PatchCorner(patch, corner), top_left));
                }
            }
            fences.extend(appearance.fence.map(|post| sprite(SpriteKind::FencePost(post), top_left)));
            let Some(tile) = appearance.tile else { continue };
            let on_cell = |kind| sprite(kind, cell_centre(cell));
            let feature = on_cell(SpriteKind::Tile(tile));
            match tile {
                Tile::Floor | Tile::Ice | Tile::Wall => {}
                Tile::Moat => surfaces.push(on_cell(SpriteKind::Ripple)),
                Tile::Rough(roughness) => surfaces.push(on_cell(SpriteKind::Puddle(roughness))),
                Tile::Gem | Tile::OneWay(_) | Tile::Lever => features.push(feature),
                Tile::Gate(_) | Tile::Shrine(_) | Tile::Sentry(_) => features.push(feature),
            }
        }
        let companions = &self.level.blueprint().companions;
        let sight = |&post: &Cell| cells_watched_from(board, post, |cell| board.tile(cell), companions);
        let watched: BTreeSet<Cell> = self.level.sentries().iter().flat_map(sight).collect();
        let hatching = watched.into_iter().map(|cell| sprite(SpriteKind::WatchedCell, cell_centre(cell)));
        ground
            .into_iter()
            .chain(patches)
            .chain(surfaces)
            .chain(hatching)
            .chain(features)
            .chain(fences)
            .collect()
    }

    /// Returns the strips of every tile but floor. There are none unless the picture has flat colours.
    fn colour_strips(&self) -> Vec<ColourStrip> {
        let (size, mut strips) = (self.level.size(), Vec::new());
        let rows = self.level.board().symbols().chunks(size.cols().into());
        for (row, symbols) in (0..).zip(rows).filter(|_| self.has_flat_colours()) {
            let mut first = Cell::new(row, 0);
            for run in symbols.chunk_by(PartialEq::eq) {
                let colour = self.flat_colour(self.level.board().tile(first));
                strips.extend(colour.map(|colour| ColourStrip { first, length: run.len(), colour }));
                first.col += run.len() as u16;
            }
        }
        strips
    }

    /// Returns the fences as straight lines. There are none unless the picture has flat colours.
    fn fence_lines(&self) -> Vec<FenceRun> {
        if self.has_flat_colours() { fence_runs(self.level.board()) } else { Vec::new() }
    }

    /// Returns the width of the [`Self::fence_lines`], and how much of it lies above or to the left of the
    /// line between the cells. Both are whole pixels, which keeps the fences sharp.
    fn fence_pixels(&self) -> (u32, u32) {
        let width = (self.cell_pixels() / FENCE_WIDTHS_PER_CELL).max(1);
        (width, width.div_ceil(2))
    }

    /// Returns the flat colour of `tile`, or `None` for floor, which is the background.
    fn flat_colour(&self, tile: Tile) -> Option<Rgb> {
        Some(match tile {
            Tile::Floor => return None,
            Tile::Wall => self.land.colours().wall[1],
            Tile::Moat => self.land.colours().water[2],
            Tile::Rough(_) | Tile::OneWay(_) | Tile::Gate(_) | Tile::Lever => colour::WOOD,
            Tile::Gem => colour::GEM,
            Tile::Shrine(_) => colour::MAGIC,
            Tile::Ice => colour::ICE,
            Tile::Sentry(_) => colour::SENTRY,
        })
    }
}

/// Returns the x and y of the centre of `cell`.
fn cell_centre(cell: Cell) -> [f32; 2] {
    [cell.col, cell.row].map(|index| (f32::from(index) + 0.5) * CELL_UNITS)
}
