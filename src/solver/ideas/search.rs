//! The search for the cheapest route that does not follow a tactic.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use serde::{Deserialize, Serialize};

use super::tactic::{Progress, Tactic};
use crate::puzzle::{Cost, Position, SlideControl};
use crate::solver::{CancelToken, CostToGo, Distance};

/// The cost of the cheapest route that does not follow a tactic which every best route follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CostWithoutTactic {
    /// The route costs this much.
    Exactly(Cost),
    /// Every such route, if there is one, costs more than a best route. The search reached its limit before
    /// it learned more.
    Higher,
    /// The level cannot be won without the tactic.
    NoRoute,
}

/// Finds the cost of winning from `start` without following `tactic`. It subtracts each move that it tries
/// from `moves_left`, and gives up at 0.
///
/// Returns `None` if some best route does not follow the tactic, if the limit is reached before that is
/// known, or if the level cannot be won from `start`.
///
/// The search is A* over pairs of a position and a [`Progress`]. Its estimate is the [`CostToGo`] table of
/// the whole level. Forbidding routes makes no route cheaper, so the estimate is never too high. It is
/// usually close, so few positions are visited.
///
/// [`CostToGo::search_best_routes`] must have succeeded for `start`. A position whose cost to go is not known
/// is then on no best route, and is left out. That hides only routes which cost more than a best route.
pub(super) fn solve_without_tactic(
    table: &CostToGo,
    start: Position,
    tactic: Tactic,
    moves_left: &mut usize,
    cancel: &CancelToken,
) -> Option<CostWithoutTactic> {
    let (level, best) = (table.level(), table.known(start).exact()?);
    let mut has_left_out_positions = false;
    let first = (level.position_number(start), Progress::NotStarted);
    let mut spent = HashMap::from([(first, 0)]);
    // Among equal totals the nearest to the goal goes first, so an equally good route is found at once.
    let mut heap = BinaryHeap::from([Reverse((best, best, first))]);
    while let Some(Reverse((total, remaining, state @ (number, progress)))) = heap.pop() {
        let (position, cost_so_far) = (level.position_from_number(number), total - remaining);
        let is_won = level.is_won(position);
        if cost_so_far > spent[&state] || is_won && tactic.is_followed_at_win(progress) {
            continue;
        } else if is_won && !has_left_out_positions {
            return (total > best).then_some(CostWithoutTactic::Exactly(total));
        } else if is_won || *moves_left == 0 || cancel.is_cancelled() {
            return (total > best).then_some(CostWithoutTactic::Higher);
        }
        level.visit_moves(position, |step| {
            *moves_left = moves_left.saturating_sub(1);
            let distance = table.known(step.to);
            has_left_out_positions |= matches!(distance, Distance::AtLeast(_));
            let Some(remaining) = distance.exact() else { return SlideControl::Continue };
            let (progress, cost) = (tactic.advance(progress, step, level, start), cost_so_far + step.cost);
            let next = (level.position_number(step.to), progress);
            if progress != Progress::Done && spent.get(&next).is_none_or(|&known| cost < known) {
                spent.insert(next, cost);
                heap.push(Reverse((cost + remaining, remaining, next)));
            }
            SlideControl::Continue
        });
    }
    Some(if has_left_out_positions { CostWithoutTactic::Higher } else { CostWithoutTactic::NoRoute })
}
