//! The screen that follows a win: the result, and the review that shows which moves made the score worse than
//! par.
//!
//! A move's "loss" is how much it raised the best score that was still possible. A "mistake" is a move with a
//! loss. A "fork" is the part of the player's route that begins with a mistake, together with a better way to
//! play that part. `searches` compares the routes, `controls` chooses what is shown, `scene` and `marks` show
//! it on the board, `panel` draws the screen, and `wording` has all of its words.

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
