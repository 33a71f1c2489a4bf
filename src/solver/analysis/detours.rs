//! Counting the detours that a level needs.

use std::collections::VecDeque;

use super::position_map::PositionMap;
use crate::puzzle::Figure;
use crate::solver::{CancelToken, CostToGo};

/// Returns the fewest detours that a best route makes, or `None` if the best routes are not known. A detour
/// is a move that costs something, and that takes the hero further from the goal or is made by a companion.
///
/// This is a 0-1 breadth-first search over the best moves, in which a detour costs 1.
pub(crate) fn fewest_detours(table: &CostToGo, cancel: &CancelToken) -> Option<u32> {
    let level = table.level();
    if !table.search_best_routes(level.start(), cancel) {
        return None;
    }
    table.par().exact()?;
    // The counts are stored with their bits inverted, so that "not reached" is 0 and untouched memory is
    // never allocated.
    let mut fewest = PositionMap::<u32>::new(level);
    *fewest.entry(level.start()) = !0;
    let mut deque = VecDeque::from([(level.start(), 0)]);
    while let Some((position, detours)) = deque.pop_front().filter(|_| !cancel.is_cancelled()) {
        if level.is_won(position) {
            return Some(detours);
        }
        if detours > !*fewest.entry(position) {
            continue;
        }
        table.visit_best_moves(position, |step| {
            let leads_away = step.figure != Figure::Hero
                || step.to.cell.distance(level.goal()) > position.cell.distance(level.goal());
            let total = detours + u32::from(step.cost > 0 && leads_away);
            let known = fewest.entry(step.to);
            if total < !*known {
                *known = !total;
                let entry = (step.to, total);
                if total > detours { deque.push_back(entry) } else { deque.push_front(entry) }
            }
        });
    }
    None
}
