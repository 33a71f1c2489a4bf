//! Where a player's route left the best ones: the two ways on from there, and what went wrong.

use std::collections::HashMap;
use std::ops::Range;

use super::review::closest_best_route;
use super::{CancelToken, CostToGo, FigureRole};
use crate::puzzle::{Direction, Move, MoveKind, Piece, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    /// The player's moves, from the fork until the two ways meet again or the level is won.
    pub player_moves: Range<usize>,
    /// A best way to the same place.
    pub better_moves: Vec<Move>,
    pub mistake: MistakeKind,
}

/// How the first of the player's moves differs from the better way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    /// The player came back to the same position.
    Loop,
    /// It stopped on a shrine that the better way leaves alone.
    NeedlessShrine(Piece),
    NeedlessLever,
    /// The player waded, and the better way stays dry.
    NeedlessMud,
    /// By so many cells.
    TooFar(u32),
    TooShort(u32),
    /// The better way makes the same move later.
    TooEarly,
    /// Holds who moves in the better way.
    WrongFigure(FigureRole),
    WrongDirection {
        taken: Direction,
        better: Direction,
    },
    /// The better way is all free steps.
    NeedlessJump,
    WrongJump,
    /// A step that the better way makes a jump of.
    MissedJump,
}

impl Fork {
    /// The fork at the move of `played` at `index`, which must have lost something.
    pub fn new(table: &CostToGo, played: &[Move], index: usize, cancel: &CancelToken) -> Self {
        let (start, rest) = (played[index].from, &played[index..]);
        let mut better = closest_best_route(table, start, rest, cancel);
        // A later visit to a position takes the place of an earlier one, so that loops are in the fork.
        let visits: HashMap<Position, usize> = rest.iter().map(|step| step.to).zip(index + 1..).collect();
        let positions = std::iter::once(start).chain(better.iter().map(|step| step.to));
        let meeting =
            positions.enumerate().find_map(|(length, position)| Some((length, *visits.get(&position)?)));
        let (length, end) = meeting.unwrap_or((better.len(), played.len()));
        better.truncate(length);
        let mistake = MistakeKind::classify(&played[index..end], &better);
        Self { player_moves: index..end, better_moves: better, mistake }
    }
}

impl MistakeKind {
    fn classify(played: &[Move], better: &[Move]) -> Self {
        use MoveKind::{Jump, Slide, Step};
        let Some(&best) = better.first() else { return Self::Loop };
        let made = played[0];
        let pulls_lever = |step: &Move| step.from.has_swapped_gates != step.to.has_swapped_gates;
        let crosses_mud = |moves: &[Move]| moves.iter().any(|step| step.cost > 1);
        if made.to.piece != made.from.piece && better.iter().all(|step| step.to.piece != made.to.piece) {
            return Self::NeedlessShrine(made.to.piece);
        } else if pulls_lever(&made) && !better.iter().any(pulls_lever) {
            return Self::NeedlessLever;
        } else if crosses_mud(played) && !crosses_mud(better) {
            return Self::NeedlessMud;
        } else if made.figure != best.figure {
            let is_same = |step: &Move| step.origin() == made.origin() && step.target() == made.target();
            let comes_later = better.iter().any(is_same);
            return if comes_later { Self::TooEarly } else { Self::WrongFigure(FigureRole::of(best.figure)) };
        }
        let length = |step: Move| step.origin().distance(step.target());
        match (made.kind, best.kind) {
            (Jump, _) if better.iter().all(|step| step.cost == 0) => Self::NeedlessJump,
            (Jump, _) => Self::WrongJump,
            (_, Jump) => Self::MissedJump,
            (Slide(taken) | Step(taken), Slide(better) | Step(better)) if taken != better => {
                Self::WrongDirection { taken, better }
            }
            _ if length(made) < length(best) => Self::TooShort(length(best) - length(made)),
            _ => Self::TooFar(length(made) - length(best)),
        }
    }
}
