//! The dialog that asks what the symbols of somebody else's grid mean.

mod dialog;
mod picture;
mod preview;
mod state;
mod symbol_list;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, dialog::plugin));
}
