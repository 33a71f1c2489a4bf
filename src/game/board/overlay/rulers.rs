//! The rulers: the numbers of the columns above a board, and of the rows on its left.
//!
//! All sizes in this file are in points.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Vec2, pos2, vec2};

use super::BoardOverlay;
use crate::game::board::viewport::FRAME_WIDTH;
use crate::game::ui::{OpacityExt, bold_font, gap, radius, text};
use crate::puzzle::Cell;

/// The space that the rulers need on the left of a board's frame, and above it.
pub const RULER_SPACE: Vec2 = vec2(32.0, 18.0);
const RULER_HEIGHT: f32 = 16.0;
const DIGIT_WIDTH: f32 = 7.0;
/// If not every row or column has room for its number, only the multiples of one of these are numbered.
const STEPS: [u16; 9] = [1, 2, 5, 10, 20, 50, 100, 200, 500];

impl BoardOverlay {
    /// Paints the rulers for the cells in view, and highlights the numbers of the cell under the pointer.
    /// `painter` must not be clipped to the board.
    pub fn paint_rulers(&self, painter: &Painter) {
        let (cells, region) = (self.visible_rect(), self.viewport.visible_region());
        let (first, last) = (region.top_left, region.bottom_right);
        let width_of = |number: u16| number.to_string().len() as f32 * DIGIT_WIDTH + gap::MEDIUM;
        let frame = cells.expand(FRAME_WIDTH + gap::LINE);
        let top = Rect::from_x_y_ranges(cells.x_range(), frame.top() - RULER_HEIGHT..=frame.top());
        let left = Rect::from_x_y_ranges(frame.left() - width_of(last.row)..=frame.left(), cells.y_range());
        for ruler in [top, left] {
            painter.rect_filled(ruler, radius::FIELD, self.palette.panel.opacity(0.6));
        }

        let paint_number = |ruler: Rect, at: Pos2, number: u16, hovered: Option<u16>| {
            let colour = if hovered == Some(number) { self.palette.accent } else { self.palette.text };
            if ruler.contains(at) {
                painter.text(at, Align2::CENTER_CENTER, number, bold_font(text::TINY), colour);
            }
        };
        for col in self.numbered_lines(first.col, last.col, width_of(last.col)) {
            let at = pos2(self.cell_centre(Cell::new(first.row, col)).x, top.center().y);
            paint_number(top, at, col, self.hovered_cell.map(|cell| cell.col));
        }
        for row in self.numbered_lines(first.row, last.row, RULER_HEIGHT) {
            let at = pos2(left.center().x, self.cell_centre(Cell::new(row, first.col)).y);
            paint_number(left, at, row, self.hovered_cell.map(|cell| cell.row));
        }
    }

    /// Returns the rows or columns from `first` to `last` that get a number, if each number needs `space`.
    fn numbered_lines(&self, first: u16, last: u16, space: f32) -> impl Iterator<Item = u16> + use<> {
        let step = STEPS.into_iter().find(|&step| f32::from(step) * self.cell_side() >= space);
        (first..=last).filter(move |number| step.is_some_and(|step| number % step == 0))
    }
}
