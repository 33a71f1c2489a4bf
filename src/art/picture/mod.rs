//! A level as a picture that stands alone. Lengths are in the units of the art, 64 to a cell.

mod png;
mod route;
mod svg;
#[cfg(test)]
mod tests;

use super::appearance::CellAppearance;
use super::colour::{self, Rgb};
use super::land::Land;
use super::patch::{CornerMask, PatchKind};
use super::sprite::SpriteKind;
use super::svg_layer::CELL_UNITS;
use crate::puzzle::{Cell, Level, Move, Tile, cells_watched_from};

/// A board with a longer side has flat colours for its tiles.
const MAX_DETAILED_SIDE_CELLS: u16 = 128;
/// In pixels.
const MAX_BOARD_PIXELS: u32 = 4096;
const MAX_CELL_PIXELS: u32 = 96;
const MIN_FIGURE_PIXELS: u32 = 48;
const FRAME_PIXELS: u32 = 16;

pub struct LevelPicture {
    level: Level,
    route: Vec<Move>,
    land: Land,
}

/// One of the art's pictures, by its middle.
struct PlacedSprite {
    kind: SpriteKind,
    centre: [f32; 2],
    /// In cells.
    side_cells: f32,
}

/// Cells of one flat colour along a row.
struct ColourStrip {
    first: Cell,
    length: usize,
    colour: Rgb,
}

impl LevelPicture {
    /// `route` may be empty.
    pub fn new(level: &Level, route: Vec<Move>) -> Self {
        Self { level: level.clone(), route, land: Land::for_level(level) }
    }

    fn longest_side(&self) -> u16 {
        self.level.size().rows().max(self.level.size().cols())
    }

    fn has_flat_colours(&self) -> bool {
        self.longest_side() > MAX_DETAILED_SIDE_CELLS
    }

    /// It is even, so that pictures on the corners of cells lie on whole pixels.
    fn cell_pixels(&self) -> u32 {
        (MAX_BOARD_PIXELS / u32::from(self.longest_side())).min(MAX_CELL_PIXELS) & !1
    }

    fn units_per_pixel(&self) -> f32 {
        CELL_UNITS / self.cell_pixels() as f32
    }

    /// The board alone.
    fn board_pixels(&self) -> [u32; 2] {
        [self.level.size().cols(), self.level.size().rows()]
            .map(|cells| u32::from(cells) * self.cell_pixels())
    }

    /// The frame's side shows below it.
    fn picture_pixels(&self) -> [u32; 2] {
        let [width, height] = self.board_pixels();
        [width + 2 * FRAME_PIXELS, height + 3 * FRAME_PIXELS]
    }

    /// From the bottom up.
    fn sprites(&self) -> Vec<PlacedSprite> {
        let (level, start) = (&self.level, self.level.start());
        let mut sprites = if self.has_flat_colours() { Vec::new() } else { self.tile_sprites() };
        let side = self.cell_pixels().max(MIN_FIGURE_PIXELS) as f32 / self.cell_pixels() as f32;
        let figures =
            start.figures().map(|figure| (start.cell_of(figure), SpriteKind::of_figure(figure, start.piece)));
        let standing = std::iter::once((level.goal(), SpriteKind::Goal)).chain(figures);
        // One that is larger than its cell is kept clear of the frame.
        let extent = self.board_pixels().map(|pixels| pixels as f32 * self.units_per_pixel());
        let half = side * CELL_UNITS / 2.0;
        let inside = |at: [f32; 2]| [0, 1].map(|axis| at[axis].min(extent[axis] - half).max(half));
        sprites.extend(standing.map(|(cell, art)| PlacedSprite {
            kind: art,
            centre: inside(cell_centre(cell)),
            side_cells: side,
        }));
        sprites
    }

    fn tile_sprites(&self) -> Vec<PlacedSprite> {
        let (board, size, open) =
            (self.level.board(), self.level.size(), self.level.board().default_ground());
        let [mut ground, mut patches, mut surfaces, mut features] = [const { Vec::new() }; 4];
        for cell in (0..=size.rows()).flat_map(|row| (0..=size.cols()).map(move |col| Cell::new(row, col))) {
            let look = CellAppearance::of(board, open, cell);
            let on_cell = |art| PlacedSprite { kind: art, centre: cell_centre(cell), side_cells: 1.0 };
            let on_corner = |art| PlacedSprite {
                centre: cell_centre(cell).map(|at| at - CELL_UNITS / 2.0),
                ..on_cell(art)
            };
            ground.push(on_corner(look.ground));
            for (patch, corner) in [(PatchKind::Mud, look.mud), (PatchKind::Water, look.water)] {
                patches.extend(
                    (corner != CornerMask::default())
                        .then(|| on_corner(SpriteKind::PatchCorner(patch, corner))),
                );
            }
            match look.tile {
                None | Some(Tile::Floor | Tile::Ice | Tile::Wall) => {}
                Some(Tile::Moat) => surfaces.push(on_cell(SpriteKind::Ripple)),
                Some(Tile::Rough(roughness)) => surfaces.push(on_cell(SpriteKind::Puddle(roughness))),
                Some(tile @ (Tile::Gem | Tile::OneWay(_) | Tile::Lever))
                | Some(tile @ (Tile::Gate(_) | Tile::Shrine(_) | Tile::Sentry(_))) => {
                    features.push(on_cell(SpriteKind::Tile(tile)))
                }
            }
        }
        let hatching = self.watched_cells().into_iter().map(|cell| PlacedSprite {
            kind: SpriteKind::WatchedCell,
            centre: cell_centre(cell),
            side_cells: 1.0,
        });
        ground.into_iter().chain(patches).chain(surfaces).chain(hatching).chain(features).collect()
    }

    /// Where the hero may not stop at the start.
    fn watched_cells(&self) -> std::collections::BTreeSet<Cell> {
        let (board, companions) = (self.level.board(), &self.level.blueprint().companions);
        let sight = |&post: &Cell| cells_watched_from(post, |cell| board.tile(cell), companions);
        self.level.sentries().iter().flat_map(sight).collect()
    }

    /// What is not floor on a board of flat colours.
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

fn cell_centre(cell: Cell) -> [f32; 2] {
    [cell.col, cell.row].map(|place| (f32::from(place) + 0.5) * CELL_UNITS)
}
