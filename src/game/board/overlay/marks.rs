//! The marks that an overlay can paint on cells: borders, circles, crosses, badges, numbers and the like.
//!
//! Most sizes in this file are a fraction times the side of a cell. Their minimum and maximum values, and
//! fixed line widths, are in egui's points.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::{BoardOverlay, MIN_MARK_SIDE};
use crate::draft::{MirrorMode, Region};
use crate::game::board::corner_point;
use crate::game::ui::{Illustration, OpacityExt, UiImage, bold_font, gap, radius, text};
use crate::puzzle::{Cell, Direction, Fence, Gate, Tile};

/// The width of the thinnest line in a mark.
const MIN_LINE_POINTS: f32 = 2.0;
/// The width of the line of a circle, and of a sentry's line of sight, in cells.
const LINE_WIDTH: f32 = 0.05;

/// Returns a stroke that is `width` points wide, or wider if that would be too thin to see.
fn visible_stroke(width: f32, colour: Color32) -> Stroke {
    Stroke::new(width.max(MIN_LINE_POINTS), colour)
}

impl BoardOverlay {
    /// Marks a cell that a click can move a figure to: with a dot, or with a diamond if that takes a jump.
    ///
    /// If the cell has a picture, the mark is smaller and lies in the top left corner.
    pub fn paint_legal_stop(&self, cell: Cell, is_jump: bool, has_picture: bool) {
        let (offset, scale) = if has_picture { (vec2(-0.36, -0.34), 0.75) } else { (Vec2::ZERO, 1.0) };
        let (centre, size) = (self.cell_centre(cell) + offset * self.cell_side(), scale * self.cell_side());
        if is_jump {
            self.paint_diamond(centre, size * 0.17, self.palette.magic);
        } else {
            // Without an outline, the dot could not be seen on mud.
            let outline = (if has_picture { MIN_LINE_POINTS } else { 0.0 }, self.palette.text_on_mark);
            self.painter.circle(centre, size * 0.1, self.palette.ink.opacity(0.36), outline);
        }
    }

    /// Paints a row of `count` small gems along the top of `cell`, from right to left.
    pub fn paint_gem_count(&self, cell: Cell, count: u32) {
        const FIRST_OFFSET: Vec2 = vec2(0.34, -0.33);
        const ROW_WIDTH: f32 = 0.8;
        let (side, spacing) = (self.cell_side(), (ROW_WIDTH / count as f32).min(0.22));
        for index in 0..count {
            let offset = FIRST_OFFSET - vec2(spacing * index as f32, 0.0);
            self.paint_diamond(self.cell_centre(cell) + offset * side, side * 0.1, self.palette.gem);
        }
    }

