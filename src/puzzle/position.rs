//! Everything that can change during play.

use super::{Cell, CompanionCells, Figure, Piece};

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
