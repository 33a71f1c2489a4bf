//! The row of three stars that shows how well a level was played.

use std::f32::consts::PI;

use bevy_egui::egui::{Painter, Pos2, Rect, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use crate::game::ui::{Illustration, UiImage};
use crate::text::count_with_noun;

/// The distance from the centre of one star to the next, in star widths.
const STAR_SPACING: f32 = 1.1;
/// How much higher the middle star of an animated row is than the others, in star widths.
const MIDDLE_STAR_RISE: f32 = 0.16;
/// How much is added to the scale of a star halfway through its animation, so that it is briefly larger than
/// its final size.
const ANIMATION_OVERSHOOT: f32 = 0.55;

/// Paints three stars, each `side` points wide, of which the first `earned` are filled.
pub fn paint_stars(painter: &Painter, top_left: Pos2, side: f32, earned: usize) {
    for index in 0..3 {
        let corner = top_left + vec2(index as f32 * side * STAR_SPACING, 0.0);
        let image = if index < earned { UiImage::Star } else { UiImage::EmptyStar };
        image.paint(painter, Rect::from_min_size(corner, Vec2::splat(side)));
    }
}

/// Shows three stars in the middle of a row. The first `earned` are filled one after another as
/// `progress` goes from 0 to 1.
pub fn animated_stars_ui(ui: &mut Ui, side: f32, earned: usize, progress: f32) {
    let size = vec2(ui.available_width(), side * (1.0 + MIDDLE_STAR_RISE));
    let (row, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, count_with_noun(earned, "star")));
    let offsets = [vec2(-STAR_SPACING, MIDDLE_STAR_RISE), Vec2::ZERO, vec2(STAR_SPACING, MIDDLE_STAR_RISE)];
    for (index, offset) in offsets.into_iter().enumerate() {
        let centre = row.center_top() + (offset + Vec2::DOWN / 2.0) * side;
        let square = Rect::from_center_size(centre, Vec2::splat(side));
        UiImage::EmptyStar.paint(ui.painter(), square);
        if index < earned {
            let star_progress = (progress * 3.0 - index as f32).clamp(0.0, 1.0);
            let scale = star_progress + ANIMATION_OVERSHOOT * (PI * star_progress).sin();
            UiImage::Star.paint_scaled(ui.painter(), square, scale);
        }
    }
}
