//! The platform in a browser.
//!
//! The calls of the browser's own interfaces are in JavaScript, in the folder `web/game/` of the project.
//! Each file here declares the functions that it imports from there.

mod clipboard;
mod file_picker;
mod files;
mod page;
mod saving;
mod speaker;
mod text_input;
mod watch;

use std::time::Duration;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy_egui::egui::FontData;
use wasm_bindgen::prelude::*;

pub use clipboard::{Clipboard, paste};
pub use files::user_store;
pub use page::{is_mac, read_link};
pub use saving::SaveQueue;
pub use speaker::Speaker;
pub use watch::FileWatcher;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(function: JsValue, milliseconds: f64);
}

pub fn files_and_clipboard_plugin(app: &mut App) {
    app.add_plugins((files::plugin, file_picker::plugin, clipboard::plugin));
}

pub fn devices_plugin(app: &mut App) {
    app.add_plugins((page::plugin, text_input::plugin)).insert_resource(Speaker);
}

/// Returns the game's window, which is the page's canvas.
pub fn window() -> Window {
    Window {
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        // `web/game/input.js` decides which events the browser still acts on. It has to act on the key for
        // pasting.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub fn default_plugins() -> PluginGroupBuilder {
    DefaultPlugins.build()
}

/// Returns no fonts, because a page may not read those of the system.
pub fn find_fonts(_: Vec<char>) -> Vec<(String, FontData)> {
    Vec::new()
}

/// Calls `function` once `delay` has passed.
pub fn call_after(delay: Duration, function: impl FnOnce() + 'static) {
    // A browser's clock is coarse, so the game could otherwise find that the delay has not passed yet.
    let milliseconds = 1000.0 * delay.as_secs_f64() + 2.0;
    set_timeout(Closure::once_into_js(function), milliseconds);
}
