//! The sentences that describe an idea to a player or a designer. An [`Idea`] is something that every best
//! route does or avoids, such as pulling a particular lever.

mod names;

pub(crate) use names::CellReference;
use names::IdeaWords;

use crate::puzzle::{Gate, Level, Tile};
use crate::solver::Blocker::{Figure, Sentry, ShutGate};
use crate::solver::Event::{
    self, ChangePiece, CollectFirst, Enter, MoveAway, PassGoal, Pull, Shield, StopAgainst, StopOn, Take,
};
use crate::solver::FigureRole::{self, Hero};
use crate::solver::{CostWithoutTactic, Idea, Tactic};
use crate::text::to_sentence;

/// Returns the whole sentence that says what every best route does or avoids.
pub(crate) fn idea_sentence(idea: &Idea, level: &Level, reference: CellReference) -> String {
    let words = IdeaWords { idea, level, reference };
    to_sentence(&match idea.tactic {
        Tactic::Do(event) => words.one_event(event),
        Tactic::InOrder(first, second) => words.two_events(first, second),
        Tactic::StayUntil(event) => words.waiting_for(event),
        Tactic::Avoid(event) => words.avoiding(event),
    })
}

/// Says what the best route costs if it does not keep to the idea.
pub(crate) fn cost_without_idea(idea: &Idea) -> String {
    match idea.cost_without {
        CostWithoutTactic::Exactly(cost) => format!("Otherwise the best is {cost}."),
        CostWithoutTactic::Higher => "Otherwise par cannot be made.".into(),
        CostWithoutTactic::NoRoute => "There is no other way.".into(),
    }
}

