//! Boxes that block the screen behind them.

use bevy_egui::egui::{self, Context, Frame, ScrollArea, Ui};

use super::button::Button;
use super::palette::Palette;
use super::size::{gap, radius, text};
use super::typeset::Typeset;

const PADDING: f32 = 20.0;
/// What a dialog leaves free of a narrow window's width.
const CLEARANCE: f32 = 64.0;

/// Returns whether Escape was pressed.
pub fn dialog(ctx: &Context, heading: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let palette = Palette::of(ctx);
    let frame = Frame::new()
        .fill(palette.panel)
        .stroke((1.0, palette.hovered))
        .corner_radius(radius::DIALOG)
        .inner_margin(PADDING);
    let modal = egui::Modal::new(egui::Id::new(heading)).frame(frame).backdrop_color(palette.veil);
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - CLEARANCE));
        ui.label(heading.bold(text::DIALOG_TITLE));
        ui.add_space(gap::SMALL);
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

impl<T> Reply<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U> {
        match self {
            Self::Chose(choice) => Reply::Chose(change(choice)),
            Self::Refused => Reply::Refused,
        }
    }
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
        ui.add_space(gap::SMALL);
        for (place, (label, answer)) in answers.into_iter().enumerate() {
            let button = if place == 0 { Button::new(label).primary().first() } else { Button::new(label) };
            // The second half of a double click was meant for the button that asked.
            let response = button.show(ui);
            if response.clicked() && !response.double_clicked() {
                reply = Some(Reply::Chose(answer));
            }
        }
        if Button::new(refusal).key("Esc").show(ui).clicked() {
            reply = Some(Reply::Refused);
        }
    });
    reply.or(escaped.then_some(Reply::Refused))
}
