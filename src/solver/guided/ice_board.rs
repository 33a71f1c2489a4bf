//! The slides on a board of ice, walls and fences, and which of them a search can skip.
//!
//! A figure has at most four slides, one in each direction. The slides of two figures are computed together
//! in the eight lanes of one vector, without a branch.
//!
//! Two rules skip slides whose result the search reaches in another way, at no higher cost:
//!
//! - A figure that has just moved does not slide back along the same line. It could have gone there at once.
//! - If two slides do not affect each other, they are made in only one order: the hero before a companion,
//!   and the companion that ends on the lower cell before the other.
//!
//! These rules lose no position, although the search remembers only one last move for each. The first skips
//! no move of a cheapest way. For the second, rank the moves into a position by the cell on which they end,
//! with the hero's lowest. Among the last moves of all the cheapest ways, take the one with the highest rank.
//! If it were skipped, swapping it with the move before would give a last move with a higher rank.
//!
//! The code relies on the order of [`Direction::ALL`]: up, right, down, left.

use wide::{i16x8, u16x8};

use crate::puzzle::{Board, Cell, Direction, Tile};

/// A cell's row times [`IceBoard::stride`], plus its column.
pub type IceCell = u16;

/// One number for each of [`Direction::ALL`].
type PerDirection = [u16; 4];

/// What is known in advance about the slides from one cell.
#[derive(Clone, Copy, Default)]
struct CellSlides {
    /// The number of cells that each slide covers if no figure is in the way.
    lengths: PerDirection,
    /// For each direction, a coordinate that rises by 1 with each step in that direction. It counts through
    /// all the rows or all the columns, one after another. So a cell in another line is never within the
    /// length of a slide, and one subtraction gives the distance to a figure that is in the way.
    coordinates: PerDirection,
}

/// The move that led to a position. Its bits are 0 for the position where the search starts.
#[derive(Clone, Copy)]
pub struct LastMove(u16);

impl LastMove {
    const STOP_BITS: u16 = (1 << 10) - 1;
    const VERTICAL: u16 = 1 << 10;
    const HORIZONTAL: u16 = 1 << 11;
    const BY_COMPANION: u16 = 1 << 12;

    /// Returns the slide with this index in [`Slides::useful`], which ends on `stop`.
    #[inline(always)]
    pub fn new(slide: usize, stop: IceCell) -> Self {
        Self(stop | Self::VERTICAL << (slide % 2) | (u16::from(slide >= 4) * Self::BY_COMPANION))
    }

    pub fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    pub fn to_bits(self) -> u16 {
        self.0
    }

    /// Returns all bits if this move has `flag`, and otherwise none.
    #[inline(always)]
    fn mask_of(self, flag: u16) -> u16 {
        u16::from(self.0 & flag != 0).wrapping_neg()
    }
}

/// The slides of all the figures in one position.
pub struct Slides<const FIGURES: usize> {
    /// The cell on which each figure stops in each direction.
    pub stops: [PerDirection; FIGURES],
    /// The bit `4 * figure + direction` for each slide that moves its figure, and is not skipped.
    pub useful: u32,
}

/// A board of at most 32 × 32 cells.
pub struct IceBoard {
    /// The number of columns, rounded up to a power of 2, so that a mask gives the row or column of a cell.
    stride: u16,
    slides: Vec<CellSlides>,
    /// What one step in each direction adds to a cell, with wrapping.
    steps: PerDirection,
}

