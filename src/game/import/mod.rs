//! The import dialog, which asks what the symbols mean in a grid that was not made for this game.
//!
//! The `ImportGrid` event opens the dialog, and the `GridImported` event reports the result. In between, each
//! choice of the user starts a job that builds a new preview, and each preview starts a search for its par.

mod dialog;
mod picture;
mod preview;
mod state;
mod symbol_list;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, dialog::plugin));
}
