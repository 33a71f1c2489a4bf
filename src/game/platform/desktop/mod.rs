//! The platform on Linux, Windows and macOS.

mod clipboard;
mod file_picker;
mod folders;
mod fonts;
mod gamepad;
#[cfg(target_os = "macos")]
mod macos;
mod saving;
mod speaker;
mod watch;
mod window;

use std::time::Duration;

use bevy::prelude::*;

pub use clipboard::{Clipboard, paste};
pub use folders::user_store;
pub use fonts::find_fonts;
pub use saving::SaveQueue;
pub use speaker::Speaker;
pub use watch::FileWatcher;
pub use window::{default_plugins, window};

pub fn files_and_clipboard_plugin(app: &mut App) {
    app.add_plugins(file_picker::plugin).init_resource::<clipboard::ClipboardState>();
}

pub fn devices_plugin(app: &mut App) {
    app.add_plugins((window::plugin, folders::plugin, speaker::plugin))
        .add_systems(Startup, gamepad::wake_on_gamepad_input);
    app.world_mut().get_resource_or_init::<clipboard::ClipboardState>().uses_system = true;
}

/// Returns whether the computer is a Mac, on which Command takes the place of Ctrl.
pub fn is_mac() -> bool {
    cfg!(target_os = "macos")
}

/// Calls `function` once `delay` has passed.
pub fn call_after(delay: Duration, function: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        std::thread::sleep(delay);
        function();
    });
}
