//! The frames that screens and dialogs share.

use bevy_egui::egui::{self, Frame, Margin, Rect, ScrollArea, Ui, UiBuilder};

use crate::game::ui::notices::set_toast_area;
use crate::game::ui::style::palette::Palette;
use crate::game::ui::style::sizes::{gap, text};
use crate::game::ui::style::text_styles::TextStyleExt;
use crate::game::ui::style::window_size::for_window_width;
use crate::game::ui::widgets::button::Button;
use crate::game::ui::widgets::controls::panel_frame;

#[derive(Clone, Copy)]
pub struct PanelSize {
    pub width: f32,
    pub margin: f32,
}

const PAGE_MARGIN: [Margin; 2] = [Margin::same(16), Margin::symmetric(32, 26)];
const BACK_BUTTON_WIDTH: f32 = 110.0;
/// The width that a long title leaves for the remark beside it.
const MIN_SUBTITLE_WIDTH: f32 = 120.0;

/// A panel on the right. `sizes` is for a narrow window, and for a wide one.
pub fn side_panel_ui(
    ui: &mut Ui,
    sizes: [PanelSize; 2],
    rows: usize,
    top: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let PanelSize { width, margin } = for_window_width(ui, sizes);
    let frame = Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin);
    let panel = egui::Panel::right("side").exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| column_with_buttons_ui(ui, ui.max_rect(), rows, top, buttons));
}

/// Fills `room` with `rows` of buttons at its foot and the rest above them. Toasts come up between the two.
pub fn column_with_buttons_ui(
    ui: &mut Ui,
    room: Rect,
    rows: usize,
    top: impl FnOnce(&mut Ui),
    buttons: impl FnOnce(&mut Ui),
) {
    let gap = ui.spacing().item_spacing.y;
    let lower = room.with_min_y(room.bottom() - rows as f32 * (Button::default_height(ui) + gap) + gap);
    let upper = room.with_max_y(lower.top() - gap);
    set_toast_area(ui, upper);
    // The buttons come first, so that their ids and the focus do not depend on what is above.
    buttons(&mut ui.new_child(UiBuilder::new().id_salt("buttons").max_rect(lower)));
    ScrollArea::vertical()
        .auto_shrink(false)
        .show(&mut ui.new_child(UiBuilder::new().id_salt("top").max_rect(upper)), top);
}

/// A screen without a board: a title, a way back, and its contents.
pub fn page_ui(ui: &mut Ui, back: Button, title: &str, remark: &str, contents: impl FnOnce(&mut Ui)) {
    let margin = for_window_width(ui, PAGE_MARGIN);
    Frame::new().inner_margin(margin).show(ui, |ui| {
        let head = ui.horizontal(|ui| {
            ui.scope(|ui| {
                ui.set_max_width(ui.available_width() - BACK_BUTTON_WIDTH - MIN_SUBTITLE_WIDTH);
                ui.add(
                    egui::Label::new(title.title(for_window_width(ui, [text::LEVEL_NAME, text::TITLE])))
                        .truncate(),
                );
            });
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                back.width(BACK_BUTTON_WIDTH).show(ui);
                ui.add(
                    egui::Label::new(remark.dim().color(Palette::of(ui.ctx()).text_on_landscape)).truncate(),
                );
            });
        });
        set_toast_area(ui, head.response.rect.shrink2(egui::vec2(BACK_BUTTON_WIDTH + gap::WIDE, 0.0)));
        ui.add_space(gap::WIDE);
        contents(ui);
    });
}

/// A plate in the middle of a page, a little nearer to its top.
pub fn centred_panel_ui(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    const USUAL_HEIGHT: f32 = 490.0;
    let all = ui.available_rect_before_wrap();
    let spare =
        egui::vec2((all.width() - width) / 2.0, (all.height() - USUAL_HEIGHT) / 3.0).max(egui::Vec2::ZERO);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("plate").max_rect(all.shrink2(spare)));
    panel_frame(ui).inner_margin(gap::SECTION).show(ui, contents);
}

/// Keeps the ring round a focused widget from being cut off by the area that scrolls it.
pub fn focus_margin_ui<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    Frame::new().inner_margin(gap::SMALL).show(ui, contents).inner
}

/// Scrolls the list in `ui` to `rect` when another item has been `selected`, and otherwise leaves the
/// user free to scroll away.
pub fn scroll_to_new_selection(ui: &Ui, selected: egui::Id, rect: Rect) {
    let key = ui.id().with("selected");
    if ui.data(|data| data.get_temp(key)) != Some(selected) {
        ui.data_mut(|data| data.insert_temp(key, selected));
        ui.scroll_to_rect_animation(rect, None, egui::style::ScrollAnimation::none());
    }
}
