//! The fast [`SearchSpace`] for a Castle and its companions on only ice, walls and fences.
//!
//! There a figure has at most four moves, one in each direction. The code computes all the moves of a
//! position together, in arrays of a fixed size and without branches, so that the compiler can use the
//! processor's vector instructions.
//!
//! A cell is identified by its index in reading order. A key holds the hero's cell in its lowest bits, and
//! then the companions' cells in rising order.

use std::array::from_fn;

use super::ice_bound::{BoundPair, IceBound, NO_ROUTE};
use super::{Guidance, SearchSpace, Successors};
use crate::puzzle::{Cell, Cost, Direction, Level, Position, Tile};
use crate::solver::position_table::PositionKey;

/// The bits of a key that one figure takes. They are enough for a board of 32 × 32.
const BITS_PER_FIGURE: usize = 10;

/// One number for each of [`Direction::ALL`].
type PerDirection = [u16; 4];

/// What is known in advance about the slides from one cell.
#[derive(Clone, Copy)]
pub struct CellSlides {
    /// The number of cells that each slide covers if no figure is in the way.
    pub lengths: PerDirection,
    /// For each direction, a coordinate that rises by 1 with each step in that direction. It counts through
    /// all the rows or all the columns, one after another. So a cell in another line is never within the
    /// length of a slide, and one subtraction gives the distance to a figure that is in the way.
    coordinates: PerDirection,
}

/// The space of a level that has `FIGURES` figures: the hero and its companions.
pub struct IceSpace<const FIGURES: usize> {
    level: Level,
    slides: Vec<CellSlides>,
    /// What one step in each direction adds to a cell's index, with wrapping.
    strides: PerDirection,
    bound: IceBound,
}

impl<const FIGURES: usize> IceSpace<FIGURES> {
    pub fn new(level: &Level, guidance: Guidance) -> Self {
        let (size, board) = (level.size(), level.board());
        let slides_from = |cell: Cell| {
            let length = |direction| {
                let step = |&at: &Cell| {
                    let is_open =
                        !board.has_fence(at, direction) && board.tile(at.step(direction)) != Tile::Wall;
                    is_open.then(|| at.step(direction))
                };
                let first = step(&cell).filter(|_| board.tile(cell) != Tile::Wall);
                std::iter::successors(first, step).count() as u16
            };
            let (by_rows, by_cols) = (size.index(cell) as u16, cell.col * size.rows() + cell.row);
            let coordinates = [by_cols.wrapping_neg(), by_rows, by_cols, by_rows.wrapping_neg()];
            CellSlides { lengths: Direction::ALL.map(length), coordinates }
        };
        let slides: Vec<CellSlides> = size.cells().map(slides_from).collect();
        let strides = [size.cols().wrapping_neg(), 1, size.cols(), 1_u16.wrapping_neg()];
        let bound = match guidance {
            Guidance::Best => IceBound::new(&slides, strides, size.index(level.goal())),
            Guidance::None => IceBound::zero(size.area()),
        };
        Self { level: level.clone(), slides, strides, bound }
    }

    /// Returns the cell of each figure. The hero is first.
    #[inline(always)]
    fn cells(mut key: PositionKey) -> [u16; FIGURES] {
        let mut cells = [0; FIGURES];
        for cell in &mut cells {
            *cell = key as u16 % (1 << BITS_PER_FIGURE);
            key >>= BITS_PER_FIGURE;
        }
        cells
    }

    /// Returns the key for these cells. The hero must be first, and the companions may be in any order.
    #[inline(always)]
    fn key_of(mut cells: [u16; FIGURES]) -> PositionKey {
        // An insertion sort in which every comparison is always made.
        for last in 2..FIGURES {
            for high in (2..last + 1).rev() {
                let (first, second) = (cells[high - 1], cells[high]);
                (cells[high - 1], cells[high]) = (first.min(second), first.max(second));
            }
        }
        cells.iter().rev().fold(0, |key, &cell| key << BITS_PER_FIGURE | u64::from(cell))
    }