impl IceBoard {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let stride = size.cols().next_power_of_two();
        let slides = vec![CellSlides::default(); usize::from(size.rows() * stride)];
        let mut ice =
            Self { stride, slides, steps: [stride.wrapping_neg(), 1, stride, 1_u16.wrapping_neg()] };
        for (cell, _) in board.tiles().filter(|&(_, tile)| tile != Tile::Wall) {
            let length = |direction| {
                let is_open = |&at: &Cell| {
                    !board.has_fence(at, direction) && board.tile(at.step(direction)) != Tile::Wall
                };
                let line = std::iter::successors(Some(cell), |at| Some(at.step(direction)));
                line.take_while(is_open).count() as u16
            };
            let (by_rows, by_cols) = (ice.index(cell), cell.col * size.rows() + cell.row);
            let coordinates = [by_cols.wrapping_neg(), by_rows, by_cols, by_rows.wrapping_neg()];
            ice.slides[usize::from(by_rows)] =
                CellSlides { lengths: Direction::ALL.map(length), coordinates };
        }
        ice
    }

    /// Returns a number that is higher than every [`IceCell`].
    pub fn area(&self) -> usize {
        self.slides.len()
    }

    pub fn index(&self, cell: Cell) -> IceCell {
        cell.row * self.stride + cell.col
    }

    pub fn cell(&self, index: IceCell) -> Cell {
        Cell::new(index / self.stride, index % self.stride)
    }

    /// Returns `from`, and then each cell of the slide in `direction` if no figure is in the way.
    pub fn slide_cells(
        &self,
        from: usize,
        direction: Direction,
    ) -> impl ExactSizeIterator<Item = usize> + Clone + use<> {
        let (step, length) = (self.steps[direction as usize], self.slides[from].lengths[direction as usize]);
        (0..length + 1).map(move |count| (from as u16).wrapping_add(count.wrapping_mul(step)).into())
    }

    /// Returns the slides of the figures on `cells`, of which the first is the hero.
    #[inline(always)]
    pub fn slides<const FIGURES: usize>(&self, cells: [IceCell; FIGURES], last: LastMove) -> Slides<FIGURES> {
        let mut known = [CellSlides::default(); FIGURES];
        for figure in 0..FIGURES {
            known[figure] = self.slides[usize::from(cells[figure])];
        }
        let mut slides = Slides { stops: [[0; 4]; FIGURES], useful: 0 };
        for pair in 0..FIGURES.div_ceil(2) {
            // With an odd number of figures, the last is computed twice.
            let (first, second) = (2 * pair, (2 * pair + 1).min(FIGURES - 1));
            let here = lanes(known[first].coordinates, known[second].coordinates) + u16x8::splat(1);
            let mut lengths = lanes(known[first].lengths, known[second].lengths);
            for other in &known {
                // For the mover itself, and for a figure behind it, this wraps round to a large number.
                lengths = lengths.min(lanes(other.coordinates, other.coordinates) - here);
            }
            let origins = lanes([cells[first]; 4], [cells[second]; 4]);
            let stops = origins + lengths * lanes(self.steps, self.steps);
            let is_hero = lanes([if pair == 0 { !0 } else { 0 }; 4], [0; 4]);
            let skipped = self.skipped_slides(signed(origins), signed(stops), signed(is_hero), last);
            slides.useful |= (!skipped).to_bitmask() << (8 * pair);
            let stops = stops.to_array();
            slides.stops[first].copy_from_slice(&stops[..4]);
            slides.stops[second].copy_from_slice(&stops[4..]);
        }
        slides.useful &= (1 << (4 * FIGURES)) - 1;
        slides
    }

    /// Returns all bits in each lane whose slide does not move its figure, or is skipped by the two rules.
    #[inline(always)]
    fn skipped_slides(&self, origins: i16x8, stops: i16x8, is_hero: i16x8, last: LastMove) -> i16x8 {
        let splat = |value: u16| signed(u16x8::splat(value));
        let (vertical, horizontal) = (last.mask_of(LastMove::VERTICAL), last.mask_of(LastMove::HORIZONTAL));
        let last_stop = splat(last.0 & LastMove::STOP_BITS);
        let same_axis = [vertical, horizontal, vertical, horizontal];
        let goes_back = origins.simd_eq(last_stop) & signed(lanes(same_axis, same_axis));

        // How far each slide starts and stops from the row or column of the last move, to either side.
        let (coordinate_mask, coordinate_step) =
            if vertical != 0 { (self.stride - 1, 1) } else { (!(self.stride - 1), self.stride) };
        let offset = |cells: i16x8| (cells & splat(coordinate_mask)) - (last_stop & splat(coordinate_mask));
        let (start, end, zero) = (offset(origins), offset(stops), splat(0));
        // A slide that stops just before that line may have stopped against the figure that moved last.
        let stays_after = start.simd_gt(zero) & (end.simd_gt(splat(coordinate_step)) | end.simd_eq(start));
        let stays_before = start.simd_lt(zero) & (end.simd_lt(-splat(coordinate_step)) | end.simd_eq(start));
        let comes_first_in_order =
            (is_hero | stops.simd_lt(last_stop)) & splat(last.mask_of(LastMove::BY_COMPANION));

        stops.simd_eq(origins) | goes_back | ((stays_after | stays_before) & comes_first_in_order)
    }
}

/// Returns a vector of the numbers for two figures.
#[inline(always)]
fn lanes([a, b, c, d]: PerDirection, [e, f, g, h]: PerDirection) -> u16x8 {
    u16x8::from_array([a, b, c, d, e, f, g, h])
}

#[inline(always)]
fn signed(vector: u16x8) -> i16x8 {
    wide::bytemuck::cast(vector)
}
