//! The game's fonts and styles of text.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, FontFamily, FontId, RichText};

use super::sizes::text;

/// Returns the bold form of the ordinary font.
pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Returns the font for titles.
pub fn serif_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

/// Returns `words` as text that wraps at `width`, and is cut short with "…" after `max_rows` rows.
pub fn text_in_rows(words: String, font: FontId, colour: Color32, width: f32, max_rows: usize) -> LayoutJob {
    let mut job = LayoutJob::simple(words, font, colour, width);
    job.wrap.max_rows = max_rows;
    // A single row shows more of the text if it may end within a word.
    job.wrap.break_anywhere = max_rows == 1;
    job
}

/// Adds the styles to every string, as in `ui.label("Par".caption())`.
pub trait TextStyleExt: Into<String> {
    /// Styles this as ordinary text.
    fn body(self) -> RichText {
        RichText::new(self)
    }

    /// Styles this as less important text, which is smaller and fainter.
    fn dim(self) -> RichText {
        RichText::new(self).size(text::DETAIL).weak()
    }

    /// Styles this as bold text of the given font size.
    fn bold(self, size: f32) -> RichText {
        RichText::new(self).font(bold_font(size))
    }

    /// Styles this as the name of a level or a screen.
    fn title(self, size: f32) -> RichText {
        RichText::new(self).font(serif_font(size))
    }

    /// Styles this as a small label in capitals, to go above a group.
    fn caption(self) -> RichText {
        self.into().to_uppercase().bold(text::SMALL).weak()
    }
}

impl<T: Into<String>> TextStyleExt for T {}
