//! Getting a level ready to play: reading it from a file or pasted text, or generating it.

pub(super) mod choose;
pub(super) mod external;
pub(super) mod level;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choose::plugin, external::plugin, level::plugin));
}
