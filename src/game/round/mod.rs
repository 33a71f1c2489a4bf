//! A level in play: the entity that the play screen and its review share.
//!
//! It is a board too. A [`TakeTurn`] is the only way to change its attempt, and everything that
//! follows from a move observes [`TurnTaken`].

mod commands;
mod heading;
mod record;
mod start;
mod state;
mod table;
mod turns;

use bevy::prelude::*;

pub(super) use heading::{home_label, show_heading};
pub(super) use record::HintTaken;
pub(super) use state::{Aid, CurrentAttempt, FromStore, PreviousBest, Round, RoundItem};
#[cfg(test)]
pub(super) use state::{Par, Table};
pub(super) use turns::{LevelWon, MoveRefused, TakeTurn, TurnTaken, Upshot};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, turns::plugin, table::plugin, record::plugin, commands::plugin));
}
