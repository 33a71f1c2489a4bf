//! The figures that the player moves.

use std::hash::{Hash, Hasher};

use super::Cell;
use super::limits::MAX_COMPANIONS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Figure {
    /// The piece that must reach the goal.
    #[default]
    Hero,
    /// Numbered from 0 as the level lists them. The number is only for telling them apart on screen.
    Companion(u8),
}

impl Figure {
    /// What a companion does, in one line for players.
    pub const COMPANION_RULE: &str = "Slides like a Castle, for 1. It blocks, shields and pulls levers.";
}

/// Where the companions stand. They are all alike, so their order makes no two of these differ.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct CompanionCells([Cell; MAX_COMPANIONS]);

/// No cell of a board or near one, and after them all in order.
const NO_COMPANION: Cell = Cell::new(u16::MAX / 2, u16::MAX / 2);

impl CompanionCells {
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        self.0.into_iter().take_while(|&cell| cell != NO_COMPANION)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }

    #[inline]
    pub(super) fn cell(self, number: u8) -> Cell {
        self.0[usize::from(number)]
    }

    #[inline]
    pub(super) fn with_cell(mut self, number: u8, cell: Cell) -> Self {
        self.0[usize::from(number)] = cell;
        self
    }

    /// The same cells in reading order.
    #[inline]
    pub(super) fn sorted(self) -> Self {
        let [a, b, c] = self.0;
        Self([a.min(b).min(c), a.max(b).min(a.min(b).max(c)), a.max(b).max(c)])
    }
}

impl FromIterator<Cell> for CompanionCells {
    /// Takes as many as a level may have.
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut cells = cells.into_iter().fuse();
        Self(std::array::from_fn(|_| cells.next().unwrap_or(NO_COMPANION)))
    }
}

impl PartialEq for CompanionCells {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.sorted().0 == other.sorted().0
    }
}

impl Hash for CompanionCells {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.sorted().0.hash(state);
    }
}
