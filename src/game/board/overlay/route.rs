//! Paints a route so that it can be read even where it crosses itself or goes back the way that it came.
//!
//! The route is cut into segments: slides, jumps and straight runs of steps. A segment is a line with an
//! arrowhead, or an arc for a jump, and a "stop" is the mark at the end of a paid move (a move that adds to
//! the score). If a figure visits a cell twice, its segments are moved sideways into parallel "lanes", so
//! that they do not cover each other. A very long route, or one on very small cells, is painted as simple
//! lines, without arrowheads or stops.

use std::collections::HashMap;

use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::BoardOverlay;
use super::route_style::{RouteStyle, stop_shape};
use crate::art::{jump_curve_scale, lane_offsets, merge_segments, route_segments};
use crate::game::ui::{OpacityExt, bold_font};
use crate::puzzle::{Cell, Figure, Move, MoveKind};

/// The most segments that a route may have to be painted in detail.
const MAX_DETAILED_SEGMENTS: usize = 400;
/// The smallest cell side, in points, at which a route is painted in detail.
const MIN_DETAILED_CELL_SIDE: f32 = 10.0;
/// The smallest cell side, in points, at which stops can be numbered.
const MIN_NUMBERED_CELL_SIDE: f32 = 24.0;

/// How far a lane is from the centre line of its cells.
const LANE_WIDTH_CELLS: f32 = 0.062;
/// Half the width and height of the gap that a route leaves for a figure.
const FIGURE_HALF_SIZE_CELLS: Vec2 = vec2(0.3, 0.42);
/// The length that a segment must exceed to get an arrowhead.
const MIN_ARROW_LINE_CELLS: f32 = 1.3;
/// How much the arc of a jump curves. Its height is a quarter of this times the jump's length.
const JUMP_CURVE: f32 = 0.7;

/// The width of the line for steps that cost nothing, in line widths.
const FREE_STEP_SCALE: f32 = 0.55;
/// The radius of a stop without a number, in line widths.
const STOP_RADIUS_SCALE: f32 = 1.15;
/// Half the length of an arrowhead, in line widths.
const ARROW_SCALE: f32 = 1.7;
/// The smallest line width, in points, that dots and arrowheads are scaled to.
const MIN_SCALED_WIDTH: f32 = 3.0;

/// Where the badges of the first and later stops on one cell go, in units of [`BADGE_SPACING`].
///
/// A badge is a stop that has a number on it. Positive offsets are toward the centre of the view, so those
/// places are used first.
const BADGE_OFFSETS: [(f32, f32); 7] =
    [(0.0, 0.0), (1.0, 0.3), (0.3, 1.0), (-1.0, 0.3), (0.3, -1.0), (-0.8, -0.8), (1.2, 1.2)];
/// The distance between badges on one cell, in badge radii.
const BADGE_SPACING: f32 = 1.9;

/// The mark at the end of a segment whose last move adds to the score.
struct StopMark {
    /// How many paid moves the route has up to here.
    number: usize,
    figure: Figure,
    cell: Cell,
    /// Where the segment ends on the screen.
    at: Pos2,
}

impl BoardOverlay {
    /// Paints `moves`, with a line for each figure that moves.
    pub fn paint_route(&self, moves: &[Move], style: RouteStyle) {
        let (segments, side) = (route_segments(moves), self.cell_side());
        let is_detailed = segments.len() <= MAX_DETAILED_SEGMENTS && side >= MIN_DETAILED_CELL_SIDE;
        let mut stops = Vec::new();
        for figure in moves.first().into_iter().flat_map(|first| first.from.figures()) {
            let own: Vec<_> = segments.iter().copied().filter(|segment| segment.figure == figure).collect();
            let stroke = style.stroke(figure, self.route_width());
            let point_on = |cell| self.cell_centre(cell) + Vec2::splat(style.offset_of(figure) * side);
            if !is_detailed {
                self.paint_thin_route(merge_segments(&own).iter().map(|ends| ends.map(point_on)), stroke);
                continue;
            }
            for (segment, lanes) in own.iter().zip(lane_offsets(&own, moves)) {
                let [from_offset, to_offset] = lanes.map(|lane| Vec2::from(lane) * side * LANE_WIDTH_CELLS);
                let (from, to) = (point_on(segment.from) + from_offset, point_on(segment.to) + to_offset);
                let mut stroke = stroke;
                match segment.move_number {
                    Some(number) => stops.push(StopMark { number, figure, cell: segment.to, at: to }),
                    None => stroke.width *= FREE_STEP_SCALE,
                }
                let is_jump = segment.kind == MoveKind::Jump;
                let curvature = if is_jump { JUMP_CURVE * jump_curve_scale(segment) } else { 0.0 };
                self.paint_segment([from, to], curvature, stroke, style.is_dotted);
            }
        }
        stops.sort_by_key(|stop| stop.number);
        self.paint_stops(&stops, style);
    }

