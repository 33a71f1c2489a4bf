//! Small widgets in the game's style. Each works by mouse, keyboard and gamepad.

use bevy_egui::egui::{
    self, Align, Align2, Color32, FontId, Frame, Layout, Response, Sense, Stroke, Ui, WidgetInfo, WidgetType,
    vec2,
};

use crate::game::ui::dialog::dialog_ui;
use crate::game::ui::style::palette::Palette;
use crate::game::ui::style::sizes::{gap, height, radius, text};
use crate::game::ui::style::text_styles::TextStyleExt;
use crate::game::ui::widgets::button::{Button, focus_ring_ui, take_focus_if_free};

const CARD_PADDING: f32 = 13.0;
const DIGIT_HEIGHT_TO_WIDTH: f32 = 1.45;
const CHECKBOX_ROW_HEIGHT: f32 = 22.0;
const CHECKBOX_LABEL_INDENT: f32 = 27.0;
const CHECKBOX_SIZE: f32 = 18.0;
const TICK_POINTS: [egui::Vec2; 3] = [vec2(4.0, 9.5), vec2(7.5, 13.0), vec2(14.0, 5.5)];
const TICK_LINE_WIDTH: f32 = 2.2;
const STEPPER_BUTTON_WIDTH: f32 = 34.0;
const STEPPER_VALUE_WIDTH: f32 = 52.0;
const SLIDER_HEIGHT: f32 = 24.0;
const SLIDER_HANDLE_RADIUS: f32 = 8.0;
const PROGRESS_DIALOG_WIDTH: f32 = 360.0;
const PROGRESS_BAR_HEIGHT: f32 = 8.0;
/// An empty bar would look broken.
const MIN_SHOWN_PROGRESS: f32 = 0.03;

/// A dark ground for widgets that stand on a landscape.
pub fn panel_frame(ui: &Ui) -> Frame {
    Frame::new().fill(Palette::of(ui.ctx()).panel).corner_radius(radius::DIALOG).inner_margin(CARD_PADDING)
}

/// A box of advice or warning.
pub fn card_ui(ui: &mut Ui, fill: Color32, heading: &str, text: &str, extra: impl FnOnce(&mut Ui)) {
    Frame::new().fill(fill).corner_radius(radius::CARD).inner_margin(CARD_PADDING).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = gap::SNUG;
        ui.label(heading.bold(text::LEAD));
        if !text.is_empty() {
            ui.label(text.body().size(text::DETAIL));
        }
        extra(ui);
    });
}

/// A large number under its caption.
pub fn large_number_ui(ui: &mut Ui, caption: &str, value: &str, colour: Color32) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.label(caption.caption());
        let size = (DIGIT_HEIGHT_TO_WIDTH * ui.available_width() / value.chars().count().max(1) as f32)
            .min(text::FIGURE);
        let label = ui.add(egui::Label::new(value.bold(size).color(colour)).extend());
        label.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{caption} {value}")));
    });
}

pub fn checkbox_ui(ui: &mut Ui, label: &str, is_on: &mut bool) -> Response {
    let palette = Palette::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), CHECKBOX_ROW_HEIGHT), Sense::click());
    *is_on ^= response.clicked();
    response.widget_info(|| WidgetInfo::selected(WidgetType::Checkbox, true, *is_on, label));
    let tick_box = Align2::LEFT_CENTER.align_size_within_rect(vec2(CHECKBOX_SIZE, CHECKBOX_SIZE), rect);
    ui.painter().rect_filled(tick_box, radius::TAB, if *is_on { palette.accent } else { palette.hovered });
    if *is_on {
        let tick = TICK_POINTS.map(|point| tick_box.min + point);
        ui.painter().line(tick.to_vec(), Stroke::new(TICK_LINE_WIDTH, palette.ink));
    }
    ui.painter().text(
        rect.left_center() + vec2(CHECKBOX_LABEL_INDENT, 0.0),
        Align2::LEFT_CENTER,
        label,
        FontId::proportional(text::ITEM),
        palette.text,
    );
    focus_ring_ui(ui, &response);
    response
}

