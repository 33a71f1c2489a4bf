//! The game's button, which has its label on the left and the name of its shortcut key on the right.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::focus::{InputDevice, focus_ring_ui, take_focus_if_free};
use crate::game::ui::{
    OpacityExt, Palette, bold_font, for_phone, gap, height, is_phone, is_window_short, radius, text,
    text_in_rows, touch_size,
};

/// A button that is narrower than this and shows no key has its label in the middle.
const MAX_CENTRED_WIDTH: f32 = 150.0;
/// The space at each side of the text, as a fraction of the button's width.
const PADDING_RATIO: f32 = 0.1;
/// The font size of the label, as a fraction of the button's height.
const FONT_SIZE_RATIO: f32 = 0.45;
/// How far the fill of a primary button is blended toward the text colour while the pointer is over the
/// button, from 0 to 1.
const HOVER_BLEND: f32 = 0.3;
/// How far the colours of a disabled button are blended toward the panel colour, from 0 to 1.
const DISABLED_BLEND: f32 = 0.55;
const SHADOW_OPACITY: f32 = 0.3;

/// A button. Create it with [`Button::new`], adjust it, and add it to the screen with [`Button::show`].
///
/// To make the button of a command, with its label, key and effect, use `UiActions::button`.
#[derive(Default)]
#[must_use = "call `show`"]
pub struct Button<'a> {
    label: String,
    key: String,
    note: String,
    accessible_label: Option<String>,
    is_primary: bool,
    is_enabled: bool,
    has_default_focus: bool,
    ignores_double_click: bool,
    width: Option<f32>,
    height: Option<f32>,
    on_click: Option<Box<dyn FnOnce() + 'a>>,
}

