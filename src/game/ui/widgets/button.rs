//! The game's button: a label on the left and its key on the right.

use bevy_egui::egui::{self, Align2, FontId, Response, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::game::ui::style::palette::{OpacityExt, Palette};
use crate::game::ui::style::sizes::{gap, height, radius, text};
use crate::game::ui::style::text_styles::bold_font;
use crate::game::ui::style::window_size::is_window_short;
use crate::game::ui::widgets::focus::InputDevice;

/// A narrower button without a key has its label in the middle.
const MAX_CENTRED_WIDTH: f32 = 150.0;
/// As parts of a button's width, and of its height.
const PADDING_RATIO: f32 = 0.1;
const FONT_SIZE_RATIO: f32 = 0.45;
/// How far a colour goes toward the text's under the mouse, and toward the panel's when disabled.
const HOVER_BLEND: f32 = 0.3;
const DISABLED_BLEND: f32 = 0.55;
const SHADOW_OPACITY: f32 = 0.3;

#[must_use = "call `show`"]
pub struct Button<'a> {
    label: String,
    key: String,
    accessible_label: Option<String>,
    is_primary: bool,
    is_enabled: bool,
    has_default_focus: bool,
    is_left_aligned: bool,
    width: Option<f32>,
    height: Option<f32>,
    on_click: Option<Box<dyn FnOnce() + 'a>>,
}

impl<'a> Button<'a> {
    pub fn new(label: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            key: String::new(),
            accessible_label: None,
            is_primary: false,
            is_enabled: true,
            has_default_focus: false,
            is_left_aligned: false,
            width: None,
            height: None,
            on_click: None,
        }
    }

    /// Buttons are lower in a low window.
    pub fn default_height(ui: &Ui) -> f32 {
        if is_window_short(ui) { height::COMPACT } else { height::FULL }
    }

    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// What a screen reader says for a button whose label is only a sign.
    pub fn accessible_label(self, meaning: String) -> Self {
        Self { accessible_label: Some(meaning), ..self }
    }

    pub fn primary(self) -> Self {
        self.selected(true)
    }

    pub fn selected(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Takes the keyboard's focus while nothing else has it.
    pub fn default_focus(self) -> Self {
        Self { has_default_focus: true, ..self }
    }

    /// Even where it is narrow.
    pub fn left_aligned(self) -> Self {
        Self { is_left_aligned: true, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn on_click(self, on_click: impl FnOnce() + 'a) -> Self {
        Self { on_click: Some(Box::new(on_click)), ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui.ctx());
        let size =
            vec2(self.width.unwrap_or(ui.available_width()), self.height.unwrap_or(Self::default_height(ui)));
        let (rect, response) =
            ui.allocate_exact_size(size, if self.is_enabled { Sense::click() } else { Sense::hover() });
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Button,
                self.is_enabled,
                self.accessible_label.as_ref().unwrap_or(&self.label),
            )
        });
        if self.has_default_focus && self.is_enabled {
            take_focus_if_free(&response);
        }

        let is_hovered = response.hovered() && self.is_enabled;
        let (fill, text, key) = match (self.is_primary && self.is_enabled, is_hovered) {
            (true, false) => (palette.accent, palette.ink, palette.ink),
            (true, true) => {
                (palette.accent.lerp_to_gamma(palette.text, HOVER_BLEND), palette.ink, palette.ink)
            }
            (false, true) => (palette.hovered, palette.text, palette.dim_text),
            (false, false) => (palette.button, palette.text, palette.dim_text),
        };
        let muted = |colour: egui::Color32| {
            if self.is_enabled { colour } else { colour.lerp_to_gamma(palette.panel, DISABLED_BLEND) }
        };
        let (painter, fill, text, key) = (ui.painter(), muted(fill), muted(text), muted(key));
        painter.rect_filled(
            rect.translate(vec2(0.0, gap::LINE)),
            radius::BUTTON,
            egui::Color32::BLACK.opacity(SHADOW_OPACITY),
        );
        painter.rect_filled(rect, radius::BUTTON, fill);
        let is_centred = self.key.is_empty() && size.x < MAX_CENTRED_WIDTH && !self.is_left_aligned;
        let inner = rect.shrink2(vec2(
            if is_centred { gap::LINE } else { (size.x * PADDING_RATIO).min(gap::COLUMN) },
            0.0,
        ));
        // A comma or a full stop would be a speck.
        let key_font = if matches!(self.key.as_str(), "," | ".") {
            bold_font(text::HEADLINE)
        } else {
            FontId::proportional(text::SMALL)
        };
        let key_left =
            painter.text(inner.right_center(), Align2::RIGHT_CENTER, &self.key, key_font, key).left();
        let room = key_left - inner.left() - if self.key.is_empty() { 0.0 } else { gap::SMALL };
        let mut job = egui::text::LayoutJob::simple_singleline(
            self.label,
            bold_font((size.y * FONT_SIZE_RATIO).round().min(text::BODY)),
            text,
        );
        job.wrap = egui::text::TextWrapping::truncate_at_width(room);
        let galley = painter.layout_job(job);
        let anchor = if is_centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
        painter.galley(anchor.align_size_within_rect(galley.size(), inner).min, galley, text);
        focus_ring_ui(ui, &response);

        if let Some(on_click) = self.on_click.filter(|_| response.clicked()) {
            on_click();
        }
        response
    }
}

/// Gives `response` the focus if nothing has it, so that keys and a gamepad have a place to start.
pub fn take_focus_if_free(response: &Response) {
    if response
        .ctx
        .memory(|memory| memory.focused().is_none() && memory.allows_interaction(response.layer_id))
    {
        response.request_focus();
    }
}

/// Rings the focused widget and keeps it in view, unless the mouse is in use.
pub fn focus_ring_ui(ui: &Ui, response: &Response) {
    if ui.memory(|memory| memory.has_focus(response.id))
        && InputDevice::current(ui.ctx()) != InputDevice::Mouse
    {
        let painter = ui.painter().clone().with_clip_rect(ui.clip_rect().expand(gap::SMALL));
        painter.rect_stroke(
            response.rect.expand(1.0),
            radius::BUTTON + gap::HAIR,
            (gap::LINE, Palette::of(ui.ctx()).text),
            StrokeKind::Outside,
        );
        if !ui.clip_rect().expand(1.0).contains_rect(response.rect)
            && ui.input(|input| input.pointer.time_since_last_movement() > 0.1)
        {
            response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
        }
    }
}
