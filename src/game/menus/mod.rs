//! The menus: the screens on which the player chooses what to play (`screens`), the code that reads or
//! generates the chosen level (`opening`), the updating of a received pack (`editions`), and dialogs such as
//! the help and the settings (`dialogs`).

mod data_transfer;
mod dialogs;
mod editions;
mod opening;
mod screens;
mod window_title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screens::plugin, opening::plugin, editions::plugin, dialogs::plugin));
    app.add_plugins((data_transfer::plugin, window_title::plugin));
}
