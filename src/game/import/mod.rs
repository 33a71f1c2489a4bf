//! The dialog that asks what the symbols of somebody else's grid mean.

mod panel;
mod picture;
mod preview;
mod state;
mod symbols;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, panel::plugin));
}
