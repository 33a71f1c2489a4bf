//! The sizes that screens share, in points. A size that only one widget uses is defined in its file.
//!
//! The functions at the end are for screens that have a more compact layout in a small window.

use bevy::math::Vec2;
use bevy_egui::egui::{Context, Ui};

/// Font sizes, from the smallest to the largest.
pub mod text {
    /// The smallest text that can be read.
    pub const LEAST: f32 = 10.0;
    pub const TINY: f32 = 11.0;
    pub const SMALL: f32 = 12.0;
    pub const NOTE: f32 = 13.0;
    pub const STATUS: f32 = 13.5;
    pub const DETAIL: f32 = 14.0;
    pub const ITEM: f32 = 14.5;
    /// Ordinary text.
    pub const BODY: f32 = 15.0;
    pub const LEAD: f32 = 16.0;
    pub const HEADING: f32 = 18.0;
    pub const DIALOG_TITLE: f32 = 21.0;
    pub const HEADLINE: f32 = 22.0;
    pub const LEVEL_NAME: f32 = 26.0;
    pub const TITLE: f32 = 33.0;
    pub const BANNER: f32 = 44.0;
    pub const LARGE_NUMBER: f32 = 52.0;
}

/// Spaces between and around things, from the smallest to the largest. The first two are also line widths.
pub mod gap {
    pub const THIN_LINE: f32 = 1.0;
    pub const LINE: f32 = 2.0;
    pub const TIGHT: f32 = 3.0;
    pub const SMALL: f32 = 4.0;
    pub const NARROW: f32 = 5.0;
    pub const GROUP: f32 = 6.0;
    pub const MEDIUM: f32 = 8.0;
    pub const WIDE: f32 = 10.0;
    pub const LARGE: f32 = 12.0;
    pub const COLUMN: f32 = 14.0;
    pub const SECTION: f32 = 18.0;
}

/// Heights of buttons.
pub mod height {
    pub const SLIM: f32 = 26.0;
    pub const LINK: f32 = 28.0;
    pub const CHOICE: f32 = 30.0;
    pub const COMPACT: f32 = 32.0;
    pub const FULL: f32 = 40.0;
    /// The least height and width of anything that can be pressed on a phone.
    pub const TOUCH: f32 = 44.0;
}

/// Radii of rounded corners.
pub mod radius {
    pub const BAR: f32 = 3.0;
    pub const TAB: f32 = 4.0;
    pub const FIELD: f32 = 6.0;
    pub const BUTTON: f32 = 8.0;
    pub const CARD: f32 = 10.0;
    pub const PANEL: f32 = 12.0;
    pub const DIALOG: f32 = 14.0;
}

const MIN_WIDE_WINDOW_WIDTH: f32 = 1050.0;
const MIN_TALL_WINDOW_HEIGHT: f32 = 700.0;
/// The smallest size that the layouts for desktops fit in.
pub(super) const MIN_DESKTOP_SIZE: Vec2 = Vec2::new(800.0, 570.0);
/// How much smaller than that a window may be. A window that is scaled to that size can miss it by rounding.
const DESKTOP_SIZE_TOLERANCE: f32 = 10.0;

/// Returns whether the window is as small as a phone's screen, on a desktop too.
pub fn is_phone(ctx: &Context) -> bool {
    let size = ctx.content_rect().size();
    let limit = MIN_DESKTOP_SIZE - DESKTOP_SIZE_TOLERANCE;
    size.x < limit.x || size.y < limit.y
}

/// Returns the first value on a phone, and otherwise the second.
pub fn for_phone<T>(ui: &Ui, on_phone: T, otherwise: T) -> T {
    if is_phone(ui.ctx()) { on_phone } else { otherwise }
}

/// Returns whether the window is like the screen of a phone that is held sideways.
pub fn is_sideways_phone(ui: &Ui) -> bool {
    is_phone(ui.ctx()) && !is_upright(ui)
}

/// Returns whether the window is at least as high as it is wide.
pub fn is_upright(ui: &Ui) -> bool {
    ui.ctx().content_rect().aspect_ratio() <= 1.0
}

/// Returns the width or height `size` of something that can be pressed, made large enough for a finger on a
/// phone.
pub fn touch_size(ui: &Ui, size: f32) -> f32 {
    for_phone(ui, size.max(height::TOUCH), size)
}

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
