//! The two lists of puzzles that are built into the game: the daily puzzles, and the reserve of Endless.
//!
//! A list is a text file in `puzzles/`. Each line has a puzzle's rating, a space, and its share code.
//! `generator/list_making.rs` generates the lists.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::Rating;
use crate::format::share;
use crate::puzzle::Level;

/// The daily puzzles, in whole weeks from Monday to Sunday.
pub(super) const DAILY_PUZZLES: PuzzleList = PuzzleList(include_str!("../../../puzzles/daily.txt"));
/// Puzzles of every rating, for when Endless has no generated puzzle ready.
pub(super) const ENDLESS_RESERVE: PuzzleList = PuzzleList(include_str!("../../../puzzles/endless.txt"));

/// A puzzle with the rating that its difficulty gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedPuzzle {
    pub(crate) level: Level,
    pub(crate) rating: Rating,
}

impl RatedPuzzle {
    /// Returns the puzzle turned or mirrored, as [`Level::oriented`] does. That does not change its rating.
    pub(super) fn oriented(&self, orientation: u32) -> Self {
        Self { level: self.level.oriented(orientation), rating: self.rating }
    }

    /// Returns the puzzle's line in a list.
    pub(super) fn to_line(&self) -> String {
        format!("{} {}\n", self.rating, share::encode_level(&self.level, None))
    }
}

/// The text of a list. A test checks that every line can be read.
#[derive(Clone, Copy)]
pub(super) struct PuzzleList(&'static str);

/// One line of a list, whose share code has not been decoded yet.
pub(super) struct ListEntry {
    pub rating: Rating,
    code: &'static str,
}

impl PuzzleList {
    /// Returns the lines in order.
    pub fn entries(self) -> impl Iterator<Item = ListEntry> {
        self.0.lines().filter_map(|line| {
            let (rating, code) = line.split_once(' ')?;
            Some(ListEntry { rating: Rating(rating.parse().ok()?), code })
        })
    }
}

impl ListEntry {
    /// Decodes the puzzle.
    pub fn puzzle(&self) -> Option<RatedPuzzle> {
        Some(RatedPuzzle { level: share::decode_level(self.code)?, rating: self.rating })
    }
}
