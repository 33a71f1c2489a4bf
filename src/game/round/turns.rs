//! The only code that changes the attempt during play, and the events that announce what happened.
//!
//! The [`Attempt`] is the player's moves so far, with their undo history. A turn is what one Undo takes back.

use bevy::prelude::*;

use super::state::CurrentAttempt;
use crate::puzzle::{Attempt, Cell, Figure, Level, Move, MoveEffect, effects_of};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_turn);
}

/// A request to change the attempt. It is always followed by [`TurnTaken`], even if nothing changed.
#[derive(Event)]
pub enum TakeTurn {
    /// Plays the moves of one click or key press.
    Play(Vec<Move>),
    /// Plays a slide that is made with the arrow keys, which later presses can lengthen or shorten.
    Slide {
        slide: Move,
        /// Whether this slide is a longer or shorter form of the last move, and takes its place.
        replaces_last: bool,
        /// Whether the slide ends on a lever or shrine but could still go on. The effect of that tile is
        /// applied to the attempt at once, but the player does not see or hear the effect until
        /// [`StopConfirmed`].
        is_stop_pending: bool,
    },
    Undo,
    Redo,
    /// Takes all moves back, because the player has asked to begin again.
    Restart,
    /// Takes moves back until the route has this many.
    RewindTo(usize),
    /// Makes these moves from the start the route. It takes back the moves that differ, and plays the rest.
    GoTo(Vec<Move>),
    /// Replaces the attempt with another attempt at the same level.
    Replace(Box<Attempt>),
}

/// Announces that a [`TakeTurn`] has been applied. `entity` is the level in play.
#[derive(EntityEvent)]
pub struct TurnTaken {
    pub entity: Entity,
    pub outcome: TurnOutcome,
    /// How many of the attempt's turns, counted from the first, are unchanged and need not be saved again.
    pub(super) unchanged_turn_count: usize,
}

/// What the player should see and hear of a turn.
pub enum TurnOutcome {
    /// Figures moved.
    Moved {
        /// The moves to show. For a slide that was lengthened or shortened, this is only the part that
        /// changed.
        moves: Vec<Move>,
        /// The effects of those moves, each with the cell on which its move ended.
        effects: Vec<(Cell, MoveEffect)>,
    },
    /// An undo, redo or rewind changed the route. If the route gained or lost exactly one move, this contains
    /// the figure that made that move.
    UndoneOrRedone(Option<Figure>),
    /// There is nothing to animate and no sound to play.
    Nothing,
}

/// Announces that the player confirmed stopping on a lever or shrine. It contains the effects of that stop,
/// each with the cell of the lever or shrine.
#[derive(Event)]
pub struct StopConfirmed(pub Vec<(Cell, MoveEffect)>);

/// Announces that the player tried a move that the rules do not allow.
#[derive(Event)]
pub struct MoveRefused;

/// Announces that the level is won. If par is not known at the winning move, this event is triggered later,
/// when the search for par has ended.
#[derive(Event)]
pub struct LevelWon {
    /// Whether the score equals par.
    pub is_par: bool,
}

fn take_turn(turn: On<TakeTurn>, round: Single<(Entity, &mut CurrentAttempt)>, mut commands: Commands) {
    let (entity, mut attempt) = round.into_inner();
    let attempt = &mut attempt.0;
    let (turn_count, cursor) = (attempt.history().0.len(), attempt.history().1);
    let (outcome, unchanged_turn_count) = match turn.event() {
        TakeTurn::Play(moves) => {
            attempt.play(moves.clone());
            (outcome_of_moves(attempt.level(), moves.clone()), cursor)
        }
        &TakeTurn::Slide { slide, replaces_last, is_stop_pending } => {
            let replaced = attempt.route().last().copied().filter(|_| replaces_last);
            if replaced.is_some() {
                attempt.undo();
            }
            let cursor = attempt.history().1;
            attempt.play(vec![slide]);
            let to = if is_stop_pending { slide.position_before_stop_effect() } else { slide.to };
            let shown = Move { to, ..slide };
            let changed_part = replaced.map_or(shown, |replaced| shown.continued_from(replaced));
            (outcome_of_moves(attempt.level(), vec![changed_part]), cursor)
        }
        TakeTurn::Undo => (move_through_history(attempt, Attempt::undo), turn_count),
        TakeTurn::Redo => (move_through_history(attempt, Attempt::redo), turn_count),
        TakeTurn::Restart => (move_through_history(attempt, |attempt| attempt.rewind_to(0)), cursor),
        &TakeTurn::RewindTo(len) => (move_through_history(attempt, |attempt| attempt.rewind_to(len)), cursor),
        TakeTurn::GoTo(route) => (move_through_history(attempt, |attempt| attempt.go_to(route)), cursor),
        TakeTurn::Replace(other) => {
            *attempt = Attempt::clone(other);
            (TurnOutcome::Nothing, 0)
        }
    };
    commands.trigger(TurnTaken { entity, outcome, unchanged_turn_count });
}

/// Returns [`TurnOutcome::Moved`] for `moves`, with the effects that they have in `level`.
fn outcome_of_moves(level: &Level, moves: Vec<Move>) -> TurnOutcome {
    TurnOutcome::Moved { effects: effects_of(&moves, level), moves }
}

/// Applies `change`, which is an undo, a redo, a rewind or a change to another route, and returns its
/// outcome.
fn move_through_history(attempt: &mut Attempt, change: impl FnOnce(&mut Attempt)) -> TurnOutcome {
    let last_figure = |attempt: &Attempt| attempt.route().last().map(|step| step.figure);
    let (old_cursor, old_len) = (attempt.history().1, attempt.route().len());
    let old_figure = last_figure(attempt);
    change(attempt);
    match attempt.route().len() {
        _ if attempt.history().1 == old_cursor => TurnOutcome::Nothing,
        len if len + 1 == old_len => TurnOutcome::UndoneOrRedone(old_figure),
        len if len == old_len + 1 => TurnOutcome::UndoneOrRedone(last_figure(attempt)),
        _ => TurnOutcome::UndoneOrRedone(None),
    }
}