    /// Paints a letter on a route, so that it can be told from other routes without seeing colours.
    ///
    /// The letter lies on the longest straight segment, at the fraction `along` of its length.
    pub fn paint_route_letter(&self, moves: &[Move], style: RouteStyle, letter: &str, along: f32) {
        let straight = route_segments(moves).into_iter().filter(|segment| segment.kind != MoveKind::Jump);
        let Some(longest) = straight.max_by_key(|segment| segment.from.distance(segment.to)) else { return };
        let at = self.cell_centre(longest.from).lerp(self.cell_centre(longest.to), along)
            + Vec2::splat(style.offset_of(longest.figure) * self.cell_side());
        self.paint_route_badge(Figure::Hero, at, style.stroke(longest.figure, 0.0).color, letter);
    }

    /// Paints `label` on a badge that is centred on `at` and has the shape of the stops of `figure`.
    fn paint_route_badge(&self, figure: Figure, at: Pos2, fill: Color32, label: &str) {
        let (radius, text_colour) = (self.badge_radius(), self.palette.text_on_mark);
        self.painter.add(stop_shape(figure, at, radius, fill, Stroke::new(1.0, text_colour)));
        let font_size = radius * if label.chars().count() < 3 { 1.15 } else { 0.85 };
        self.painter.text(at, Align2::CENTER_CENTER, label, bold_font(font_size.round()), text_colour);
    }

    /// Returns the usual width of a route's line, in points.
    fn route_width(&self) -> f32 {
        (self.cell_side() * 0.068).clamp(2.0, 7.0)
    }

    /// Returns the radius of the badge under a number or a letter, in points.
    fn badge_radius(&self) -> f32 {
        (self.cell_side() * 0.15).clamp(7.5, 13.0)
    }

    /// Paints `stops` as numbered badges if the style asks for that and they fit, or else as small marks.
    fn paint_stops(&self, stops: &[StopMark], style: RouteStyle) {
        let radius = self.badge_radius();
        let numbered_after = style.numbered_after.filter(|_| self.cell_side() >= MIN_NUMBERED_CELL_SIDE);
        // For each cell: where its first badge is, and how many badges it has so far.
        let mut badges: HashMap<Cell, (Pos2, usize)> = HashMap::new();
        for &StopMark { number, figure, cell, at } in stops {
            let Stroke { width, color } = style.stroke(figure, self.route_width());
            if let Some(earlier_moves) = numbered_after {
                let (first, count) = badges.entry(cell).or_insert((at, 0));
                let inward = self.viewport.visible_rect().center() - *first;
                let (x, y) = BADGE_OFFSETS[*count % BADGE_OFFSETS.len()];
                let at = *first + vec2(x * inward.x.signum(), y * inward.y.signum()) * BADGE_SPACING * radius;
                *count += 1;
                self.paint_route_badge(figure, at, color, &(earlier_moves + number).to_string());
            } else if !self.is_under_figure(at) {
                self.painter.add(stop_shape(figure, at, width * STOP_RADIUS_SCALE, color, Stroke::NONE));
            }
        }
    }

    /// Paints the `lines` that are in view, without any detail.
    ///
    /// Lines along the grid are painted as rectangles. They need no smoothing, which saves most triangles.
    fn paint_thin_route(&self, lines: impl Iterator<Item = [Pos2; 2]>, stroke: Stroke) {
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

    /// Paints one segment, dotted or solid. A solid one gets an arrowhead halfway, if there is space.
    /// `curvature` is 0 for a straight line. See [`JUMP_CURVE`].
    fn paint_segment(&self, [from, to]: [Pos2; 2], curvature: f32, stroke: Stroke, is_dotted: bool) {
        let bend = (to - from).rot90() * curvature;
        let curve = |fraction: f32| from.lerp(to, fraction) + bend * fraction * (1.0 - fraction);
        let length = from.distance(to);
        if is_dotted {
            // Without a pale line under them, blue dots could not be seen on water.
            let pale = self.palette.text_on_mark.opacity(0.45);
            self.paint_curve(curve, length, Stroke::new(stroke.width * 1.5, pale), false);
        }
        self.paint_curve(curve, length, stroke, is_dotted);
        let middle = curve(0.5);
        if !is_dotted && length > self.cell_side() * MIN_ARROW_LINE_CELLS && !self.is_under_figure(middle) {
            let ahead = (to - from).normalized() * stroke.width.max(MIN_SCALED_WIDTH) * ARROW_SCALE;
            let head = vec![middle - ahead - ahead.rot90(), middle - ahead + ahead.rot90(), middle + ahead];
            self.painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
        }
    }

    /// Paints the line from `curve(0.0)` to `curve(1.0)`, whose ends are `length` points apart.
    ///
    /// The line is cut into parts as long as a dot. The parts under a figure or far out of view are left out,
    /// and so is every second part of a dotted line.
    fn paint_curve(&self, curve: impl Fn(f32) -> Pos2, length: f32, stroke: Stroke, is_dotted: bool) {
        let dot_length = stroke.width.max(MIN_SCALED_WIDTH) * 1.25;
        let part_count = (length / dot_length).round().max(1.0) as usize;
        let near_view = self.viewport.visible_rect().expand(self.cell_side());
        let mut points = Vec::new();
        for index in 0..=part_count {
            let point = curve(index as f32 / part_count as f32);
            let is_shown = near_view.contains(point) && !self.is_under_figure(point);
            points.extend(is_shown.then_some(point));
            if !is_shown || index == part_count || is_dotted && index % 2 == 1 {
                self.painter.line(std::mem::take(&mut points), stroke);
            }
        }
    }
}
