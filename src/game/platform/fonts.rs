//! Finding fonts for characters that the game's own fonts do not have.

use bevy::prelude::*;
use bevy_egui::egui::FontData;
use skrifa::{FontRef, MetadataProvider};

use super::{FileContext, FileRequest};

/// A request for installed fonts that can draw these characters.
pub struct FindSystemFonts(pub Vec<char>);

/// The fonts that [`FindSystemFonts`] found, each with its name.
#[derive(Component)]
pub struct FoundFonts(pub Vec<(String, FontData)>);

impl FileRequest for FindSystemFonts {
    type Output = FoundFonts;

    fn run(self, _: &FileContext) -> FoundFonts {
        FoundFonts(super::system::find_fonts(self.0))
    }
}

/// Removes from `characters` those that a font can draw, and returns whether any were removed. `font` is the
/// bytes of a font file, and `index` chooses a face in that file.
///
/// egui draws only outlines, so a font of coloured bitmaps counts as having no characters.
pub fn remove_supported_characters(characters: &mut Vec<char>, font: &[u8], index: u32) -> bool {
    let Ok(font) = FontRef::from_index(font, index) else { return false };
    let (glyphs, outlines, before) = (font.charmap(), font.outline_glyphs(), characters.len());
    characters.retain(|&c| glyphs.map(c).and_then(|glyph| outlines.get(glyph)).is_none());
    characters.len() < before
}
