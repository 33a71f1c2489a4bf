//! The measure of a level's difficulty: how rarely a simulated player makes par.
//!
//! The simulated player looks a few moves ahead (`look_ahead.rs`), and judges the positions that it sees by
//! simple habits (`habits.rs`). It then picks a move at random, and is more likely to pick one that looks
//! better. `player.rs` calculates the chance that every pick is a best move. A move without an alternative
//! does not lower that chance, so a corridor has difficulty 0 however long it is.
//!
//! The only thing that the measure asks the solver is which moves are best, so it needs no table of all
//! positions. It has not been compared with the results of real players.
//!
//! Of the operations on floats, only `+`, `*` and `/` are used. They give the same result on every platform,
//! and so a seed gives the generator the same level everywhere.

mod band;
mod habits;
mod look_ahead;
mod player;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use band::{DifficultyBand, DifficultyRange};
use player::SimulatedPlayer;

use crate::solver::{CancelToken, CostToGo};

/// How hard it is to make par on a level.
///
/// It is 0 if the simulated player always makes par, and rises by two *points* each time that the chance of
/// par is halved. It is stored in tenths of a point, so that two levels that differ little can be compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Difficulty {
    pub tenths: u32,
}

impl Difficulty {
    /// Measures the level that `table` was built for. Returns `None` if it has no route, if it is a large
    /// level whose best routes are too hard to find, or if the search is cancelled.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        Self::with_work(table, cancel).map(|(difficulty, _)| difficulty)
    }

    /// Like [`Self::new`], and also returns the number of moves that the simulated player looked at.
    pub fn with_work(table: &CostToGo, cancel: &CancelToken) -> Option<(Self, u64)> {
        if !table.search_best_routes(table.level().start(), cancel) {
            return None;
        }
        let mut player = SimulatedPlayer::new(table, cancel);
        let difficulty = player.measure()?;
        Some((difficulty, player.moves_seen()))
    }

    /// Returns the difficulty as it is shown, rounded to whole points.
    pub fn points(self) -> u32 {
        (self.tenths + 5) / 10
    }

    /// Returns the named range that the points are in.
    pub fn band(self) -> DifficultyBand {
        let band = DifficultyBand::ALL.into_iter().find(|band| self.points() <= band.range().max);
        band.unwrap_or(DifficultyBand::Fiendish)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.points(), self.band())
    }
}
