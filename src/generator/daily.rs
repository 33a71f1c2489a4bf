//! The daily puzzle, which is the same for every player.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::puzzle_list::DAILY_PUZZLES;
use crate::puzzle::Level;

/// The Monday on which the list of daily puzzles begins: 28 December 2026.
const FIRST_DAY: Day = Day(20_815);

/// A calendar date, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Day(pub i32);

impl Day {
    /// Returns this day's puzzle. Each time that the list has been used up, it begins again with every puzzle
    /// turned or mirrored in another way. Days before the list begins follow the same rule.
    ///
    /// Friends compare their results, so the puzzle of a day must be the same in every release. So
    /// the list must keep its puzzles and its length.
    pub fn puzzle(self) -> Option<Level> {
        let (days, length) = (self.0 - FIRST_DAY.0, DAILY_PUZZLES.entries().count() as i32);
        let entry = DAILY_PUZZLES.entries().nth(days.rem_euclid(length) as usize)?;
        Some(entry.puzzle()?.level.oriented(days.div_euclid(length).cast_unsigned()))
    }

    /// Returns the number of days in a row that are in `solved`, up to this day. If this day is not solved
    /// yet, it counts up to the day before.
    pub fn streak(self, solved: &BTreeSet<Day>) -> usize {
        let last = if solved.contains(&self) { self.0 } else { self.0 - 1 };
        (0..).take_while(|back| solved.contains(&Day(last - back))).count()
    }
}
