//! Rows of stars.

use std::f32::consts::PI;

use bevy_egui::egui::{Painter, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::game::ui::images::illustration::{Illustration, UiImage};
use crate::text::count_with_noun;

/// From one star to the next, in sides of a star.
const STAR_SPACING: f32 = 1.1;
/// How much higher the middle one of a reward is, and how much a star swells as it arrives.
const MIDDLE_STAR_RISE: f32 = 0.16;
const ANIMATION_OVERSHOOT: f32 = 0.55;

/// Three stars from `corner`, of which `earned` are filled.
pub fn paint_stars(painter: &Painter, corner: Pos2, side: f32, earned: usize) {
    for place in 0..3 {
        let square =
            Rect::from_min_size(corner + vec2(place as f32 * side * STAR_SPACING, 0.0), Vec2::splat(side));
        if place < earned { UiImage::Star } else { UiImage::EmptyStar }.paint(painter, square);
    }
}

/// Large stars in the middle of a row, which arrive one by one as `done` goes from 0 to 1.
pub fn animated_stars_ui(ui: &mut Ui, side: f32, earned: usize, done: f32) {
    let (row, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), side * (1.0 + MIDDLE_STAR_RISE)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, count_with_noun(earned, "star")));
    for (place, offset) in
        [vec2(-STAR_SPACING, MIDDLE_STAR_RISE), Vec2::ZERO, vec2(STAR_SPACING, MIDDLE_STAR_RISE)]
            .into_iter()
            .enumerate()
    {
        let square =
            Rect::from_center_size(row.center_top() + (offset + Vec2::DOWN / 2.0) * side, Vec2::splat(side));
        let arrived = (done * 3.0 - place as f32).clamp(0.0, 1.0);
        UiImage::EmptyStar.paint(ui.painter(), square);
        if place < earned {
            UiImage::Star.paint_scaled(
                ui.painter(),
                square,
                arrived + ANIMATION_OVERSHOOT * (PI * arrived).sin(),
            );
        }
    }
}