    /// Returns the cell on which each figure stops in each direction. That is its own cell if it cannot move.
    #[inline(never)]
    fn stops(&self, cells: &[u16; FIGURES]) -> [PerDirection; FIGURES] {
        let (mut lengths, mut coordinates) = ([[0; 4]; FIGURES], [[0; 4]; FIGURES]);
        for figure in 0..FIGURES {
            let slides = &self.slides[usize::from(cells[figure])];
            (lengths[figure], coordinates[figure]) = (slides.lengths, slides.coordinates);
        }
        let mut stops = [[0; 4]; FIGURES];
        for mover in 0..FIGURES {
            for way in 0..4 {
                let mut length = lengths[mover][way];
                for other in &coordinates {
                    // For the mover itself, and for a figure behind it, this wraps round to a large number.
                    length = length.min(other[way].wrapping_sub(coordinates[mover][way]).wrapping_sub(1));
                }
                stops[mover][way] = cells[mover].wrapping_add(length.wrapping_mul(self.strides[way]));
            }
        }
        stops
    }

    /// Returns the lower bound after each move, or [`NO_ROUTE`] where the figure cannot move.
    #[inline(always)]
    fn bounds_after(&self, cells: [u16; FIGURES], stops: &[PerDirection; FIGURES]) -> [[u8; 4]; FIGURES] {
        let row = self.bound.for_hero_on(cells[0]);
        let mut bounds = [[NO_ROUTE; 4]; FIGURES];
        for mover in 0..FIGURES {
            let mut others = BoundPair::NO_ROUTE;
            for other in (1..FIGURES).filter(|&other| other != mover) {
                others = others.min(row[usize::from(cells[other])]);
            }
            for way in 0..4 {
                let stop = stops[mover][way];
                let bound = match mover {
                    0 => self.bound.of(stop, &cells[1..]),
                    _ => others.min(row[usize::from(stop)]).bound(),
                };
                bounds[mover][way] = bound | (u8::from(stop == cells[mover]) * NO_ROUTE);
            }
        }
        bounds
    }
}

impl<const FIGURES: usize> SearchSpace for IceSpace<FIGURES> {
    fn level(&self) -> &Level {
        &self.level
    }

    fn key(&self, position: Position) -> PositionKey {
        let mut cells = position.figures().map(|figure| self.level.size().index(position.cell_of(figure)));
        Self::key_of(from_fn(|_| cells.next().unwrap_or(0) as u16))
    }

    fn position(&self, key: PositionKey) -> Position {
        let cells = Self::cells(key).map(|index| self.level.size().cell(index.into()));
        Position { cell: cells[0], companions: cells[1..].iter().copied().collect(), ..self.level.start() }
    }

    fn lower_bound(&self, position: Position) -> Option<Cost> {
        let cells = Self::cells(self.key(position));
        let bound = self.bound.of(cells[0], &cells[1..]);
        (bound != NO_ROUTE).then_some(bound.into())
    }

    fn expand(&self, keys: &[PositionKey], estimate: Cost, successors: &mut Successors) {
        // Every move costs 1, so no move has an estimate of 0.
        let Some(wanted_bound) = estimate.checked_sub(1) else {
            return keys.iter().for_each(|&key| successors.postpone(key, 1));
        };
        let wanted = wanted_bound as u8;
        for &key in keys {
            let cells = Self::cells(key);
            let stops = self.stops(&cells);
            let bounds = self.bounds_after(cells, &stops);
            let bounds = bounds.as_flattened();
            // One bit for each move that this round follows.
            let mut followed: u32 =
                (0..).zip(bounds).map(|(bit, &bound)| u32::from(bound == wanted) << bit).sum();
            while followed != 0 {
                let index = followed.trailing_zeros() as usize;
                followed &= followed - 1;
                let mut after = cells;
                after[index / 4] = stops.as_flattened()[index];
                successors.reach(Self::key_of(after), wanted_bound);
            }
            let higher = bounds.iter().map(|&bound| if bound > wanted { bound } else { NO_ROUTE });
            let next_bound = higher.fold(NO_ROUTE, u8::min);
            if next_bound != NO_ROUTE {
                successors.postpone(key, Cost::from(next_bound) + 1);
            }
        }
    }

    fn slowness(&self) -> usize {
        1
    }
}
