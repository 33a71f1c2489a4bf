//! The designer's table of players' replies, and their routes.

mod loading;
mod panel;
mod state;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, state::plugin, panel::plugin));
}
