//! The names of the figures, cells and things in an idea's sentence.

use crate::puzzle::{Cell, Level, Tile};
use crate::solver::FigureRole::{self, Companion, Hero};
use crate::solver::{Blocker, Idea};

/// How a sentence says which cell it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellReference {
    /// "The marked gem", or "the gem marked 2". The caller must draw the idea's marks on the board, and
    /// number them from 1 if there are several.
    ByMark,
    /// "The gem at (0, 2)".
    ByCoordinates,
}

/// Writes the parts of one idea's sentence. No part has a capital or a full stop.
pub(super) struct IdeaWords<'a> {
    pub idea: &'a Idea,
    pub level: &'a Level,
    pub reference: CellReference,
}

impl IdeaWords<'_> {
    /// Returns whether only one figure has `role`.
    pub fn is_only(&self, role: FigureRole) -> bool {
        role == Hero || self.idea.start.companions().count() == 1
    }

    /// Names a figure that has `role`. The hero is named for the piece that it is at the idea's start.
    pub fn figure(&self, role: FigureRole) -> String {
        match role {
            Hero => format!("the {}", self.idea.start.piece),
            Companion if self.is_only(role) => "the companion".into(),
            Companion => "a companion".into(),
        }
    }

    /// Names the figure that stops against `blocker`.
    pub fn mover(&self, role: FigureRole, blocker: Blocker) -> String {
        if blocker == Blocker::Figure(role) { "another companion".into() } else { self.figure(role) }
    }

    /// Names the sentry on `cell`, which need not be marked.
    pub fn sentry(&self, cell: Cell) -> String {
        let article = if self.is_only_sentry_of_its_kind(cell) { "the" } else { "a" };
        format!("{article} {}", self.noun(cell))
    }

    fn is_only_sentry_of_its_kind(&self, cell: Cell) -> bool {
        let tile = |cell| self.level.tile_at(self.idea.start, cell);
        self.level.sentries().iter().filter(|&&other| tile(other) == tile(cell)).eq([&cell])
    }

    /// Returns words such as "a Wizard on the marked shrine".
    pub fn piece_at_shrine(&self, cell: Cell) -> String {
        let Tile::Shrine(piece) = self.level.board().tile(cell) else { return String::new() };
        format!("a {piece} on {}", self.thing(cell))
    }

    /// Names a marked cell.
    pub fn cell(&self, cell: Cell) -> String {
        match (self.reference, self.mark_number(cell)) {
            (CellReference::ByCoordinates, _) => cell.to_string(),
            (CellReference::ByMark, Some(number)) => format!("cell {number}"),
            (CellReference::ByMark, None) => "the marked cell".into(),
        }
    }

    /// Names what is on a marked cell.
    pub fn thing(&self, cell: Cell) -> String {
        let noun = self.noun(cell);
        match (self.reference, self.mark_number(cell)) {
            _ if self.is_only_sentry_of_its_kind(cell) => format!("the {noun}"),
            (CellReference::ByCoordinates, _) => format!("the {noun} at {cell}"),
            (CellReference::ByMark, Some(number)) => format!("the {noun} marked {number}"),
            (CellReference::ByMark, None) => format!("the marked {noun}"),
        }
    }

    /// Returns the number of the mark on `cell`, or `None` if the idea has only one mark.
    fn mark_number(&self, cell: Cell) -> Option<usize> {
        let marks = &self.idea.marks;
        marks.iter().position(|mark| mark.cell == cell).filter(|_| marks.len() > 1).map(|index| index + 1)
    }

    /// Returns the word for what is on `cell`.
    fn noun(&self, cell: Cell) -> String {
        match self.level.board().tile(cell) {
            Tile::Sentry(kind) => return kind.to_string(),
            Tile::Gem => "gem",
            Tile::Lever => "lever",
            Tile::Gate(_) => "gate",
            Tile::Shrine(_) => "shrine",
            Tile::Moat => "water",
            Tile::Rough(_) => "mud",
            Tile::Floor | Tile::Wall | Tile::Ice | Tile::OneWay(_) => "cell",
        }
        .into()
    }
}
