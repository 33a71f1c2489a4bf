//! Solving a level again with one feat forbidden.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::tactic::Tactic;
use crate::puzzle::{Cost, Position, SlideControl};
use crate::solver::{CancelToken, CostToGo};

/// What becomes of a route that does without a feat of every best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CostWithoutTactic {
    /// The cheapest costs this much.
    Exactly(Cost),
    /// It costs more. The search ran out of work before it knew how much.
    Higher,
    NoRoute,
}

/// A* from `outset`, with the table as its estimate: forbidding moves makes nothing cheaper.
/// `None` if a best route does without `feat`, or `work`, in moves tried, runs out before that is known.
pub(super) fn solve_without_tactic(
    table: &CostToGo,
    start: Position,
    tactic: Tactic,
    mut moves_left: usize,
    cancel: &CancelToken,
) -> Option<CostWithoutTactic> {
    let (level, best) = (table.level(), table.cost(start)?);
    let mut spent: HashMap<usize, Cost> = HashMap::from([(level.position_index(start), 0)]);
    // Of equal totals the nearest to the goal goes first, so a route that ties is found at once.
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
