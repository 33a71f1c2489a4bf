//! Gives the window its icon.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

use crate::game::ui::{Contrast, Illustration, UiImage};

/// The width and the height of the icon, in pixels.
const SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_window_icon);
}

/// Sets the icon of each new window. It runs on the main thread, because only that has winit's windows.
fn set_window_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for event in created.read() {
        let pixels = UiImage::Icon.pixels_in("", SIDE, Contrast::Normal);
        let icon = winit::window::Icon::from_rgba(pixels, SIDE, SIDE).ok();
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(event.window).map(|window| window.set_window_icon(icon))
        });
    }
}
