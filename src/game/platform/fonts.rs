//! Searching the fonts that are installed on the computer.

use bevy::prelude::*;
use bevy_egui::egui::FontData;
use fontdb::{Database, FaceInfo};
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
        let mut missing = self.0;
        let mut database = Database::new();
        database.load_system_fonts();
        // macOS has a font of placeholders, which claims to have every character.
        let mut faces: Vec<&FaceInfo> =
            database.faces().filter(|face| !face.post_script_name.contains("LastResort")).collect();
        faces.sort_by_cached_key(|face| face_sort_key(face));
        let mut found = Vec::new();
        for face in faces {
            let font = database.with_face_data(face.id, |bytes, index| {
                remove_supported_characters(&mut missing, bytes, index)
                    .then(|| FontData { index, ..FontData::from_owned(bytes.to_vec()) })
            });
            found.extend(font.flatten().map(|font| (face.post_script_name.clone(), font)));
            if missing.is_empty() {
                break;
            }
        }
        FoundFonts(found)
    }
}

/// Returns the sort key of a font face. The faces that look most like the game's own font come first:
/// upright, of regular weight and without serifs.
fn face_sort_key(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.clone();
    let weight = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
    (face.style != fontdb::Style::Normal, weight, face.monospaced, !name.contains("Sans"), name)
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
