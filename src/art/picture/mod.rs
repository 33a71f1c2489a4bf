//! A level as a picture that stands alone. Lengths are in the units of the art, 64 to a cell.

mod png;
mod route;
mod svg;
#[cfg(test)]
mod tests;

use super::colour::{self, Rgb};
use super::land::Land;
use super::look::Look;
use super::patch::{Corner, Patch};
use super::sprite::Art;
use super::stencil::VIEW_BOX;
use crate::puzzle::{Cell, Level, Move, Tile, watched_from};

/// A board with a longer side has flat colours for its tiles.
const LONGEST_DRAWN_SIDE: u16 = 128;
/// In pixels.
const LONGEST_BOARD: u32 = 4096;
const LARGEST_CELL: u32 = 96;
const SMALLEST_FIGURE: u32 = 48;
const FRAME: u32 = 16;

pub struct Picture {
    level: Level,
    route: Vec<Move>,
    land: Land,
}

/// One of the art's pictures, by its middle.
struct Sprite {
    art: Art,
    at: [f32; 2],
    /// In cells.
    side: f32,
}

/// Cells of one flat colour along a row.
struct Strip {
    first: Cell,
    length: usize,
    colour: Rgb,
}

impl Picture {
    /// `route` may be empty.
    pub fn new(level: &Level, route: Vec<Move>) -> Self {
        Self { level: level.clone(), route, land: Land::suiting(level) }
    }

    fn longest_side(&self) -> u16 {
        self.level.size().rows().max(self.level.size().cols())
    }

    fn is_flat(&self) -> bool {
        self.longest_side() > LONGEST_DRAWN_SIDE
    }

    /// It is even, so that pictures on the corners of cells lie on whole pixels.
    fn cell_pixels(&self) -> u32 {
        (LONGEST_BOARD / u32::from(self.longest_side())).min(LARGEST_CELL) & !1
    }

    fn units_to_a_pixel(&self) -> f32 {
        VIEW_BOX / self.cell_pixels() as f32
    }

    /// The board alone.
    fn board_pixels(&self) -> [u32; 2] {
        [self.level.size().cols(), self.level.size().rows()]
            .map(|cells| u32::from(cells) * self.cell_pixels())
    }

    /// The frame's side shows below it.
    fn pixels(&self) -> [u32; 2] {
        let [width, height] = self.board_pixels();
        [width + 2 * FRAME, height + 3 * FRAME]
    }

    /// From the bottom up.
    fn sprites(&self) -> Vec<Sprite> {
        let (level, start) = (&self.level, self.level.start());
        let mut sprites = if self.is_flat() { Vec::new() } else { self.scenery() };
        let side = self.cell_pixels().max(SMALLEST_FIGURE) as f32 / self.cell_pixels() as f32;
        let figures = start.figures().map(|figure| (start.cell_of(figure), Art::of(figure, start.piece)));
        let standing = std::iter::once((level.goal(), Art::Goal)).chain(figures);
        // One that is larger than its cell is kept clear of the frame.
        let extent = self.board_pixels().map(|pixels| pixels as f32 * self.units_to_a_pixel());
        let half = side * VIEW_BOX / 2.0;
        let inside = |at: [f32; 2]| [0, 1].map(|axis| at[axis].min(extent[axis] - half).max(half));
        sprites.extend(standing.map(|(cell, art)| Sprite { art, at: inside(centre(cell)), side }));
        sprites
    }

    fn scenery(&self) -> Vec<Sprite> {
        let (board, size, open) = (self.level.board(), self.level.size(), self.level.board().open_ground());
        let [mut ground, mut patches, mut surfaces, mut features] = [const { Vec::new() }; 4];
        for cell in (0..=size.rows()).flat_map(|row| (0..=size.cols()).map(move |col| Cell::new(row, col))) {
            let look = Look::of(board, open, cell);
            let on_cell = |art| Sprite { art, at: centre(cell), side: 1.0 };
            let on_corner = |art| Sprite { at: centre(cell).map(|at| at - VIEW_BOX / 2.0), ..on_cell(art) };
            ground.push(on_corner(look.ground));
            for (patch, corner) in [(Patch::Mud, look.mud), (Patch::Water, look.water)] {
                patches.extend((corner != Corner::default()).then(|| on_corner(Art::Joint(patch, corner))));
            }
            match look.tile {
                None | Some(Tile::Floor | Tile::Ice | Tile::Wall) => {}
                Some(Tile::Moat) => surfaces.push(on_cell(Art::Ripple)),
                Some(Tile::Rough(roughness)) => surfaces.push(on_cell(Art::Puddle(roughness))),
                Some(tile @ (Tile::Gem | Tile::OneWay(_) | Tile::Lever))
                | Some(tile @ (Tile::Gate(_) | Tile::Shrine(_) | Tile::Sentry(_))) => {
                    features.push(on_cell(Art::Tile(tile)))
                }
            }
        }
        let hatching =
            self.watched().into_iter().map(|cell| Sprite { art: Art::Watched, at: centre(cell), side: 1.0 });
        ground.into_iter().chain(patches).chain(surfaces).chain(hatching).chain(features).collect()
    }

    /// Where the hero may not stop at the start.
    fn watched(&self) -> std::collections::BTreeSet<Cell> {
        let (board, companions) = (self.level.board(), &self.level.blueprint().companions);
        let sight = |&post: &Cell| watched_from(post, |cell| board.tile(cell), companions);
        self.level.sentries().iter().flat_map(sight).collect()
    }

    /// What is not floor on a board of flat colours.
    fn strips(&self) -> Vec<Strip> {
        let (size, mut strips) = (self.level.size(), Vec::new());
        let rows = self.level.board().symbols().chunks(size.cols().into());
        for (row, symbols) in (0..).zip(rows).filter(|_| self.is_flat()) {
            let mut first = Cell::new(row, 0);
            for run in symbols.chunk_by(PartialEq::eq) {
                let colour = self.flat_colour(self.level.board().tile(first));
                strips.extend(colour.map(|colour| Strip { first, length: run.len(), colour }));
                first.col += run.len() as u16;
            }
        }
        strips
    }

    fn flat_colour(&self, tile: Tile) -> Option<Rgb> {
        Some(match tile {
            Tile::Floor => return None,
            Tile::Wall => self.land.materials().wall[1],
            Tile::Moat => self.land.materials().water[2],
            Tile::Rough(_) | Tile::OneWay(_) | Tile::Gate(_) | Tile::Lever => colour::WOOD,
            Tile::Gem => colour::GEM,
            Tile::Shrine(_) => colour::MAGIC,
            Tile::Ice => colour::ICE,
            Tile::Sentry(_) => colour::SENTRY,
        })
    }
}

fn centre(cell: Cell) -> [f32; 2] {
    [cell.col, cell.row].map(|place| (f32::from(place) + 0.5) * VIEW_BOX)
}
