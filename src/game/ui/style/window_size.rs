//! How much room the window has.

use bevy_egui::egui::Ui;

const MIN_WIDE_WINDOW_WIDTH: f32 = 1050.0;
const MIN_TALL_WINDOW_HEIGHT: f32 = 700.0;

pub fn is_window_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < MIN_WIDE_WINDOW_WIDTH
}

pub fn is_window_short(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < MIN_TALL_WINDOW_HEIGHT
}

/// The first of a pair for a narrow window, and the second for a wide one.
pub fn for_window_width<T: Copy>(ui: &Ui, [narrow, wide]: [T; 2]) -> T {
    if is_window_narrow(ui) { narrow } else { wide }
}