/// A row of buttons, one for each value. Returns whether another was picked.
pub fn choice_ui<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) -> bool {
    let before = *value;
    let width = (ui.available_width() + gap::SMALL) / options.len() as f32 - gap::SMALL;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        for &(option, label) in options {
            if Button::new(label)
                .selected(option == before)
                .width(width)
                .height(height::CHOICE)
                .show(ui)
                .clicked()
            {
                *value = option;
            }
        }
    });
    *value != before
}

/// A label and a value between − and +. Returns -1, 0 or 1.
pub fn stepper_ui(ui: &mut Ui, label: &str, value: &str) -> i16 {
    let mut step = 0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height::LINK),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.label(label);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let mut button = |ui: &mut Ui, sign: &str, meaning: &str, by: i16| {
                    let response = Button::new(sign)
                        .accessible_label(format!("{label}: {meaning}"))
                        .width(STEPPER_BUTTON_WIDTH)
                        .height(height::LINK)
                        .show(ui);
                    step += by * i16::from(response.clicked());
                };
                button(ui, "+", "more", 1);
                ui.add_sized([STEPPER_VALUE_WIDTH, height::LINK], egui::Label::new(value.bold(text::BODY)));
                button(ui, "−", "less", -1);
            });
        },
    );
    step
}

/// A bar to drag along. With the focus, left and right move it by `step`. Returns whether it moved.
pub fn slider_ui(ui: &mut Ui, value: &mut f64, end: f64, step: f64) -> bool {
    let (palette, before) = (Palette::of(ui.ctx()), *value);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), SLIDER_HEIGHT), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, before, "Scrubber"));
    let track = rect.shrink(SLIDER_HANDLE_RADIUS + gap::HAIR);
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = end * f64::from((pointer.x - track.left()) / track.width());
    }
    if ui.memory(|memory| memory.has_focus(response.id)) {
        let sideways = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, sideways));
        let presses = |key| ui.input(|input| input.num_presses(key)) as f64;
        *value += step * (presses(egui::Key::ArrowRight) - presses(egui::Key::ArrowLeft));
    }
    *value = value.clamp(0.0, end);
    let knob = track.left() + track.width() * if end > 0.0 { (*value / end) as f32 } else { 1.0 };
    ui.painter().rect_filled(track, radius::BAR, palette.hovered);
    ui.painter().rect_filled(track.with_max_x(knob), radius::BAR, palette.accent);
    ui.painter().circle_filled(egui::pos2(knob, track.center().y), SLIDER_HANDLE_RADIUS, palette.text);
    focus_ring_ui(ui, &response);
    *value != before
}

/// A dialog with a bar that fills. Returns whether the user gave up.
pub fn progress_dialog_ui(ctx: &egui::Context, heading: &str, fraction: f32) -> bool {
    let mut is_cancelled = false;
    dialog_ui(ctx, heading, PROGRESS_DIALOG_WIDTH, |ui| is_cancelled = progress_bar_ui(ui, fraction))
        || is_cancelled
}

fn progress_bar_ui(ui: &mut Ui, fraction: f32) -> bool {
    let palette = Palette::of(ui.ctx());
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), PROGRESS_BAR_HEIGHT), Sense::hover());
    ui.painter().rect_filled(track, radius::TAB, palette.hovered);
    ui.painter().rect_filled(
        track.with_max_x(track.lerp_inside(vec2(fraction.clamp(MIN_SHOWN_PROGRESS, 1.0), 0.0)).x),
        radius::TAB,
        palette.accent,
    );
    ui.add_space(gap::GROUP);
    Button::new("Cancel").key("Esc").default_focus().show(ui).clicked()
}

/// A widget that the caller paints. It gets a label for screen readers and shows its focus.
pub fn custom_button_ui(ui: &mut Ui, size: egui::Vec2, label: &str, is_first: bool) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    if is_first {
        take_focus_if_free(&response);
    }
    focus_ring_ui(ui, &response);
    response
}
