//! How much room the window has.

use bevy_egui::egui::Ui;

const NARROW_BELOW: f32 = 1050.0;
const LOW_BELOW: f32 = 700.0;

pub fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW_BELOW
}

pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < LOW_BELOW
}

/// The first of a pair for a narrow window, and the second for a wide one.
pub fn for_window<T: Copy>(ui: &Ui, [narrow, wide]: [T; 2]) -> T {
    if is_narrow(ui) { narrow } else { wide }
}
