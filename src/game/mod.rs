//! The game: everything that knows Bevy or egui. Each feature is a plugin.
//!
//! Input becomes an [`Action`](input::Action), an action changes an attempt or a draft, solver jobs
//! follow, and entities and panels only show the result.

mod board;
mod clock;
mod desktop;
mod editor;
mod input;
mod jobs;
mod lab;
mod library;
#[cfg(target_os = "macos")]
mod macos;
mod notices;
mod picker;
mod play;
mod review;
mod screens;
mod sound;
mod spoilers;
mod storage;
#[cfg(test)]
mod tests;
mod theme;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

use crate::cli::Launch;
use crate::store::DataFolder;
pub(crate) use desktop::run;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Title,
    Levels,
    Endless,
    Play,
    Review,
    Lab,
    Editor,
}

/// The order of work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Raw events become actions.
    Input,
    /// Actions change attempts and drafts.
    Act,
    /// Searches start, and their results are collected.
    Solve,
    /// Boards, sounds and the store follow the new state.
    Show,
}

/// The order of work in egui's pass, which may run twice a frame and so holds no game logic.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Screen,
    Dialogs,
}

/// Adds the game to an app. `engine` is Bevy's own plugins, which tests run without a window.
fn assemble(app: &mut App, engine: impl PluginGroup, data: DataFolder, launch: Launch) {
    // An asset source has to exist before the asset server does.
    library::register_campaign_source(app);
    app.add_plugins((engine, EguiPlugin::default()))
        .init_state::<Screen>()
        .configure_sets(Update, (Phase::Input, Phase::Act, Phase::Solve, Phase::Show).chain())
        .configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Dialogs).chain())
        .add_systems(Update, change_screen.after(Phase::Act).before(Phase::Solve))
        .add_plugins((jobs::plugin, notices::plugin, storage::StoragePlugin(data)))
        .add_plugins((theme::plugin, input::plugin, board::plugin, sound::plugin, library::plugin))
        .add_plugins((screens::plugin, play::plugin, review::plugin, lab::plugin, editor::plugin))
        .add_plugins(spoilers::plugin)
        .add_systems(PostStartup, move |mut commands: Commands| match launch.clone() {
            Launch::Title => {}
            Launch::Play(path) => commands.trigger(library::Open::Path(path)),
            Launch::Edit(None) => commands.trigger(editor::Intent::Resume),
            Launch::Edit(Some(path)) => commands.trigger(editor::Intent::OpenOrCreate(path)),
        });
}

/// Bevy changes states before `Update`. An action that replaces the level and asks for another
/// screen would leave the old screen one frame to draw the new level, so it happens here too.
fn change_screen(world: &mut World) {
    world.run_schedule(StateTransition);
}
