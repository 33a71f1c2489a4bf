//! Forks: the places where a player's route left the best routes, and what kind of mistake that was.

use std::collections::HashMap;
use std::ops::Range;

use super::review::closest_best_route;
use super::{CancelToken, CostToGo, FigureRole};
use crate::puzzle::{Direction, Move, MoveKind, Piece, Position};

/// A part of the player's route that begins with a mistake, and a better way to play that part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    /// The indices of the player's moves, from the mistake until the two routes meet again or the level is
    /// won.
    pub player_moves: Range<usize>,
    /// The moves of a best route over the same part. Empty if the player's moves form a loop.
    pub better_moves: Vec<Move>,
    pub mistake: MistakeKind,
}

/// How the player's moves in a fork differ from the better moves. Most kinds compare only the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    /// The player came back to the same position.
    Loop,
    /// The player stopped on a shrine to become this piece, and the better moves do not.
    NeedlessShrine(Piece),
    /// The player pulled a lever, and the better moves do not.
    NeedlessLever,
    /// The player paid for rough ground, and the better moves do not.
    NeedlessMud,
    /// The move was too long, by this many cells.
    TooFar(u32),
    /// The move was too short, by this many cells.
    TooShort(u32),
    /// Another figure should have moved first. The player's move comes later among the better moves.
    TooEarly,
    /// Another figure should have moved. Holds that figure's role.
    WrongFigure(FigureRole),
    /// The right figure moved, but in the wrong direction.
    WrongDirection { taken: Direction, better: Direction },
    /// The player jumped, and the better moves are all free steps.
    NeedlessJump,
    /// The player jumped, and the better moves pay for something else, such as another jump.
    WrongJump,
    /// The player stepped where the better move is a jump.
    MissedJump,
}

impl Fork {
    /// Finds the fork at `played[index]`, which must be a move with a loss. This runs a search.
    pub fn new(table: &CostToGo, played: &[Move], index: usize, cancel: &CancelToken) -> Self {
        let (start, rest) = (played[index].from, &played[index..]);
        let mut better = closest_best_route(table, rest, cancel);
        // For each position, the number of moves after which the player was last there. Taking the last visit
        // puts any loop inside the fork.
        let visits: HashMap<Position, usize> = rest.iter().map(|step| step.to).zip(index + 1..).collect();
        let positions = std::iter::once(start).chain(better.iter().map(|step| step.to));
        let meeting = positions.enumerate().find_map(|(length, at)| Some((length, *visits.get(&at)?)));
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
