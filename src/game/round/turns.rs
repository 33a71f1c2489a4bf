//! The one place where the attempt changes, and the announcements that others react to.

use bevy::prelude::*;

use super::state::CurrentAttempt;
use crate::puzzle::{Attempt, Cell, Figure, Level, Move, MoveEffect, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_turn);
}

#[derive(Event)]
pub enum TakeTurn {
    /// The moves of one click or key press.
    Play(Vec<Move>),
    /// A slide by keys, which grows and shrinks press by press.
    Slide {
        slide: Move,
        replaces_last: bool,
        /// Whether the lever or shrine at its end is not to be seen acting until [`StopConfirmed`].
        is_poised: bool,
    },
    Undo,
    Redo,
    /// Goes back to where the route had so many moves.
    RewindTo(usize),
    /// Goes on with another attempt at the same level.
    Replace(Box<Attempt>),
}

#[derive(EntityEvent)]
pub struct TurnTaken {
    pub entity: Entity,
    pub outcome: TurnOutcome,
    /// How many of the attempt's first turns are as they were.
    pub(super) unchanged_turn_count: usize,
}

/// What the player should see and hear of a turn.
pub enum TurnOutcome {
    /// For a slide that was changed, `moves` has only the new part. Each effect comes with the
    /// cell where its move ended.
    Moved {
        moves: Vec<Move>,
        effects: Vec<(Cell, MoveEffect)>,
    },
    /// The attempt went back, or forward again, through its history. If that was by one move, this
    /// is who had made it.
    UndoneOrRedone(Option<Figure>),
    Nothing,
}

/// A slide that was poised has ended where it was.
#[derive(EntityEvent)]
pub struct StopConfirmed {
    pub entity: Entity,
    pub effects: Vec<(Cell, MoveEffect)>,
}

/// The rules forbade a move to `cell`.
#[derive(EntityEvent)]
pub struct MoveRefused {
    pub entity: Entity,
    pub refusal: Refusal,
    pub cell: Cell,
}

/// The level is won, and its par known.
#[derive(EntityEvent)]
pub struct LevelWon {
    pub entity: Entity,
    pub is_par: bool,
}

fn take_turn(turn: On<TakeTurn>, round: Single<(Entity, &mut CurrentAttempt)>, mut commands: Commands) {
    let (entity, mut attempt) = round.into_inner();
    let attempt = &mut attempt.0;
    let (turns, cursor) = (attempt.history().0.len(), attempt.history().1);
    let (length, last) = (attempt.route().len(), attempt.route().last().copied());
    let retraced = |attempt: &Attempt| {
        if attempt.history().1 == cursor {
            return TurnOutcome::Nothing;
        }
        let step = if attempt.route().len() < length { last } else { attempt.route().last().copied() };
        TurnOutcome::UndoneOrRedone(
            step.filter(|_| attempt.route().len().abs_diff(length) == 1).map(|step| step.figure),
        )
    };
    let (upshot, turns_kept) = match turn.event() {
        TakeTurn::Play(moves) => {
            attempt.play(moves.clone());
            (outcome_of_moves(attempt.level(), moves.clone()), cursor)
        }
        &TakeTurn::Slide { slide, replaces_last, is_poised } => {
            let replaced = last.filter(|_| replaces_last);
            if replaced.is_some() {
                attempt.undo();
            }
            let turns_kept = attempt.history().1;
            attempt.play(vec![slide]);
            let shown =
                if is_poised { Move { to: slide.position_before_stop_effect(), ..slide } } else { slide };
            (
                outcome_of_moves(
                    attempt.level(),
                    vec![replaced.map_or(shown, |last| shown.continued_from(last))],
                ),
                turns_kept,
            )
        }
        TakeTurn::Undo => {
            attempt.undo();
            (retraced(attempt), turns)
        }
        TakeTurn::Redo => {
            attempt.redo();
            (retraced(attempt), turns)
        }
        &TakeTurn::RewindTo(keep) => {
            attempt.rewind_to(keep);
            (retraced(attempt), cursor)
        }
        TakeTurn::Replace(other) => {
            *attempt = Attempt::clone(other);
            (TurnOutcome::Nothing, 0)
        }
    };
    commands.trigger(TurnTaken { entity, outcome: upshot, unchanged_turn_count: turns_kept });
}

fn outcome_of_moves(level: &Level, moves: Vec<Move>) -> TurnOutcome {
    let effects =
        moves.iter().flat_map(|step| step.effects(level).map(|effect| (step.target(), effect))).collect();
    TurnOutcome::Moved { moves, effects }
}
