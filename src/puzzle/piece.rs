//! The three pieces.

use std::fmt;

use serde::{Deserialize, Serialize};

/// What crosses the board. A shrine turns one into another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Piece {
    /// Slides any distance in a line, for 1.
    #[default]
    #[serde(alias = "castle")]
    Castle,
    /// Steps for nothing, and jumps within a 5×5 square for 1.
    #[serde(alias = "wizard")]
    Wizard,
    /// Steps for the cost of the cell entered.
    #[serde(alias = "footman")]
    Footman,
}

impl Piece {
    pub(crate) const ALL: [Self; 3] = [Self::Castle, Self::Wizard, Self::Footman];

    /// Its name in level files and fingerprints, which must never change.
    pub(crate) const fn stored_name(self) -> &'static str {
        match self {
            Self::Castle => "Castle",
            Self::Wizard => "Wizard",
            Self::Footman => "Footman",
        }
    }

    /// What players call it.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Castle => "Castle",
            Self::Wizard => "Wizard",
            Self::Footman => "Footman",
        }
    }

    /// Its name on the command line and in JSON.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Castle => "castle",
            Self::Wizard => "wizard",
            Self::Footman => "footman",
        }
    }

    /// How it moves, in one line for players.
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
