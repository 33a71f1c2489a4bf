//! Subgoals: the cells on which a route has to put a figure, and the reason for each. Hints show them one at
//! a time, and the review uses them to say what a better move prepares.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::FigureRole;
use crate::puzzle::split_into_legs;
use crate::puzzle::{Cell, Figure, Level, Move, MoveEffect, Piece, Position, Refusal, Sentry, Tile};

/// The most subgoals that [`subgoals_from_the_end`] gives for a route in which no move has a special purpose.
const MAX_PLAIN_SUBGOALS: usize = 2;

/// A cell that a figure reaches in a route, and what the route gains by that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Subgoal {
    pub figure: Figure,
    pub cell: Cell,
    pub purpose: Purpose,
    /// The hero's piece just before the figure reaches the cell.
    pub piece: Piece,
}

/// The reason why a route has a figure on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    /// The hero stops against the figure, on the goal, and wins.
    StopHeroOnGoal,
    /// This other figure stops against the figure.
    Stop(Figure),
    /// The figure stands between the hero and this sentry.
    Shield(Sentry),
    /// The figure has left a cell that another figure enters.
    MakeWay,
    /// The figure pulls a lever, and a later move enters a gate that was shut.
    OpenGate,
    /// The figure pulls a lever, and a later slide stops against a gate that was open.
    ShutGateToStop,
    /// The figure pulls a lever, and a gate that was open then hides the hero from this sentry.
    ShutGateToHide(Sentry),
    TakeSentry(Sentry),
    CollectGem,
    /// The hero turns into this piece at a shrine.
    Become(Piece),
    /// The route goes on from the cell, and nothing else happens there.
    GoOn,
}

/// A subgoal, with its place in a route.
#[derive(Clone, Copy, Debug)]
pub(super) struct TimedSubgoal {
    pub subgoal: Subgoal,
    /// The index of the move that reaches the subgoal.
    pub reached_at: usize,
    /// The index of the move that needs it.
    pub needed_at: usize,
}

/// Returns the subgoals of a winning route in the order in which a player would plan them: first the one that
/// the end of the route needs, then the one that is needed before that, and so on.
pub(crate) fn subgoals_from_the_end(level: &Level, route: &[Move]) -> Vec<Subgoal> {
    let mut timed = subgoals_in_order(level, route);
    if timed.is_empty() {
        let earlier_legs = split_into_legs(route).rev().skip(1).take(MAX_PLAIN_SUBGOALS);
        return earlier_legs.map(|leg| Subgoal::at_end_of(leg[leg.len() - 1], Purpose::GoOn)).collect();
    }
    timed.sort_by_key(|timed| Reverse((timed.needed_at, timed.reached_at)));
    timed.into_iter().map(|timed| timed.subgoal).collect()
}

/// Returns a subgoal for each move of a winning route that has a special purpose, in the order of the moves.
pub(super) fn subgoals_in_order(level: &Level, route: &[Move]) -> Vec<TimedSubgoal> {
    let subgoal_of = |(reached_at, &step): (usize, &Move)| {
        let (moves_until_needed, purpose) = purpose_of(level, &route[reached_at..])?;
        let mut subgoal = Subgoal::at_end_of(step, purpose);
        // A slide collects a gem in passing, so the gem may not be on the cell where the move ends.
        if purpose == Purpose::CollectGem {
            subgoal.cell = step.path().find(|&cell| level.tile_at(step.from, cell) == Tile::Gem)?;
        }
        Some(TimedSubgoal { subgoal, reached_at, needed_at: reached_at + moves_until_needed })
    };
    route.iter().enumerate().filter_map(subgoal_of).collect()
}

impl Subgoal {
    /// Returns whether `step` reaches this subgoal. Any companion can reach the subgoal of another.
    pub fn is_reached_by(self, step: Move) -> bool {
        let collects_in_passing = self.purpose == Purpose::CollectGem && step.enters(self.cell);
        FigureRole::of(step.figure) == FigureRole::of(self.figure)
            && (step.target() == self.cell || collects_in_passing)
    }

