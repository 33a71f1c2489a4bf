//! The editor's files: opening, saving and exporting them, watching them, and recovering unsaved work.
//!
//! Each operation is a request that runs as a file task, and an observer that acts on its output.

pub(super) mod opening;
mod pictures;
mod reading;
pub(super) mod recent;
mod recovery;
pub(super) mod saving;
mod watching;
mod writing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, recent::plugin, saving::plugin));
    app.add_plugins((watching::plugin, recovery::plugin, pictures::plugin));
}
