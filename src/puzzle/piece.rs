//! The three pieces and their names. How they move is in `rules`.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The way in which the hero or a companion moves. The hero becomes another piece by stopping on a shrine
/// tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Piece {
    /// Slides any distance in a straight line, at a cost of 1.
    #[default]
    #[serde(alias = "castle")]
    Castle,
    /// Steps at no cost, and jumps within a 5×5 square at a cost of 1.
    #[serde(alias = "wizard")]
    Wizard,
    /// Steps, and pays the cost of the cell that it enters.
    #[serde(alias = "footman")]
    Footman,
}

impl Piece {
    /// Every piece, in the order of the enum. A test checks that none is missing.
    pub(crate) const ALL: [Self; 3] = [Self::Castle, Self::Wizard, Self::Footman];

    /// Returns the piece's name in level files. It must never change, also because it is part of the hash
    /// under which a level's progress is stored ([`Fingerprint`](super::Fingerprint)).
    pub(crate) const fn stored_name(self) -> &'static str {
        match self {
            Self::Castle => "Castle",
            Self::Wizard => "Wizard",
            Self::Footman => "Footman",
        }
    }

    /// Returns the piece's name for players. Unlike [`Self::stored_name`], this may be changed.
    pub(crate) const fn name(self) -> &'static str {
        self.stored_name()
    }

    /// Returns the piece's name on the command line and in JSON, which is also the name of its art file.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Castle => "castle",
            Self::Wizard => "wizard",
            Self::Footman => "footman",
        }
    }

    /// Returns how the piece moves, in one line for players.
    pub(crate) const fn rule_text(self) -> &'static str {
        match self {
            Self::Castle => "Slides any distance in a line.",
            Self::Wizard => "Walks free. Jumps two cells for 1.",
            Self::Footman => "Pays for every step it takes.",
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
