//! The round: the entity for the level in play, which the play screen and the review share.
//!
//! The entity holds the player's attempt (the moves so far, with their undo history), and is also the board
//! that shows it. Triggering [`TakeTurn`] is the only way to change the attempt. Everything that follows from
//! a move (saving, sound and animation) observes [`TurnTaken`].

mod commands;
mod cost_table;
mod first_result;
mod found_ideas;
mod play_totals;
mod saving;
mod shared_ui;
mod start;
mod state;
mod turns;

use bevy::prelude::*;

pub(super) use cost_table::Needs;
pub(super) use first_result::{RatedWin, SkipPuzzle};
pub(super) use saving::HintTaken;
pub(super) use shared_ui::{LevelHeader, back_button, footer_ui};
pub(super) use state::{AttemptHelp, CurrentAttempt, PreviousBest, ReviewingStoredBest, Round, RoundItem};
#[cfg(test)]
pub(super) use state::{LevelCostTable, Par};
pub(super) use turns::{LevelWon, MoveRefused, StopConfirmed, TakeTurn, TurnOutcome, TurnTaken};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((start::plugin, turns::plugin, cost_table::plugin, saving::plugin, commands::plugin));
    app.add_plugins((play_totals::plugin, first_result::plugin, found_ideas::plugin));
}
