//! The solver lab: two real searches of one board, replayed side by side.

mod controls;
mod panel;
mod state;
mod wording;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, controls::plugin, panel::plugin));
}