    fn paint_diamond(&self, centre: Pos2, radius: f32, fill: Color32) {
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|unit| centre + unit * radius);
        let outline = ((radius * 0.15).max(1.0), self.palette.text_on_mark);
        self.painter.add(Shape::convex_polygon(corners.to_vec(), fill, outline));
    }

    /// Paints a border with rounded corners just inside `cell`.
    pub fn paint_cell_border(&self, cell: Cell, colour: Color32) {
        self.paint_widened_border(cell, colour, 0.0);
    }

    /// Marks the cell that a sentence calls "the marked cell". A pale edge keeps the mark visible on a
    /// shrine, which has the same colour.
    pub fn paint_marked_cell(&self, cell: Cell) {
        self.paint_widened_border(cell, self.palette.text_on_mark, 2.0 * MIN_LINE_POINTS);
        self.paint_cell_border(cell, self.palette.magic);
    }

    /// Paints the border of `cell`, with `extra_width` points added to its line.
    fn paint_widened_border(&self, cell: Cell, colour: Color32, extra_width: f32) {
        const CORNER_RADIUS: f32 = 0.13;
        let square = self.mark_rect(cell);
        let width = visible_stroke(square.width() * 0.06, colour).width;
        let (inside, radius) = (square.shrink(width * 1.2), square.width() * CORNER_RADIUS);
        self.painter.rect_stroke(inside, radius, (width + extra_width, colour), StrokeKind::Middle);
    }

    /// Paints the outline of a circle on `cell`.
    pub fn paint_circle(&self, cell: Cell, colour: Color32) {
        let side = self.mark_rect(cell).width();
        let (centre, radius) = (self.cell_centre(cell), side * 0.36);
        self.painter.circle_stroke(centre, radius, visible_stroke(side * LINE_WIDTH, colour));
    }

    /// Paints a diagonal cross on `cell`.
    pub fn paint_cross(&self, cell: Cell, colour: Color32) {
        self.paint_cross_in(self.mark_rect(cell).scale_from_center(0.42), colour);
    }

    fn paint_cross_in(&self, square: Rect, colour: Color32) {
        let stroke = visible_stroke(square.width() * 0.2, colour);
        self.painter.line_segment([square.left_top(), square.right_bottom()], stroke);
        self.painter.line_segment([square.right_top(), square.left_bottom()], stroke);
    }

    /// Paints an outline round the line between two cells where `fence` stands, or would stand.
    pub fn paint_fence_outline(&self, fence: Fence, colour: Color32) {
        let side = self.cell_side().max(MIN_MARK_SIDE);
        let (rect, stroke) =
            (self.fence_rect(fence).expand(side * 0.13), visible_stroke(side * 0.045, colour));
        // The dark edge keeps a light colour visible on light ground.
        let edge = (stroke.width + MIN_LINE_POINTS, self.palette.ink);
        self.painter.rect(rect, side * 0.13, colour.opacity(0.25), edge, StrokeKind::Middle);
        self.painter.rect_stroke(rect, side * 0.13, stroke, StrokeKind::Middle);
    }

    /// Paints a diagonal cross on the middle of `fence`. It lies on a light disc, because fences are dark.
    pub fn paint_fence_cross(&self, fence: Fence, colour: Color32) {
        let (centre, side) = (self.fence_rect(fence).center(), self.cell_side().max(MIN_MARK_SIDE));
        self.painter.circle_filled(centre, side * 0.22, self.palette.text_on_mark);
        self.paint_cross_in(Rect::from_center_size(centre, Vec2::splat(side * 0.24)), colour);
    }

    /// Returns the centre line of `fence` on the screen, as a rectangle without thickness.
    fn fence_rect(&self, fence: Fence) -> Rect {
        let [start, end] = fence.corners().map(|corner| self.viewport.board_to_screen(corner_point(corner)));
        Rect::from_min_max(start, end)
    }

    /// Paints an arrowhead just outside `cell`, pointing away from it in `direction`.
    pub fn paint_arrowhead(&self, cell: Cell, direction: Direction, colour: Color32) {
        let (rows, cols) = direction.delta();
        let forward = vec2(cols.into(), rows.into()) * self.mark_rect(cell).width();
        let base = self.cell_centre(cell) + forward * 0.6;
        let (half_width, length) = (forward.rot90() * 0.24, forward * 0.34);
        let corners = vec![base - half_width, base + half_width, base + length];
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::new(1.5, self.palette.text_on_mark)));
    }

    /// Paints the bookmark icon of a checkpoint (a position that the player has saved) in the top left corner
    /// of `cell`.
    pub fn paint_checkpoint(&self, cell: Cell) {
        let size = Vec2::splat((self.cell_side() * 0.3).max(16.0));
        UiImage::Bookmark.paint(&self.painter, Rect::from_min_size(self.mark_rect(cell).min, size));
    }

    /// Paints a border on each cell that the sentry on the cell `sentry` watches, if there is such a sentry.
    pub fn paint_watched_cells(&self, sentry: Cell) {
        for cell in self.scene.watched_from(sentry).into_iter().filter(|&cell| self.is_visible(cell)) {
            self.paint_cell_border(cell, self.palette.sentry);
        }
    }

    /// Marks the sentry on the cell `sentry`, and paints crosses on the empty cells that it watches. They
    /// spread from the sentry as `progress` goes from 0 to 1.
    pub fn paint_spreading_sight(&self, sentry: Cell, progress: f32) {
        let watched = self.scene.watched_from(sentry);
        let furthest = watched.iter().map(|cell| cell.distance(sentry)).max().unwrap_or(0);
        for cell in
            watched.into_iter().filter(|cell| cell.distance(sentry) as f32 <= progress * furthest as f32)
        {
            if self.is_empty(cell) {
                self.paint_cross(cell, self.palette.sentry);
            }
        }
        self.paint_cell_border(sentry, self.palette.sentry);
    }

    /// Marks the cell of a sentry, and paints a line from there to the cell where it would see the hero.
    pub fn paint_line_of_sight(&self, sentry: Cell, seen: Cell) {
        let (from, to) = (self.cell_centre(sentry), self.cell_centre(seen));
        let (side, colour) = (self.mark_rect(sentry).width(), self.palette.sentry);
        // The line keeps this far from the centres of the two cells.
        let gap = (to - from).normalized() * side * 0.42;
        self.painter.line_segment([from + gap, to - gap], visible_stroke(side * LINE_WIDTH, colour));
        self.paint_cell_border(sentry, colour);
    }

    /// Paints an outline round `region`, and fills it faintly.
    pub fn paint_region(&self, region: Region, colour: Color32) {
        let [first, last] = [region.top_left, region.bottom_right].map(|cell| self.viewport.cell_rect(cell));
        let (fill, outline) = (colour.opacity(0.18), Stroke::new(2.5, colour));
        self.painter.rect(first.union(last), 0, fill, outline, StrokeKind::Inside);
    }

    /// Paints a circle at the centre of the board, and a dashed line through it for each axis of `mirror`,
    /// the editor's symmetry setting. Paints nothing if that is off.
    pub fn paint_mirror_axes(&self, mirror: MirrorMode) {
        const DASH_POINTS: f32 = 9.0;
        let (visible, centre) = (self.viewport.visible_rect(), self.viewport.board_rect().center());
        let stroke = Stroke::new(MIN_LINE_POINTS, self.palette.magic);
        let vertical = [pos2(centre.x, visible.top()), pos2(centre.x, visible.bottom())];
        let horizontal = [pos2(visible.left(), centre.y), pos2(visible.right(), centre.y)];
        let axes: &[[Pos2; 2]] = match mirror {
            MirrorMode::Off => return,
            MirrorMode::LeftRight => &[vertical],
            MirrorMode::TopBottom => &[horizontal],
            MirrorMode::FourWays => &[vertical, horizontal],
            MirrorMode::HalfTurn => &[],
        };
        for ends in axes {
            self.painter.extend(Shape::dashed_line(ends, stroke, DASH_POINTS, DASH_POINTS));
        }
        self.painter.circle_stroke(centre, DASH_POINTS, stroke);
    }

    /// Paints a short text on a coloured background, in the top right corner of `cell`.
    pub fn paint_badge(&self, cell: Cell, label: &str, fill: Color32) {
        let font = bold_font((self.cell_side() * 0.2).clamp(text::LEAST, text::BODY).round());
        let galley = self.painter.layout_no_wrap(label.to_owned(), font, self.palette.text_on_mark);
        let corner = self.mark_rect(cell).shrink(self.cell_side() * 0.04).right_top();
        let padding = vec2(galley.size().y * 0.6, gap::LINE);
        let badge = Align2::RIGHT_TOP.anchor_size(corner, galley.size() + padding);
        self.painter.rect_filled(badge, radius::TAB, fill);
        self.painter.galley(badge.center() - galley.size() / 2.0, galley, self.palette.text_on_mark);
    }

    /// Paints a badge on each gate in view. `labels` has the text for a shut gate, and then for an open one.
    pub fn paint_gate_badges(&self, [if_shut, if_open]: [&str; 2]) {
        for cell in self.markable_cells() {
            if let Tile::Gate(gate) = self.tile(cell) {
                self.paint_badge(cell, if gate == Gate::Shut { if_shut } else { if_open }, self.palette.best);
            }
        }
    }

    /// Paints a number in the bottom left corner of `cell`, which no picture covers.
    pub fn paint_number(&self, cell: Cell, digits: &str) {
        /// The limit on the font size times the number of digits, so that a long number fits the cell.
        const MAX_TOTAL_SIZE: f32 = 1.5;
        const INSET: Vec2 = vec2(0.07, 0.02);
        let max_size = self.cell_side() * MAX_TOTAL_SIZE / digits.len() as f32;
        let font_size = (self.cell_side() * 0.33).clamp(text::LEAST, text::HEADING).min(max_size).round();
        let corner = self.rect_within_fences(cell).shrink2(INSET * self.cell_side()).left_bottom();
        self.painter.text(corner, Align2::LEFT_BOTTOM, digits, bold_font(font_size), self.palette.ink);
    }
}
