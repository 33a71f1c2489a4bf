//! The parts that every screen is drawn with: styles, widgets, layouts, dialogs and notices.
//!
//! Everything here is built on egui, and nothing here depends on the rules of the puzzle. Sizes are in egui's
//! points unless a comment says otherwise. A function whose name ends in `_ui` adds something to the screen.

mod camera;
mod dialog;
mod egui_pass;
mod images;
mod layout;
mod notices;
mod question;
mod sharing;
mod style;
mod system_fonts;
mod widgets;

use bevy::prelude::*;

pub(super) use dialog::{
    DialogResult, closable_dialog_ui, dialog_scroll_area, dialog_ui, form_dialog_ui, progress_dialog_ui,
};
pub(super) use egui_pass::{Outbox, UiLayer};
pub(super) use images::illustration::{Illustration, UiImage};
pub(super) use images::texture::texture_from_rgba;
pub(super) use layout::panels::{
    PanelSize, centred_panel_ui, column_with_buttons_ui, focus_margin_ui, page_ui, panel_frame,
    scroll_to_new_selection, side_panel_ui,
};
pub(super) use layout::phone_layout::{PhoneHeader, PhoneLayout, button_row_ui};
pub(super) use layout::play_layout::{
    LevelHeading, MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_NAME_CHARS, MAX_SHOWN_PACK_TITLE_CHARS,
    MAX_SHOWN_TEACHING_CHARS, PlayLayout, pack_title_with_author, play_layout_ui, screen_inside_margins,
};
pub(super) use notices::{ClearToasts, Notice, error_message_ui, set_toast_area};
pub(super) use question::Question;
pub(super) use sharing::{CopyShareCode, SharedThing};
pub(super) use style::palette::{Contrast, OpacityExt, Palette, rgb};
pub(super) use style::sizes::{
    for_phone, for_window_width, gap, height, is_phone, is_sideways_phone, is_upright, is_window_narrow,
    is_window_short, radius, text, touch_size,
};
pub(super) use style::text_styles::{TextStyleExt, bold_font, serif_font, text_in_rows};
#[cfg(test)]
pub(super) use style::theme::install_theme;
pub(super) use style::theme::max_user_scale;
pub(super) use widgets::button::{Button, custom_button_ui, link_ui};
pub(super) use widgets::cards::{card_ui, large_number_ui, paint_text, tag_ui};
pub(super) use widgets::controls::{checkbox_ui, choice_ui, slider_ui, stepper_ui};
pub(super) use widgets::focus::InputDevice;
pub(super) use widgets::stars::{animated_stars_ui, paint_stars};
pub(super) use widgets::text_field::{TextField, field_padding, is_enter_pressed_in_field};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((egui_pass::plugin, style::theme::plugin, system_fonts::plugin, camera::plugin));
    app.add_plugins((images::window_icon::plugin, notices::plugin, question::plugin, sharing::plugin));
}