impl<'a> Button<'a> {
    /// Creates an enabled button that fills the available width.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), is_enabled: true, ..Self::default() }
    }

    /// Returns the height of an ordinary button, which is less in a short window.
    pub fn default_height(ui: &Ui) -> f32 {
        touch_size(ui, if is_window_short(ui) { height::COMPACT } else { height::FULL })
    }

    /// Replaces the label.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Sets the name of the key that is shown on the right, if [`InputDevice::shows_keys`]. This does not
    /// make the key press the button.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// Sets a short text, such as a count, that is always shown in the place of the key.
    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Makes the button a square that shows only `symbol`. A screen reader still says the label.
    pub fn symbol(self, symbol: &str) -> Self {
        let label = self.label.clone();
        self.accessible_label(label).label(symbol).width(height::TOUCH)
    }

    /// Sets what a screen reader says in place of the label. Use it where the label is only a symbol.
    pub fn accessible_label(self, label: String) -> Self {
        Self { accessible_label: Some(label), ..self }
    }

    /// Highlights the button as the one that the user most likely wants.
    pub fn primary(self) -> Self {
        self.selected(true)
    }

    /// Sets whether the button is highlighted as the chosen option. It then looks like a primary button.
    pub fn selected(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    /// Sets whether the button can be pressed. A disabled button is dimmed.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Makes the button take the keyboard focus whenever nothing else has it.
    pub fn default_focus(self) -> Self {
        Self { has_default_focus: true, ..self }
    }

    /// Makes only the first click of a double click press the button.
    pub fn ignore_double_click(self) -> Self {
        Self { ignores_double_click: true, ..self }
    }

    /// Sets the width, in points.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// Sets the height, in points.
    pub fn height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Sets what [`Self::show`] calls if the button is pressed. It replaces any earlier function.
    pub fn on_click(self, on_click: impl FnOnce() + 'a) -> Self {
        Self { on_click: Some(Box::new(on_click)), ..self }
    }

    /// Adds the button to `ui`. On a phone it is made large enough for a finger.
    pub fn show(self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or(ui.available_width());
        let height = self.height.unwrap_or(Self::default_height(ui));
        let size = Vec2::new(touch_size(ui, width), touch_size(ui, height));
        let sense = if self.is_enabled { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(size, sense);
        let accessible_label = self.accessible_label.as_ref().unwrap_or(&self.label);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, self.is_enabled, accessible_label));
        if self.has_default_focus && self.is_enabled {
            take_focus_if_free(&response);
        }
        self.paint(ui, rect, size, response.hovered());
        focus_ring_ui(ui, &response);
        let is_ignored =
            self.ignores_double_click && (response.double_clicked() || response.triple_clicked());
        if let Some(on_click) = self.on_click.filter(|_| response.clicked() && !is_ignored) {
            on_click();
        }
        response
    }

    /// Returns the colours of the background, the label and the key.
    fn colours(&self, palette: &Palette, is_hovered: bool) -> [Color32; 3] {
        let Palette { accent, ink, text, dim_text, .. } = *palette;
        let normal = [palette.button, text, dim_text];
        match (self.is_primary, is_hovered) {
            _ if !self.is_enabled => normal.map(|colour| colour.lerp_to_gamma(palette.panel, DISABLED_BLEND)),
            (true, true) => [accent.lerp_to_gamma(text, HOVER_BLEND), ink, ink],
            (true, false) => [accent, ink, ink],
            (false, true) => [palette.hovered, text, dim_text],
            (false, false) => normal,
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, size: Vec2, is_hovered: bool) {
        let [fill, label_colour, key_colour] = self.colours(Palette::of(ui.ctx()), is_hovered);
        let painter = ui.painter();
        let shadow = rect.translate(Vec2::new(0.0, gap::LINE));
        painter.rect_filled(shadow, radius::BUTTON, Color32::BLACK.opacity(SHADOW_OPACITY));
        painter.rect_filled(rect, radius::BUTTON, fill);

        let note =
            if self.note.is_empty() && InputDevice::shows_keys(ui.ctx()) { &self.key } else { &self.note };
        let is_centred = note.is_empty() && size.x < MAX_CENTRED_WIDTH;
        let padding = if is_centred {
            for_phone(ui, gap::NARROW, gap::LINE)
        } else {
            (size.x * PADDING_RATIO).min(gap::COLUMN)
        };
        let inner = rect.shrink2(Vec2::new(padding, 0.0));

        let note_font = FontId::proportional(text::SMALL);
        let note_rect = painter.text(inner.right_center(), Align2::RIGHT_CENTER, note, note_font, key_colour);
        let label_width = note_rect.left() - inner.left() - if note.is_empty() { 0.0 } else { gap::SMALL };

        let align = if is_centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
        let lay_out = |font_size, max_rows| {
            let mut job =
                text_in_rows(self.label.clone(), bold_font(font_size), label_colour, label_width, max_rows);
            job.halign = align.x();
            painter.layout_job(job)
        };
        let mut galley = lay_out((size.y * FONT_SIZE_RATIO).round().min(text::BODY), 1);
        // A phone's buttons are narrow, but high enough for two lines.
        if galley.elided && is_phone(ui.ctx()) {
            galley = lay_out(text::NOTE, 2);
        }
        let corner = align.align_size_within_rect(galley.size(), inner).min;
        painter.galley(corner - galley.rect.min.to_vec2(), galley, label_colour);
    }
}

/// Adds a button that the caller paints, in the rectangle of the response.
///
/// `label` is only for screen readers. `has_default_focus` works like [`Button::default_focus`].
pub fn custom_button_ui(ui: &mut Ui, size: Vec2, label: &str, has_default_focus: bool) -> Response {
    let (_, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    if has_default_focus {
        take_focus_if_free(&response);
    }
    focus_ring_ui(ui, &response);
    response
}

/// Adds a button that is only a line of coloured text. It is underlined while the pointer is on it.
pub fn link_ui(ui: &mut Ui, label: &str) -> Response {
    let colour = Palette::of(ui.ctx()).link;
    let galley = ui.painter().layout_no_wrap(label.to_owned(), bold_font(text::STATUS), colour);
    let response = custom_button_ui(ui, galley.size(), label, false);
    ui.painter().galley(response.rect.min, galley, colour);
    if response.hovered() {
        ui.painter().hline(response.rect.x_range(), response.rect.bottom(), (gap::THIN_LINE, colour));
    }
    response
}
