//! What the editor shows in place of the board while the selected file of a pack cannot be read.

use bevy_egui::egui::{Rect, ScrollArea, Ui, UiBuilder};

use crate::format::ReadError;
use crate::game::input::{Command, Menu};
use crate::game::ui::{Palette, Typeset, card, error_lines, gap, height};

const BUTTON_WIDTH: f32 = 280.0;

pub fn unreadable_file_ui(ui: &mut Ui, menu: &Menu, room: Rect, fault: &ReadError) {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("unreadable").max_rect(room));
    ScrollArea::vertical().show(ui, |ui| {
        card(ui, Palette::of(ui.ctx()).warning, "This file cannot be read", "", |ui| {
            error_lines(ui, &fault.to_string());
            ui.add_space(gap::GROUP);
            ui.label("Correct it in a text editor and it opens here, or delete it from the pack.".body());
            ui.add_space(gap::GROUP);
            let delete = menu.button(Command::DeleteLevel).label("Delete this file");
            delete.width(BUTTON_WIDTH).height(height::COMPACT).show(ui);
        });
    });
}
