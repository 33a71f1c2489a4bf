//! How things look: colours, sizes, type and the widgets that screens are made of. It knows no level.

mod button;
mod camera;
mod device;
mod dialog;
mod icon;
mod illustration;
mod layout;
mod notices;
mod palette;
mod pass;
mod picker;
mod room;
mod size;
mod system_fonts;
mod theme;
mod typeset;
mod widgets;

use bevy::prelude::*;

pub(super) use button::Button;
pub(super) use device::Device;
pub(super) use dialog::{Reply, ask, dialog, sheet_area};
pub(super) use illustration::{Illustration, Stencil, VIEW_BOX};
pub(super) use layout::{
    PanelSize, SHOWN_AUTHOR, SHOWN_NAME, SHOWN_TEACHING, board_stage, page, side_panel, side_panel_of_size,
    with_room_for_focus,
};
pub(super) use notices::Notice;
pub(super) use palette::{Contrast, Palette, Translucent};
pub(super) use pass::{Layer, Outbox};
pub(super) use picker::{Choose, Picker};
pub(super) use room::{is_low, is_narrow};
pub(super) use size::{gap, height, radius, text};
#[cfg(test)]
pub(super) use theme::install;
pub(super) use typeset::{Typeset, bold};
pub(super) use widgets::{
    card, choice, figure, pressable, progress_dialog, scrubber, stars, stars_width, stepper, toggle,
};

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
