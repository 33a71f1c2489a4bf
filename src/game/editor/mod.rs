//! The level editor.

mod analysis;
mod assist;
mod desk;
mod dialog;
mod edits;
mod exchange;
mod fields;
mod files;
mod forms;
mod intent;
mod live;
mod marks;
mod menus;
mod naming;
mod origin;
mod overlays;
mod panel;
mod questions;
mod recovery;
mod report;
mod saving;
mod strokes;
#[cfg(test)]
mod tests;
mod toolbox;
mod tools;
mod watch;
mod workbench;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use workbench::Workbench;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<workbench::Workbench>()
        .add_plugins((desk::plugin, strokes::plugin, edits::plugin, exchange::plugin, overlays::plugin))
        .add_plugins((files::plugin, saving::plugin, watch::plugin, recovery::plugin))
        .add_plugins((live::plugin, assist::plugin))
        .add_plugins((panel::plugin, dialog::plugin, forms::plugin, fields::plugin, questions::plugin));
}
