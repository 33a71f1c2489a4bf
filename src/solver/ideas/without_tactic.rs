//! Solving a level again with one tactic forbidden.
//!
//! The search is A*, with the cost-to-go table of the whole level as its estimate. Forbidding moves makes no
//! route cheaper, so the estimate is never too high. It is usually close, so few positions are visited.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::tactic::Tactic;
use crate::puzzle::{Cost, Position, SlideControl};
use crate::solver::{CancelToken, CostToGo};

/// The cost of the cheapest route that avoids a tactic which every best route uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CostWithoutTactic {
    /// The route costs this much.
    Exactly(Cost),
    /// No such route is as cheap as the best. The search reached its limit before it learned more.
    Higher,
    /// The level cannot be won without the tactic.
    NoRoute,
}

/// Finds the cost of winning from `start` without `tactic`, trying about `moves_left` moves at most.
///
/// Returns `None` if a best route avoids the tactic, if the limit is reached before that is known, or if
/// `start` is a dead end.
pub(super) fn solve_without_tactic(
    table: &CostToGo,
    start: Position,
    tactic: Tactic,
    mut moves_left: usize,
    cancel: &CancelToken,
) -> Option<CostWithoutTactic> {
    let (level, best) = (table.level(), table.cost(start)?);
    let mut spent: HashMap<usize, Cost> = HashMap::from([(level.position_index(start), 0)]);
    // Among equal totals the nearest to the goal goes first, so an equally good route is found at once.
    let mut heap = BinaryHeap::from([Reverse((best, best, level.position_index(start)))]);
    while let Some(Reverse((total, remaining, index))) = heap.pop() {
        let (position, cost_so_far) = (level.position_from_index(index), total - remaining);
        if level.is_won(position) {
            return (total > best).then_some(CostWithoutTactic::Exactly(total));
        } else if moves_left == 0 || cancel.is_cancelled() {
            return (total > best).then_some(CostWithoutTactic::Higher);
        } else if cost_so_far > spent[&index] {
            continue;
        }
        level.visit_moves(position, |step| {
            moves_left = moves_left.saturating_sub(1);
            let (next, cost) = (level.position_index(step.to), cost_so_far + step.cost);
            if let Some(remaining) = table.cost(step.to)
                && spent.get(&next).is_none_or(|&known| cost < known)
                && !tactic.is_used_by(step, level, start)
            {
                spent.insert(next, cost);
                heap.push(Reverse((cost + remaining, remaining, next)));
            }
            SlideControl::Continue
        });
    }
    Some(CostWithoutTactic::NoRoute)
}
