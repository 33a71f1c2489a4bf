//! Tactics, which are rules about the [`Event`]s of a route, and the progress of a route through a tactic.

use serde::{Deserialize, Serialize};

use super::Event;
use crate::puzzle::{Level, Move, Position};

/// A rule that a winning route either follows or does not follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Tactic {
    /// Some move does this.
    Do(Event),
    /// Some move does the first event, and a later move does the second.
    InOrder(Event, Event),
    /// Some move does this, and the figure that starts on the event's cell does not move before that.
    StayUntil(Event),
    /// No move does this.
    Avoid(Event),
}

/// How much of a tactic the first moves of a route have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Progress {
    NotStarted,
    /// The first event of [`Tactic::InOrder`] has happened.
    HalfDone,
    /// The route follows the tactic, whatever its later moves are.
    Done,
    /// The route does not follow the tactic, whatever its later moves are.
    Failed,
}

impl Tactic {
    /// Returns the tactic's events, in order.
    pub fn events(self) -> Vec<Event> {
        match self {
            Self::Do(event) | Self::StayUntil(event) | Self::Avoid(event) => vec![event],
            Self::InOrder(first, second) => vec![first, second],
        }
    }

    /// Returns the progress after `step`, given the progress before it, in a route that began at `start`.
    pub(super) fn advance(self, progress: Progress, step: Move, level: &Level, start: Position) -> Progress {
        use Progress::{Done, Failed, HalfDone, NotStarted};
        let happens = |event: Event| event.happens_in(step, level, start);
        match (self, progress) {
            (Self::StayUntil(event), NotStarted) if step.origin() == event.cell() => Failed,
            (Self::Do(event) | Self::StayUntil(event), NotStarted) if happens(event) => Done,
            (Self::InOrder(first, _), NotStarted) if happens(first) => HalfDone,
            (Self::InOrder(_, second), HalfDone) if happens(second) => Done,
            (Self::Avoid(event), NotStarted) if happens(event) => Failed,
            _ => progress,
        }
    }

    /// Returns the progress after `moves`, which begin at `start`.
    pub(super) fn progress_after(self, moves: &[Move], level: &Level, start: Position) -> Progress {
        moves.iter().fold(Progress::NotStarted, |progress, &step| self.advance(progress, step, level, start))
    }

    /// Returns whether a route that wins with this progress has followed the tactic.
    pub(super) fn is_followed_at_win(self, progress: Progress) -> bool {
        progress == if matches!(self, Self::Avoid(_)) { Progress::NotStarted } else { Progress::Done }
    }
}
