//! Opening, saving and exporting files, and protecting unsaved work.

pub(super) mod draft_file;
pub(super) mod opening;
pub(super) mod pictures;
pub(super) mod recovery;
pub(super) mod saving;
pub(super) mod watching;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, saving::plugin, watching::plugin, recovery::plugin, pictures::plugin));
}
