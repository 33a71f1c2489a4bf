//! The daily puzzle, which is the same for every player.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Challenge, PresetRequest};
use crate::puzzle::Piece;

/// A calendar date, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Day(pub i32);

impl Day {
    /// Returns the request for this day's puzzle.
    pub fn puzzle_request(self) -> PresetRequest {
        use Piece::{Castle, Footman, Wizard};
        const WEEK: [Piece; 7] = [Castle, Wizard, Castle, Castle, Castle, Wizard, Footman];
        // Day 0 was a Thursday, so weekdays 2 and 3 are the weekend.
        let weekday = self.0.rem_euclid(7) as usize;
        let challenge = if matches!(weekday, 2 | 3) { Challenge::Hard } else { Challenge::Medium };
        PresetRequest { piece: WEEK[weekday], challenge, seed: u64::from(self.0.cast_unsigned()) }
    }

    /// Returns the number of days in a row that are in `solved`, up to this day. If this day is not solved
    /// yet, it counts up to the day before.
    pub fn streak(self, solved: &BTreeSet<Day>) -> usize {
        let last = if solved.contains(&self) { self.0 } else { self.0 - 1 };
        (0..).take_while(|back| solved.contains(&Day(last - back))).count()
    }
}
