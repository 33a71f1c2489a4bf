//! Hints: advice from the player's current position. A *dead end* is a position from which the level cannot
//! be won.

use serde::{Deserialize, Serialize};

use super::closest_route::closest_best_route;
use super::{CancelToken, CostToGo, Distance, Effort, SearchLimits};
use crate::puzzle::{Cost, Level, Move, split_into_legs, total_cost};

/// What the player can still achieve, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hint {
    /// The cost of the cheapest way to win from here.
    pub remaining: Distance,
    /// The best score that is still possible, minus par. `None` unless both are known exactly.
    pub over_par: Option<Cost>,
    /// The number of moves to keep when undoing, so that par is possible again. At a dead end, so that a win
    /// is possible again. `None` if there is nothing to undo, or if that is not known.
    pub rewind_to: Option<usize>,
    /// A cheapest way to win from here.
    pub route: Vec<Move>,
}

impl Hint {
    /// Returns the hint for the position after `played`, the moves from the start. Without a table this runs
    /// several searches.
    pub fn new(costs: &CostToGo, played: &[Move], cancel: &CancelToken) -> Self {
        let position = costs.level().position_after(played);
        let remaining = costs.search(position, Effort::Full, cancel);
        let par = costs.search_par(cancel).exact();
        let over_par =
            remaining.exact().zip(par).map(|(rest, par)| (total_cost(played) + rest).saturating_sub(par));
        let rewind_to = match (remaining, over_par) {
            _ if played.is_empty() || costs.par() == Distance::NoRoute => None,
            (Distance::NoRoute, _) => count_moves_to_keep(costs, played, None, cancel),
            (_, Some(1..)) => count_moves_to_keep(costs, played, par, cancel),
            (Distance::Exactly(_) | Distance::AtLeast(_), Some(0) | None) => None,
        };
        Self { remaining, over_par, rewind_to, route: costs.route(position).collect() }
    }

    /// Returns this hint with the route that is most like `plan`, the route of an earlier hint. Where several
    /// routes are equally good, the advice then stays the same while the player follows it.
    pub fn keeping_to(self, plan: &[Move], costs: &CostToGo, cancel: &CancelToken) -> Self {
        let Some(start) = self.route.first().map(|step| step.from) else { return self };
        let route = match plan.iter().position(|step| step.from == start) {
            // The moves are replayed, because two companions may have changed places.
            Some(index) => costs.level().moves_through(start, plan[index..].iter().map(|step| step.to)),
            None if costs.has_table() && !plan.is_empty() => closest_best_route(costs, start, plan, cancel),
            None => self.route,
        };
        Self { route, ..self }
    }

    /// Returns the moves to make next, which are as much of the route's first leg as a click can make. There
    /// are none at a dead end.
    pub fn next_moves(&self, level: &Level) -> &[Move] {
        let leg = split_into_legs(&self.route).next().unwrap_or_default();
        // A click never walks through a lever or shrine, and cannot walk back to the cell where it began.
        let ends_click = |pair: &[Move]| {
            level.board().tile(pair[0].target()).has_stop_effect() || pair[1].target() == leg[0].origin()
        };
        &leg[..leg.windows(2).position(ends_click).map_or(leg.len(), |index| index + 1)]
    }
}

/// Returns how many of the moves `played` can be kept so that the level can still be won for `max_score`, or
/// at all if that is `None`. It must be impossible after the last move. Returns `None` if a search gives up.
///
/// Once such a win is impossible it stays so, which allows a binary search.
fn count_moves_to_keep(
    costs: &CostToGo,
    played: &[Move],
    max_score: Option<Cost>,
    cancel: &CancelToken,
) -> Option<usize> {
    let (mut good_count, mut bad_count) = (0, played.len());
    while good_count + 1 < bad_count {
        let count = good_count.midpoint(bad_count);
        let (position, spent) = (played[count - 1].to, total_cost(&played[..count]));
        let can_win = match max_score.unwrap_or(Cost::MAX).checked_sub(spent) {
            None => false,
            Some(max_cost) => {
                match costs.search(position, SearchLimits { effort: Effort::Full, max_cost }, cancel) {
                    Distance::Exactly(cost) => cost <= max_cost,
                    Distance::AtLeast(bound) if bound <= max_cost => return None,
                    Distance::AtLeast(_) | Distance::NoRoute => false,
                }
            }
        };
        if can_win { good_count = count } else { bad_count = count }
    }
    Some(good_count)
}
