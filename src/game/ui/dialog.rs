//! Dialogs: boxes in the middle of the window that block the screen behind them.
//!
//! A dialog is on the screen for as long as its function is called in every egui pass. The function returns
//! what the user did, and the caller closes the dialog by no longer calling it.

use bevy_egui::egui::{self, Context, Frame, ScrollArea, Sense, Ui, vec2};

use super::{
    Button, Palette, TextStyleExt, for_phone, gap, is_enter_pressed_in_field, is_phone, radius, text,
};

const PADDING: f32 = 20.0;
/// The contents of a dialog are at least this much narrower than the window.
const MIN_WINDOW_MARGIN: f32 = 64.0;
/// The same two sizes on a phone, where a dialog that is too high scrolls.
const PHONE_PADDING: f32 = 12.0;
const PHONE_WINDOW_MARGIN: f32 = 38.0;
/// The height that a scroll area leaves for the rest of its dialog, and for the margins around the dialog.
const HEIGHT_OUTSIDE_SCROLL_AREA: f32 = 200.0;
const PROGRESS_WIDTH: f32 = 360.0;
const PROGRESS_BAR_HEIGHT: f32 = 8.0;
/// The least fraction of a progress bar that is filled, because an empty bar would look broken.
const MIN_SHOWN_PROGRESS: f32 = 0.03;

/// How the user ended a dialog.
pub enum DialogResult {
    Accepted,
    Cancelled,
}

/// Shows a dialog with any contents, and returns whether the user pressed Escape to close it.
///
/// The heading is also the id of the dialog. Escape does not count while another dialog or a popup is on top.
pub fn dialog_ui(ctx: &Context, heading: &str, width: f32, contents: impl FnOnce(&mut Ui)) -> bool {
    let palette = Palette::of(ctx);
    let frame = Frame::new().fill(palette.panel).stroke((gap::THIN_LINE, palette.hovered));
    let modal = egui::Modal::new(egui::Id::new(heading)).backdrop_color(palette.dialog_backdrop);
    let (padding, margin) =
        if is_phone(ctx) { (PHONE_PADDING, PHONE_WINDOW_MARGIN) } else { (PADDING, MIN_WINDOW_MARGIN) };
    let room = ctx.content_rect().size() - egui::Vec2::splat(margin);
    let response = modal.frame(frame.corner_radius(radius::DIALOG).inner_margin(padding)).show(ctx, |ui| {
        ui.set_width(width.min(room.x));
        let whole_dialog_ui = |ui: &mut Ui| {
            ui.label(heading.bold(for_phone(ui, text::HEADING, text::DIALOG_TITLE)));
            ui.add_space(gap::SMALL);
            contents(ui);
        };
        if is_phone(ctx) {
            ScrollArea::vertical().min_scrolled_height(room.y).max_height(room.y).show(ui, whole_dialog_ui);
        } else {
            whole_dialog_ui(ui);
        }
    });
    let is_on_top = response.is_top_modal && !response.any_popup_open;
    is_on_top && ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape))
}

/// Shows a dialog that has the button `close` under its contents. Returns whether the user pressed that
/// button or Escape.
pub fn closable_dialog_ui(
    ctx: &Context,
    heading: &str,
    width: f32,
    close: Button,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let mut is_clicked = false;
    let is_escape_pressed = dialog_ui(ctx, heading, width, |ui| {
        contents(ui);
        is_clicked = close.show(ui).clicked();
    });
    is_escape_pressed || is_clicked
}

/// Returns the scroll area for the contents of a large dialog. Its height depends on the window and not on
/// its contents.
pub fn dialog_scroll_area(ui: &Ui, max_height: f32) -> ScrollArea {
    let room = ui.ctx().content_rect().height() - HEIGHT_OUTSIDE_SCROLL_AREA;
    let height = for_phone(ui, room, room.min(max_height));
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(height).max_height(height)
}

/// Shows a dialog with fields, a button that accepts them, and Cancel. Returns `None` until the user has
/// chosen. Enter in a text field accepts too, and Escape cancels.
///
/// `fields` draws the fields, and returns whether their values can be accepted.
pub fn form_dialog_ui(
    ctx: &Context,
    heading: &str,
    width: f32,
    accept_label: &str,
    fields: impl FnOnce(&mut Ui) -> bool,
) -> Option<DialogResult> {
    let is_enter_pressed = is_enter_pressed_in_field(ctx);
    let mut result = None;
    let is_escape_pressed = dialog_ui(ctx, heading, width, |ui| {
        let is_valid = fields(ui);
        ui.add_space(gap::GROUP);
        ui.columns(2, |columns| {
            let accept = Button::new(accept_label).key("Enter").primary().enabled(is_valid).default_focus();
            if accept.show(&mut columns[0]).clicked() || (is_enter_pressed && is_valid) {
                result = Some(DialogResult::Accepted);
            }
            if Button::new("Cancel").key("Esc").show(&mut columns[1]).clicked() {
                result = Some(DialogResult::Cancelled);
            }
        });
    });
    result.or(is_escape_pressed.then_some(DialogResult::Cancelled))
}

/// Shows a dialog with a progress bar, and returns whether the user cancelled. `progress` is from 0 to 1.
pub fn progress_dialog_ui(ctx: &Context, heading: &str, progress: f32) -> bool {
    let palette = Palette::of(ctx);
    closable_dialog_ui(ctx, heading, PROGRESS_WIDTH, Button::new("Cancel").key("Esc").default_focus(), |ui| {
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), PROGRESS_BAR_HEIGHT), Sense::HOVER);
        let (filled, _) = bar.split_left_right_at_fraction(progress.clamp(MIN_SHOWN_PROGRESS, 1.0));
        ui.painter().rect_filled(bar, radius::TAB, palette.hovered);
        ui.painter().rect_filled(filled, radius::TAB, palette.accent);
        ui.add_space(gap::GROUP);
    })
}
