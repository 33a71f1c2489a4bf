//! The stars that a player earns for finishing a level.

use super::Cost;

/// The rating of a win, from one star to three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stars {
    One = 1,
    Two,
    Three,
}

impl Stars {
    /// Returns three stars for par, and otherwise two for a score that is over par by at most a quarter of
    /// par, or by 1. Any other win earns one star.
    pub fn earned(score: Cost, par: Cost) -> Self {
        match score.saturating_sub(par) {
            0 => Self::Three,
            over if over <= (par / 4).max(1) => Self::Two,
            _ => Self::One,
        }
    }

    pub fn count(self) -> usize {
        self as usize
    }
}

#[test]
fn two_stars_allow_a_quarter_over_par_and_at_least_one() {
    let earned = [(0, 0), (1, 0), (2, 0), (8, 7), (9, 7), (10, 8), (11, 8)];
    assert_eq!(earned.map(|(score, par)| Stars::earned(score, par).count()), [3, 2, 1, 2, 1, 2, 1]);
}
