//! Everything that can change during play.

use std::hash::{Hash, Hasher};

use super::limits::MAX_COMPANIONS;
use super::{Cell, Piece};

/// The state of a level between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) cell: Cell,
    pub(crate) piece: Piece,
    pub(crate) companions: CompanionCells,
    /// The gems that are picked up.
    pub(crate) collected_gems: ItemSet,
    /// The sentries that are taken.
    pub(crate) taken_sentries: ItemSet,
    /// Whether the gates are the other way from how they started.
    pub(crate) has_swapped_gates: bool,
}

impl Position {
    /// Where the hero stands.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// What the hero is now.
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// Where the companions stand.
    pub fn companions(self) -> impl Iterator<Item = Cell> {
        self.companions.iter()
    }

    /// The hero, then each companion.
    pub(crate) fn figures(self) -> impl Iterator<Item = Figure> {
        let companions = (0..self.companions().count() as u8).map(Figure::Companion);
        std::iter::once(Figure::Hero).chain(companions)
    }

    #[inline]
    pub(crate) fn cell_of(self, figure: Figure) -> Cell {
        match figure {
            Figure::Hero => self.cell,
            Figure::Companion(number) => self.companions.cell(number),
        }
    }

    /// How `figure` moves.
    #[inline]
    pub(crate) fn piece_of(self, figure: Figure) -> Piece {
        match figure {
            Figure::Hero => self.piece,
            Figure::Companion(_) => Piece::Castle,
        }
    }

    pub(crate) fn figure_at(self, cell: Cell) -> Option<Figure> {
        self.figures().find(|&figure| self.cell_of(figure) == cell)
    }

    #[inline]
    pub(super) fn is_occupied(self, cell: Cell) -> bool {
        self.cell == cell || self.companions.contains(cell)
    }

    /// The same, with `figure` put on `cell`.
    #[inline]
    pub(super) fn with_figure_on(self, figure: Figure, cell: Cell) -> Self {
        match figure {
            Figure::Hero => Self { cell, ..self },
            Figure::Companion(number) => Self { companions: self.companions.with_cell(number, cell), ..self },
        }
    }
}

/// A set of a level's gems, or of its sentries: one bit each in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ItemSet(pub(super) u8);

impl ItemSet {
    pub const EMPTY: Self = Self(0);

    pub fn single(number: usize) -> Self {
        Self(1 << number)
    }

    pub fn full(count: usize) -> Self {
        Self(((1_u16 << count) - 1) as u8)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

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
