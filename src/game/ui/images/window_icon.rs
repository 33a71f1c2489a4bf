//! The window's icon.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

use crate::game::ui::images::illustration::{Illustration, UiImage};
use crate::game::ui::style::palette::Contrast;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_window_icon);
}

fn set_window_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    for event in created.read() {
        let icon = winit::window::Icon::from_rgba(UiImage::Icon.pixels(SIDE, Contrast::Normal), SIDE, SIDE);
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(event.window).map(|window| window.set_window_icon(icon.ok()))
        });
    }
}
