//! The screen on which a designer sees how players have solved the designer's levels.
//!
//! A reply is a share code that a player sends back, with the player's best route for each level. `loading`
//! stores new replies and builds a [`Scoreboard`](crate::scoreboard::Scoreboard) from all of them. `state`
//! holds that scoreboard and what is selected in it. `panel` draws the screen, and `table` the table of
//! scores on it.

mod loading;
mod panel;
mod state;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, state::plugin, panel::plugin));
}
