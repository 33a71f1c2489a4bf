//! Adding the system's fonts to egui, for characters that the game's own fonts do not have.
//!
//! System fonts are large, so one is loaded only once some text on the screen needs it.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_egui::egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use bevy_egui::egui::{self, FontData, FontFamily, Shape};
use bevy_egui::{EguiContext, EguiFullOutput, EguiPostUpdateSet};

use crate::game::platform::{FindSystemFonts, FoundFonts, Job, JobPriority, remove_supported_characters};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Font search"), FontSearch::default()));
    let systems = (collect_new_characters, load_missing_fonts).chain().after(EguiPostUpdateSet::EndPass);
    app.add_systems(PostUpdate, systems.before(EguiPostUpdateSet::ProcessOutput));
}

/// The characters outside ASCII that have been on the screen.
#[derive(Component, Default)]
struct FontSearch {
    /// All of them. A font is looked for only once for each, whether or not one is found.
    seen: HashSet<char>,
    /// Those for which no font has been looked for yet.
    pending: Vec<char>,
}

/// Records the new characters in all the text that egui has drawn in this frame.
fn collect_new_characters(output: Single<&EguiFullOutput>, mut search: Single<&mut FontSearch>) {
    for clipped in output.0.iter().flat_map(|output| &output.shapes) {
        search.collect_characters(&clipped.shape);
    }
}

impl FontSearch {
    fn collect_characters(&mut self, shape: &Shape) {
        match shape {
            Shape::Vec(shapes) => shapes.iter().for_each(|shape| self.collect_characters(shape)),
            Shape::Text(text) => {
                let characters = text.galley.text().chars().filter(|c| !c.is_ascii());
                self.pending.extend(characters.filter(|&c| self.seen.insert(c)));
            }
            _ => {}
        }
    }
}

/// A query filter that matches the [`FontSearch`] entity only while no search for fonts is running on it.
type NotSearching = Without<Job<FoundFonts>>;

/// Adds the fonts that a search has found, or else starts a search for the pending characters.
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
        // egui loads these fonts in its next pass. The next search has to wait for that.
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
            commands
                .entity(entity)
                .insert(Job::with_files(JobPriority::Foreground, FindSystemFonts(missing)));
        }
    }
}

/// Adds `font` to every font family, as the last font to try.
fn add_font(ctx: &egui::Context, name: &str, font: &FontData) {
    let families = ctx.fonts(|fonts| fonts.families());
    let last_resort = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
    ctx.add_font(FontInsert::new(name, font.clone(), families.into_iter().map(last_resort).collect()));
}
