//! The parts that the rows and cards of the replies screens are painted with. All sizes are in points.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Color32, FontId, Painter, Pos2, Rect, Response, StrokeKind, Ui, vec2};

use super::wording::shortcut_tag;
use crate::game::ui::{Palette, bold_font, custom_button_ui, gap, radius, text};
use crate::scoreboard::ShortcutStatus;

/// The distance from one line of a card to the next.
pub(super) const LINE_HEIGHT: f32 = 19.0;
const TAG_HEIGHT: f32 = 19.0;

/// The ways in which a line of text is painted.
#[derive(Clone, Copy)]
pub(super) enum LineStyle {
    Heading,
    Plain,
    Faint,
}

/// Adds a button of the full width, and paints its background. `label` is only for screen readers.
///
/// The card that `is_current` takes the focus if nothing has it.
pub(super) fn card_button_ui(ui: &mut Ui, height: f32, label: &str, is_current: bool) -> Response {
    let response = custom_button_ui(ui, vec2(ui.available_width(), height), label, is_current);
    let fill = Palette::of(ui.ctx()).button_fill(response.hovered());
    ui.painter().rect_filled(response.rect, radius::BUTTON, fill);
    response
}

/// Paints the border of the selected card.
pub(super) fn paint_selection(painter: &Painter, card: Rect) {
    let stroke = (gap::LINE, Palette::of(painter.ctx()).accent);
    painter.rect_stroke(card, radius::BUTTON, stroke, StrokeKind::Inside);
}

/// Paints one line of text from `left_centre`. It is cut short if it is wider than `width`.
pub(super) fn paint_line(painter: &Painter, left_centre: Pos2, width: f32, line: &str, style: LineStyle) {
    let palette = Palette::of(painter.ctx());
    let (font, colour) = match style {
        LineStyle::Heading => (bold_font(text::BODY), palette.text),
        LineStyle::Plain => (FontId::proportional(text::DETAIL), palette.text),
        LineStyle::Faint => (FontId::proportional(text::NOTE), palette.dim_text),
    };
    let mut layout = LayoutJob::simple_singleline(line.to_owned(), font, colour);
    layout.wrap = TextWrapping::truncate_at_width(width);
    let galley = painter.layout_job(layout);
    painter.galley(left_centre - vec2(0.0, galley.size().y / 2.0), galley, colour);
}

/// Returns the width of the tag that [`paint_shortcut_tag`] paints.
pub(super) fn shortcut_tag_width(painter: &Painter, status: ShortcutStatus) -> f32 {
    let label = shortcut_tag(status).to_owned();
    painter.layout_no_wrap(label, bold_font(text::SMALL), Color32::PLACEHOLDER).size().x + 2.0 * gap::GROUP
}

/// Paints a coloured tag that says `status` in words, from `left_centre`.
pub(super) fn paint_shortcut_tag(painter: &Painter, left_centre: Pos2, status: ShortcutStatus) {
    let palette = Palette::of(painter.ctx());
    let (fill, colour) = match status {
        ShortcutStatus::Open | ShortcutStatus::ClosedButBeatable => (palette.accent, palette.ink),
        ShortcutStatus::Closed => (palette.best, palette.text_on_mark),
    };
    let size = vec2(shortcut_tag_width(painter, status), TAG_HEIGHT);
    let rect = Rect::from_min_size(left_centre - vec2(0.0, TAG_HEIGHT / 2.0), size);
    let galley = painter.layout_no_wrap(shortcut_tag(status).to_owned(), bold_font(text::SMALL), colour);
    painter.rect_filled(rect, radius::FIELD, fill);
    painter.galley(rect.center() - galley.size() / 2.0, galley, colour);
}
