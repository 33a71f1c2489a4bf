//! The review of a finished route: the loss of each move, and the other best routes.
//!
//! The *loss* of a move is how much it adds to the best score that is still possible. A move with a loss is a
//! *mistake*.

use super::analysis::{RouteCount, count_best_routes, other_best_routes};
use super::{CancelToken, CostToGo, Effort};
use crate::puzzle::{Cost, Move};

/// The maximum number of best routes that a review lists besides the player's.
const MAX_OTHER_ROUTES: usize = 99;

/// A comparison of the player's winning route with the best routes.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The loss of each of the player's moves. The sum is the score minus par.
    pub losses: Vec<Cost>,
    pub best_route_count: RouteCount,
    /// Up to [`MAX_OTHER_ROUTES`] other best routes. Empty unless the player made par.
    pub other_best_routes: Vec<Vec<Move>>,
}

impl Review {
    /// Reviews `played`, and calls `progress` with the fraction of its moves that are done. Returns `None` if
    /// a search gives up, so that the loss of some move is not known.
    pub fn new(
        table: &CostToGo,
        played: &[Move],
        cancel: &CancelToken,
        mut progress: impl FnMut(f32),
    ) -> Option<Self> {
        table.search_par(cancel).exact()?;
        // From the end backward, because a search is quicker if the cost after the player's move is known.
        for (done, step) in played.iter().rev().enumerate() {
            table.search(step.from, Effort::Full, cancel).exact()?;
            progress(done as f32 / played.len() as f32);
        }
        let losses: Vec<Cost> = played.iter().map(|&step| table.loss(step).unwrap_or(0)).collect();
        let is_at_par = losses.iter().all(|&loss| loss == 0);
        let other_best_routes =
            if is_at_par { other_best_routes(table, played, MAX_OTHER_ROUTES, cancel) } else { Vec::new() };
        let best_route_count = count_best_routes(table, cancel);
        Some(Self { losses, best_route_count, other_best_routes })
    }

    /// Returns the index of each move that has a loss.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        (0..self.losses.len()).filter(|&index| self.losses[index] > 0)
    }
}
