//! Copy and paste.

use std::sync::{Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FallbackClipboard>().init_resource::<PictureClipboard>();
}

/// Present only with a real window, so that tests leave the desktop's clipboard alone.
#[derive(Resource)]
pub(super) struct UseSystemClipboard;

/// Serves where the system has no clipboard.
#[derive(Resource, Default)]
struct FallbackClipboard(String);

/// bevy_egui does not say whether a picture was copied. It is on offer for as long as this lives.
#[derive(Resource, Default)]
struct PictureClipboard(Mutex<Option<arboard::Clipboard>>);

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
    use_system: Option<Res<'w, UseSystemClipboard>>,
    fallback: ResMut<'w, FallbackClipboard>,
    pictures: Res<'w, PictureClipboard>,
}

impl Clipboard<'_> {
    pub fn read(&mut self) -> String {
        self.use_system
            .as_ref()
            .and_then(|_| self.system.get_text())
            .unwrap_or_else(|| self.fallback.0.clone())
    }

    pub fn write(&mut self, text: String) {
        if self.use_system.is_some() {
            self.system.set_text(&text);
        }
        self.fallback.0 = text;
    }

    /// From RGBA that is not premultiplied.
    pub fn write_picture(&mut self, size: [u32; 2], pixels: &[u8]) -> Result<(), arboard::Error> {
        self.fallback.0.clear();
        if self.use_system.is_none() {
            return Ok(());
        }
        let [width, height] = size.map(|side| side as usize);
        let mut held = self.pictures.0.lock().unwrap_or_else(PoisonError::into_inner);
        held.insert(arboard::Clipboard::new()?).set_image(arboard::ImageData {
            width,
            height,
            bytes: pixels.into(),
        })
    }
}
