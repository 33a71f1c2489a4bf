//! A board divided into *blocks* of 8×8 cells. A `u64` has one bit for each cell of a block, so a few shifts
//! and masks compute the moves from 64 cells at once.
//!
//! Bit `8 * row + col` of a block is its cell `(row, col)`. A shift by 1 moves cells sideways, and a shift by
//! 8 moves them up or down. A border of blocks that are all wall surrounds the board, so a neighbouring block
//! always exists. A *layer* is all the cells that have the same cost.

use crate::puzzle::{Cell, Cost, Level, Tile};
use crate::solver::SearchObserver;

/// Column 0 of a block.
pub const FIRST_COL: u64 = 0x0101_0101_0101_0101;
/// Column 7 of a block.
pub const LAST_COL: u64 = FIRST_COL << 7;

/// A set of cells within one block.
#[derive(Clone, Copy)]
pub struct BlockCells {
    /// The index of the block, in reading order.
    pub block: usize,
    pub cells: u64,
}

/// The board of a *plain* level (no companions, and only floor, walls and rough ground), and the costs that a
/// search has found on it.
pub struct BlockBoard {
    /// The number of blocks in a row, including the border.
    pub stride: usize,
    /// For each block, the cells that are not walls and have no cost yet.
    pub unvisited: Vec<u64>,
    /// For each block, the low and the high bits of a tag for each cell. The tag is 0 for a cell without a
    /// cost, and otherwise 1 plus the cost modulo 3. Moves on a plain level can be reversed, so the costs of
    /// cells one move apart differ by at most 1, and the tags are enough to trace the route back.
    cost_tags: Vec<[u64; 2]>,
    /// The number of cells that have been *expanded*: the moves from them have been tried.
    pub expanded: u64,
}

impl BlockBoard {
    /// Returns the level's board, with every cell unvisited.
    pub fn new(level: &Level) -> Self {
        let (rows, cols) = (usize::from(level.size().rows()), usize::from(level.size().cols()));
        let stride = cols.div_ceil(8) + 2;
        let mut unvisited = vec![0; stride * (rows.div_ceil(8) + 2)];
        for (row, symbols) in level.board().symbols().chunks(cols).enumerate() {
            let blocks = &mut unvisited[(row / 8 + 1) * stride + 1..];
            let (whole, rest) = symbols.as_chunks::<8>();
            let mut last = [WALL; 8];
            last[..rest.len()].copy_from_slice(rest);
            for (block, &eight) in blocks.iter_mut().zip(whole) {
                *block |= open_bits(eight) << (row % 8 * 8);
            }
            blocks[whole.len()] |= open_bits(last) << (row % 8 * 8);
        }
        Self { stride, cost_tags: vec![[0; 2]; unvisited.len()], unvisited, expanded: 0 }
    }

    /// Returns the block and the bit of `cell`.
    pub fn locate(&self, cell: Cell) -> BlockCells {
        // Wrapping puts the cells just past the top and left edges into the border.
        let (row, col) = (usize::from(cell.row.wrapping_add(8)), usize::from(cell.col.wrapping_add(8)));
        BlockCells { block: row / 8 * self.stride + col / 8, cells: 1 << (row % 8 * 8 + col % 8) }
    }

    /// Records that the cells of `part` cost `cost`.
    #[inline]
    pub fn set_cost(&mut self, part: BlockCells, cost: Cost) {
        let tag = u64::from(cost % 3 + 1);
        self.unvisited[part.block] &= !part.cells;
        let planes = &mut self.cost_tags[part.block];
        planes[0] |= part.cells * (tag & 1);
        planes[1] |= part.cells * (tag >> 1);
    }

    /// Counts the cells of `part` as expanded, and reports them to the observer.
    #[inline]
    pub fn count_expanded<O: SearchObserver>(&mut self, part: BlockCells, cost: Cost, observer: &mut O) {
        self.expanded += u64::from(part.cells.count_ones());
        if O::IS_RECORDING {
            let (top, left) = ((part.block / self.stride - 1) * 8, (part.block % self.stride - 1) * 8);
            for bit in (0..64).filter(|bit| part.cells >> bit & 1 == 1) {
                observer.expanded(Cell::new((top + bit / 8) as u16, (left + bit % 8) as u16), cost);
            }
        }
    }

    /// Returns the cost of `cell` modulo 3, or `None` if it has no cost yet.
    pub fn cost_mod_3(&self, cell: Cell) -> Option<Cost> {
        let part = self.locate(cell);
        let [low, high] = self.cost_tags[part.block].map(|plane| Cost::from(plane & part.cells != 0));
        (low + 2 * high).checked_sub(1)
    }
}

/// The cells that have been found for the next layer, collected by block.
pub struct NextLayer {
    /// For each block of the board, the cells found in it.
    cells: Vec<u64>,
    /// The first `len` entries are the blocks in which cells were found.
    blocks: Vec<u32>,
    len: usize,
}

impl NextLayer {
    pub fn new(blocks: &BlockBoard) -> Self {
        Self { cells: vec![0; blocks.unvisited.len()], blocks: vec![0; blocks.unvisited.len() + 1], len: 0 }
    }

    /// Adds `cells` of `block`. To avoid a branch that is hard to predict, the block is always written to the
    /// list, and the list grows only if the block is new.
    #[inline]
    pub fn add(&mut self, block: usize, cells: u64) {
        let held = &mut self.cells[block];
        self.blocks[self.len] = block as u32;
        self.len += usize::from((*held == 0) & (cells != 0));
        *held |= cells;
    }

    /// Replaces the contents of `parts` with the collected cells, and leaves this empty.
    pub fn drain_into(&mut self, parts: &mut Vec<BlockCells>) {
        parts.clear();
        let blocks = self.blocks[..self.len].iter().map(|&block| block as usize);
        parts.extend(blocks.map(|block| BlockCells { block, cells: std::mem::take(&mut self.cells[block]) }));
        self.len = 0;
    }
}

const WALL: u8 = Tile::Wall.symbol() as u8;

/// Returns one bit for each of eight map characters, which is set unless the character is a wall.
#[inline]
fn open_bits(symbols: [u8; 8]) -> u64 {
    let differences = u64::from_le_bytes(symbols) ^ (FIRST_COL * u64::from(WALL));
    // Symbols are ASCII, so adding 127 sets a byte's top bit exactly when the byte is not 0.
    let top_bits = (differences + FIRST_COL * 127) & LAST_COL;
    // The multiplication gathers the eight top bits in the highest byte.
    top_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56
}
