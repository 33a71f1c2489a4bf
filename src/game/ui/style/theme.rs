//! Dresses egui in the game's fonts, colours and scale.

use std::sync::Arc;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::{self, FontData, FontFamily, FontId, FontTweak, TextStyle, epaint};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPreUpdateSet};

use crate::game::platform::Preferences;
use crate::game::ui::style::palette::{Contrast, Palette};
use crate::game::ui::style::sizes::{gap, text};
use crate::game::ui::style::text_styles::{bold_font, serif_font};

/// The least room, in points, that every screen is laid out for.
const MIN_LAYOUT_SIZE: Vec2 = Vec2::new(800.0, 570.0);
/// In a larger window than this, everything grows with it.
const BASE_LAYOUT_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const MIN_SCALE: f32 = 0.5;
/// How far the mouse may move in a click.
const MAX_CLICK_DISTANCE: f32 = 14.0;
const BUTTON_PADDING: egui::Vec2 = egui::vec2(9.0, 4.0);
/// Weights of the typeface.
const REGULAR_WEIGHT: f32 = 420.0;
const BOLD_WEIGHT: f32 = 650.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        apply_theme.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
    );
    // New letters are written to egui's font texture here. Unless that is announced in the same
    // frame, the renderer draws them from the old texture, where they are blank.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn automatic_scale(window: Vec2) -> f32 {
    (window / BASE_LAYOUT_SIZE).min_element().max(1.0)
}

/// The most that the user's own scale can be in a window, as a factor.
pub fn max_user_scale(window: Vec2) -> f32 {
    ((window / MIN_LAYOUT_SIZE).min_element() / automatic_scale(window)).max(MIN_SCALE)
}

fn apply_theme(
    mut contexts: EguiContexts,
    preferences: Res<Preferences>,
    window: Single<&Window>,
    mut clear: ResMut<ClearColor>,
    mut applied: Local<Option<Contrast>>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let chosen = f32::from(preferences.scale_percent) / 100.0;
    ctx.set_zoom_factor(
        automatic_scale(window.size()) * chosen.clamp(MIN_SCALE, max_user_scale(window.size())),
    );

    let contrast = Contrast::from_settings(&preferences);
    if applied.is_none() {
        install_theme(ctx);
    }
    if *applied != Some(contrast) {
        apply_palette(ctx, contrast);
        let [red, green, blue, _] = Palette::of(ctx).backdrop.to_array();
        clear.0 = Color::srgb_u8(red, green, blue);
        *applied = Some(contrast);
    }
}

pub fn install_theme(ctx: &egui::Context) {
    ctx.set_fonts(font_definitions());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow or unsteady press is a click too. Nothing here has a use for a long one.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = MAX_CLICK_DISTANCE;
    });
    ctx.all_styles_mut(|style| {
        for (kind, size) in
            [(TextStyle::Body, text::BODY), (TextStyle::Button, text::BODY), (TextStyle::Small, text::SMALL)]
        {
            style.text_styles.insert(kind, FontId::proportional(size));
        }
        style.text_styles.insert(TextStyle::Heading, bold_font(text::HEADING));
        style.spacing.item_spacing = egui::vec2(gap::WIDE, gap::MEDIUM);
        style.spacing.button_padding = BUTTON_PADDING;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        // Fades and a blinking caret would keep the app awake.
        style.animation_time = 0.0;
        style.visuals.text_cursor.blink = false;
    });
}

fn apply_palette(ctx: &egui::Context, contrast: Contrast) {
    contrast.make_current(ctx);
    let palette = Palette::of(ctx);
    ctx.all_styles_mut(|style| palette.apply_to_visuals(&mut style.visuals));
}

fn font_definitions() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, family, weight) in [
        ("Inter", FontFamily::Proportional, REGULAR_WEIGHT),
        ("Inter Bold", bold_font(1.0).family, BOLD_WEIGHT),
    ] {
        let tweak =
            FontTweak { coords: epaint::text::VariationCoords::new([(b"wght", weight)]), ..default() };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    let name = "DejaVu Serif".to_owned();
    fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(dejavu::serif_condensed::bold())));
    let rest = fonts.families[&bold_font(1.0).family].clone();
    fonts.families.insert(serif_font(1.0).family, [vec![name], rest].concat());
    fonts
}
