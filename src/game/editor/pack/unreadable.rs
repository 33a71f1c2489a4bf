//! What the editor shows in place of the board while the selected file of a pack cannot be read.

use bevy_egui::egui::{Rect, ScrollArea, Ui, UiBuilder};

use crate::format::ReadError;
use crate::game::input::{Command, UiActions};
use crate::game::ui::{Palette, TextStyleExt, card_ui, error_message_ui, gap, height};

const BUTTON_WIDTH: f32 = 280.0;

/// Draws a card in `area` that explains `error`, and offers to delete the file.
pub fn unreadable_file_ui(ui: &mut Ui, actions: &UiActions, area: Rect, error: &ReadError) {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("unreadable").max_rect(area));
    ScrollArea::vertical().show(ui, |ui| {
        card_ui(ui, Palette::of(ui.ctx()).warning, "This file cannot be read", "", |ui| {
            error_message_ui(ui, &error.to_string());
            ui.add_space(gap::GROUP);
            ui.label("Correct it in a text editor and it opens here, or delete it from the pack.".body());
            ui.add_space(gap::GROUP);
            let delete = actions.button(Command::DeleteLevel).label("Delete this file");
            delete.width(BUTTON_WIDTH).height(height::COMPACT).show(ui);
        });
    });
}
