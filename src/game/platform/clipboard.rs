//! Copy and paste.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnClipboard>();
}

/// Present only with a real window, so that tests leave the desktop's clipboard alone.
#[derive(Resource)]
pub(super) struct SystemClipboard;

/// Serves where the system has no clipboard.
#[derive(Resource, Default)]
struct OwnClipboard(String);

#[derive(SystemParam)]
pub struct Clipboard<'w> {
    system: ResMut<'w, EguiClipboard>,
    use_system: Option<Res<'w, SystemClipboard>>,
    own: ResMut<'w, OwnClipboard>,
}

impl Clipboard<'_> {
    pub fn read(&mut self) -> String {
        self.use_system.as_ref().and_then(|_| self.system.get_text()).unwrap_or_else(|| self.own.0.clone())
    }

    pub fn write(&mut self, text: String) {
        if self.use_system.is_some() {
            self.system.set_text(&text);
        }
        self.own.0 = text;
    }
}
