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

use crate::game::platform::{Job, Urgency};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Font search"), Search::default()));
    app.add_systems(
        PostUpdate,
        (note_missing_letters, find_fonts)
            .chain()
            .after(EguiPostUpdateSet::EndPass)
            .before(EguiPostUpdateSet::ProcessOutput),
    );
}

#[derive(Component, Default)]
struct Search {
    /// Each letter is looked for once, whether or not it is found.
    met: HashSet<char>,
    wanted: Vec<char>,
}

#[derive(Component)]
struct Found(Vec<(String, FontData)>);

fn note_missing_letters(output: Single<&EguiFullOutput>, mut search: Single<&mut Search>) {
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        search.read(&clipped.shape);
    }
}

impl Search {
    fn read(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.read(shape);
                }
            }
            Shape::Text(text) => {
                let letters = text.galley.text().chars().filter(|letter| !letter.is_ascii());
                self.wanted.extend(letters.filter(|&letter| self.met.insert(letter)));
            }
            _ => {}
        }
    }
}

type NotSearching = Without<Job<Found>>;

fn find_fonts(
    mut context: Single<&mut EguiContext>,
    search: Single<(Entity, &mut Search, Option<&Found>), NotSearching>,
    mut commands: Commands,
) {
    let ctx = context.get_mut();
    let (entity, mut search, found) = search.into_inner();
    if let Some(Found(fonts)) = found {
        for (name, font) in fonts {
            add_font(ctx, name, font);
        }
        commands.entity(entity).remove::<Found>();
        // The next search waits for the next pass, by when these fonts count as loaded.
        ctx.request_repaint();
    } else if !search.wanted.is_empty() {
        let mut missing = std::mem::take(&mut search.wanted);
        ctx.fonts(|fonts| {
            let fonts = fonts.definitions();
            for font in fonts.families[&FontFamily::Proportional].iter().map(|name| &fonts.font_data[name]) {
                strike_off(&mut missing, &font.font, font.index);
            }
        });
        if !missing.is_empty() {
            commands.entity(entity).insert(Job::new(Urgency::Awaited, |_| Found(system_fonts_for(missing))));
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
    faces.sort_by_cached_key(|face| unlikeness(face));
    let mut found = Vec::new();
    for face in faces {
        let font = database.with_face_data(face.id, |bytes, index| {
            strike_off(&mut missing, bytes, index)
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
fn unlikeness(face: &FaceInfo) -> impl Ord + use<> {
    let name = face.post_script_name.clone();
    let weight = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
    (face.style != fontdb::Style::Normal, weight, face.monospaced, !name.contains("Sans"), name)
}

/// Takes from `letters` those that a font can draw, and says whether there were any. egui draws
/// only outlines, so a font of coloured bitmaps has none.
fn strike_off(letters: &mut Vec<char>, font: &[u8], index: u32) -> bool {
    let Ok(font) = FontRef::from_index(font, index) else { return false };
    let (glyphs, outlines, before) = (font.charmap(), font.outline_glyphs(), letters.len());
    letters.retain(|&letter| glyphs.map(letter).and_then(|glyph| outlines.get(glyph)).is_none());
    letters.len() < before
}
