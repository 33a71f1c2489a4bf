//! The level editor.

mod analysis;
mod assist;
mod carrying;
mod desk;
mod dialog;
mod edits;
mod exchange;
mod fields;
mod files;
mod forms;
mod generating;
mod home;
mod intent;
mod live;
mod marks;
mod menus;
mod origin;
mod overlays;
mod pack;
mod panel;
mod pictures;
mod questions;
mod recovery;
mod report;
mod saving;
mod strokes;
#[cfg(test)]
mod tests;
mod toolbox;
mod tools;
mod tour;
mod watch;
mod workbench;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use workbench::EditorState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<workbench::EditorState>()
        .add_plugins((desk::plugin, strokes::plugin, edits::plugin, exchange::plugin, overlays::plugin))
        .add_plugins((files::plugin, saving::plugin, watch::plugin, recovery::plugin))
        .add_plugins((live::plugin, tour::plugin, assist::plugin, generating::plugin))
        .add_plugins((home::plugin, carrying::plugin, pictures::plugin, pack::plugin))
        .add_plugins((panel::plugin, dialog::plugin, forms::plugin, fields::plugin, questions::plugin));
}
