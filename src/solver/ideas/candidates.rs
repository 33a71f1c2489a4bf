//! The tactics of one best route that could be ideas, and the order in which they are tested.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Blocker::Figure;
use super::Event::{self, ChangePiece, Enter, Pull, Shield, StopAgainst, Take};
use super::FigureRole::Hero;
use super::Tactic;
use super::kind::{IdeaKind, kind_of_event, kind_of_pair};
use crate::puzzle::{Level, Move, Position};

/// The maximum number of moves, from the start of the route, whose events are used.
const MAX_MOVES_READ: usize = 256;
/// The number of moves for which a figure must stay in place before that counts as waiting.
const MIN_MOVES_WAITED: usize = 2;

/// Returns the tactics that `route` follows and that could be ideas, the most interesting first. Within a
/// kind, the tactic that is nearest to the end of the route is first.
pub(super) fn candidates(level: &Level, start: Position, route: &[Move]) -> Vec<(IdeaKind, Tactic)> {
    let mut found = Vec::new();
    let mut earlier: Vec<(Move, Event)> = Vec::new();
    for (index, &step) in route.iter().enumerate().take(MAX_MOVES_READ) {
        let events = Event::all_in(step, level, start);
        let mut add = |kind: Option<IdeaKind>, tactic| found.extend(kind.map(|kind| (kind, index, tactic)));
        for &event in &events {
            add(kind_of_event(event, step, level, start), Tactic::Do(event));
            add(
                is_after_waiting(event, &route[..=index]).then_some(IdeaKind::Wait),
                Tactic::StayUntil(event),
            );
            for &(first_move, first) in earlier.iter().rev() {
                add(kind_of_pair(first, first_move, event, level), Tactic::InOrder(first, event));
            }
        }
        // In another best route, the companions may stand elsewhere and leave more lines open.
        let alone = level
            .has_companions()
            .then(|| Position { companions: std::iter::empty().collect(), ..step.from });
        for other in alone.into_iter().chain([step.from]).flat_map(|position| level.moves(position)) {
            if let Some((kind, event)) = tempting_event(other, level) {
                add(Some(kind), Tactic::Avoid(event));
            }
        }
        earlier.extend(events.into_iter().map(|event| (step, event)));
    }
    found.sort_by_key(|&(kind, index, _)| (kind, Reverse(index)));
    let mut seen = HashSet::new();
    found.retain(|&(_, _, tactic)| {
        seen.insert(tactic) && tactic.is_followed_at_win(tactic.progress_after(route, level, start))
    });
    found.into_iter().map(|(kind, _, tactic)| (kind, tactic)).collect()
}

/// Returns whether `event`, which happens in the last of `moves`, needs a stopper or a shield that has not
/// moved since the start.
fn is_after_waiting(event: Event, moves: &[Move]) -> bool {
    let is_blocked =
        matches!(event, StopAgainst { blocker: Figure(_), .. } | Shield { blocker: Figure(_), .. });
    is_blocked
        && moves.len() > MIN_MOVES_WAITED
        && moves.iter().all(|step| step.from.figure_at(event.cell()).is_some())
}

/// Returns what a player might wrongly want to do with `step`, which is any legal move from the route.
fn tempting_event(step: Move, level: &Level) -> Option<(IdeaKind, Event)> {
    let (Move { from, to, .. }, cell) = (step, step.target());
    if to.piece != from.piece {
        Some((IdeaKind::AvoidShrineOrLever, ChangePiece(cell)))
    } else if step.pulls_lever() {
        Some((IdeaKind::AvoidShrineOrLever, Pull(None, cell)))
    } else if to.taken_sentries != from.taken_sentries {
        Some((IdeaKind::AvoidSentry, Take(cell)))
    } else {
        let is_nearer = cell.distance(level.goal()) < from.cell.distance(level.goal());
        (step.cost > 1 && is_nearer).then_some((IdeaKind::AvoidRoughGround, Enter(Hero, cell)))
    }
}
