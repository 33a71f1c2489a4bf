//! Copying text and pictures to the clipboard, and pasting text from it.

use std::sync::{Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FallbackClipboard>().init_resource::<PictureClipboard>();
}

/// Says that the system's clipboard may be used. It exists only with a real window, so
/// that tests leave the desktop's clipboard alone.
#[derive(Resource)]
pub(super) struct UseSystemClipboard;

/// The text that was last copied. It stands in for the system's clipboard where there is none.
#[derive(Resource, Default)]
struct FallbackClipboard(String);

/// The connection through which pictures are copied. Other programs can paste one only while it stays open.
///
/// bevy_egui can copy pictures too, but it does not report whether that has worked.
#[derive(Resource, Default)]
struct PictureClipboard(Mutex<Option<arboard::Clipboard>>);

/// A system parameter for reading and writing the clipboard.
#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
    use_system: Option<Res<'w, UseSystemClipboard>>,
    fallback: ResMut<'w, FallbackClipboard>,
    pictures: Res<'w, PictureClipboard>,
}

impl Clipboard<'_> {
    /// Returns the text on the clipboard, which may be empty.
    pub fn read(&mut self) -> String {
        self.use_system
            .as_ref()
            .and_then(|_| self.system.get_text())
            .unwrap_or_else(|| self.fallback.0.clone())
    }

    /// Puts `text` on the clipboard.
    pub fn write(&mut self, text: String) {
        if self.use_system.is_some() {
            self.system.set_text(&text);
        }
        self.fallback.0 = text;
    }

    /// Puts a picture on the clipboard. `pixels` are RGBA, with alpha that is not premultiplied.
    pub fn write_picture(&mut self, size: [u32; 2], pixels: &[u8]) -> Result<(), arboard::Error> {
        self.fallback.0.clear();
        if self.use_system.is_none() {
            return Ok(());
        }
        let [width, height] = size.map(|side| side as usize);
        let mut connection = self.pictures.0.lock().unwrap_or_else(PoisonError::into_inner);
        connection.insert(arboard::Clipboard::new()?).set_image(arboard::ImageData {
            width,
            height,
            bytes: pixels.into(),
        })
    }
}
