//! Copying text and pictures to the clipboard, and pasting text from it.

use std::sync::{Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

/// What the game remembers about the clipboard.
#[derive(Resource, Default)]
pub(super) struct ClipboardState {
    /// Whether the system's clipboard may be used. It is false in tests, so that they do not change it.
    pub uses_system: bool,
    /// The text that was last copied. It is pasted if the system's clipboard is not used or gives no text.
    fallback: String,
    /// The connection through which pictures are copied. Other programs can paste a picture only while this
    /// connection stays open.
    ///
    /// bevy_egui can copy pictures too, but it does not report whether that has worked.
    pictures: Mutex<Option<arboard::Clipboard>>,
}

/// A system parameter for reading and writing the clipboard.
#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
    state: ResMut<'w, ClipboardState>,
}

impl Clipboard<'_> {
    /// Returns the text on the clipboard, which may be empty.
    pub fn read(&mut self) -> String {
        let text = if self.state.uses_system { self.system.get_text() } else { None };
        text.unwrap_or_else(|| self.state.fallback.clone())
    }

    /// Puts `text` on the clipboard.
    pub fn write(&mut self, text: String) {
        if self.state.uses_system {
            self.system.set_text(&text);
        }
        self.state.fallback = text;
    }

    /// Puts a picture on the clipboard. `pixels` are RGBA, with alpha that is not premultiplied.
    pub fn write_picture(&mut self, size: [u32; 2], pixels: &[u8]) -> Result<(), arboard::Error> {
        self.state.fallback.clear();
        if !self.state.uses_system {
            return Ok(());
        }
        let [width, height] = size.map(|side| side as usize);
        let mut connection = self.state.pictures.lock().unwrap_or_else(PoisonError::into_inner);
        let image = arboard::ImageData { width, height, bytes: pixels.into() };
        connection.insert(arboard::Clipboard::new()?).set_image(image)
    }
}

/// Returns a command that reads the clipboard, and triggers the event that `to_event` makes of its text.
pub fn paste<E>(to_event: fn(String) -> E) -> impl FnOnce(&mut World) + Send
where
    E: for<'a> Event<Trigger<'a>: Default>,
{
    move |world| {
        if let Ok(text) = world.run_system_cached(|mut clipboard: Clipboard| clipboard.read()) {
            world.trigger(to_event(text));
        }
    }
}
