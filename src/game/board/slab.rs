//! The solid edge of a board: its rim, the side below that, and its shadow.

use bevy_egui::egui::{Color32, Painter, Rect, StrokeKind, vec2};

use super::lens::{FRAME, THICKNESS};
use crate::art::Land;
use crate::game::ui::{Contrast, Palette, Translucent};

const INNER_RADIUS: f32 = 7.0;
/// How far each band of the shadow reaches, in points.
const SHADOW: [f32; 3] = [3.0, 7.0, 12.0];
const SHADE: f32 = 0.1;

/// egui paints over the sprites, so each layer is a ring that leaves `window` clear.
pub(super) fn paint_slab(painter: &Painter, window: Rect, land: Land) {
    let palette = Palette::of(painter.ctx());
    let [top, side] = match Contrast::of(painter.ctx()) {
        Contrast::Normal => land.materials().slab.map(Color32::from),
        Contrast::High => [palette.hovered, palette.button],
    };
    let (rim, radius) = (window.expand(FRAME), FRAME + INNER_RADIUS);
    let foot = rim.translate(vec2(0.0, THICKNESS));
    for reach in SHADOW {
        let body = rim.union(foot).with_min_y(rim.top() + reach);
        painter.rect_stroke(body, radius, (reach, Color32::BLACK.opacity(SHADE)), StrokeKind::Outside);
    }
    let below = painter.with_clip_rect(Rect::everything_below(window.bottom() - INNER_RADIUS));
    below.rect_stroke(foot, radius, (FRAME, side), StrokeKind::Inside);
    painter.rect_stroke(rim, radius, (FRAME, top), StrokeKind::Inside);
}
