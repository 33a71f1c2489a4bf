//! The screen that follows a win: the result, and the review that shows where the player lost par.
//!
//! A "fork" is a position at which the player's route leaves the best routes, together with the player's way
//! on from there and a better way. `searches` compares the routes, `controls` chooses what is shown, `scene`
//! and `marks` show it on the board, `panel` draws the screen, and `wording` has all of its words.

mod controls;
mod details;
mod leaving;
mod marks;
mod move_chips;
mod panel;
mod scene;
mod searches;
mod state;
mod wording;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((searches::plugin, controls::plugin, scene::plugin, leaving::plugin, panel::plugin));
}
