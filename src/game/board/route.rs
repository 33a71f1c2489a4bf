//! Drawing a route so that it can be read even where it crosses or retraces itself.

use std::collections::HashMap;

use bevy_egui::egui::{Align2, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::overlay::Overlay;
use super::route_style::{RouteStyle, stop_shape};
use crate::art::{Run, lanes, runs, strokes};
use crate::game::ui::{Translucent, bold};
use crate::puzzle::{Cell, Figure, Move, MoveKind};

/// A longer route is drawn as a plain line.
const MAX_DETAILED_RUNS: usize = 400;
/// The least sides of a cell, in points, for a route with detail and for one with numbers.
const SMALLEST_DETAILED_CELL: f32 = 10.0;
const SMALLEST_NUMBERED_CELL: f32 = 24.0;

/// A size that goes with the cell's side, within bounds in points.
struct Scaled {
    to_cell: f32,
    least: f32,
    most: f32,
}

impl Scaled {
    fn at(&self, side: f32) -> f32 {
        (side * self.to_cell).clamp(self.least, self.most)
    }
}

const LINE: Scaled = Scaled { to_cell: 0.068, least: 2.0, most: 7.0 };
const BADGE_RADIUS: Scaled = Scaled { to_cell: 0.15, least: 7.5, most: 13.0 };

// These are in cells.
const LANE: f32 = 0.062;
const HALF_A_PIECE: Vec2 = vec2(0.3, 0.42);
const SHORTEST_WITH_ARROW: f32 = 1.3;

// These are in widths of the line, which counts as `LEAST_UNIT` points or more for dots and arrows.
const FREE_STEP: f32 = 0.55;
const STOP: f32 = 1.15;
const CASING: f32 = 1.5;
const DOT: f32 = 1.25;
const ARROW: f32 = 1.7;
const LEAST_UNIT: f32 = 3.0;

// These are in radii of a badge.
const NEXT_BADGE: f32 = 1.9;
const BADGE_SLOTS: [Vec2; 7] = [
    Vec2::ZERO,
    vec2(1.0, 0.3),
    vec2(0.3, 1.0),
    vec2(-1.0, 0.3),
    vec2(0.3, -1.0),
    vec2(-0.8, -0.8),
    vec2(1.2, 1.2),
];
const TWO_DIGITS: f32 = 1.15;
const THREE_DIGITS: f32 = 0.85;

/// How far a jump's arc bows out, as a part of its length.
const BOW: f32 = 0.7;

const CASING_OPACITY: f32 = 0.45;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Solid,
    Dotted,
    /// What lies under a dotted one.
    Casing,
}

/// Where a paid move ends.
struct Stop {
    number: usize,
    figure: Figure,
    cell: Cell,
    at: Pos2,
}

impl Overlay {
    pub fn route(&self, moves: &[Move], style: RouteStyle) {
        let runs = runs(moves);
        let is_detailed = runs.len() <= MAX_DETAILED_RUNS && self.side() >= SMALLEST_DETAILED_CELL;
        let mut stops = Vec::new();
        for figure in moves.first().into_iter().flat_map(|first| first.from.figures()) {
            let own: Vec<Run> = runs.iter().copied().filter(|run| run.figure == figure).collect();
            let stroke = style.stroke(figure, LINE.at(self.side()));
            let place = |cell| self.centre(cell) + Vec2::splat(style.shift_of(figure) * self.side());
            if !is_detailed {
                self.plain_route(strokes(&own).into_iter().map(|ends| ends.map(place)), stroke);
                continue;
            }
            for (run, ends) in own.iter().zip(lanes(&own, moves)) {
                let [from, to] = ends.map(|lanes| Vec2::from(lanes) * self.side() * LANE);
                let width = if run.number.is_some() { stroke.width } else { stroke.width * FREE_STEP };
                let (from, to) = (place(run.from) + from, place(run.to) + to);
                self.leg(
                    from,
                    to,
                    run.kind == MoveKind::Jump,
                    Stroke { width, ..stroke },
                    if style.is_dotted { Line::Dotted } else { Line::Solid },
                );
                stops.extend(run.number.map(|number| Stop { number, figure, cell: run.to, at: to }));
            }
        }
        stops.sort_by_key(|stop| stop.number);
        self.stops(&stops, style);
    }

