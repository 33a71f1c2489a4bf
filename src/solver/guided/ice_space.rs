//! The fast [`SearchSpace`] for a Castle and its companions on only ice, walls and fences.
//!
//! A key holds the hero's cell in its lowest bits, then the companions' cells in rising order, and then a
//! note of the [`LastMove`].

use std::array::from_fn;

use super::ice_board::{IceBoard, IceCell, LastMove, Slides};
use super::ice_bound::{BoundPair, IceBound, NO_ROUTE};
use super::{BoundKind, SearchSpace, Successors};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Cost, Level, Position};
use crate::solver::position_table::PositionKey;

/// The bits of a key that one figure takes. They are enough for a board of 32 × 32.
const BITS_PER_FIGURE: usize = 10;
/// The bit of a key at which the note of the last move begins.
const NOTE_SHIFT: usize = BITS_PER_FIGURE * (1 + MAX_COMPANIONS);

/// The space of a level that has `FIGURES` figures: the hero and its companions.
pub struct IceSpace<const FIGURES: usize> {
    level: Level,
    board: IceBoard,
    bound: IceBound,
}

impl<const FIGURES: usize> IceSpace<FIGURES> {
    pub fn new(level: &Level, bound_kind: BoundKind) -> Self {
        let board = IceBoard::new(level.board());
        let bound = match bound_kind {
            BoundKind::Best => IceBound::new(&board, board.index(level.goal())),
            BoundKind::Zero => IceBound::zero(board.area()),
        };
        Self { level: level.clone(), board, bound }
    }

    /// Returns the cell of each figure. The hero is first.
    #[inline(always)]
    fn cells(mut key: PositionKey) -> [IceCell; FIGURES] {
        let mut cells = [0; FIGURES];
        for cell in &mut cells {
            *cell = key as IceCell % (1 << BITS_PER_FIGURE);
            key >>= BITS_PER_FIGURE;
        }
        cells
    }

    /// Returns the key for these cells. The hero must be first, and the companions may be in any order.
    #[inline(always)]
    fn key_of(mut cells: [IceCell; FIGURES]) -> PositionKey {
        // An insertion sort in which every comparison is always made, so that it needs no branch.
        for last in 2..FIGURES {
            for high in (2..last + 1).rev() {
                let (first, second) = (cells[high - 1], cells[high]);
                (cells[high - 1], cells[high]) = (first.min(second), first.max(second));
            }
        }
        cells.iter().rev().fold(0, |key, &cell| key << BITS_PER_FIGURE | u64::from(cell))
    }

    /// Follows each move from `key` after which the bound is `wanted`. Returns the lowest bound above that
    /// after any other move, or [`NO_ROUTE`].
    #[inline(always)]
    fn expand_one(&self, key: PositionKey, wanted: u8, successors: &mut Successors) -> u8 {
        let cells = Self::cells(key);
        let Slides { stops, useful } =
            self.board.slides(cells, LastMove::from_bits((key >> NOTE_SHIFT) as u16));
        let (stops, row) = (stops.as_flattened(), self.bound.for_hero_on(cells[0]));
        // For each companion, the bounds that the other companions give.
        let mut others = [BoundPair::NO_ROUTE; FIGURES];
        for companion in 1..FIGURES {
            let pair = row[usize::from(cells[companion])];
            for mover in (1..FIGURES).filter(|&mover| mover != companion) {
                others[mover] = others[mover].min(pair);
            }
        }

        let (mut followed, mut next_bound) = (0_u32, NO_ROUTE);
        let mut classify = |slide: usize, bound: u8| {
            followed |= u32::from(bound == wanted) << slide;
            next_bound = next_bound.min(if bound > wanted { bound } else { NO_ROUTE });
        };
        for slide in set_bits(useful & 0b1111) {
            classify(slide, self.bound.of(stops[slide], &cells[1..]));
        }
        for slide in set_bits(useful & !0b1111) {
            classify(slide, others[slide / 4].min(row[usize::from(stops[slide])]).bound());
        }

        for slide in set_bits(followed) {
            let (stop, figure) = (stops[slide], slide / 4);
            let moved = with_cell(key, figure, stop);
            let note = u64::from(LastMove::new(slide, stop).to_bits()) << NOTE_SHIFT;
            successors.reach(Self::key_of(Self::cells(moved)), note, 1);
        }
        next_bound
    }
}

/// Returns `key` with the cell of one figure replaced. The companions may then be out of order.
#[inline(always)]
fn with_cell(key: PositionKey, figure: usize, cell: IceCell) -> PositionKey {
    let shift = figure * BITS_PER_FIGURE;
    let old_bits = ((1 << BITS_PER_FIGURE) - 1) << shift;
    (key & !old_bits) | (u64::from(cell) << shift)
}

/// Returns the index of each bit that is set, from the lowest.
#[inline(always)]
fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

impl<const FIGURES: usize> SearchSpace for IceSpace<FIGURES> {
    fn level(&self) -> &Level {
        &self.level
    }

    fn key(&self, position: Position) -> PositionKey {
        let mut cells = position.figures().map(|figure| self.board.index(position.cell_of(figure)));
        Self::key_of(from_fn(|_| cells.next().unwrap_or(0)))
    }

    fn key_mask(&self) -> u64 {
        (1 << NOTE_SHIFT) - 1
    }

    fn position(&self, key: PositionKey) -> Position {
        let cells = Self::cells(key).map(|index| self.board.cell(index));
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
        for &key in keys {
            let next_bound = self.expand_one(key, wanted_bound as u8, successors);
            if next_bound != NO_ROUTE {
                successors.postpone(key, Cost::from(next_bound) + 1);
            }
        }
    }

    fn time_per_position(&self) -> usize {
        1
    }
}
