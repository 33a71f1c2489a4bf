//! A level in play: the entity that the play screen and its review share.
//!
//! It is a board too. A [`TakeTurn`] is the only way to change its attempt, and everything that
//! follows from a move observes [`TurnTaken`].

mod commands;
mod cost_table;
mod endless_rating;
mod saving;
mod shared_ui;
mod start;
mod state;
mod turns;

use bevy::prelude::*;

pub(super) use endless_rating::{RatingBeforeWin, SkipPuzzle};
pub(super) use saving::HintTaken;
pub(super) use shared_ui::{LevelHeader, footer_ui, paint_trail};
pub(super) use state::{AidTaken, CurrentAttempt, PreviousBest, ReviewingStoredBest, Round, RoundItem};
#[cfg(test)]
pub(super) use state::{LevelSolution, Par};
pub(super) use turns::{LevelWon, MoveRefused, StopConfirmed, TakeTurn, TurnOutcome, TurnTaken};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        turns::plugin,
        cost_table::plugin,
        saving::plugin,
        endless_rating::plugin,
        commands::plugin,
    ));
}
