//! Tests of the size of the window, for screens that have a more compact layout in a small one.

use bevy_egui::egui::Ui;

const MIN_WIDE_WINDOW_WIDTH: f32 = 1050.0;
const MIN_TALL_WINDOW_HEIGHT: f32 = 700.0;

/// Returns whether the window is so narrow that screens should save width.
pub fn is_window_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < MIN_WIDE_WINDOW_WIDTH
}

/// Returns whether the window is so short that screens should save height.
pub fn is_window_short(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < MIN_TALL_WINDOW_HEIGHT
}

/// Returns the first value of the pair in a narrow window, and the second in a wide window.
pub fn for_window_width<T: Copy>(ui: &Ui, [narrow, wide]: [T; 2]) -> T {
    if is_window_narrow(ui) { narrow } else { wide }
}
