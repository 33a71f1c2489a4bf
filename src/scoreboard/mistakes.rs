//! Finding where players went wrong in their first finished routes. As in the review, a *mistake* is a move
//! that raises the best score that is still possible.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::RouteGroup;
use crate::puzzle::{Cell, Cost, Level, Move, count_paid_moves};
use crate::solver::{CancelToken, CostToGo, Distance, Effort, SearchLimits};

/// The place where the most players made their first mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CommonMistake {
    /// The number of the move among the paid moves, counted from 1.
    pub move_number: usize,
    /// The cell on which the move starts.
    pub from: Cell,
    pub player_count: usize,
    /// The index of the first group of first routes that has this mistake.
    pub group: usize,
}

/// Sets the first mistake of each of `groups` that played the present board, and returns the most common
/// one. Of two that are equally common, it returns the earlier move.
pub(super) fn find_first_mistakes(
    level: &Level,
    par: Cost,
    groups: &mut [RouteGroup],
    cancel: &CancelToken,
) -> Option<CommonMistake> {
    // The table can take long to build, so that is left until a route needs it.
    let mut costs = None;
    let mut mistakes = BTreeMap::new();
    for (index, group) in groups.iter_mut().enumerate() {
        if group.earlier.is_some() || group.score() == par || cancel.is_cancelled() {
            continue;
        }
        let costs = costs.get_or_insert_with(|| CostToGo::table_if_quick(level, cancel));
        group.first_mistake = first_mistake(costs, par, &group.moves, cancel);
        let Some(wrong) = group.first_mistake else { continue };
        let (move_number, from) = (count_paid_moves(&group.moves[..wrong]) + 1, group.moves[wrong].origin());
        let new_mistake = CommonMistake { move_number, from, player_count: 0, group: index };
        mistakes.entry((move_number, from)).or_insert(new_mistake).player_count += group.players.len();
    }
    mistakes.into_values().min_by_key(|mistake| Reverse(mistake.player_count))
}

/// Returns the index of the first move of `route` after which `par` is no longer possible. Returns `None` if
/// there is none, or if a search gives up.
fn first_mistake(costs: &CostToGo, par: Cost, route: &[Move], cancel: &CancelToken) -> Option<usize> {
    let mut cost_left = par;
    for (index, step) in route.iter().enumerate() {
        let Some(max_cost) = cost_left.checked_sub(step.cost) else { return Some(index) };
        match costs.search(step.to, SearchLimits { effort: Effort::Small, max_cost }, cancel) {
            Distance::Exactly(cost) | Distance::AtLeast(cost) if cost > max_cost => return Some(index),
            Distance::NoRoute => return Some(index),
            Distance::AtLeast(_) => return None,
            Distance::Exactly(_) => cost_left = max_cost,
        }
    }
    None
}
