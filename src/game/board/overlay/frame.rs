//! The solid edge of a board: its rim, the side below that, and its shadow.

use bevy_egui::egui::{Color32, Painter, Rect, StrokeKind, vec2};

use crate::art::Land;
use crate::game::board::viewport::{FRAME_SIDE_HEIGHT, FRAME_WIDTH};
use crate::game::ui::{Contrast, OpacityExt, Palette};

const INNER_RADIUS: f32 = 7.0;
/// How far each band of the shadow reaches, in points.
const SHADOW_WIDTHS: [f32; 3] = [3.0, 7.0, 12.0];
const SHADOW_OPACITY: f32 = 0.1;

/// egui paints over the sprites, so each layer is a ring that leaves `window` clear.
pub fn paint_frame(painter: &Painter, window: Rect, land: Land) {
    let palette = Palette::of(painter.ctx());
    let [top, side] = match Contrast::current(painter.ctx()) {
        Contrast::Normal => land.colours().frame.map(Color32::from),
        Contrast::High => [palette.hovered, palette.button],
    };
    let (rim, radius) = (window.expand(FRAME_WIDTH), FRAME_WIDTH + INNER_RADIUS);
    let foot = rim.translate(vec2(0.0, FRAME_SIDE_HEIGHT));
    for reach in SHADOW_WIDTHS {
        let body = rim.union(foot).with_min_y(rim.top() + reach);
        painter.rect_stroke(
            body,
            radius,
            (reach, Color32::BLACK.opacity(SHADOW_OPACITY)),
            StrokeKind::Outside,
        );
    }
    let below = painter.with_clip_rect(Rect::everything_below(window.bottom() - INNER_RADIUS));
    below.rect_stroke(foot, radius, (FRAME_WIDTH, side), StrokeKind::Inside);
    painter.rect_stroke(rim, radius, (FRAME_WIDTH, top), StrokeKind::Inside);
}
