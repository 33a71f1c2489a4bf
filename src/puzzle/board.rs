//! The board, which is a rectangle of tiles with fences between them.

use std::{fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::fence::FenceGrid;
use super::{Cell, Direction, Fence, Size, Tile};

/// The tile for each byte that a board can store. It is a fast form of [`Tile::from_symbol`].
const TILE_BY_SYMBOL: [Tile; 256] = {
    let mut tiles = [Tile::Wall; 256];
    let mut byte = 0;
    while byte < 128 {
        if let Some(tile) = Tile::from_symbol(byte as u8 as char) {
            tiles[byte] = tile;
        }
        byte += 1;
    }
    tiles
};

/// A rectangle of tiles, and the fences between them. Copies share their memory until one of them is changed.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    size: Size,
    /// The [`Tile::symbol`] of each cell, row by row. A byte is half the size of a `Tile`, and the solver can
    /// test eight bytes at a time.
    #[serde(with = "crate::serde_with::arc")]
    symbols: Arc<Vec<u8>>,
    fences: FenceGrid,
}

impl Board {
    /// Creates a board without fences, by calling `tile_at` for each cell, in reading order.
    pub fn from_fn(size: Size, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let mut symbols = Vec::with_capacity(size.area());
        symbols.extend(size.cells().map(|cell| tile_at(cell).symbol() as u8));
        Self { size, symbols: Arc::new(symbols), fences: FenceGrid::default() }
    }

    /// Returns a copy in which `replace` has changed each tile. The copy has the same fences.
    pub(crate) fn map_tiles(&self, replace: impl Fn(Tile) -> Tile) -> Self {
        Self { fences: self.fences.clone(), ..Self::from_fn(self.size, |cell| replace(self.tile(cell))) }
    }

    /// Returns the number of rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the tile at `cell`. Every cell off the board counts as a wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size.contains(cell) {
            TILE_BY_SYMBOL[usize::from(self.symbols[self.size.index(cell)])]
        } else {
            Tile::Wall
        }
    }

    /// Puts `tile` at `cell`. Does nothing if `cell` is off the board.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.size.contains(cell) && self.tile(cell) != tile {
            Arc::make_mut(&mut self.symbols)[self.size.index(cell)] = tile.symbol() as u8;
        }
    }

    /// Returns whether a fence stands on the given `side` of `cell`. The outer edge of a board has none.
    #[inline]
    pub fn has_fence(&self, cell: Cell, side: Direction) -> bool {
        self.fences.has(self.size, cell, side)
    }

    /// Returns whether `fence` stands on the board.
    pub(crate) fn contains_fence(&self, fence: Fence) -> bool {
        self.has_fence(fence.cells()[0], if fence.is_vertical() { Direction::Right } else { Direction::Down })
    }

    /// Adds or removes `fence`. Does nothing if it is on the outer edge, or off the board.
    pub(crate) fn set_fence(&mut self, fence: Fence, is_present: bool) {
        self.fences.set(self.size, fence, is_present);
    }

    /// Removes every fence.
    pub(crate) fn clear_fences(&mut self) {
        self.fences = FenceGrid::default();
    }

    pub(crate) fn fence_count(&self) -> usize {
        self.fences.count()
    }

    pub(crate) fn has_fences(&self) -> bool {
        self.fence_count() > 0
    }

    /// Returns every fence, in the reading order of the cell to its left or above it.
    pub(crate) fn fences(&self) -> impl Iterator<Item = Fence> {
        self.size.cells().zip(self.fenced_sides()).flat_map(|(cell, &sides)| {
            let fenced =
                [Direction::Right, Direction::Down].into_iter().filter(move |side| sides & side.bit() != 0);
            fenced.map(move |side| Fence::new(cell, side))
        })
    }

    /// Returns, for each cell in reading order, the [`Direction::bit`] of each side that has a fence. The
    /// list is empty if the board has no fences.
    pub(crate) fn fenced_sides(&self) -> &[u8] {
        self.fences.sides()
    }

    /// Returns the [`Tile::symbol`] of each cell, row by row.
    pub(crate) fn symbols(&self) -> &[u8] {
        &self.symbols
    }

    /// Returns each row as text, with one character for each tile.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> {
        let text = |row: &[u8]| row.iter().copied().map(char::from).collect();
        self.symbols.chunks(usize::from(self.size.cols())).map(text)
    }

    /// Returns every cell with its tile, in reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size.cells().zip(self.symbols.iter().map(|&symbol| TILE_BY_SYMBOL[usize::from(symbol)]))
    }

    /// Returns the tile for an empty cell, such as where a wall is removed. That is ice if the board has more
    /// ice than floor, and otherwise floor.
    pub(crate) fn default_ground(&self) -> Tile {
        let count = |tile: Tile| self.symbols.iter().filter(|&&symbol| symbol == tile.symbol() as u8).count();
        if count(Tile::Ice) > count(Tile::Floor) { Tile::Ice } else { Tile::Floor }
    }

    /// Returns each tile that is on the board, once.
    pub(crate) fn distinct_tiles(&self) -> Vec<Tile> {
        let mut occurs = [false; 256];
        for &symbol in self.symbols.iter() {
            occurs[usize::from(symbol)] = true;
        }
        TILE_BY_SYMBOL.into_iter().zip(occurs).filter_map(|(tile, occurs)| occurs.then_some(tile)).collect()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows()).entries(self.fences().map(Fence::cells)).finish()
    }
}
