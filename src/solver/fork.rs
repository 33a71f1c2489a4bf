//! Where a player's route left the best ones: the two ways on from there, and what went wrong.

use std::collections::HashMap;
use std::ops::Range;

use super::review::closest_best_route;
use super::{CancelToken, CostToGo, FigureRole};
use crate::puzzle::{Cell, Direction, Move, MoveKind, Piece, Position};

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
        Self {
            player_moves: index..end,
            mistake: MistakeKind::classify(&played[index..end], &better),
            better_moves: better,
        }
    }
}

impl MistakeKind {
    fn classify(player_moves: &[Move], better: &[Move]) -> Self {
        let Some(&better_move) = better.better_move() else { return Self::Loop };
        let played_move = player_moves[0];
        let pulls_lever = |step: &Move| step.from.has_swapped_gates != step.to.has_swapped_gates;
        let crosses_mud = |moves: &[Move]| moves.iter().any(|step| step.cost > 1);
        if played_move.to.piece != played_move.from.piece
            && better.iter().all(|step| step.to.piece != played_move.to.piece)
        {
            return Self::NeedlessShrine(played_move.to.piece);
        } else if pulls_lever(&played_move) && !better.iter().any(pulls_lever) {
            return Self::NeedlessLever;
        } else if crosses_mud(player_moves) && !crosses_mud(better) {
            return Self::NeedlessMud;
        }
        let ends = |step: &Move| -> [Cell; 2] { [step.origin(), step.target()] };
        let length = |step: Move| step.origin().distance(step.target());
        if played_move.figure != better_move.figure {
            let comes_later = better.iter().any(|step| ends(step) == ends(&played_move));
            return if comes_later {
                Self::TooEarly
            } else {
                Self::WrongFigure(FigureRole::of(better_move.figure))
            };
        }
        match (played_move.kind, better_move.kind) {
            (MoveKind::Jump, _) if better.iter().all(|step| step.cost == 0) => Self::NeedlessJump,
            (MoveKind::Jump, _) => Self::WrongJump,
            (_, MoveKind::Jump) => Self::MissedJump,
            (
                MoveKind::Slide(taken) | MoveKind::Step(taken),
                MoveKind::Slide(better) | MoveKind::Step(better),
            ) => match length(played_move).checked_sub(length(better_move)) {
                _ if taken != better => Self::WrongDirection { taken, better },
                Some(cells) => Self::TooFar(cells),
                None => Self::TooShort(length(better_move) - length(played_move)),
            },
        }
    }
}
