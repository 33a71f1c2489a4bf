//! The level editor.
//!
//! The level that is being edited is called the draft. [`state::EditorState`] holds it, together with the
//! chosen tool. Each other module does one job around it:
//!
//! - `tools` changes the draft in answer to the pointer and to commands.
//! - `analysis` runs the solver again after each change.
//! - `suggestions` searches for edits that improve the draft, and `shown_level` previews one of them.
//! - `board` and `panels` show the draft and what the solver has found.
//! - `dialogs` has the forms that open above the screen, and the rules for all of the editor's dialogs.
//! - `files` opens, saves and exports the draft, and `pack` manages the open pack of levels.
//! - `action` asks about unsaved work before the draft is replaced or the editor is left.
//! - `current_pack` says which pack is open, and keeps an `edited_level` for each of its levels that the user
//!   has worked on.

mod action;
mod analysis;
mod board;
mod current_pack;
mod dialogs;
mod edited_level;
mod files;
mod pack;
mod panels;
mod shown_level;
mod state;
mod suggestions;
mod tools;

use bevy::prelude::*;

use action::{EditorAction, PerformAction};
use current_pack::CurrentPack;
use dialogs::EditorDialog;
use edited_level::{DraftFile, EditedLevel};
pub(super) use state::EditorState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EditorState>().add_plugins((
        action::plugin,
        board::plugin,
        tools::plugin,
        files::plugin,
        analysis::plugin,
        suggestions::plugin,
        pack::plugin,
        panels::plugin,
        dialogs::plugin,
    ));
}
