//! The player's progress in Endless, the mode that generates one puzzle after another.
//!
//! The *rating* is a number for the player's skill, which sets how hard the next puzzle is. The *streak* is
//! the number of successes in a row.

use serde::{Deserialize, Serialize};

use crate::generator::Rating;
use crate::puzzle::Fingerprint;

/// How much the rating rises after a success, which is a puzzle finished at par without help.
const RATING_GAIN: u32 = 30;
/// How much more it rises for each success in a row before this one, up to [`MAX_STREAK_BONUS`].
const STREAK_BONUS: u32 = 5;
/// The most that a streak adds to one rise of the rating.
const MAX_STREAK_BONUS: u32 = 30;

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
    pub rated: u32,
    /// The current puzzle, which the player has been given and has not finished: the hash that identifies it,
    /// and its share code (the whole level as text).
    #[serde(rename = "dealt")]
    pub current_puzzle: Option<(Fingerprint, String)>,
}

impl Default for EndlessProgress {
    fn default() -> Self {
        Self { rating: Rating::INITIAL, streak: 0, best_streak: 0, rated: 0, current_puzzle: None }
    }
}

impl EndlessProgress {
    /// How much the rating falls after a failure.
    pub const RATING_LOSS: u32 = 25;

    /// Returns whether `level` is the puzzle whose result will change the rating.
    pub fn is_current_puzzle(&self, level: &Fingerprint) -> bool {
        self.current_puzzle.as_ref().is_some_and(|(current_puzzle, _)| current_puzzle == level)
    }

    /// Returns the progress after the current puzzle is finished at par without help.
    pub fn after_success(&self) -> Self {
        let rise = RATING_GAIN + STREAK_BONUS.saturating_mul(self.streak).min(MAX_STREAK_BONUS);
        self.with_result(Rating(self.rating.0.saturating_add(rise)), self.streak.saturating_add(1))
    }

    /// Returns the progress after the current puzzle is finished in any other way, or skipped.
    pub fn after_failure(&self) -> Self {
        self.with_result(Rating(self.rating.0.saturating_sub(Self::RATING_LOSS)).max(Rating::MIN), 0)
    }

    fn with_result(&self, rating: Rating, streak: u32) -> Self {
        let (best_streak, rated) = (self.best_streak.max(streak), self.rated.saturating_add(1));
        Self { rating, streak, best_streak, rated, current_puzzle: None }
    }
}

#[test]
fn a_streak_raises_the_rating_faster_and_it_never_falls_below_the_minimum() {
    let successes = std::iter::successors(Some(EndlessProgress::default()), |at| Some(at.after_success()));
    let steps: Vec<EndlessProgress> = successes.take(10).collect();
    let rises: Vec<u32> = steps.windows(2).map(|pair| pair[1].rating.0 - pair[0].rating.0).collect();
    assert_eq!(rises, [30, 35, 40, 45, 50, 55, 60, 60, 60]);
    let fallen = steps[2].after_failure();
    assert_eq!((fallen.rating, fallen.streak, fallen.best_streak), (Rating(240), 0, 2));
    assert_eq!((0..9).fold(fallen, |at, _| at.after_failure()).rating, Rating::MIN);
}
