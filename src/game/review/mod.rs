//! The result of a finished level, and the review that shows where par was lost.

mod controls;
mod details;
mod leaving;
mod legend;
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
