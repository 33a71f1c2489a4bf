//! Boxes that block the screen behind them.

use bevy_egui::egui::{self, Context, Frame, ScrollArea, Ui};

use super::style::palette::Palette;
use super::style::sizes::{gap, radius, text};
use super::style::text_styles::TextStyleExt;
use super::widgets::button::Button;

const PADDING: f32 = 20.0;
/// What a dialog leaves free of a narrow window's width.
const MIN_WINDOW_MARGIN: f32 = 64.0;

/// Returns whether Escape was pressed.
pub fn dialog_ui(ctx: &Context, heading: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let palette = Palette::of(ctx);
    let frame = Frame::new()
        .fill(palette.panel)
        .stroke((1.0, palette.hovered))
        .corner_radius(radius::DIALOG)
        .inner_margin(PADDING);
    let modal = egui::Modal::new(egui::Id::new(heading)).frame(frame).backdrop_color(palette.dialog_backdrop);
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - MIN_WINDOW_MARGIN));
        ui.label(heading.bold(text::DIALOG_TITLE));
        ui.add_space(gap::SMALL);
        contents(ui);
    });
    shown.is_top_modal
        && !shown.any_popup_open
        && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
}

/// The part of a large dialog that scrolls. It has one height, whatever is in it.
pub fn dialog_scroll_area(ui: &Ui, tallest: f32) -> ScrollArea {
    const AROUND: f32 = 200.0;
    let height = (ui.ctx().content_rect().height() - AROUND).min(tallest);
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(height).max_height(height)
}

/// What the user said to a question.
pub enum DialogResult<T> {
    Accepted(T),
    Cancelled,
}

impl<T> DialogResult<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> DialogResult<U> {
        match self {
            Self::Accepted(choice) => DialogResult::Accepted(change(choice)),
            Self::Cancelled => DialogResult::Cancelled,
        }
    }
}

/// A dialog with a button for each answer, the first of them the usual one. `None` until it is answered.
pub fn question_dialog_ui<T>(
    ctx: &Context,
    heading: &str,
    text: &str,
    answers: Vec<(&str, T)>,
    refusal: &str,
) -> Option<DialogResult<T>> {
    const WIDTH: f32 = 420.0;
    let mut reply = None;
    let escaped = dialog_ui(ctx, heading, WIDTH, |ui| {
        ui.label(text);
        ui.add_space(gap::SMALL);
        for (place, (label, answer)) in answers.into_iter().enumerate() {
            let button =
                if place == 0 { Button::new(label).primary().default_focus() } else { Button::new(label) };
            // The second half of a double click was meant for the button that asked.
            let response = button.show(ui);
            if response.clicked() && !response.double_clicked() {
                reply = Some(DialogResult::Accepted(answer));
            }
        }
        if Button::new(refusal).key("Esc").show(ui).clicked() {
            reply = Some(DialogResult::Cancelled);
        }
    });
    reply.or(escaped.then_some(DialogResult::Cancelled))
}
