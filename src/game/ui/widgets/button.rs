//! The game's button, which has its label on the left and the name of its shortcut key on the right.

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{Align2, Color32, FontId, Rect, Response, Sense, Ui, Vec2, WidgetInfo, WidgetType};

use super::focus::{focus_ring_ui, take_focus_if_free};
use crate::game::ui::{OpacityExt, Palette, bold_font, gap, height, is_window_short, radius, text};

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
        if is_window_short(ui) { height::COMPACT } else { height::FULL }
    }

    /// Replaces the label.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Sets the name of the key that is shown on the right. This does not make the key press the button.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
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

    /// Adds the button to `ui`.
    pub fn show(self, ui: &mut Ui) -> Response {
        let width = self.width.unwrap_or(ui.available_width());
        let size = Vec2::new(width, self.height.unwrap_or(Self::default_height(ui)));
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

        let is_centred = self.key.is_empty() && size.x < MAX_CENTRED_WIDTH;
        let padding = if is_centred { gap::LINE } else { (size.x * PADDING_RATIO).min(gap::COLUMN) };
        let inner = rect.shrink2(Vec2::new(padding, 0.0));

        let key_font = FontId::proportional(text::SMALL);
        let key = painter.text(inner.right_center(), Align2::RIGHT_CENTER, &self.key, key_font, key_colour);
        let key_gap = if self.key.is_empty() { 0.0 } else { gap::SMALL };

        let font = bold_font((size.y * FONT_SIZE_RATIO).round().min(text::BODY));
        let mut layout = LayoutJob::simple_singleline(self.label.clone(), font, label_colour);
        layout.wrap = TextWrapping::truncate_at_width(key.left() - inner.left() - key_gap);
        let galley = painter.layout_job(layout);
        let align = if is_centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
        painter.galley(align.align_size_within_rect(galley.size(), inner).min, galley, label_colour);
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
