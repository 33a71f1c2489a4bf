//! The plugins that make up the game.

use bevy::prelude::*;
use bevy_egui::EguiPlugin;

use super::nav::{OpenEditor, OpenExternal};
use super::{
    board, editor, import, input, lab, landscape, library, menus, nav, play, replies, review, round,
    route_player, sound, ui,
};
use crate::cli::LaunchTarget;
use crate::game::platform::PlatformPlugin;
use crate::store::Store;

/// Adds the game to an app. `engine` is Bevy's own plugins, which tests set up without a window. `store`
/// gives access to the user's files, and `launch` says what to open first.
pub(super) fn add_game_plugins(app: &mut App, engine: impl PluginGroup, store: Store, launch: LaunchTarget) {
    app.add_plugins((engine, EguiPlugin::default(), PlatformPlugin(store)))
        .add_plugins((ui::plugin, input::plugin, landscape::plugin, board::plugin, route_player::plugin))
        .add_plugins((library::plugin, nav::plugin, round::plugin))
        .add_plugins((
            menus::plugin,
            play::plugin,
            review::plugin,
            lab::plugin,
            editor::plugin,
            import::plugin,
            replies::plugin,
            sound::plugin,
        ))
        .add_systems(PostStartup, move |mut commands: Commands| match launch.clone() {
            LaunchTarget::Title => {}
            LaunchTarget::Play(file) => commands.trigger(OpenExternal::File(file)),
            LaunchTarget::Link(code) => commands.trigger(OpenExternal::Link(code)),
            LaunchTarget::Edit(None) => commands.trigger(OpenEditor::Resume),
            LaunchTarget::Edit(Some(file)) => commands.trigger(OpenEditor::FileOrNew(file)),
        });
}
