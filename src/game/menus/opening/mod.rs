//! Getting a level ready to play: reading it from a file or pasted text, or choosing or generating it.

pub(super) mod bookmark;
pub(super) mod choose;
mod daily;
mod endless;
pub(super) mod external;
pub(super) mod practice;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choose::plugin, external::plugin, bookmark::plugin));
    app.add_plugins((daily::plugin, endless::plugin, practice::plugin));
}
