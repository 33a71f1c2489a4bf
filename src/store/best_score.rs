//! The best score on a level as it is stored. The names of its fields must not change.

use serde::{Deserialize, Serialize};

use super::attempt::{StoredStops, stops_to_cells, stored_stops};
use crate::puzzle::{Cell, Cost, Level, Move, total_cost};

/// The player's best result on a level, with the route that proves it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestScore {
    pub score: Cost,
    /// Whether it was made without any help.
    pub unaided: bool,
    route: StoredStops,
}

impl BestScore {
    /// Creates the result of winning by `route`.
    pub fn new(route: &[Move], unaided: bool) -> Self {
        Self { score: total_cost(route), unaided, route: stored_stops(route) }
    }

    /// Returns the moves of the route, if they really win `level` with the score that is claimed.
    pub fn replay(&self, level: &Level) -> Option<Vec<Move>> {
        level.replay_win(&stops_to_cells(&self.route)).filter(|moves| total_cost(moves) == self.score)
    }

    /// Returns the route as the list of cells that [`Level::replay`] takes.
    pub fn stops(&self) -> Vec<Cell> {
        stops_to_cells(&self.route)
    }

    /// Returns whether this has a lower score than `other`, or the same score without help where `other` had
    /// help.
    pub fn beats(&self, other: &Self) -> bool {
        (self.score, !self.unaided) < (other.score, !other.unaided)
    }
}
