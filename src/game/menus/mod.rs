//! The screens without a board in play, and the dialogs that open from anywhere.

mod dialogs;
mod opening;
mod screens;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screens::plugin, opening::plugin, dialogs::plugin));
}
