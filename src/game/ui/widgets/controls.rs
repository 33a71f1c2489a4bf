//! Widgets that change a value: a checkbox, a row of options, a stepper and a slider.

use bevy_egui::egui::{self, Align, Align2, FontId, Layout, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::focus::focus_ring_ui;
use crate::game::ui::{Button, Palette, TextStyleExt, gap, height, radius, text, touch_size};

const CHECKBOX_ROW_HEIGHT: f32 = 22.0;
const CHECKBOX_LABEL_INDENT: f32 = 27.0;
const CHECKBOX_SIZE: Vec2 = Vec2::splat(18.0);
/// The points of the check mark, relative to the top left corner of its box.
const TICK_POINTS: [Vec2; 3] = [vec2(4.0, 9.5), vec2(7.5, 13.0), vec2(14.0, 5.5)];
const TICK_LINE_WIDTH: f32 = 2.2;
const STEPPER_BUTTON_WIDTH: f32 = 34.0;
const STEPPER_VALUE_WIDTH: f32 = 52.0;
const SLIDER_HEIGHT: f32 = 24.0;
const SLIDER_HANDLE_RADIUS: f32 = 8.0;

/// Shows a checkbox with its label. A click anywhere on the row toggles `is_on`.
pub fn checkbox_ui(ui: &mut Ui, label: &str, is_on: &mut bool) -> egui::Response {
    let (row, response) = ui
        .allocate_exact_size(vec2(ui.available_width(), touch_size(ui, CHECKBOX_ROW_HEIGHT)), Sense::click());
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, label));

    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let tick_box = Align2::LEFT_CENTER.align_size_within_rect(CHECKBOX_SIZE, row);
    painter.rect_filled(tick_box, radius::TAB, if *is_on { palette.accent } else { palette.hovered });
    if *is_on {
        painter.line(TICK_POINTS.map(|point| tick_box.min + point).to_vec(), (TICK_LINE_WIDTH, palette.ink));
    }
    let label_start = row.left_center() + vec2(CHECKBOX_LABEL_INDENT, 0.0);
    painter.text(label_start, Align2::LEFT_CENTER, label, FontId::proportional(text::ITEM), palette.text);
    focus_ring_ui(ui, &response);
    response
}

/// Shows a row with a button for each option, and returns whether the user changed `value`.
pub fn choice_ui<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) -> bool {
    let before = *value;
    let width = (ui.available_width() + gap::SMALL) / options.len() as f32 - gap::SMALL;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        for &(option, label) in options {
            let button = Button::new(label).selected(option == before).width(width).height(height::CHOICE);
            button.on_click(|| *value = option).show(ui);
        }
    });
    *value != before
}

/// Shows a label, and a value between a − and a + button. Returns -1 or 1 if one is pressed, and otherwise 0.
pub fn stepper_ui(ui: &mut Ui, label: &str, value: &str) -> i16 {
    let button = |sign, accessible_label| {
        Button::new(sign).accessible_label(accessible_label).width(STEPPER_BUTTON_WIDTH).height(height::LINK)
    };
    let mut step = 0;
    let size = vec2(ui.available_width(), touch_size(ui, height::LINK));
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(label);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            step += i16::from(button("+", format!("{label}: more")).show(ui).clicked());
            ui.add_sized([STEPPER_VALUE_WIDTH, height::LINK], egui::Label::new(value.bold(text::BODY)));
            step -= i16::from(button("−", format!("{label}: less")).show(ui).clicked());
        });
    });
    step
}

/// Shows a slider from 0 to `max`, and returns whether `value` changed.
///
/// While the slider has the focus, the left and right arrow keys move it by `step`.
pub fn slider_ui(ui: &mut Ui, value: &mut f64, max: f64, step: f64) -> bool {
    let (palette, before) = (Palette::of(ui.ctx()), *value);
    let size = vec2(ui.available_width(), SLIDER_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, before, "Scrubber"));
    let track = rect.shrink(SLIDER_HANDLE_RADIUS + gap::THIN_LINE);
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = max * f64::from((pointer.x - track.left()) / track.width());
    }
    if ui.memory(|memory| memory.has_focus(response.id)) {
        // Without the filter, egui would use these keys to move the focus to another widget.
        let filter = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
        *value += step * (presses(egui::Key::ArrowRight) - presses(egui::Key::ArrowLeft));
    }
    *value = value.clamp(0.0, max);

    let fraction = if max > 0.0 { (*value / max) as f32 } else { 1.0 };
    let filled = track.with_max_x(track.left() + track.width() * fraction);
    ui.painter().rect_filled(track, radius::BAR, palette.hovered);
    ui.painter().rect_filled(filled, radius::BAR, palette.accent);
    ui.painter().circle_filled(filled.right_center(), SLIDER_HANDLE_RADIUS, palette.text);
    focus_ring_ui(ui, &response);
    *value != before
}