impl IdeaWords<'_> {
    /// Says that `event` has to happen.
    fn one_event(&self, event: Event) -> String {
        let (hero, place, thing) = (self.figure(Hero), self.cell(event.cell()), self.thing(event.cell()));
        let role_at_start = self.idea.start.figure_at(event.cell()).map(FigureRole::of);
        let tile = self.level.board().tile(event.cell()).with_gate_state(self.idea.start.has_swapped_gates);
        match event {
            StopAgainst { mover, blocker, .. } => match (blocker, self.mover(mover, blocker)) {
                (Figure(role), mover) => {
                    format!(
                        "{} has to stand on {place}, so that {mover} can stop against it",
                        self.figure(role)
                    )
                }
                (ShutGate, mover) if tile == Tile::Gate(Gate::Open) => {
                    format!("{thing} has to be shut, to give {mover} something to stop against")
                }
                (ShutGate, mover) => format!("{mover} has to stop against {thing} while it is shut"),
                (Sentry, mover) => {
                    format!("{thing} is useful where it stands: {mover} has to stop against it")
                }
            },
            Shield { sentry, blocker, .. } => match (blocker, self.sentry(sentry)) {
                (Figure(role), sentry) => {
                    format!("{} has to stand on {place}, to hide {hero} from {sentry}", self.figure(role))
                }
                (ShutGate, sentry) => format!("{thing} has to be shut, to hide {hero} from {sentry}"),
                (Sentry, sentry) => format!("{thing} has to hide {hero} from {sentry}"),
            },
            Take(_) => format!("{hero} has to take {thing}"),
            Pull(Some(role), _) => format!("{} has to pull {thing}", self.figure(role)),
            Pull(None, _) => format!("{thing} has to be pulled"),
            ChangePiece(cell) => format!("{hero} has to become {}", self.piece_at_shrine(cell)),
            CollectFirst(_) => format!("{hero} has to pick up {thing} first"),
            StopOn(role, _) if role_at_start == Some(role) && self.is_only(role) => {
                format!("{} has to leave {place}, and come back to it later", self.figure(role))
            }
            StopOn(role, _) => format!("{} has to stop on {place}", self.figure(role)),
            Enter(role, _) => match (role_at_start.filter(|&other| other != role), self.figure(role)) {
                (Some(other), mover) => {
                    format!(
                        "{} is in the way: it has to leave {place} to let {mover} through",
                        self.figure(other)
                    )
                }
                (None, mover) => format!("it pays for {mover} to cross {thing}"),
            },
            PassGoal(_) => format!("{hero} has to pass over the flag before it can finish there"),
            MoveAway(_) => format!("{hero} has to move away from the flag"),
        }
    }

    /// Says that `first` has to happen, and later `second`.
    fn two_events(&self, first: Event, second: Event) -> String {
        if let Some(text) = self.two_jobs(first, second) {
            return text;
        }
        let (hero, place) = (self.figure(Hero), self.cell(first.cell()));
        let [thing, later_thing] = [first, second].map(|event| self.thing(event.cell()));
        let is_same_cell = first.cell() == second.cell();
        let later = match (first, second) {
            (Take(_), Take(_)) => return format!("{hero} has to take {thing} before {later_thing}"),
            (Take(_), Enter(role, _)) => {
                return format!("{hero} has to take {thing}, to clear the way for {}", self.figure(role));
            }
            (StopAgainst { mover, .. }, StopAgainst { mover: other, .. }) => {
                let [mover, other] = [mover, other].map(|role| self.figure(role));
                return format!("{thing} has to be shut to stop {mover}, and later to stop {other}");
            }
            (Pull(None, _), Pull(None, _)) if is_same_cell => {
                return format!("{thing} has to be pulled twice");
            }
            (Pull(None, _), Pull(None, _)) => later_thing,
            (Pull(..), Pull(Some(role), _)) if is_same_cell => {
                format!("{} has to pull it again", self.figure(role))
            }
            (Take(_) | ChangePiece(_), StopOn(..)) => "stop there again".into(),
            (ChangePiece(_), ChangePiece(cell)) => self.piece_at_shrine(cell),
            _ => self.one_event(second),
        };
        match self.job(first) {
            Some((role, job)) => {
                format!("{} has to stand on {place} to {job}, and later {later}", self.figure(role))
            }
            None => format!("{}, and later {later}", self.one_event(first)),
        }
    }

    /// Like [`Self::two_events`], if each event needs a figure as a stopper or a shield. With several
    /// companions, the words do not claim that the same companion does both.
    fn two_jobs(&self, first: Event, second: Event) -> Option<String> {
        let ((role, job), (later_role, later_job)) = (self.job(first)?, self.job(second)?);
        let (hero, who) = (self.figure(Hero), self.figure(role));
        let [place, later_place] = [first, second].map(|event| self.cell(event.cell()));
        let later = match (role == later_role, self.is_only(role)) {
            (true, true) => format!("later on {later_place}"),
            (true, false) => format!("later one on {later_place}"),
            (false, _) => format!("later {} on {later_place}", self.figure(later_role)),
        };
        let (is_same_job, is_same_cell) = (job == later_job, first.cell() == second.cell());
        Some(match (first, second) {
            (Shield { sentry, .. }, Shield { sentry: other, .. }) if sentry == other => {
                let how = format!("{who} stands on {place}, and {later}, to block {}", self.sentry(sentry));
                format!("the shield has to move along with {hero}: {how}")
            }
            (Shield { .. }, Shield { .. }) => {
                format!("{who} has to stand on {place} to {job}, and {later} to block another sentry")
            }
            _ if is_same_cell && is_same_job => format!("{who} has to stand on {place} to {job} twice"),
            _ if is_same_cell && role == later_role => {
                format!("{who} is needed twice on {place}: to {job}, and later to {later_job}")
            }
            _ if is_same_job && self.is_only(role) => {
                format!("{who} has to {job} twice: by standing on {place}, and {later}")
            }
            (StopAgainst { mover: Hero, .. }, _) if is_same_job => {
                format!("{hero} has to stop against {who} twice: one on {place}, and {later}")
            }
            _ => format!("{who} has to stand on {place} to {job}, and {later} to {later_job}"),
        })
    }

    /// Says that a figure has to stay where it is until `event` happens.
    fn waiting_for(&self, event: Event) -> String {
        let Some((role, job)) = self.job(event) else { return self.one_event(event) };
        let (who, place) = (self.figure(role), self.cell(event.cell()));
        format!("{who} is already in the right place: it has to wait on {place} to {job}")
    }

    /// Says that `event` must not happen.
    fn avoiding(&self, event: Event) -> String {
        let (hero, thing) = (self.figure(Hero), self.thing(event.cell()));
        match event {
            Take(_) => format!("{hero} has to leave {thing} standing"),
            Pull(..) => format!("{thing} must not be pulled"),
            ChangePiece(cell) => format!("{hero} must not become {}", self.piece_at_shrine(cell)),
            _ => format!("it pays for {hero} to go around {thing}"),
        }
    }

    /// Returns the figure that has to be a stopper or a shield in `event`, and what it does, such as
    /// "stop the Castle".
    fn job(&self, event: Event) -> Option<(FigureRole, String)> {
        let job = match event {
            StopAgainst { mover, blocker, .. } => format!("stop {}", self.mover(mover, blocker)),
            Shield { sentry, .. } => format!("hide {} from {}", self.figure(Hero), self.sentry(sentry)),
            _ => return None,
        };
        Some((event.standing_figure()?, job))
    }
}
