//! Widgets that only show information: cards of text, tags and large numbers.

use bevy_egui::egui::{
    Align2, Color32, FontId, Frame, Label, Painter, Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2,
};

use crate::game::ui::{Palette, TextStyleExt, bold_font, for_phone, gap, radius, text, text_in_rows};

/// The space between the edges of a card or a panel and its contents.
pub const CARD_PADDING: f32 = 13.0;
/// Multiply the width that is available for one digit by this to get the font size at which it fits.
const FONT_SIZE_PER_DIGIT_WIDTH: f32 = 1.45;

/// Shows a coloured box with advice or a warning. `body` may be empty, and `extra` adds widgets below it.
pub fn card_ui(ui: &mut Ui, fill: Color32, heading: &str, body: &str, extra: impl FnOnce(&mut Ui)) {
    Frame::new()
        .fill(fill)
        .corner_radius(radius::CARD)
        .inner_margin(for_phone(ui, gap::MEDIUM, CARD_PADDING))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = gap::NARROW;
            ui.label(heading.bold(text::LEAD));
            if !body.is_empty() {
                ui.label(body.body().size(text::DETAIL));
            }
            extra(ui);
        });
}

/// Shows one line of text on a highlighted tag, which lies over whatever is there. `align` says which point
/// of the tag is put at `at`.
pub fn tag_ui(ui: &Ui, align: Align2, at: Pos2, label: &str, font_size: f32) {
    let palette = Palette::of(ui.ctx());
    let galley = ui.painter().layout_no_wrap(label.to_owned(), bold_font(font_size), palette.ink);
    let rect = align.anchor_size(at, galley.size() + vec2(font_size, font_size / 3.0));
    let response = ui.interact(rect, ui.id().with((at.x as i32, at.y as i32)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, label));
    ui.painter().rect_filled(rect, radius::FIELD, palette.accent);
    ui.painter().galley(rect.center() - galley.size() / 2.0, galley, palette.ink);
}

/// Shows a large number under its caption. A long number is made smaller, so that it fits the width.
pub fn large_number_ui(ui: &mut Ui, caption: &str, value: &str, colour: Color32) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(caption.caption());
        let size = FONT_SIZE_PER_DIGIT_WIDTH * ui.available_width() / value.chars().count().max(1) as f32;
        let label = ui.add(Label::new(value.bold(size.min(text::LARGE_NUMBER)).color(colour)).extend());
        label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{caption} {value}")));
    });
}

/// Paints `words` at the top left of `area`, cut short after `max_rows` rows.
pub fn paint_text(
    painter: &Painter,
    words: String,
    font: FontId,
    colour: Color32,
    area: Rect,
    max_rows: usize,
) {
    let job = text_in_rows(words, font, colour, area.width(), max_rows);
    painter.galley(area.min, painter.layout_job(job), colour);
}
