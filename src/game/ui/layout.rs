//! The frames that screens and dialogs share.

use bevy_egui::egui::{self, Frame, Label, Margin, Rect, ScrollArea, Ui, UiBuilder};

use super::button::Button;
use super::palette::Palette;
use super::room::is_narrow;
use super::size::{gap, text};
use super::typeset::Typeset;
use crate::text::printable;

/// The most characters of a level's texts that its heading shows.
pub const SHOWN_NAME: usize = 80;
pub const SHOWN_AUTHOR: usize = 40;
pub const SHOWN_TEACHING: usize = 240;

#[derive(Clone, Copy)]
pub struct PanelSize {
    pub width: f32,
    pub margin: f32,
}

/// Each pair is for a narrow window, and for a wide one.
const SIDE_PANEL: [PanelSize; 2] =
    [PanelSize { width: 262.0, margin: 14.0 }, PanelSize { width: 312.0, margin: 26.0 }];
const STAGE_MARGIN: [egui::Vec2; 2] = [egui::vec2(14.0, 14.0), egui::vec2(40.0, 24.0)];
const PAGE_MARGIN: [Margin; 2] = [Margin::same(16), Margin::symmetric(40, 26)];
const BACK_BUTTON: f32 = 110.0;

fn for_window<T: Copy>(ui: &Ui, [narrow, wide]: [T; 2]) -> T {
    if is_narrow(ui) { narrow } else { wide }
}

/// A panel on the right, with `rows` of buttons at its foot and the rest above them.
pub fn side_panel(ui: &mut Ui, rows: usize, top: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    side_panel_of_size(ui, SIDE_PANEL, rows, top, buttons);
}

/// `sizes` is for a narrow window, and for a wide one.
pub fn side_panel_of_size(
    ui: &mut Ui,
    sizes: [PanelSize; 2],
    rows: usize,
    top: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let PanelSize { width, margin } = for_window(ui, sizes);
    let frame = Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin);
    let panel = egui::Panel::right("side").exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        let (all, gap) = (ui.max_rect(), ui.spacing().item_spacing.y);
        let (upper, lower) =
            all.split_top_bottom_at_y(all.bottom() - rows as f32 * (Button::usual_height(ui) + gap) + gap);
        // The buttons come first, so that their ids and the focus do not depend on what is above.
        buttons(&mut ui.new_child(UiBuilder::new().id_salt("buttons").max_rect(lower)));
        let mut upper =
            ui.new_child(UiBuilder::new().id_salt("top").max_rect(upper.with_max_y(upper.bottom() - gap)));
        ScrollArea::vertical().auto_shrink(false).show(&mut upper, top);
    });
}

/// Writes a level's heading in what is left of the screen, and gives the room for its board.
pub fn board_stage(ui: &mut Ui, caption: &str, name: &str, line: &str) -> Rect {
    let margin = for_window(ui, STAGE_MARGIN);
    let mut ui = ui.new_child(
        UiBuilder::new().id_salt("stage").max_rect(ui.available_rect_before_wrap().shrink2(margin)),
    );
    ui.spacing_mut().item_spacing.y = gap::LINE;
    ui.add(Label::new(printable(caption, SHOWN_NAME + SHOWN_AUTHOR).caption()).truncate());
    ui.add(Label::new(printable(name, SHOWN_NAME).bold(text::LEVEL_NAME)).truncate());
    if !line.is_empty() {
        ui.label(printable(line, SHOWN_TEACHING).dim().size(text::BODY));
    }
    ui.add_space(gap::LARGE);
    ui.available_rect_before_wrap()
}

/// A screen without a board: a title, a way back, and its contents.
pub fn page(ui: &mut Ui, back: Button, title: &str, remark: &str, contents: impl FnOnce(&mut Ui)) {
    let margin = for_window(ui, PAGE_MARGIN);
    Frame::new().inner_margin(margin).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(title.bold(text::PAGE_TITLE));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                back.width(BACK_BUTTON).show(ui);
                ui.label(remark.dim());
            });
        });
        ui.add_space(gap::WIDE);
        contents(ui);
    });
}

/// Keeps the ring round a focused widget from being cut off by the area that scrolls it.
pub fn with_room_for_focus<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::new().inner_margin(gap::SMALL).show(ui, contents).inner
}
