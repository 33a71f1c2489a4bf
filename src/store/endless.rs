//! Where the player stands in Endless.

use serde::{Deserialize, Serialize};

use crate::generator::Rating;
use crate::puzzle::Fingerprint;

const RATING_GAIN: u32 = 30;
/// For each par in a row before this one, up to the most.
const STREAK_BONUS: u32 = 5;
const MAX_STREAK_BONUS: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EndlessProgress {
    pub rating: Rating,
    /// Puzzles in a row that were finished at par, without help.
    pub streak: u32,
    pub best_streak: u32,
    /// How many puzzles have been rated. Of two ladders, that with more is the later.
    pub rated: u32,
    /// The puzzle that has been dealt and not yet rated, with its share code.
    pub dealt: Option<(Fingerprint, String)>,
}

impl Default for EndlessProgress {
    fn default() -> Self {
        Self { rating: Rating::INITIAL, streak: 0, best_streak: 0, rated: 0, dealt: None }
    }
}

impl EndlessProgress {
    pub const RATING_LOSS: u32 = 25;

    pub fn is_current_puzzle(&self, level: &Fingerprint) -> bool {
        self.dealt.as_ref().is_some_and(|(dealt, _)| dealt == level)
    }

    /// After par without help.
    pub fn after_success(&self) -> Self {
        let rise = RATING_GAIN + STREAK_BONUS.saturating_mul(self.streak).min(MAX_STREAK_BONUS);
        self.with_result(Rating(self.rating.0.saturating_add(rise)), self.streak.saturating_add(1))
    }

    /// After any other finish, or a skip.
    pub fn after_failure(&self) -> Self {
        self.with_result(Rating(self.rating.0.saturating_sub(Self::RATING_LOSS)).max(Rating::MIN), 0)
    }

    fn with_result(&self, rating: Rating, streak: u32) -> Self {
        let (best_streak, rated) = (self.best_streak.max(streak), self.rated.saturating_add(1));
        Self { rating, streak, best_streak, rated, dealt: None }
    }
}

#[test]
fn a_streak_climbs_faster_and_no_fall_goes_below_the_least() {
    let steps: Vec<EndlessProgress> =
        std::iter::successors(Some(EndlessProgress::default()), |at| Some(at.after_success()))
            .take(10)
            .collect();
    let rises: Vec<u32> = steps.windows(2).map(|pair| pair[1].rating.0 - pair[0].rating.0).collect();
    assert_eq!(rises, [30, 35, 40, 45, 50, 55, 60, 60, 60]);
    let fallen = steps[2].after_failure();
    assert_eq!((fallen.rating, fallen.streak, fallen.best_streak), (Rating(240), 0, 2));
    assert_eq!((0..9).fold(fallen, |at, _| at.after_failure()).rating, Rating::MIN);
}
