//! Solving a level again with one feat forbidden.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::feat::Feat;
use crate::puzzle::{Cost, Position, Slide};
use crate::solver::{Cancel, CostToGo};

/// What becomes of a route that does without a feat of every best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Otherwise {
    /// The cheapest costs this much.
    Costs(Cost),
    /// It costs more. The search ran out of work before it knew how much.
    Dearer,
    NoRoute,
}

/// A* from `outset`, with the table as its estimate: forbidding moves makes nothing cheaper.
/// `None` if a best route does without `feat`, or `work`, in moves tried, runs out before that is known.
pub(super) fn forgo(
    table: &CostToGo,
    outset: Position,
    feat: Feat,
    mut work: usize,
    cancel: &Cancel,
) -> Option<Otherwise> {
    let (level, best) = (table.level(), table.cost(outset)?);
    let mut spent: HashMap<usize, Cost> = HashMap::from([(level.index(outset), 0)]);
    // Of equal totals the nearest to the goal goes first, so a route that ties is found at once.
    let mut open = BinaryHeap::from([Reverse((best, best, level.index(outset)))]);
    while let Some(Reverse((total, left, index))) = open.pop() {
        let (position, here) = (level.position(index), total - left);
        if level.is_won(position) {
            return (total > best).then_some(Otherwise::Costs(total));
        } else if work == 0 || cancel.is_cancelled() {
            return (total > best).then_some(Otherwise::Dearer);
        } else if here > spent[&index] {
            continue;
        }
        level.visit_moves(position, |step| {
            work = work.saturating_sub(1);
            let (next, cost) = (level.index(step.to), here + step.cost);
            if let Some(left) = table.cost(step.to)
                && spent.get(&next).is_none_or(|&known| cost < known)
                && !feat.is_done_by(step, level, outset)
            {
                spent.insert(next, cost);
                open.push(Reverse((cost + left, left, next)));
            }
            Slide::GoOn
        });
    }
    Some(Otherwise::NoRoute)
}
