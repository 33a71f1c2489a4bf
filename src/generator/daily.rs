//! The puzzle of the day, which is the same for everyone.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Challenge, PresetRequest};
use crate::puzzle::Piece;

/// A calendar date, as the days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Day(pub i32);

impl Day {
    pub fn puzzle_request(self) -> PresetRequest {
        const WEEK: [Piece; 7] = [
            Piece::Castle,
            Piece::Wizard,
            Piece::Castle,
            Piece::Castle,
            Piece::Castle,
            Piece::Wizard,
            Piece::Footman,
        ];
        // Day 0 was a Thursday, so these two are the weekend.
        let weekday = self.0.rem_euclid(7) as usize;
        let challenge = if matches!(weekday, 2 | 3) { Challenge::Hard } else { Challenge::Medium };
        PresetRequest { piece: WEEK[weekday], challenge, seed: u64::from(self.0.cast_unsigned()) }
    }

    /// The run of solved days that ends today, or yesterday while today is still open.
    pub fn streak(self, solved: &BTreeSet<Day>) -> usize {
        let last = if solved.contains(&self) { self.0 } else { self.0 - 1 };
        (0..).take_while(|back| solved.contains(&Day(last - back))).count()
    }
}
