//! Pages and panels: the outer layouts that several screens share.

use bevy_egui::egui::{self, Frame, Label, Margin, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2};

use crate::game::ui::widgets::cards::CARD_PADDING;
use crate::game::ui::{
    Button, Palette, PhoneHeader, TextStyleExt, for_window_width, gap, is_phone, radius, set_toast_area, text,
};

/// The margin around a page, in a narrow window and in a wide window.
const PAGE_MARGIN: [Margin; 2] = [Margin::same(16), Margin::symmetric(32, 26)];
const BACK_BUTTON_WIDTH: f32 = 110.0;
/// The width that a long title leaves for the subtitle beside it.
const MIN_SUBTITLE_WIDTH: f32 = 120.0;
/// The height that is assumed for a centred panel, which is placed before its real height is known.
const TYPICAL_PANEL_HEIGHT: f32 = 490.0;

/// The size of a panel at the side of the window.
#[derive(Clone, Copy)]
pub struct PanelSize {
    /// The whole width, with the margins.
    pub width: f32,
    /// The space between the edges of the panel and its contents.
    pub margin: f32,
}

/// Returns a dark, rounded background that keeps widgets readable in front of the screen's background
/// picture.
pub fn panel_frame(ui: &Ui) -> Frame {
    Frame::new().fill(Palette::of(ui.ctx()).panel).corner_radius(radius::DIALOG).inner_margin(CARD_PADDING)
}

/// Shows a panel at the right of the window, and fills it as [`column_with_buttons_ui`] does.
///
/// `sizes` has its size in a narrow window and in a wide window.
pub fn side_panel_ui(
    ui: &mut Ui,
    sizes: [PanelSize; 2],
    button_rows: usize,
    top: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let PanelSize { width, margin } = for_window_width(ui, sizes);
    let frame = Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin);
    let panel = egui::Panel::right("side").exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| column_with_buttons_ui(ui, ui.max_rect(), button_rows, top, buttons));
}

/// Fills `rect` with `buttons` at the bottom, and with `top` in a scroll area above them.
///
/// The buttons get the height of `button_rows` rows. Toasts (short messages that disappear) appear just above
/// them.
pub fn column_with_buttons_ui(
    ui: &mut Ui,
    rect: Rect,
    button_rows: usize,
    top: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let gap = ui.spacing().item_spacing.y;
    let lower =
        rect.with_min_y(rect.bottom() - button_rows as f32 * (Button::default_height(ui) + gap) + gap);
    let upper = rect.with_max_y(lower.top() - gap);
    set_toast_area(ui, upper);
    // The buttons are added first, so that their ids and the focus do not depend on what is above them.
    buttons(&mut ui.new_child(UiBuilder::new().id_salt("buttons").max_rect(lower)));
    let mut upper_ui = ui.new_child(UiBuilder::new().id_salt("top").max_rect(upper));
    ScrollArea::vertical().auto_shrink(false).show(&mut upper_ui, top);
}

/// Shows a page, which is a screen with a header row and `contents` below that row. The header has the title,
/// the subtitle and the button `back`.
pub fn page_ui(ui: &mut Ui, back: Button, title: &str, subtitle: &str, contents: impl FnOnce(&mut Ui)) {
    if is_phone(ui.ctx()) {
        let (header, page) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + PhoneHeader::HEIGHT);
        PhoneHeader { back, title, subtitle, more: None }.show(ui, header);
        let page = page.shrink(gap::GROUP);
        set_toast_area(ui, page);
        return contents(&mut ui.new_child(UiBuilder::new().id_salt("page").max_rect(page)));
    }
    let title = title.title(for_window_width(ui, [text::LEVEL_NAME, text::TITLE]));
    let subtitle = subtitle.dim().color(Palette::of(ui.ctx()).text_on_landscape);
    Frame::new().inner_margin(for_window_width(ui, PAGE_MARGIN)).show(ui, |ui| {
        let header = ui.horizontal(|ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - BACK_BUTTON_WIDTH - MIN_SUBTITLE_WIDTH);
                ui.add(Label::new(title).truncate());
            });
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                back.width(BACK_BUTTON_WIDTH).show(ui);
                ui.add(Label::new(subtitle).truncate());
            });
        });
        set_toast_area(ui, header.response.rect.shrink2(vec2(BACK_BUTTON_WIDTH + gap::WIDE, 0.0)));
        ui.add_space(gap::WIDE);
        contents(ui);
    });
}

/// Shows a panel in the middle of a page, a little nearer to the top than to the bottom. On a phone
/// it fills the width, and scrolls.
pub fn centred_panel_ui(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    if is_phone(ui.ctx()) {
        let panel_ui = |ui: &mut Ui| panel_frame(ui).inner_margin(gap::GROUP).show(ui, contents);
        ScrollArea::vertical().auto_shrink(false).show(ui, panel_ui);
        return;
    }
    let page = ui.available_rect_before_wrap();
    let margin = vec2((page.width() - width) / 2.0, (page.height() - TYPICAL_PANEL_HEIGHT) / 3.0);
    let rect = page.shrink2(margin.max(Vec2::ZERO));
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("centred panel").max_rect(rect));
    panel_frame(ui).inner_margin(gap::SECTION).show(ui, contents);
}

/// Shows `contents` with a small margin, so that a scroll area around them does not cut off the ring that is
/// drawn around the focused widget.
pub fn focus_margin_ui<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::new().inner_margin(gap::SMALL).show(ui, contents).inner
}

/// Scrolls the list in `ui` to the `rect` of the selected item, but only if `selected` has changed since the
/// last call. At other times the user is free to scroll away from the item.
pub fn scroll_to_new_selection(ui: &Ui, selected: egui::Id, rect: Rect) {
    let key = ui.id().with("selected");
    if ui.data(|data| data.get_temp(key)) != Some(selected) {
        ui.data_mut(|data| data.insert_temp(key, selected));
        ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
    }
}
