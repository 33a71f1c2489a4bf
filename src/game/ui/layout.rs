//! The frames that screens and dialogs share.

use bevy_egui::egui::{self, Context, Frame, Label, Margin, Rect, ScrollArea, Ui, UiBuilder};

use super::button::Button;
use super::palette::Palette;
use super::typeset::Typeset;
use crate::text::printable;

/// The most characters of a level's texts that its heading shows.
pub const SHOWN_NAME: usize = 80;
pub const SHOWN_AUTHOR: usize = 40;
pub const SHOWN_TEACHING: usize = 240;

fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 1050.0
}

/// A panel on the right, with `rows` of buttons at its foot and the rest above them.
pub fn side_panel(ui: &mut Ui, rows: usize, top: impl FnOnce(&mut Ui), buttons: impl FnOnce(&mut Ui)) {
    side_panel_of_width(ui, [(262.0, 14), (312.0, 26)], rows, top, buttons);
}

/// `sizes` has the width and the margin in a narrow window, and in a wide one.
pub fn side_panel_of_width(
    ui: &mut Ui,
    sizes: [(f32, i8); 2],
    rows: usize,
    top: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let (width, margin) = sizes[usize::from(!is_narrow(ui))];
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
    let margin = if is_narrow(ui) { egui::vec2(14.0, 14.0) } else { egui::vec2(40.0, 24.0) };
    let mut ui = ui.new_child(
        UiBuilder::new().id_salt("stage").max_rect(ui.available_rect_before_wrap().shrink2(margin)),
    );
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.add(Label::new(printable(caption, SHOWN_NAME + SHOWN_AUTHOR).caption()).truncate());
    ui.add(Label::new(printable(name, SHOWN_NAME).bold(26.0)).truncate());
    if !line.is_empty() {
        ui.label(printable(line, SHOWN_TEACHING).dim().size(15.0));
    }
    ui.add_space(12.0);
    ui.available_rect_before_wrap()
}

/// A screen without a board: a title, a way back, and its contents.
pub fn page(ui: &mut Ui, back: Button, title: &str, remark: &str, contents: impl FnOnce(&mut Ui)) {
    let margin = if is_narrow(ui) { Margin::same(16) } else { Margin::symmetric(40, 26) };
    Frame::new().inner_margin(margin).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.label(title.bold(28.0));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                back.width(110.0).show(ui);
                ui.label(remark.dim());
            });
        });
        ui.add_space(10.0);
        contents(ui);
    });
}

/// A box that blocks the screen behind it. Returns whether Escape was pressed.
pub fn dialog(ctx: &Context, heading: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let palette = Palette::of(ctx);
    let frame =
        Frame::new().fill(palette.panel).stroke((1.0, palette.hovered)).corner_radius(14).inner_margin(20);
    let modal = egui::Modal::new(egui::Id::new(heading)).frame(frame).backdrop_color(palette.veil);
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 64.0));
        ui.label(heading.bold(21.0));
        ui.add_space(4.0);
        contents(ui);
    });
    shown.is_top_modal
        && !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
}

/// The part of a large dialog that scrolls. It has one height, whatever is in it.
pub fn sheet_area(ui: &Ui, tallest: f32) -> ScrollArea {
    const AROUND: f32 = 200.0;
    let height = (ui.ctx().content_rect().height() - AROUND).min(tallest);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(height).max_height(height)
}

/// What the user said to a question.
pub enum Reply<T> {
    Chose(T),
    Refused,
}

/// A dialog with a button for each answer, the first of them the usual one. `None` until it is answered.
pub fn ask<T>(
    ctx: &Context,
    heading: &str,
    text: &str,
    answers: Vec<(&str, T)>,
    refusal: &str,
) -> Option<Reply<T>> {
    const WIDTH: f32 = 420.0;
    let mut reply = None;
    let escaped = dialog(ctx, heading, WIDTH, |ui| {
        ui.label(text);
        ui.add_space(4.0);
        for (place, (label, answer)) in answers.into_iter().enumerate() {
            let button = if place == 0 { Button::new(label).primary().first() } else { Button::new(label) };
            if button.show(ui).clicked() {
                reply = Some(Reply::Chose(answer));
            }
        }
        if Button::new(refusal).key("Esc").show(ui).clicked() {
            reply = Some(Reply::Refused);
        }
    });
    reply.or(escaped.then_some(Reply::Refused))
}

/// Keeps the ring round a focused widget from being cut off by the area that scrolls it.
pub fn with_room_for_focus<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::new().inner_margin(4.0).show(ui, contents).inner
}
