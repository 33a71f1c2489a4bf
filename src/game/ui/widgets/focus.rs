//! The keyboard focus, and the input device that decides whether the focus is drawn.

use bevy_egui::egui::{self, Response, StrokeKind, Ui};

use crate::game::ui::{Palette, gap, is_phone, radius};

/// How long the pointer must have been still before the focused widget is scrolled into view, in seconds.
const MIN_POINTER_REST_SECONDS: f32 = 0.1;

/// The device that the player used last. It decides which keys buttons show, and whether the focus is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputDevice {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    Gamepad,
}

impl InputDevice {
    /// Returns the device that was used last. It is kept in the context, so that every widget can read it.
    pub fn current(ctx: &egui::Context) -> Self {
        ctx.data(|data| data.get_temp(egui::Id::NULL)).unwrap_or_default()
    }

    /// Returns whether this device points at the screen.
    pub fn is_pointer(self) -> bool {
        matches!(self, Self::Mouse | Self::Touch)
    }

    /// Returns whether the names of keys are shown. A touch screen has no keys, and a phone has no room.
    pub fn shows_keys(ctx: &egui::Context) -> bool {
        Self::current(ctx) != Self::Touch && !is_phone(ctx)
    }

    /// Records that this device was just used.
    pub fn make_current(self, ctx: &egui::Context) {
        ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, self));
    }
}

/// Gives a widget the focus if nothing has it, so that the keyboard and a gamepad have somewhere to start.
/// A widget behind a dialog does not get it.
pub fn take_focus_if_free(widget: &Response) {
    if widget.ctx.memory(|memory| memory.focused().is_none() && memory.allows_interaction(widget.layer_id)) {
        widget.request_focus();
    }
}

/// Draws a ring around a widget that has the focus, and scrolls the widget into view. It does nothing while
/// the player uses the mouse or a finger.
pub fn focus_ring_ui(ui: &Ui, widget: &Response) {
    let has_focus = ui.memory(|memory| memory.has_focus(widget.id));
    if !has_focus || InputDevice::current(ui.ctx()).is_pointer() {
        return;
    }
    let painter = ui.painter().with_clip_rect(ui.clip_rect().expand(gap::SMALL));
    let stroke = (gap::LINE, Palette::of(ui.ctx()).text);
    painter.rect_stroke(
        widget.rect.expand(1.0),
        radius::BUTTON + gap::THIN_LINE,
        stroke,
        StrokeKind::Outside,
    );
    let is_in_view = ui.clip_rect().expand(1.0).contains_rect(widget.rect);
    if !is_in_view && ui.input(|input| input.pointer.time_since_last_movement() > MIN_POINTER_REST_SECONDS) {
        widget.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
    }
}
