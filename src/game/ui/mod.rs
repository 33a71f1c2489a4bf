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
pub(super) use device::Device;
pub(super) use dialog::{Reply, ask, dialog, sheet_area};
pub(super) use form::{Field, form, is_entered};
pub(super) use illustration::{Illustration, Symbol};
pub(super) use layout::{
    PanelSize, centred_plate, column, page, scroll_to_new_selection, side_panel, with_room_for_focus,
};
pub(super) use notices::{ClearToasts, Notice, error_lines, keep_toasts_in};
pub(super) use palette::{Contrast, Palette, Translucent, rgb};
pub(super) use pass::{Layer, Outbox};
pub(super) use picker::{Choose, Picker};
pub(super) use room::{for_window, is_low, is_narrow};
pub(super) use size::{gap, height, radius, text};
pub(super) use stage::{
    Heading, SHOWN_AUTHOR, SHOWN_NAME, SHOWN_PACK_TITLE, SHOWN_TEACHING, Stage, byline,
    screen_inside_margins, stage,
};
pub(super) use stars::{reward, stars};
pub(super) use texture::texture;
pub(super) use theme::largest_scale;
pub(super) use typeset::{Typeset, bold};
pub(super) use widgets::{
    card, choice, figure, plate, pressable, progress_dialog, scrubber, stepper, toggle,
};
#[cfg(test)]
pub(super) use {theme::install, typeset::serif};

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
