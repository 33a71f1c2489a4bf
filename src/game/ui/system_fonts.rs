//! The system's fonts, for letters that the game's own do not have.
//!
//! They are large, so one is loaded only once some text on the screen needs it.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontFamily, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};
use fontdb::{Database, FaceInfo};
use skrifa::{FontRef, MetadataProvider};

use crate::game::platform::{Job, JobPriority};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Font search"), FontSearch::default()));
    app.add_systems(
        PostUpdate,
        (collect_new_characters, load_missing_fonts)
            .chain()
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

#[derive(Component, Default)]
struct FontSearch {
    /// Each letter is looked for once, whether or not it is found.
    seen: HashSet<char>,
    pending: Vec<char>,
}

#[derive(Component)]
struct FoundFonts(Vec<(String, FontData)>);

fn collect_new_characters(output: Single<&EguiFullOutput>, mut search: Single<&mut FontSearch>) {
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        search.collect_characters(&clipped.shape);
    }
}

impl FontSearch {
    fn collect_characters(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.collect_characters(shape);
                }
            }
            Shape::Text(text) => {
                let letters = text.galley.text().chars().filter(|letter| !letter.is_ascii());
                self.pending.extend(letters.filter(|&letter| self.seen.insert(letter)));
            }
            _ => {}
        }
    }
}

type NotSearching = Without<Job<FoundFonts>>;

fn load_missing_fonts(
    mut context: Single<&mut EguiContext>,
    search: Single<(Entity, &mut FontSearch, Option<&FoundFonts>), NotSearching>,
    mut commands: Commands,
) {
    let ctx = context.get_mut();
    let (entity, mut search, found) = search.into_inner();
    if let Some(FoundFonts(fonts)) = found {
        for (name, font) in fonts {
            add_font(ctx, name, font);
        }
        commands.entity(entity).remove::<FoundFonts>();
        // The next search waits for the next pass, by when these fonts count as loaded.
        ctx.request_repaint();
    } else if !search.pending.is_empty() {
        let mut missing = std::mem::take(&mut search.pending);
        ctx.fonts(|fonts| {
            let fonts = fonts.definitions();
            for font in fonts.families[&FontFamily::Proportional].iter().map(|name| &fonts.font_data[name]) {
                remove_supported_characters(&mut missing, &font.font, font.index);
            }
        });
        if !missing.is_empty() {
            commands.entity(entity).insert(Job::from_closure(JobPriority::Foreground, |_| {
                FoundFonts(system_fonts_for(missing))
            }));
        }
    }
}

fn add_font(ctx: &egui::Context, name: &str, font: &FontData) {
    let families = ctx.fonts(|fonts| fonts.families());
    let last_resort = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    ctx.add_font(FontInsert::new(name, font.clone(), families.into_iter().map(last_resort).collect()));
}

fn system_fonts_for(mut missing: Vec<char>) -> Vec<(String, FontData)> {
    let mut database = Database::new();
    database.load_system_fonts();
    // macOS has a font of placeholders, which claims every letter.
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

/// Sorts first the faces that look most like the game's own: upright, regular and without serifs.
fn face_sort_key(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.clone();
    let weight = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
    (face.style != fontdb::Style::Normal, weight, face.monospaced, !name.contains("Sans"), name)
}

/// Takes from `letters` those that a font can draw, and says whether there were any. egui draws
/// only outlines, so a font of coloured bitmaps has none.
fn remove_supported_characters(letters: &mut Vec<char>, font: &[u8], index: u32) -> bool {
    let Ok(font) = FontRef::from_index(font, index) else { return false };
    let (glyphs, outlines, before) = (font.charmap(), font.outline_glyphs(), letters.len());
    letters.retain(|&letter| glyphs.map(letter).and_then(|glyph| outlines.get(glyph)).is_none());
    letters.len() < before
}
