//! A field for text, with a label above it and a note beside the label.

use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Context, Key, RichText, ScrollArea, TextEdit, TextStyle, Ui};

use crate::game::ui::{Palette, TextStyleExt, for_phone, text};

const FIELD_PADDING: f32 = 7.0;
const PHONE_FIELD_PADDING: f32 = 13.0;

/// Returns the space between the edge of a field and its text. On a phone it makes the field high enough for
/// a finger.
pub fn field_padding(ui: &Ui) -> f32 {
    for_phone(ui, PHONE_FIELD_PADDING, FIELD_PADDING)
}

/// Returns whether Enter was pressed in a text field.
///
/// Call it before the field is shown, because a field gives up the focus when it sees that key.
pub fn is_enter_pressed_in_field(ctx: &Context) -> bool {
    ctx.text_edit_focused() && ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A field for text. Its whole text is selected when Tab leads to it, and when it takes the focus as its
/// dialog opens.
#[must_use = "call `show`"]
pub struct TextField<'a> {
    label: &'a str,
    text: &'a mut String,
    max_shown_chars: Option<usize>,
    error: Option<&'a str>,
    has_default_focus: bool,
    line_count: usize,
}

impl<'a> TextField<'a> {
    /// Creates a field that edits `text`.
    pub fn new(label: &'a str, text: &'a mut String) -> Self {
        Self { label, text, max_shown_chars: None, error: None, has_default_focus: false, line_count: 1 }
    }

    /// Makes the field take the keyboard focus whenever nothing else has it.
    pub fn default_focus(self) -> Self {
        Self { has_default_focus: true, ..self }
    }

    /// Makes the field a box of this many lines, in which a long text wraps. Enter starts no new line,
    /// because players see the text as one paragraph.
    pub fn lines(self, line_count: usize) -> Self {
        Self { line_count, ..self }
    }

    /// Sets how many characters of the text players will see. The field shows a count once the text has three
    /// quarters of `max` characters, and a warning once it has more than `max`. A longer text is still kept
    /// whole.
    pub fn max_shown_chars(self, max: usize) -> Self {
        Self { max_shown_chars: Some(max), ..self }
    }

    /// Sets the error to show above the field, if any. It takes the place of the count of characters.
    pub fn error(self, error: Option<&'a str>) -> Self {
        Self { error, ..self }
    }

    /// Adds the field to `ui`, and returns whether its text changed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let note = self.note_text(ui);
        let (label, _) = egui::Sides::new().shrink_left().wrap().show(
            ui,
            |ui| ui.label(self.label.dim()),
            |ui| ui.label(note),
        );
        let whole_text = CCursorRange::two(CCursor::new(0), CCursor::new(self.text.chars().count()));
        let show = |edit: TextEdit, ui: &mut Ui| {
            edit.margin(field_padding(ui)).desired_width(f32::INFINITY).show(ui)
        };
        let mut field = if self.line_count == 1 {
            show(TextEdit::singleline(self.text), ui)
        } else {
            let edit = TextEdit::multiline(self.text).desired_rows(self.line_count).return_key(None);
            let height =
                self.line_count as f32 * ui.text_style_height(&TextStyle::Body) + 2.0 * field_padding(ui);
            let scroll_area = ScrollArea::vertical().id_salt(self.label).min_scrolled_height(height);
            scroll_area.max_height(height).show(ui, |ui| show(edit, ui)).inner
        };
        let response = egui::Response::clone(&field.response).labelled_by(label.id);
        let is_tabbed_to = response.gained_focus() && !response.contains_pointer();
        let takes_free_focus = self.has_default_focus && ui.memory(|memory| memory.focused().is_none());
        if takes_free_focus {
            response.request_focus();
        }
        // A click on a button frees the focus too. Selecting the text then would let one key replace it.
        if is_first_focus(&response) && takes_free_focus || is_tabbed_to {
            field.state.cursor.set_char_range(Some(whole_text));
            field.state.store(ui.ctx(), response.id);
        }
        response.changed()
    }

    /// Returns the note beside the label: the error, a warning or count about the length, or an empty text.
    fn note_text(&self, ui: &Ui) -> RichText {
        let warning = |message: &str| message.bold(text::NOTE).color(Palette::of(ui.ctx()).accent);
        match (self.error, self.max_shown_chars, self.text.chars().count()) {
            (Some(error), ..) => warning(error),
            (_, Some(max), length) if length > max => {
                warning(&format!("{length} characters: players see only the first {max}"))
            }
            (_, Some(max), length) if length * 4 >= max * 3 => {
                format!("{length} of {max}").dim().size(text::NOTE)
            }
            _ => RichText::default(),
        }
    }
}

/// Returns whether `field` has had no focus in the earlier passes since it appeared. Call it in every pass.
fn is_first_focus(field: &egui::Response) -> bool {
    let (ctx, key) = (&field.ctx, field.id.with("last pass since focus"));
    let pass = ctx.cumulative_pass_nr();
    let had_focus = ctx.data(|data| data.get_temp::<u64>(key)).is_some_and(|last| last + 1 == pass);
    if had_focus || field.has_focus() && field.enabled() {
        ctx.data_mut(|data| data.insert_temp(key, pass));
    }
    !had_focus
}
