//! The two cameras that are always there. Each board has one of its own, between them.

use bevy::camera::CameraOutputMode;
use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;
use bevy::render::render_resource::BlendState;
use bevy_egui::{EguiGlobalSettings, PrimaryEguiContext};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_systems(Startup, spawn_cameras);
}

fn spawn_cameras(mut commands: Commands) {
    // Only the last camera copies the picture to the window.
    let backdrop = Camera { order: isize::MIN, output_mode: CameraOutputMode::Skip, ..default() };
    let output_mode = CameraOutputMode::Write {
        blend_state: Some(BlendState::REPLACE),
        clear_color: ClearColorConfig::None,
    };
    let interface =
        Camera { order: isize::MAX, clear_color: ClearColorConfig::None, output_mode, ..default() };
    commands.spawn((Name::new("Backdrop camera"), backdrop, Camera2d, Msaa::Off));
    commands.spawn((
        Name::new("Interface camera"),
        interface,
        PrimaryEguiContext,
        Camera2d,
        Msaa::Off,
        RenderLayers::none(),
    ));
}
