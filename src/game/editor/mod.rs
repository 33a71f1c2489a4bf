//! The level editor.
//!
//! The level that is being edited is called the draft. [`state::EditorState`] holds it, together with the
//! chosen tool. Each other module does one job around it:
//!
//! - `tools` changes the draft in answer to the pointer and to commands.
//! - `analysis` runs the solver again after each change.
//! - `board` and `panels` show the draft and what the solver has found.
//! - `dialogs` has the forms that open above the screen, and the rules for all of the editor's dialogs.
//! - `files` opens, saves and exports the draft, and `pack` manages the open pack of levels.
//! - `action` asks about unsaved work before the draft is replaced or the editor is left.
//! - `current_pack` says which pack is open.

mod action;
mod analysis;
mod board;
mod current_pack;
mod dialogs;
mod files;
mod pack;
mod panels;
mod state;
mod tools;

use bevy::prelude::*;

use action::{EditorAction, PerformAction};
use current_pack::CurrentPack;
use dialogs::EditorDialog;
use state::DraftFile;
pub(super) use state::EditorState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>().add_plugins((
        action::plugin,
        board::plugin,
        tools::plugin,
        files::plugin,
        analysis::plugin,
        pack::plugin,
        panels::plugin,
        dialogs::plugin,
    ));
}
