//! Drawing a route so that it can be read even where it crosses or retraces itself.

use std::collections::HashMap;

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::BoardOverlay;
use super::route_style::{RouteStyle, stop_shape};
use crate::art::{RouteSegment, lane_offsets, merge_segments, route_segments};
use crate::game::ui::{OpacityExt, bold_font};
use crate::puzzle::{Cell, Figure, Move, MoveKind};

/// A longer route is drawn as a plain line.
const MAX_DETAILED_SEGMENTS: usize = 400;
/// The least sides of a cell, in points, for a route with detail and for one with numbers.
const MIN_DETAILED_CELL_SIDE: f32 = 10.0;
const MIN_NUMBERED_CELL_SIDE: f32 = 24.0;

/// A size that goes with the cell's side, within bounds in points.
struct ScaledSize {
    cell_fraction: f32,
    min_points: f32,
    max_points: f32,
}

impl ScaledSize {
    fn for_cell_side(&self, side: f32) -> f32 {
        (side * self.cell_fraction).clamp(self.min_points, self.max_points)
    }
}

const LINE_WIDTH: ScaledSize = ScaledSize { cell_fraction: 0.068, min_points: 2.0, max_points: 7.0 };
const BADGE_RADIUS: ScaledSize = ScaledSize { cell_fraction: 0.15, min_points: 7.5, max_points: 13.0 };

// These are in cells.
const LANE_WIDTH_CELLS: f32 = 0.062;
const FIGURE_HALF_SIZE_CELLS: Vec2 = vec2(0.3, 0.42);
const MIN_ARROW_SEGMENT_CELLS: f32 = 1.3;

// These are in widths of the line, which counts as `LEAST_UNIT` points or more for dots and arrows.
const FREE_STEP_SCALE: f32 = 0.55;
const STOP_RADIUS_SCALE: f32 = 1.15;
const OUTLINE_SCALE: f32 = 1.5;
const DOT_LENGTH_SCALE: f32 = 1.25;
const ARROW_SCALE: f32 = 1.7;
const MIN_SCALED_WIDTH: f32 = 3.0;

// These are in radii of a badge.
const BADGE_SPACING: f32 = 1.9;
const BADGE_OFFSETS: [Vec2; 7] = [
    Vec2::ZERO,
    vec2(1.0, 0.3),
    vec2(0.3, 1.0),
    vec2(-1.0, 0.3),
    vec2(0.3, -1.0),
    vec2(-0.8, -0.8),
    vec2(1.2, 1.2),
];
const BADGE_FONT_SCALE: f32 = 1.15;
const SMALL_BADGE_FONT_SCALE: f32 = 0.85;

/// How far a jump's arc bows out, as a part of its length.
const JUMP_CURVE: f32 = 0.7;

const OUTLINE_OPACITY: f32 = 0.45;

#[derive(Clone, Copy, PartialEq)]
enum RouteLineKind {
    Solid,
    Dotted,
    /// What lies under a dotted one.
    Outline,
}

/// Where a paid move ends.
struct StopMark {
    number: usize,
    figure: Figure,
    cell: Cell,
    at: Pos2,
}

impl BoardOverlay {
    pub fn paint_route(&self, moves: &[Move], style: RouteStyle) {
        let runs = route_segments(moves);
        let is_detailed = runs.len() <= MAX_DETAILED_SEGMENTS && self.cell_side() >= MIN_DETAILED_CELL_SIDE;
        let mut stops = Vec::new();
        for figure in moves.first().into_iter().flat_map(|first| first.from.figures()) {
            let own: Vec<RouteSegment> = runs.iter().copied().filter(|run| run.figure == figure).collect();
            let stroke = style.stroke(figure, LINE_WIDTH.for_cell_side(self.cell_side()));
            let place =
                |cell| self.cell_centre(cell) + Vec2::splat(style.offset_of(figure) * self.cell_side());
            if !is_detailed {
                self.paint_plain_route(merge_segments(&own).into_iter().map(|ends| ends.map(place)), stroke);
                continue;
            }
            for (run, ends) in own.iter().zip(lane_offsets(&own, moves)) {
                let [from, to] = ends.map(|lanes| Vec2::from(lanes) * self.cell_side() * LANE_WIDTH_CELLS);
                let width =
                    if run.move_number.is_some() { stroke.width } else { stroke.width * FREE_STEP_SCALE };
                let (from, to) = (place(run.from) + from, place(run.to) + to);
                self.paint_segment(
                    from,
                    to,
                    run.kind == MoveKind::Jump,
                    Stroke { width, ..stroke },
                    if style.is_dotted { RouteLineKind::Dotted } else { RouteLineKind::Solid },
                );
                stops.extend(run.move_number.map(|number| StopMark { number, figure, cell: run.to, at: to }));
            }
        }
        stops.sort_by_key(|stop| stop.number);
        self.paint_stops(&stops, style);
    }

