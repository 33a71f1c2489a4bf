//! The review of a finished route: the loss of each move, and the other best routes.
//!
//! The *loss* of a move is how much it adds to the best score that is still possible. A move with a loss is a
//! *mistake*.

use serde::{Deserialize, Serialize};

use super::analysis::{RouteCount, count_best_routes, other_best_routes};
use super::{CancelToken, CostToGo, Effort};
use crate::puzzle::{Cost, Move, split_into_legs};

/// The maximum number of best routes that a review lists besides the player's.
const MAX_OTHER_ROUTES: usize = 99;

/// A comparison of the player's winning route with the best routes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Review {
    /// The loss of each of the player's moves. The sum is the score minus par.
    pub losses: Vec<Cost>,
    /// The mistakes, in order.
    pub mistakes: Vec<Mistake>,
    pub best_route_count: RouteCount,
    /// Up to [`MAX_OTHER_ROUTES`] other best routes. Empty unless the player made par.
    pub other_best_routes: Vec<Vec<Move>>,
}

/// The part of a leg from its first move with a loss. A walk in the wrong direction is thus one mistake,
/// although each of its steps has a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The index of its first move.
    pub index: usize,
    /// The sum of the losses of its moves.
    pub loss: Cost,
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
        let mistakes = find_mistakes(played, &losses);
        let other_best_routes = if mistakes.is_empty() {
            other_best_routes(table, played, MAX_OTHER_ROUTES, cancel)
        } else {
            Vec::new()
        };
        let best_route_count = count_best_routes(table, cancel);
        Some(Self { losses, mistakes, best_route_count, other_best_routes })
    }
}

/// Returns a mistake for each leg of `played` that has a loss. `losses` has the loss of each move.
fn find_mistakes(played: &[Move], losses: &[Cost]) -> Vec<Mistake> {
    let (mut mistakes, mut start) = (Vec::new(), 0);
    for leg in split_into_legs(played) {
        let end = start + leg.len();
        if let Some(index) = (start..end).find(|&index| losses[index] > 0) {
            mistakes.push(Mistake { index, loss: losses[index..end].iter().sum() });
        }
        start = end;
    }
    mistakes
}
