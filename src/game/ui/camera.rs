//! The two cameras that always exist: one draws the backdrop (the picture behind the screen) first, and the
//! other draws egui last.
//!
//! Each board has a camera of its own, which draws between these two.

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
    let clear_color = ClearColorConfig::None;
    let output_mode = CameraOutputMode::Write { blend_state: Some(BlendState::REPLACE), clear_color };
    let ui = Camera { order: isize::MAX, clear_color, output_mode, ..default() };
    let common = (Camera2d, Msaa::Off);
    commands.spawn((Name::new("Backdrop camera"), backdrop, common.clone()));
    commands.spawn((Name::new("UI camera"), ui, common, PrimaryEguiContext, RenderLayers::none()));
}
