//! Sets up egui with the game's fonts, colours, spacing and scale.

use std::sync::Arc;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::egui::{self, FontData, FontFamily, FontId, FontTweak, TextStyle, epaint};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPreUpdateSet};

use super::sizes::MIN_DESKTOP_SIZE;
use crate::game::platform::Preferences;
use crate::game::ui::{Contrast, Palette, bold_font, gap, serif_font, text};

/// The least factor by which the layouts for desktops are scaled to fit. A smaller window gets those for
/// phones.
const MIN_DESKTOP_SCALE: f32 = 0.85;
/// The smallest sizes that the layouts for phones fit in. A browser's own bars take a part of the screen.
const MIN_UPRIGHT_PHONE_SIZE: Vec2 = Vec2::new(360.0, 500.0);
const MIN_SIDEWAYS_PHONE_SIZE: Vec2 = Vec2::new(560.0, 280.0);
/// The size of window above which the interface grows with the window, in logical pixels.
const BASE_LAYOUT_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// The lower limit of the user's scale, which is the size of the interface that is chosen in the settings. It
/// is a factor.
const MIN_SCALE: f32 = 0.5;
/// How far the pointer may move between the press and the release of a click, in points.
const MAX_CLICK_DISTANCE: f32 = 14.0;
const BUTTON_PADDING: egui::Vec2 = egui::vec2(9.0, 4.0);
/// The weight of ordinary text. Inter is a variable font, so one file gives both weights.
const REGULAR_WEIGHT: f32 = 420.0;
const BOLD_WEIGHT: f32 = 650.0;

pub fn plugin(app: &mut App) {
    let system = apply_theme.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput);
    app.add_systems(PreUpdate, system);
    // `PostProcessOutput` writes new letters to egui's font texture. The asset event for that change must be
    // sent in the same frame. Otherwise the renderer draws them from the old texture, where they are blank.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

/// Returns the factor by which the interface grows in a large window, before the user's scale is applied.
fn automatic_scale(window_size: Vec2) -> f32 {
    (window_size / BASE_LAYOUT_SIZE).min_element().max(1.0)
}

/// Returns the largest factor that the user's scale can have while every screen still fits in the window.
pub fn max_user_scale(window_size: Vec2) -> f32 {
    let scale_to_fit = |layout_size: Vec2| (window_size / layout_size).min_element();
    let scale = match scale_to_fit(MIN_DESKTOP_SIZE) {
        scale if scale >= MIN_DESKTOP_SCALE => scale / automatic_scale(window_size),
        _ if window_size.x <= window_size.y => scale_to_fit(MIN_UPRIGHT_PHONE_SIZE),
        _ => scale_to_fit(MIN_SIDEWAYS_PHONE_SIZE),
    };
    scale.max(MIN_SCALE)
}

/// Updates the scale and the colours to match the window's size and the settings.
fn apply_theme(
    mut contexts: EguiContexts,
    preferences: Res<Preferences>,
    window: Single<&Window>,
    mut clear_colour: ResMut<ClearColor>,
    mut applied_contrast: Local<Option<Contrast>>,
) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let chosen_scale = f32::from(preferences.scale_percent) / 100.0;
    let user_scale = chosen_scale.clamp(MIN_SCALE, max_user_scale(window.size()));
    ctx.set_zoom_factor(automatic_scale(window.size()) * user_scale);

    if applied_contrast.is_none() {
        install_theme(ctx);
    }
    let contrast = Contrast::from_settings(&preferences);
    if *applied_contrast != Some(contrast) {
        *applied_contrast = Some(contrast);
        contrast.make_current(ctx);
        let palette = Palette::of(ctx);
        ctx.all_styles_mut(|style| palette.apply_to_visuals(&mut style.visuals));
        clear_colour.0 = Srgba::from_u8_array(palette.backdrop.to_array()).into();
    }
}

/// Applies the parts of the theme that never change: fonts, spacing and input options.
pub fn install_theme(ctx: &egui::Context) {
    ctx.set_fonts(font_definitions());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow or unsteady press is a click too. The game has no use for long presses.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = MAX_CLICK_DISTANCE;
    });
    ctx.all_styles_mut(|style| {
        style.text_styles.insert(TextStyle::Body, FontId::proportional(text::BODY));
        style.text_styles.insert(TextStyle::Button, FontId::proportional(text::BODY));
        style.text_styles.insert(TextStyle::Small, FontId::proportional(text::SMALL));
        style.text_styles.insert(TextStyle::Heading, bold_font(text::HEADING));
        style.spacing.item_spacing = egui::vec2(gap::WIDE, gap::MEDIUM);
        style.spacing.button_padding = BUTTON_PADDING;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        // Fades and a blinking caret would need frames all the time, and the app should run none while
        // nothing happens.
        style.animation_time = 0.0;
        style.visuals.text_cursor.blink = false;
    });
}

/// Returns the game's three font families. Each falls back on egui's own fonts for characters that it lacks.
fn font_definitions() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let egui_fonts = fonts.families[&FontFamily::Proportional].clone();
    let inter = |weight: f32| {
        let coords = epaint::text::VariationCoords::new([(b"wght", weight)]);
        FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(FontTweak { coords, ..default() })
    };
    let mut add_family = |family, name: &str, data, fallbacks: &[String]| {
        let names = [&[name.to_owned()], fallbacks].concat();
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, names.clone());
        names
    };
    add_family(FontFamily::Proportional, "Inter", inter(REGULAR_WEIGHT), &egui_fonts);
    let bold_fonts = add_family(bold_font(1.0).family, "Inter Bold", inter(BOLD_WEIGHT), &egui_fonts);
    let serif = FontData::from_static(dejavu::serif_condensed::bold());
    add_family(serif_font(1.0).family, "DejaVu Serif", serif, &bold_fonts);
    fonts
}
