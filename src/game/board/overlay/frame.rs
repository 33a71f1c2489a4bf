//! The frame round a board, which makes it look like a solid slab: a top, a side below that, and a shadow.

use bevy_egui::egui::{Color32, Painter, Rect, StrokeKind, vec2};

use crate::art::Land;
use crate::game::board::viewport::{FRAME_SIDE_HEIGHT, FRAME_WIDTH};
use crate::game::ui::{Contrast, OpacityExt, Palette};

/// The radius of the inner corners of the frame, in points.
const INNER_RADIUS: f32 = 7.0;
/// The widths, in points, of the bands that are painted over one another to make a soft shadow.
const SHADOW_WIDTHS: [f32; 3] = [3.0, 7.0, 12.0];

/// Paints the frame round `board_rect`, in the colours of `land` (the board's visual theme), unless high
/// contrast is on.
///
/// egui paints over the sprites, so every layer is an outline that leaves `board_rect` clear.
pub fn paint_frame(painter: &Painter, board_rect: Rect, land: Land) {
    let palette = Palette::of(painter.ctx());
    let [top_colour, side_colour] = match Contrast::current(painter.ctx()) {
        Contrast::Normal => land.colours().frame.map(Color32::from),
        Contrast::High => [palette.hovered, palette.button],
    };
    let (top_rect, radius) = (board_rect.expand(FRAME_WIDTH), FRAME_WIDTH + INNER_RADIUS);
    let side_rect = top_rect.translate(vec2(0.0, FRAME_SIDE_HEIGHT));
    let shadow = Color32::BLACK.opacity(0.1);
    for width in SHADOW_WIDTHS {
        let rect = top_rect.union(side_rect).with_min_y(top_rect.top() + width);
        painter.rect_stroke(rect, radius, (width, shadow), StrokeKind::Outside);
    }
    let below = painter.with_clip_rect(Rect::everything_below(board_rect.bottom() - INNER_RADIUS));
    below.rect_stroke(side_rect, radius, (FRAME_WIDTH, side_colour), StrokeKind::Inside);
    painter.rect_stroke(top_rect, radius, (FRAME_WIDTH, top_colour), StrokeKind::Inside);
}