    /// Returns the subgoal of being where `step` ends.
    pub(super) fn at_end_of(step: Move, purpose: Purpose) -> Self {
        Self { figure: step.figure, cell: step.target(), purpose, piece: step.from.piece }
    }
}

/// Finds the purpose of the first of `moves`. Returns the index of the move that needs it, and the purpose.
///
/// A move can serve several purposes, but a hint gives only one reason. A change to the board is preferred,
/// then being a stopper or a shield, and then getting out of the way.
fn purpose_of(level: &Level, moves: &[Move]) -> Option<(usize, Purpose)> {
    let step = moves[0];
    let purpose_of_effect = |effect| match effect {
        MoveEffect::GemCollected(_) => Some((0, Purpose::CollectGem)),
        MoveEffect::PieceChanged(piece) => Some((0, Purpose::Become(piece))),
        MoveEffect::GatesSwapped => first_use_of_gates(level, moves),
        MoveEffect::SentryTaken(cell) => {
            let Tile::Sentry(sentry) = level.board().tile(cell) else { return None };
            Some((0, Purpose::TakeSentry(sentry)))
        }
    };
    let other_figures_moves = moves[1..].iter().take_while(|later| later.figure != step.figure);
    let until_it_moves_again = &moves[..=other_figures_moves.count()];
    let makes_way = |later: &Move| later.enters(step.origin());
    (step.effects(level).filter_map(purpose_of_effect).last())
        .or_else(|| last_use_of_figure(level, step.figure, until_it_moves_again))
        .or_else(|| Some((until_it_moves_again.iter().position(makes_way)?, Purpose::MakeWay)))
}

/// Returns the index of the last of `moves` that needs `figure` to stop against or as a shield, and which of
/// the two it is.
pub(super) fn last_use_of_figure(level: &Level, figure: Figure, moves: &[Move]) -> Option<(usize, Purpose)> {
    let use_by = |step: Move| {
        if step.stopper(level) == Some(figure) {
            return Some(if level.is_won(step.to) {
                Purpose::StopHeroOnGoal
            } else {
                Purpose::Stop(step.figure)
            });
        }
        let others = step.to.companions().filter(|&cell| cell != step.to.cell_of(figure));
        watching_sentry(level, Position { companions: others.collect(), ..step.to }).map(Purpose::Shield)
    };
    moves.iter().enumerate().rev().find_map(|(index, &step)| Some((index, use_by(step)?)))
}

/// Returns the index of the first move that needs the gates as the first of `moves` leaves them, and why.
fn first_use_of_gates(level: &Level, moves: &[Move]) -> Option<(usize, Purpose)> {
    let has_swapped_gates = moves[0].to.has_swapped_gates;
    let is_gate = |cell| matches!(level.board().tile(cell), Tile::Gate(_));
    let use_by = |step: Move| {
        let starts_after_pull = step.from.has_swapped_gates == has_swapped_gates;
        if starts_after_pull && step.obstacle(level).is_some_and(is_gate) && step.stopper(level).is_none() {
            Some(Purpose::ShutGateToStop)
        } else if starts_after_pull && step.path().any(is_gate) {
            Some(Purpose::OpenGate)
        } else if step.to.has_swapped_gates == has_swapped_gates {
            let without_pull = Position { has_swapped_gates: !has_swapped_gates, ..step.to };
            watching_sentry(level, without_pull).map(Purpose::ShutGateToHide)
        } else {
            None
        }
    };
    let later_moves = moves[1..].iter().take_while(|step| step.from.has_swapped_gates == has_swapped_gates);
    let until_next_pull = moves[..1].iter().chain(later_moves);
    until_next_pull.enumerate().find_map(|(index, &step)| Some((index, use_by(step)?)))
}

/// Returns a sentry that sees the hero in `position`, if there is one.
fn watching_sentry(level: &Level, position: Position) -> Option<Sentry> {
    let Err(Refusal::Watched { sentry, .. }) = level.check_unwatched(position) else { return None };
    Some(sentry)
}
