//! Paints moves as arrows.
//!
//! The moves are cut into segments: slides, jumps and straight runs of steps. A segment is a line, or an arc
//! for a jump. If a figure visits a cell twice, its segments are moved sideways into parallel "lanes", so
//! that they do not cover each other. A very long route, or one on very small cells, is painted as simple
//! lines without arrowheads.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::BoardOverlay;
use crate::art::{jump_curve_scale, lane_offsets, merge_segments, route_segments};
use crate::game::ui::OpacityExt;
use crate::puzzle::{Move, MoveKind};

/// The most segments that a route may have to be painted in detail.
const MAX_DETAILED_SEGMENTS: usize = 400;
/// The smallest cell side, in points, at which a route is painted in detail.
const MIN_DETAILED_CELL_SIDE: f32 = 10.0;

/// How far a lane is from the centre line of its cells.
const LANE_WIDTH_CELLS: f32 = 0.062;
/// Half the width and height of the gap that a line leaves for a figure.
const FIGURE_HALF_SIZE_CELLS: Vec2 = vec2(0.3, 0.42);
/// How much the arc of a jump curves. Its height is a quarter of this times the jump's length.
const JUMP_CURVE: f32 = 0.7;
/// The length of the straight pieces that a line is made of, in points.
const PIECE_LENGTH: f32 = 4.0;

/// The width of the line for steps that cost nothing, in line widths.
const FREE_STEP_SCALE: f32 = 0.55;
/// Half the length of an arrowhead, in line widths.
const ARROWHEAD_SCALE: f32 = 1.6;
/// The smallest line width, in points, that arrowheads are scaled to.
const MIN_SCALED_WIDTH: f32 = 3.0;
/// How much wider than a bold arrow its pale edge is, in points.
const PALE_EDGE_WIDTH: f32 = 3.0;

impl BoardOverlay {
    /// Paints `moves` as thin arrows.
    pub fn paint_thin_arrows(&self, moves: &[Move], colour: Color32) {
        self.paint_arrows(moves, Stroke::new((self.cell_side() * 0.05).clamp(2.0, 5.0), colour));
    }

    /// Paints `moves` as bold arrows. Their pale edge keeps them visible on water and on mud.
    pub fn paint_bold_arrows(&self, moves: &[Move], colour: Color32) {
        let width = (self.cell_side() * 0.11).clamp(3.0, 10.0);
        self.paint_arrows(
            moves,
            Stroke::new(width + PALE_EDGE_WIDTH, self.palette.text_on_mark.opacity(0.7)),
        );
        self.paint_arrows(moves, Stroke::new(width, colour));
    }

    fn paint_arrows(&self, moves: &[Move], stroke: Stroke) {
        let (segments, side) = (route_segments(moves), self.cell_side());
        if segments.len() > MAX_DETAILED_SEGMENTS || side < MIN_DETAILED_CELL_SIDE {
            let lines = merge_segments(&segments).into_iter();
            return self
                .paint_simple_lines(lines.map(|ends| ends.map(|cell| self.cell_centre(cell))), stroke);
        }
        for figure in moves.first().into_iter().flat_map(|first| first.from.figures()) {
            let own: Vec<_> = segments.iter().copied().filter(|segment| segment.figure == figure).collect();
            for (index, (segment, lanes)) in own.iter().zip(lane_offsets(&own, moves)).enumerate() {
                let [from_offset, to_offset] = lanes.map(|lane| Vec2::from(lane) * side * LANE_WIDTH_CELLS);
                let ends =
                    [self.cell_centre(segment.from) + from_offset, self.cell_centre(segment.to) + to_offset];
                let is_jump = segment.kind == MoveKind::Jump;
                let curvature = if is_jump { JUMP_CURVE * jump_curve_scale(segment) } else { 0.0 };
                let is_free = segment.move_number.is_none();
                let width = stroke.width * if is_free { FREE_STEP_SCALE } else { 1.0 };
                let has_head = !is_free || index + 1 == own.len();
                self.paint_segment(ends, curvature, Stroke { width, ..stroke }, has_head);
            }
        }
    }

    /// Paints the `lines` that are in view, without any detail.
    ///
    /// Lines along the grid are painted as rectangles. They need no smoothing, which saves most triangles.
    fn paint_simple_lines(&self, lines: impl Iterator<Item = [Pos2; 2]>, stroke: Stroke) {
        let (mut mesh, visible) = (Mesh::default(), self.viewport.visible_rect());
        for [from, to] in lines {
            let rect = Rect::from_two_pos(from, to).expand(stroke.width / 2.0).intersect(visible);
            if !rect.is_positive() {
                continue;
            }
            if from.x == to.x || from.y == to.y {
                mesh.add_colored_rect(rect, stroke.color);
            } else {
                self.painter.line_segment([from, to], stroke);
            }
        }
        self.painter.add(mesh);
    }

    fn is_under_figure(&self, point: Pos2) -> bool {
        let mut offsets = self.figure_centres.iter().map(|&centre| (point - centre).abs());
        offsets.any(|offset| (offset / FIGURE_HALF_SIZE_CELLS).max_elem() < self.cell_side())
    }

    /// Paints one segment, without the parts that are under a figure or far out of view. `curvature` is 0 for
    /// a straight line. See [`JUMP_CURVE`].
    fn paint_segment(&self, [from, to]: [Pos2; 2], curvature: f32, stroke: Stroke, has_head: bool) {
        let bend = (to - from).rot90() * curvature;
        let curve = |fraction: f32| from.lerp(to, fraction) + bend * fraction * (1.0 - fraction);
        let (length, half_head) = (from.distance(to), stroke.width.max(MIN_SCALED_WIDTH) * ARROWHEAD_SCALE);
        let has_head = has_head && !self.is_under_figure(to);
        // The line ends where the head begins, because a transparent colour is darker where two shapes
        // overlap.
        let end = if has_head { 1.0 - half_head / length } else { 1.0 };
        let piece_count = (length / PIECE_LENGTH).ceil() as usize;
        let near_view = self.viewport.visible_rect().expand(self.cell_side());
        let mut points = Vec::new();
        for index in 0..=piece_count {
            let point = curve(end * index as f32 / piece_count as f32);
            let is_shown = near_view.contains(point) && !self.is_under_figure(point);
            points.extend(is_shown.then_some(point));
            if !is_shown || index == piece_count {
                self.painter.line(std::mem::take(&mut points), stroke);
            }
        }
        if has_head {
            let (base, ahead) = (curve(end), (to - curve(end)).normalized() * half_head);
            let corners = vec![base - ahead.rot90(), base + ahead.rot90(), base + 1.7 * ahead];
            self.painter.add(Shape::convex_polygon(corners, stroke.color, Stroke::NONE));
        }
    }
}
