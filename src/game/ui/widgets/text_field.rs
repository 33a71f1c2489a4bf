//! Dialogs with fields. Each opens with its first field selected, accepts on Enter and closes on Esc.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Context, Key, RichText, Ui};

use crate::game::ui::dialog::{DialogResult, dialog_ui};
use crate::game::ui::style::palette::Palette;
use crate::game::ui::style::sizes::{gap, text};
use crate::game::ui::style::text_styles::TextStyleExt;
use crate::game::ui::widgets::button::Button;

const FIELD_PADDING: f32 = 7.0;

/// A dialog that ends in a button called `verb`, and Cancel. `fields` says whether it can be accepted.
pub fn form_dialog_ui(
    ctx: &Context,
    heading: &str,
    width: f32,
    verb: &str,
    fields: impl FnOnce(&mut Ui) -> bool,
) -> Option<DialogResult<()>> {
    let (is_entered, mut reply) = (is_enter_pressed_in_field(ctx), None);
    let escaped = dialog_ui(ctx, heading, width, |ui| {
        let is_complete = fields(ui);
        ui.add_space(gap::GROUP);
        ui.columns(2, |columns| {
            let accept = Button::new(verb).key("Enter").primary().enabled(is_complete).default_focus();
            if accept.show(&mut columns[0]).clicked() || is_entered && is_complete {
                reply = Some(DialogResult::Accepted(()));
            }
            if Button::new("Cancel").key("Esc").show(&mut columns[1]).clicked() {
                reply = Some(DialogResult::Cancelled);
            }
        });
    });
    reply.or(escaped.then_some(DialogResult::Cancelled))
}

/// Whether Enter was pressed in a field. Ask before the field is shown, as it gives up the focus then.
pub fn is_enter_pressed_in_field(ctx: &Context) -> bool {
    ctx.text_edit_focused() && ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A line of text under its caption.
#[must_use = "call `show`"]
pub struct TextField<'a> {
    label: &'a str,
    text: &'a mut String,
    note: FieldNote<'a>,
    has_default_focus: bool,
}

enum FieldNote<'a> {
    None,
    /// How many characters players see.
    MaxShownChars(usize),
    Error(&'a str),
}

impl<'a> TextField<'a> {
    pub fn new(label: &'a str, text: &'a mut String) -> Self {
        Self { label, text, note: FieldNote::None, has_default_focus: false }
    }

    /// Takes the keyboard while nothing else has it.
    pub fn default_focus(self) -> Self {
        Self { has_default_focus: true, ..self }
    }

    /// A longer text is kept whole, so this only warns. It starts to count when the end is near.
    pub fn max_shown_chars(self, characters: usize) -> Self {
        Self { note: FieldNote::MaxShownChars(characters), ..self }
    }

    pub fn error(self, fault: Option<&'a str>) -> Self {
        Self { note: fault.map_or(FieldNote::None, FieldNote::Error), ..self }
    }

    /// Returns whether the text changed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let remark = self.note_text(ui);
        let (caption, _) =
            egui::Sides::new().show(ui, |ui| ui.label(self.label.dim()), |ui| ui.label(remark));
        let length = self.text.chars().count();
        let mut field =
            egui::TextEdit::singleline(self.text).margin(FIELD_PADDING).desired_width(f32::INFINITY).show(ui);
        let response = egui::Response::clone(&field.response).labelled_by(caption.id);
        let is_tabbed_to = response.gained_focus() && !response.contains_pointer();
        let is_idle = self.has_default_focus && ui.memory(|memory| memory.focused().is_none());
        if is_idle || is_tabbed_to {
            response.request_focus();
            field.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(length))));
            field.state.store(ui.ctx(), response.id);
        }
        response.changed()
    }

    fn note_text(&self, ui: &Ui) -> RichText {
        let warning = |words: &str| words.bold(text::NOTE).color(Palette::of(ui.ctx()).accent);
        match (&self.note, self.text.chars().count()) {
            (FieldNote::Error(fault), _) => warning(fault),
            (&FieldNote::MaxShownChars(shown), length) if length > shown => {
                warning(&format!("{length} characters: players see only the first {shown}"))
            }
            (&FieldNote::MaxShownChars(shown), length) if length * 4 >= shown * 3 => {
                format!("{length} of {shown}").dim().size(text::NOTE)
            }
            (FieldNote::None | FieldNote::MaxShownChars(_), _) => RichText::default(),
        }
    }
}
