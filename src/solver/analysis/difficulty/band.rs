//! Ranges of difficulty, and the names of five of them.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The difficulties from `min` to `max` points, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DifficultyRange {
    /// The lowest difficulty in the range.
    pub min: u32,
    /// The highest difficulty in the range.
    pub max: u32,
}

impl DifficultyRange {
    /// Returns by how much `points` is below or above the range, or 0 if it is inside.
    pub(crate) fn distance_to(self, points: u32) -> u32 {
        points.abs_diff(points.clamp(self.min, self.max))
    }
}

/// A named range of difficulty. Its name in JSON comes from serde, and must not change. `Display` gives the
/// word for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum DifficultyBand {
    Gentle,
    Easy,
    Medium,
    Hard,
    Fiendish,
}

impl DifficultyBand {
    /// Every band, from the easiest to the hardest.
    pub(crate) const ALL: [Self; 5] = [Self::Gentle, Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// Returns its name on the command line.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        }
    }

    /// Returns the range of points that the band covers.
    pub(crate) const fn range(self) -> DifficultyRange {
        let (min, max) = match self {
            Self::Gentle => (0, 9),
            Self::Easy => (10, 21),
            Self::Medium => (22, 35),
            Self::Hard => (36, 51),
            Self::Fiendish => (52, u32::MAX),
        };
        DifficultyRange { min, max }
    }
}

impl fmt::Display for DifficultyBand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}