    /// A letter on the route's longest run, so far `along` it, to tell it from others by more than colour.
    pub fn paint_route_letter(&self, moves: &[Move], style: RouteStyle, letter: &str, along: f32) {
        let straight = route_segments(moves).into_iter().filter(|run| run.kind != MoveKind::Jump);
        let Some(run) = straight.max_by_key(|run| run.from.distance(run.to)) else { return };
        let at = self.cell_centre(run.from).lerp(self.cell_centre(run.to), along)
            + Vec2::splat(style.offset_of(run.figure) * self.cell_side());
        let (radius, on_mark) = (BADGE_RADIUS.for_cell_side(self.cell_side()), self.palette.text_on_mark);
        self.painter.circle(at, radius, style.stroke(run.figure, 0.0).color, (1.0, on_mark));
        self.painter.text(
            at,
            Align2::CENTER_CENTER,
            letter,
            bold_font((radius * BADGE_FONT_SCALE).round()),
            on_mark,
        );
    }

    fn paint_stops(&self, stops: &[StopMark], style: RouteStyle) {
        let (radius, on_mark) = (BADGE_RADIUS.for_cell_side(self.cell_side()), self.palette.text_on_mark);
        let mut visits: HashMap<Cell, (Pos2, usize)> = HashMap::new();
        for &StopMark { number, figure, cell, at } in stops {
            let line = style.stroke(figure, LINE_WIDTH.for_cell_side(self.cell_side()));
            if let Some(before) = style.numbered_after.filter(|_| self.cell_side() >= MIN_NUMBERED_CELL_SIDE)
            {
                let number = before + number;
                // Later visits go round the first, toward the middle of the board before away from it.
                let (first, earlier) = visits.entry(cell).or_insert((at, 0));
                let inward = self.viewport.visible_rect().center() - *first;
                let slot = BADGE_OFFSETS[*earlier % BADGE_OFFSETS.len()]
                    * vec2(inward.x.signum(), inward.y.signum());
                let at = *first + slot * BADGE_SPACING * radius;
                *earlier += 1;
                self.painter.add(stop_shape(figure, at, radius, line.color, Stroke::new(1.0, on_mark)));
                let font = bold_font(
                    (radius * if number < 100 { BADGE_FONT_SCALE } else { SMALL_BADGE_FONT_SCALE }).round(),
                );
                self.painter.text(at, Align2::CENTER_CENTER, number, font, on_mark);
            } else if !self.is_under_figure(at) {
                self.painter.add(stop_shape(
                    figure,
                    at,
                    line.width * STOP_RADIUS_SCALE,
                    line.color,
                    Stroke::NONE,
                ));
            }
        }
    }

    /// Lines along the grid need no smoothing, and without it they take a fraction of the triangles.
    fn paint_plain_route(&self, lines: impl Iterator<Item = [Pos2; 2]>, stroke: Stroke) {
        let mut mesh = Mesh::default();
        for [from, to] in lines {
            let seen = Rect::from_two_pos(from, to)
                .expand(stroke.width / 2.0)
                .intersect(self.viewport.visible_rect());
            if !seen.is_positive() {
                continue;
            }
            if from.x == to.x || from.y == to.y {
                mesh.add_colored_rect(seen, stroke.color);
            } else {
                self.painter.line_segment([from, to], stroke);
            }
        }
        self.painter.add(mesh);
    }

    fn is_under_figure(&self, point: Pos2) -> bool {
        self.figure_centres
            .iter()
            .any(|&piece| ((point - piece).abs() / FIGURE_HALF_SIZE_CELLS).max_elem() < self.cell_side())
    }

    /// One line, or an arc for a jump, cut into short pieces so that it can be dotted and can
    /// leave a gap for the piece.
    fn paint_segment(&self, from: Pos2, to: Pos2, is_jump: bool, stroke: Stroke, kind: RouteLineKind) {
        let is_dotted = kind == RouteLineKind::Dotted;
        let bow = if is_jump { (to - from).rot90() * JUMP_CURVE } else { Vec2::ZERO };
        let point = |done: f32| from.lerp(to, done) + bow * done * (1.0 - done);
        let pieces = (from.distance(to) / (stroke.width.max(MIN_SCALED_WIDTH) * DOT_LENGTH_SCALE))
            .round()
            .max(1.0) as usize;
        let window = self.viewport.visible_rect().expand(self.cell_side());
        if is_dotted {
            // Blue on blue water could not be seen.
            let casing =
                Stroke::new(stroke.width * OUTLINE_SCALE, self.palette.text_on_mark.opacity(OUTLINE_OPACITY));
            self.paint_segment(from, to, is_jump, casing, RouteLineKind::Outline);
        }
        let mut line = Vec::new();
        for piece in 0..=pieces {
            let at = point(piece as f32 / pieces as f32);
            let is_shown = window.contains(at) && !self.is_under_figure(at);
            line.extend(is_shown.then_some(at));
            if !is_shown || piece == pieces || is_dotted && piece % 2 == 1 {
                self.painter.line(std::mem::take(&mut line), stroke);
            }
        }
        let middle = point(0.5);
        if kind == RouteLineKind::Solid
            && from.distance(to) > self.cell_side() * MIN_ARROW_SEGMENT_CELLS
            && !self.is_under_figure(middle)
        {
            let ahead = (to - from).normalized() * stroke.width.max(MIN_SCALED_WIDTH) * ARROW_SCALE;
            let head = vec![middle - ahead - ahead.rot90(), middle - ahead + ahead.rot90(), middle + ahead];
            self.painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
        }
    }
}
