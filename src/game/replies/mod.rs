//! The designer's table of players' replies, and their routes.

mod gathering;
mod panel;
mod sheet;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((gathering::plugin, sheet::plugin, panel::plugin));
}
