//! The level editor.

mod action;
mod analysis;
mod board;
mod dialogs;
mod files;
mod pack;
mod panels;
mod state;
mod tools;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use state::EditorState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<state::EditorState>().add_plugins((
        board::plugin,
        tools::plugin,
        files::plugin,
        analysis::plugin,
        pack::plugin,
        panels::plugin,
        dialogs::plugin,
    ));
}
