//! A fork, which compares one mistake in the player's route with a best way to play on from there.
//!
//! A *mistake* is a move with a *loss*: it adds to the best score that is still possible.

use serde::{Deserialize, Serialize};

use super::closest_route::closest_best_route;
use super::subgoal::{Purpose, Subgoal, TimedSubgoal, last_use_of_figure, subgoals_in_order};
use super::{CancelToken, CostToGo};
use crate::puzzle::{Cost, Level, Move, MoveKind, Piece, Sentry, Tile, split_into_legs, total_cost};

/// A mistake, and a best way to win from the position before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fork {
    pub mistake: MistakeKind,
    /// The best way to win that is most like the player's.
    pub best_moves: Vec<Move>,
    /// The subgoal that shows best what `best_moves` do better.
    pub subgoal: Subgoal,
    /// What `best_moves` cost until they reach `subgoal`.
    pub cost_of_subgoal: Cost,
}

/// How a mistake differs from the best moves. Most kinds compare it only with the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MistakeKind {
    /// The player moved a figure away from a cell where the best moves need it for this purpose.
    LeftUsefulCell(Purpose),
    /// The player came back to the same position, after moves that cost this much.
    Loop(Cost),
    /// The player stopped on a shrine to become this piece, and the best moves do not.
    NeedlessShrine(Piece),
    /// The player took this sentry, and the best moves do not.
    NeedlessCapture(Sentry),
    /// The player pulled a lever, and the best moves do not.
    NeedlessLever,
    /// The player paid for mud (rough ground) with this move, and the first best move does not.
    NeedlessMud,
    /// The move was too long, by this many cells.
    TooFar(u32),
    /// The move was too short, by this many cells.
    TooShort(u32),
    /// Another figure should have moved first. The best moves make the player's move, or go to its
    /// cell, later.
    TooEarly,
    /// Another figure should have moved.
    WrongFigure,
    /// The right figure moved, but in the wrong direction.
    WrongDirection,
    /// The player jumped, and the best moves first walk to their subgoal for free.
    NeedlessJump,
    /// The player jumped to the wrong cell.
    WrongJump,
    /// The player stepped where the best move is a jump.
    MissedJump,
}

impl Fork {
    /// Finds the fork at the first of the moves `played`, which must have a loss. This runs a search, and
    /// returns `None` if it is cancelled.
    pub fn new(table: &CostToGo, played: &[Move], cancel: &CancelToken) -> Option<Self> {
        let level = table.level();
        let best_moves = closest_best_route(table, played[0].from, played, cancel);
        let (subgoal, cost_of_subgoal) = explaining_subgoal(level, played, &best_moves)?;
        let mistake = MistakeKind::classify(level, played, &best_moves, cost_of_subgoal);
        Some(Self { mistake, best_moves, subgoal, cost_of_subgoal })
    }
}

/// Returns the subgoal of `best` that explains most about the first of the moves `played`, and what `best`
/// costs until it reaches that subgoal. It is the first of these that exists:
///
/// 1. The subgoal that the player's move needs, if `best` makes that move later.
/// 2. The first subgoal that the player reaches at a higher cost or never. Getting out of the way says
///    little, so such a subgoal is taken only if there is no other.
/// 3. The end of the first leg of `best`.
fn explaining_subgoal(level: &Level, played: &[Move], best: &[Move]) -> Option<(Subgoal, Cost)> {
    let cost_of = |timed: &TimedSubgoal| total_cost(&best[..=timed.reached_at]);
    let is_missed = |timed: &&TimedSubgoal| {
        let arrival = played.iter().position(|&step| timed.subgoal.is_reached_by(step));
        arrival.is_none_or(|index| total_cost(&played[..=index]) > cost_of(timed))
    };
    let subgoals = subgoals_in_order(level, best);
    let same_move = later_same_move(level, played[0], best);
    let needed = subgoals
        .iter()
        .find(|timed| Some(timed.needed_at) == same_move && timed.reached_at < timed.needed_at);
    let missed =
        || subgoals.iter().filter(is_missed).min_by_key(|timed| timed.subgoal.purpose == Purpose::MakeWay);
    if let Some(timed) = needed.or_else(missed) {
        return Some((timed.subgoal, cost_of(timed)));
    }
    let leg = split_into_legs(best).next()?;
    Some((Subgoal::at_end_of(*leg.last()?, Purpose::GoOn), total_cost(leg)))
}

/// Returns the index of the first move in `best` by the figure of `made`, if other figures move before it and
/// it is the same as `made`. A slide in the same direction is the same if something then stops it on another
/// cell.
fn later_same_move(level: &Level, made: Move, best: &[Move]) -> Option<usize> {
    let index = best.iter().position(|step| step.figure == made.figure)?;
    let later = best[index];
    let is_same =
        later.target() == made.target() || later.kind == made.kind && later.obstacle(level).is_some();
    (index > 0 && is_same).then_some(index)
}

impl MistakeKind {
    /// Compares the first of the moves `played` with the moves `best`. Neither list is empty.
    fn classify(level: &Level, played: &[Move], best: &[Move], cost_of_subgoal: Cost) -> Self {
        use MoveKind::{Jump, Slide, Step};
        let (made, better) = (played[0], best[0]);
        let moves_while_standing = best.iter().take_while(|step| step.figure != made.figure).count();
        if let Some((_, purpose)) = last_use_of_figure(level, made.figure, &best[..moves_while_standing]) {
            return Self::LeftUsefulCell(purpose);
        } else if let Some(index) = played.iter().position(|step| step.to == made.from) {
            return Self::Loop(total_cost(&played[..=index]));
        } else if made.to.piece != made.from.piece && best.iter().all(|step| step.to.piece != made.to.piece) {
            return Self::NeedlessShrine(made.to.piece);
        } else if let Tile::Sentry(sentry) = level.tile_at(made.from, made.target())
            && best.iter().all(|step| step.target() != made.target())
        {
            return Self::NeedlessCapture(sentry);
        } else if made.pulls_lever() && !best.iter().any(|step| step.pulls_lever()) {
            return Self::NeedlessLever;
        } else if made.cost > better.cost.max(1) {
            return Self::NeedlessMud;
        } else if made.figure != better.figure {
            let goes_there_later =
                best.iter().any(|step| step.figure == made.figure && step.target() == made.target());
            let is_too_early = goes_there_later || later_same_move(level, made, best).is_some();
            return if is_too_early { Self::TooEarly } else { Self::WrongFigure };
        }
        let length = |step: Move| step.origin().distance(step.target());
        match (made.kind, better.kind) {
            (Jump, _) if cost_of_subgoal == 0 => Self::NeedlessJump,
            (Jump, _) => Self::WrongJump,
            (_, Jump) => Self::MissedJump,
            (Slide(taken) | Step(taken), Slide(best) | Step(best)) if taken != best => Self::WrongDirection,
            _ if length(made) < length(better) => Self::TooShort(length(better) - length(made)),
            _ => Self::TooFar(length(made) - length(better)),
        }
    }
}
