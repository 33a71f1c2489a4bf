//! The window: Bevy's plugins for it, and sleep. The app sleeps, which means that it runs no frames, while
//! nothing happens.

use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::window::{MonitorSelection, WindowMode};
use bevy::winit::{UpdateMode, WinitSettings};

use super::storage::Preferences;
use super::system;

/// The name of the game, with which the window's title ends.
pub const GAME_TITLE: &str = "Castle on the Grid";

/// Returns Bevy's plugins, set up for this game. Tests use them too, without a real window.
pub fn engine_plugins() -> PluginGroupBuilder {
    let window = Window { title: GAME_TITLE.to_owned(), ..system::window() };
    system::default_plugins()
        // The editor asks about unsaved work before the window closes.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        // At each touch, bevy_egui reports that its own on-screen keyboard is missing. The game has another.
        .set(LogPlugin { level: Level::ERROR, filter: "bevy_egui::text_agent=off".to_owned(), ..default() })
        // A sleeping app draws no more frames, so each frame has to be complete.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Update, set_fullscreen.run_if(resource_changed::<Preferences>));
}

fn set_fullscreen(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    let mode = match preferences.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
