//! Reads the fonts that are installed on the computer.

use bevy_egui::egui::FontData;
use fontdb::{Database, FaceInfo};

use crate::game::platform::remove_supported_characters;

/// Returns installed fonts that can draw the `missing` characters, each with its name.
pub fn find_fonts(mut missing: Vec<char>) -> Vec<(String, FontData)> {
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
    found
}

/// Returns the sort key of a font face. The faces that look most like the game's own font come first:
/// upright, of regular weight and without serifs.
fn face_sort_key(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.clone();
    let weight = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
    (face.style != fontdb::Style::Normal, weight, face.monospaced, !name.contains("Sans"), name)
}
