//! Everything that can change during play.

use super::{Cell, Piece};

/// The state of a level between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) cell: Cell,
    pub(crate) piece: Piece,
    pub(crate) gems: Gems,
    /// Whether the gates are the other way from how they started.
    pub(crate) swapped: bool,
}

impl Position {
    /// Where the piece stands.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// What the piece is now.
    pub fn piece(self) -> Piece {
        self.piece
    }
}

/// A set of a level's gems, one bit each in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gems(pub(super) u8);

impl Gems {
    pub const NONE: Self = Self(0);

    pub fn only(number: usize) -> Self {
        Self(1 << number)
    }

    pub fn first(count: usize) -> Self {
        Self(((1_u16 << count) - 1) as u8)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Every subset, from the whole set down to the empty one.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |set| set.0.checked_sub(1).map(|less| Self(less & self.0)))
    }
}