    /// A letter on the route's longest run, so far `along` it, to tell it from others by more than colour.
    pub fn tag_route(&self, moves: &[Move], style: RouteStyle, letter: &str, along: f32) {
        let straight = runs(moves).into_iter().filter(|run| run.kind != MoveKind::Jump);
        let Some(run) = straight.max_by_key(|run| run.from.distance(run.to)) else { return };
        let at = self.centre(run.from).lerp(self.centre(run.to), along)
            + Vec2::splat(style.shift_of(run.figure) * self.side());
        let (radius, on_mark) = (BADGE_RADIUS.at(self.side()), self.palette.on_mark);
        self.painter.circle(at, radius, style.stroke(run.figure, 0.0).color, (1.0, on_mark));
        self.painter.text(at, Align2::CENTER_CENTER, letter, bold((radius * TWO_DIGITS).round()), on_mark);
    }

    fn stops(&self, stops: &[Stop], style: RouteStyle) {
        let (radius, on_mark) = (BADGE_RADIUS.at(self.side()), self.palette.on_mark);
        let mut visits: HashMap<Cell, (Pos2, usize)> = HashMap::new();
        for &Stop { number, figure, cell, at } in stops {
            let line = style.stroke(figure, LINE.at(self.side()));
            if let Some(before) = style.numbered_after.filter(|_| self.side() >= SMALLEST_NUMBERED_CELL) {
                let number = before + number;
                // Later visits go round the first, toward the middle of the board before away from it.
                let (first, earlier) = visits.entry(cell).or_insert((at, 0));
                let inward = self.lens.window().center() - *first;
                let slot =
                    BADGE_SLOTS[*earlier % BADGE_SLOTS.len()] * vec2(inward.x.signum(), inward.y.signum());
                let at = *first + slot * NEXT_BADGE * radius;
                *earlier += 1;
                self.painter.add(stop_shape(figure, at, radius, line.color, Stroke::new(1.0, on_mark)));
                let font = bold((radius * if number < 100 { TWO_DIGITS } else { THREE_DIGITS }).round());
                self.painter.text(at, Align2::CENTER_CENTER, number, font, on_mark);
            } else if !self.is_under_piece(at) {
                self.painter.add(stop_shape(figure, at, line.width * STOP, line.color, Stroke::NONE));
            }
        }
    }

    /// Lines along the grid need no smoothing, and without it they take a fraction of the triangles.
    fn plain_route(&self, lines: impl Iterator<Item = [Pos2; 2]>, stroke: Stroke) {
        let mut mesh = Mesh::default();
        for [from, to] in lines {
            let seen = Rect::from_two_pos(from, to).expand(stroke.width / 2.0).intersect(self.lens.window());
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

    fn is_under_piece(&self, point: Pos2) -> bool {
        self.pieces.iter().any(|&piece| ((point - piece).abs() / HALF_A_PIECE).max_elem() < self.side())
    }

    /// One line, or an arc for a jump, cut into short pieces so that it can be dotted and can
    /// leave a gap for the piece.
    fn leg(&self, from: Pos2, to: Pos2, is_jump: bool, stroke: Stroke, kind: Line) {
        let is_dotted = kind == Line::Dotted;
        let bow = if is_jump { (to - from).rot90() * BOW } else { Vec2::ZERO };
        let point = |done: f32| from.lerp(to, done) + bow * done * (1.0 - done);
        let pieces = (from.distance(to) / (stroke.width.max(LEAST_UNIT) * DOT)).round().max(1.0) as usize;
        let window = self.lens.window().expand(self.side());
        if is_dotted {
            // Blue on blue water could not be seen.
            let casing = Stroke::new(stroke.width * CASING, self.palette.on_mark.opacity(CASING_OPACITY));
            self.leg(from, to, is_jump, casing, Line::Casing);
        }
        let mut line = Vec::new();
        for piece in 0..=pieces {
            let at = point(piece as f32 / pieces as f32);
            let is_shown = window.contains(at) && !self.is_under_piece(at);
            line.extend(is_shown.then_some(at));
            if !is_shown || piece == pieces || is_dotted && piece % 2 == 1 {
                self.painter.line(std::mem::take(&mut line), stroke);
            }
        }
        let middle = point(0.5);
        if kind == Line::Solid
            && from.distance(to) > self.side() * SHORTEST_WITH_ARROW
            && !self.is_under_piece(middle)
        {
            let ahead = (to - from).normalized() * stroke.width.max(LEAST_UNIT) * ARROW;
            let head = vec![middle - ahead - ahead.rot90(), middle - ahead + ahead.rot90(), middle + ahead];
            self.painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
        }
    }
}
