//! Fences, which stand on the lines between cells.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Size};

/// The place of a fence: the line between two neighbouring cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Fence {
    /// The cell to the left of the line, or above it.
    cell: Cell,
    /// [`Direction::Right`] or [`Direction::Down`], so that each line has only one value.
    side: Direction,
}

impl Fence {
    /// The one line of text that explains a fence to players.
    pub const RULE: &str = "No slide or step crosses it. A Wizard can jump over it.";

    /// Returns the line on the given `side` of `cell`.
    pub fn new(cell: Cell, side: Direction) -> Self {
        match side {
            Direction::Right | Direction::Down => Self { cell, side },
            Direction::Left | Direction::Up => Self { cell: cell.step(side), side: side.opposite() },
        }
    }

    /// Returns the line between two cells, if they are neighbours.
    pub fn between(first: Cell, second: Cell) -> Option<Self> {
        let side = first.direction_to(second).filter(|_| first.distance(second) == 1)?;
        Some(Self::new(first, side))
    }

    /// Returns the line that leads from `corner` to the next corner in `direction`. A *corner* is a point
    /// where cells meet. It is given as the cell whose top left corner it is.
    pub fn from_corner(corner: Cell, direction: Direction) -> Self {
        match direction {
            Direction::Right => Self::new(corner, Direction::Up),
            Direction::Down => Self::new(corner, Direction::Left),
            Direction::Left | Direction::Up => {
                Self::from_corner(corner.step(direction), direction.opposite())
            }
        }
    }

    /// Returns the corners at the two ends of the line, in reading order.
    pub fn corners(self) -> [Cell; 2] {
        let first = self.cell.step(self.side);
        [first, first.step(if self.is_vertical() { Direction::Down } else { Direction::Right })]
    }

    /// Returns the same line after its cells have moved down by `rows` and right by `cols`.
    pub fn offset(self, (rows, cols): (i16, i16)) -> Self {
        Self { cell: self.cell.offset((rows, cols)), ..self }
    }

    /// Returns the two cells that the fence separates, in reading order.
    pub fn cells(self) -> [Cell; 2] {
        [self.cell, self.cell.step(self.side)]
    }

    /// Returns whether the fence runs from top to bottom, between two cells of one row.
    pub fn is_vertical(self) -> bool {
        self.side == Direction::Right
    }

    /// Returns whether both its cells are on a board of `size`. The outer edge of a board has no fences.
    pub fn is_inside(self, size: Size) -> bool {
        self.cells().into_iter().all(|cell| size.contains(cell))
    }
}

/// The fences of one board. Copies share their memory until one of them is changed.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FenceGrid {
    /// For each cell in reading order, the [`Direction::bit`] of each side that has a fence. So both cells
    /// of a fence record it. The list is empty if there are no fences, which keeps equal boards equal.
    #[serde(with = "crate::serde_with::arc")]
    sides: Arc<Vec<u8>>,
    count: usize,
}

impl FenceGrid {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn sides(&self) -> &[u8] {
        &self.sides
    }

    #[inline]
    pub fn has(&self, size: Size, cell: Cell, side: Direction) -> bool {
        self.count > 0 && size.contains(cell) && self.sides[size.index(cell)] & side.bit() != 0
    }

    /// Adds or removes `fence`. Does nothing unless it is inside the board.
    pub fn set(&mut self, size: Size, fence: Fence, is_present: bool) {
        if !fence.is_inside(size) || self.has(size, fence.cell, fence.side) == is_present {
            return;
        }
        self.count = if is_present { self.count + 1 } else { self.count - 1 };
        let (sides, [first, second]) = (Arc::make_mut(&mut self.sides), fence.cells());
        sides.resize(size.area(), 0);
        sides[size.index(first)] ^= fence.side.bit();
        sides[size.index(second)] ^= fence.side.opposite().bit();
        if self.count == 0 {
            sides.clear();
        }
    }
}

#[test]
fn a_fence_is_the_same_from_both_sides_and_the_outer_edge_has_none() {
    let open = super::Board::from_fn(Size::clamped(2, 2), |_| super::Tile::Floor);
    let mut board = open.clone();
    for side in Direction::ALL {
        board.set_fence(Fence::new(Cell::new(1, 0), side), true);
    }
    let above = Fence::new(Cell::new(0, 0), Direction::Down);
    let beside = Fence::new(Cell::new(1, 1), Direction::Left);
    assert_eq!(board.fences().collect::<Vec<_>>(), [above, beside]);
    assert!(board.has_fence(Cell::new(1, 1), Direction::Left));
    board.set_fence(above, false);
    board.set_fence(beside, false);
    assert_eq!(board, open);
}
