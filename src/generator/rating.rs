//! The rating, which puts the player's skill and the difficulty of puzzles on one scale.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::solver::analysis::Difficulty;

/// The rating of a puzzle rises by this much for each point of difficulty.
const RATING_PER_POINT: u32 = 20;
/// A player whose rating is this much above a puzzle's is expected to make par ten times for each miss.
const RATING_FOR_TEN_TO_ONE: f64 = 400.0;
/// The most by which a result can change the rating, indexed by the number of earlier results. All further
/// results use the last entry. A puzzle with the player's own rating changes it by half as much.
const MAX_CHANGES: [u32; 10] = [500, 440, 360, 280, 200, 150, 110, 80, 60, 50];

/// The skill of a player, or the difficulty of a puzzle. A player is expected to make par on half of the
/// puzzles that have the same rating. The scale has not been tested with real players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rating(pub u32);

impl Rating {
    /// The lowest rating, which is that of a puzzle with no choice in it.
    pub const MIN: Self = Self(100);
    /// The rating of the hardest puzzles. A player's rating can rise further.
    pub const HARDEST: Self = Self(1700);

    /// Returns the rating of a puzzle that has this difficulty.
    pub(crate) fn of_puzzle(difficulty: Difficulty) -> Self {
        Self(Self::MIN.0 + difficulty.tenths * RATING_PER_POINT / 10)
    }

    /// Returns the rating of a puzzle whose difficulty is this many points.
    pub(crate) const fn from_difficulty_points(points: u32) -> Self {
        Self(Self::MIN.0 + points * RATING_PER_POINT)
    }

    /// Returns the difficulty, in points, of the puzzles for a player with this rating.
    pub(crate) fn difficulty_points(self) -> u32 {
        (self.clamp(Self::MIN, Self::HARDEST).0 - Self::MIN.0) / RATING_PER_POINT
    }

    /// Returns the player's rating after a puzzle with the rating `puzzle`, by the Elo method of chess.
    /// `earlier_results` is the number of puzzles that the player has been rated on before.
    pub(crate) fn after(self, puzzle: Self, is_success: bool, earlier_results: usize) -> Self {
        let max_change = f64::from(MAX_CHANGES[earlier_results.min(MAX_CHANGES.len() - 1)]);
        let advantage = f64::from(self.0) - f64::from(puzzle.0);
        let chance_of_failure = 1.0 / (1.0 + 10_f64.powf(advantage / RATING_FOR_TEN_TO_ONE));
        let change = |fraction: f64| ((max_change * fraction).round() as u32).max(1);
        if is_success {
            Self(self.0.saturating_add(change(chance_of_failure)))
        } else {
            Self(self.0.saturating_sub(change(1.0 - chance_of_failure))).max(Self::MIN)
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How hard the first endless puzzle is. The names are stored in progress files, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum EndlessStart {
    Easy,
    Medium,
    Hard,
}

impl EndlessStart {
    /// Every start, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Returns the rating that a player starts with.
    pub const fn first_rating(self) -> Rating {
        Rating::from_difficulty_points(match self {
            Self::Easy => 10,
            Self::Medium => 25,
            Self::Hard => 42,
        })
    }
}
