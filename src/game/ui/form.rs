//! Dialogs with fields. Each opens with its first field selected, accepts on Enter and closes on Esc.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Context, Key, RichText, Ui};

use super::button::Button;
use super::dialog::{Reply, dialog};
use super::palette::Palette;
use super::size::{gap, text};
use super::typeset::Typeset;

const FIELD_PADDING: f32 = 7.0;

/// A dialog that ends in a button called `verb`, and Cancel. `fields` says whether it can be accepted.
pub fn form(
    ctx: &Context,
    heading: &str,
    width: f32,
    verb: &str,
    fields: impl FnOnce(&mut Ui) -> bool,
) -> Option<Reply<()>> {
    let (is_entered, mut reply) = (is_entered(ctx), None);
    let escaped = dialog(ctx, heading, width, |ui| {
        let is_complete = fields(ui);
        ui.add_space(gap::GROUP);
        ui.columns(2, |columns| {
            let accept = Button::new(verb).key("Enter").primary().enabled(is_complete).first();
            if accept.show(&mut columns[0]).clicked() || is_entered && is_complete {
                reply = Some(Reply::Chose(()));
            }
            if Button::new("Cancel").key("Esc").show(&mut columns[1]).clicked() {
                reply = Some(Reply::Refused);
            }
        });
    });
    reply.or(escaped.then_some(Reply::Refused))
}

/// Whether Enter was pressed in a field. Ask before the field is shown, as it gives up the focus then.
pub fn is_entered(ctx: &Context) -> bool {
    ctx.text_edit_focused() && ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A line of text under its caption.
#[must_use = "call `show`"]
pub struct Field<'a> {
    label: &'a str,
    text: &'a mut String,
    remark: Remark<'a>,
    is_first: bool,
}

enum Remark<'a> {
    None,
    /// How many characters players see.
    Length(usize),
    Fault(&'a str),
}

impl<'a> Field<'a> {
    pub fn new(label: &'a str, text: &'a mut String) -> Self {
        Self { label, text, remark: Remark::None, is_first: false }
    }

    /// Takes the keyboard while nothing else has it.
    pub fn first(self) -> Self {
        Self { is_first: true, ..self }
    }

    /// A longer text is kept whole, so this only warns. It starts to count when the end is near.
    pub fn shown_up_to(self, characters: usize) -> Self {
        Self { remark: Remark::Length(characters), ..self }
    }

    pub fn fault(self, fault: Option<&'a str>) -> Self {
        Self { remark: fault.map_or(Remark::None, Remark::Fault), ..self }
    }

    /// Returns whether the text changed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let remark = self.remark(ui);
        let (caption, _) =
            egui::Sides::new().show(ui, |ui| ui.label(self.label.dim()), |ui| ui.label(remark));
        let length = self.text.chars().count();
        let mut field =
            egui::TextEdit::singleline(self.text).margin(FIELD_PADDING).desired_width(f32::INFINITY).show(ui);
        let response = egui::Response::clone(&field.response).labelled_by(caption.id);
        let is_tabbed_to = response.gained_focus() && !response.contains_pointer();
        let is_idle = self.is_first && ui.memory(|memory| memory.focused().is_none());
        if is_idle || is_tabbed_to {
            response.request_focus();
            field.state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(length))));
            field.state.store(ui.ctx(), response.id);
        }
        response.changed()
    }

    fn remark(&self, ui: &Ui) -> RichText {
        let warning = |words: &str| words.bold(text::NOTE).color(Palette::of(ui.ctx()).accent);
        match (&self.remark, self.text.chars().count()) {
            (Remark::Fault(fault), _) => warning(fault),
            (&Remark::Length(shown), length) if length > shown => {
                warning(&format!("{length} characters: players see only the first {shown}"))
            }
            (&Remark::Length(shown), length) if length * 4 >= shown * 3 => {
                format!("{length} of {shown}").dim().size(text::NOTE)
            }
            (Remark::None | Remark::Length(_), _) => RichText::default(),
        }
    }
}
