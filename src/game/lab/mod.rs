//! The solver lab: two real searches of one board, replayed side by side.

mod controls;
mod experiment;
mod methods;
mod panel;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((experiment::plugin, controls::plugin, panel::plugin));
}
