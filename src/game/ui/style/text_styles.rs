//! The game's styles of text.

use bevy_egui::egui::{FontFamily, FontId, RichText};

use crate::game::ui::style::sizes::text;

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn serif_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("serif".into()))
}

pub trait TextStyleExt: Into<String> {
    fn body(self) -> RichText {
        RichText::new(self)
    }

    fn dim(self) -> RichText {
        RichText::new(self).size(text::DETAIL).weak()
    }

    fn bold(self, size: f32) -> RichText {
        RichText::new(self).font(bold_font(size))
    }

    /// The name of a level or a screen.
    fn title(self, size: f32) -> RichText {
        RichText::new(self).font(serif_font(size))
    }

    /// A small label above a group.
    fn caption(self) -> RichText {
        self.into().to_uppercase().bold(text::SMALL).weak()
    }
}

impl<T: Into<String>> TextStyleExt for T {}
