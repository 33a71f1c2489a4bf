//! How things look: colours, sizes, type and the widgets that screens are made of. It knows no level.

mod button;
mod camera;
mod device;
mod dialog;
mod form;
mod icon;
mod illustration;
mod layout;
mod new_folder;
mod notices;
mod palette;
mod pass;
mod picker;
mod room;
mod size;
mod stage;
mod stars;
mod system_fonts;
mod texture;
mod theme;
mod typeset;
mod widgets;

use bevy::prelude::*;

pub(super) use button::Button;
pub(super) use device::InputDevice;
pub(super) use dialog::{DialogResult, dialog_scroll_area, dialog_ui, question_dialog_ui};
pub(super) use form::{TextField, form_dialog_ui, is_enter_pressed_in_field};
pub(super) use illustration::{Illustration, UiImage};
pub(super) use layout::{
    PanelSize, centred_panel_ui, column_with_buttons_ui, focus_margin_ui, page_ui, scroll_to_new_selection,
    side_panel_ui,
};
pub(super) use notices::{ClearToasts, Notice, error_message_ui, set_toast_area};
pub(super) use palette::{Contrast, OpacityExt, Palette, rgb};
pub(super) use pass::{Outbox, UiLayer};
pub(super) use picker::{FilePicker, FilePickerMode};
pub(super) use room::{for_window_width, is_window_narrow, is_window_short};
pub(super) use size::{gap, height, radius, text};
pub(super) use stage::{
    LevelHeading, MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_NAME_CHARS, MAX_SHOWN_PACK_TITLE_CHARS,
    MAX_SHOWN_TEACHING_CHARS, PlayLayout, pack_title_with_author, play_layout_ui, screen_inside_margins,
};
pub(super) use stars::{animated_stars_ui, paint_stars};
pub(super) use texture::texture_from_rgba;
pub(super) use theme::max_user_scale;
pub(super) use typeset::{TextStyleExt, bold_font};
pub(super) use widgets::{
    card_ui, checkbox_ui, choice_ui, custom_button_ui, large_number_ui, panel_frame, progress_dialog_ui,
    slider_ui, stepper_ui,
};
#[cfg(test)]
pub(super) use {theme::install_theme, typeset::serif_font};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        pass::plugin,
        theme::plugin,
        system_fonts::plugin,
        camera::plugin,
        icon::plugin,
        notices::plugin,
    ));
}
