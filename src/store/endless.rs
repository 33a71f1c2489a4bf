//! The player's progress in Endless, the mode that generates one puzzle after another.
//!
//! The *rating* is a number for the player's skill, which sets how hard the next puzzle is. A *success* is a
//! first attempt that wins at par without help, and the *streak* is the number of successes in a row.

use serde::{Deserialize, Serialize};

use crate::format::share;
use crate::generator::{EndlessStart, RatedPuzzle, Rating};
use crate::puzzle::{Fingerprint, Level};

/// The progress in Endless. The names of the fields are stored, so they must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EndlessProgress {
    pub rating: Rating,
    /// How many puzzles in a row were finished at par, without help.
    pub streak: u32,
    pub best_streak: u32,
    /// How many results have been counted in the rating. If two running copies of the game both save, the
    /// progress with the higher count is kept.
    #[serde(rename = "rated")]
    pub result_count: u32,
    /// The current puzzle, which the player has been given and has no result for: the hash that identifies
    /// it, and its share code (the whole level as text).
    #[serde(rename = "dealt")]
    pub current_puzzle: Option<(Fingerprint, String)>,
    /// The rating of the current puzzle. It is missing before version 4, and then the player's own is used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_rating: Option<Rating>,
}

impl Default for EndlessProgress {
    fn default() -> Self {
        let rating = EndlessStart::Easy.first_rating();
        Self { rating, streak: 0, best_streak: 0, result_count: 0, current_puzzle: None, puzzle_rating: None }
    }
}

impl EndlessProgress {
    /// Returns whether `level` is the puzzle whose result will change the rating.
    pub fn is_current_puzzle(&self, level: &Fingerprint) -> bool {
        self.current_puzzle.as_ref().is_some_and(|(current_puzzle, _)| current_puzzle == level)
    }

    /// Returns the level of the current puzzle, unless there is none or it is damaged.
    pub fn read_current_puzzle(&self) -> Option<Level> {
        let (fingerprint, code) = self.current_puzzle.as_ref()?;
        share::decode_level(code).filter(|level| level.fingerprint() == *fingerprint)
    }

    /// Returns the progress after the player has been given `puzzle`.
    pub fn with_puzzle(&self, puzzle: &RatedPuzzle) -> Self {
        let current_puzzle = Some((puzzle.level.fingerprint(), share::encode_level(&puzzle.level, None)));
        Self { current_puzzle, puzzle_rating: Some(puzzle.rating), ..self.clone() }
    }

    /// Returns the progress after a result on the current puzzle. `earlier_results` is for [`Rating::after`].
    pub(super) fn after(&self, is_success: bool, earlier_results: usize) -> Self {
        let streak = if is_success { self.streak.saturating_add(1) } else { 0 };
        Self {
            rating: self.rating.after(self.puzzle_rating.unwrap_or(self.rating), is_success, earlier_results),
            streak,
            best_streak: self.best_streak.max(streak),
            result_count: self.result_count.saturating_add(1),
            current_puzzle: None,
            puzzle_rating: None,
        }
    }
}
