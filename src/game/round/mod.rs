//! A level in play: the entity that the play screen and its review share.
//!
//! It is a board too. A [`TakeTurn`] is the only way to change its attempt, and everything that
//! follows from a move observes [`TurnTaken`].

mod commands;
mod ladder;
mod record;
mod setting;
mod start;
mod state;
mod table;
mod turns;

use bevy::prelude::*;

pub(super) use ladder::{RatingBeforeWin, SkipPuzzle};
pub(super) use record::HintTaken;
pub(super) use setting::{LevelHeader, footer_ui, paint_trail};
pub(super) use state::{AidTaken, CurrentAttempt, PreviousBest, ReviewingStoredBest, Round, RoundItem};
#[cfg(test)]
pub(super) use state::{LevelSolution, Par};
pub(super) use turns::{LevelWon, MoveRefused, StopConfirmed, TakeTurn, TurnOutcome, TurnTaken};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        turns::plugin,
        table::plugin,
        record::plugin,
        ladder::plugin,
        commands::plugin,
    ));
}
