//! How things look: colours, sizes, type and the widgets that screens are made of. It knows no level.

mod camera;
mod dialog;
mod egui_pass;
mod images;
mod layout;
mod new_folder;
mod notices;
mod picker;
mod style;
mod system_fonts;
mod widgets;

use bevy::prelude::*;

pub(super) use dialog::{DialogResult, dialog_scroll_area, dialog_ui, question_dialog_ui};
pub(super) use egui_pass::{Outbox, UiLayer};
pub(super) use images::illustration::{Illustration, UiImage};
pub(super) use images::texture::texture_from_rgba;
pub(super) use layout::panels::{
    PanelSize, centred_panel_ui, column_with_buttons_ui, focus_margin_ui, page_ui, scroll_to_new_selection,
    side_panel_ui,
};
pub(super) use layout::play_layout::{
    LevelHeading, MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_NAME_CHARS, MAX_SHOWN_PACK_TITLE_CHARS,
    MAX_SHOWN_TEACHING_CHARS, PlayLayout, pack_title_with_author, play_layout_ui, screen_inside_margins,
};
pub(super) use notices::{ClearToasts, Notice, error_message_ui, set_toast_area};
pub(super) use picker::{FilePicker, FilePickerMode};
pub(super) use style::palette::{Contrast, OpacityExt, Palette, rgb};
pub(super) use style::sizes::{gap, height, radius, text};
pub(super) use style::text_styles::{TextStyleExt, bold_font};
pub(super) use style::theme::max_user_scale;
pub(super) use style::window_size::{for_window_width, is_window_narrow, is_window_short};
pub(super) use widgets::button::Button;
pub(super) use widgets::controls::{
    card_ui, checkbox_ui, choice_ui, custom_button_ui, large_number_ui, panel_frame, progress_dialog_ui,
    slider_ui, stepper_ui,
};
pub(super) use widgets::focus::InputDevice;
pub(super) use widgets::stars::{animated_stars_ui, paint_stars};
pub(super) use widgets::text_field::{TextField, form_dialog_ui, is_enter_pressed_in_field};
#[cfg(test)]
pub(super) use {style::text_styles::serif_font, style::theme::install_theme};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        egui_pass::plugin,
        style::theme::plugin,
        system_fonts::plugin,
        camera::plugin,
        images::window_icon::plugin,
        notices::plugin,
    ));
}
