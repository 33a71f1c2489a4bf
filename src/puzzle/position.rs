//! A position, which is everything that can change during play, and its *figures*: the hero and the
//! companions.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::limits::MAX_COMPANIONS;
use super::{Cell, Piece};

/// The state of a level between two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    /// The hero's cell.
    pub(crate) cell: Cell,
    /// How the hero moves.
    pub(crate) piece: Piece,
    pub(crate) companions: CompanionCells,
    /// The gems that the hero has picked up.
    pub(crate) collected_gems: ItemSet,
    /// The sentries (guards that never move) that the hero has removed from the board by stopping on them.
    pub(crate) taken_sentries: ItemSet,
    /// Whether the gates that started shut are open, and the gates that started open are shut.
    pub(crate) has_swapped_gates: bool,
}

impl Position {
    /// Returns the cell on which the hero stands.
    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Returns the piece that the hero is in this position.
    pub fn piece(self) -> Piece {
        self.piece
    }

    /// Returns the cells on which the companions stand.
    pub fn companions(self) -> impl Iterator<Item = Cell> {
        self.companions.iter()
    }

    /// Returns the hero, and then each companion.
    pub(crate) fn figures(self) -> impl Iterator<Item = Figure> {
        let companions = (0..self.companions().count() as u8).map(Figure::Companion);
        std::iter::once(Figure::Hero).chain(companions)
    }

    /// Returns the cell on which `figure` stands.
    #[inline]
    pub(crate) fn cell_of(self, figure: Figure) -> Cell {
        match figure {
            Figure::Hero => self.cell,
            Figure::Companion(number) => self.companions.0[usize::from(number)],
        }
    }

    /// Returns the piece that `figure` moves as. A companion always moves as a Castle.
    #[inline]
    pub(crate) fn piece_of(self, figure: Figure) -> Piece {
        match figure {
            Figure::Hero => self.piece,
            Figure::Companion(_) => Piece::Castle,
        }
    }

    /// Returns the figure that stands on `cell`, if any.
    pub(crate) fn figure_at(self, cell: Cell) -> Option<Figure> {
        self.figures().find(|&figure| self.cell_of(figure) == cell)
    }

    /// Returns whether any figure stands on `cell`.
    #[inline]
    pub(super) fn is_occupied(self, cell: Cell) -> bool {
        self.cell == cell || self.companions.contains(cell)
    }

    /// Returns this position with `figure` moved to `cell`. No rule is checked.
    #[inline]
    pub(crate) fn with_figure_on(mut self, figure: Figure, cell: Cell) -> Self {
        match figure {
            Figure::Hero => self.cell = cell,
            Figure::Companion(number) => self.companions.0[usize::from(number)] = cell,
        }
        self
    }
}

/// A set of a level's gems, or of its sentries. Each has one bit, and the lowest bit is for the first in
/// reading order (row by row from the top left).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ItemSet(pub(super) u8);

impl ItemSet {
    pub const EMPTY: Self = Self(0);

    /// Returns the set of only the item with this number.
    pub fn single(number: usize) -> Self {
        Self(1 << number)
    }

    /// Returns the set of the first `count` items.
    pub fn full(count: usize) -> Self {
        Self(((1_u16 << count) - 1) as u8)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Returns whether every item of `other` is in this set. That is always true if `other` is empty.
    pub fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Returns the items of this set that are not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Returns every subset, from the whole set down to the empty one.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |set| set.0.checked_sub(1).map(|less| Self(less & self.0)))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Something that the player moves: the hero or a companion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Figure {
    /// The figure that must reach the goal.
    #[default]
    Hero,
    /// A helper, numbered from 0 in the order in which the level lists them. The number only tells companions
    /// apart on screen, and the rules ignore it.
    Companion(u8),
}

impl Figure {
    /// The one line of text that explains a companion to players. "For 1" is the cost of its move, and
    /// "shields" means that it can hide the hero from a sentry.
    pub const COMPANION_RULE: &str = "Slides like a Castle, for 1. It blocks, shields and pulls levers.";
}

/// The cells of the companions, indexed by companion number. The rules treat all companions alike, so
/// equality and hashing ignore the order.
#[derive(Clone, Copy, Debug, Eq, Serialize, Deserialize)]
pub(crate) struct CompanionCells([Cell; MAX_COMPANIONS]);

/// The value of an unused slot. It is far from any board, and sorts after every real cell.
const NO_COMPANION: Cell = Cell::new(u16::MAX / 2, u16::MAX / 2);

impl CompanionCells {
    /// Returns the cells in the order of the companions' numbers.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        self.0.into_iter().take_while(|&cell| cell != NO_COMPANION)
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0.contains(&cell)
    }

    /// Returns the same cells in reading order.
    #[inline]
    pub(crate) fn sorted(self) -> Self {
        let mut cells = self.0;
        // These five comparisons sort any four items, without a branch.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            (cells[low], cells[high]) = (cells[low].min(cells[high]), cells[low].max(cells[high]));
        }
        Self(cells)
    }
}

impl FromIterator<Cell> for CompanionCells {
    /// Takes the first [`MAX_COMPANIONS`] cells, and ignores any others.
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
