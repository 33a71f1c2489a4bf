//! Drawing a route so that it can be read even where it crosses or retraces itself.

use std::collections::{HashMap, HashSet};

use bevy_egui::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::overlay::Overlay;
use super::runs::{Run, runs, strokes};
use crate::game::ui::{Palette, Translucent, bold, gap};
use crate::puzzle::{Cell, Move, MoveKind};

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

const LINE: Scaled = Scaled { to_cell: 0.068, least: 2.0, most: 6.0 };
const BADGE_RADIUS: Scaled = Scaled { to_cell: 0.15, least: 7.5, most: 12.0 };

// These are in cells.
const LANE: f32 = 0.062;
const HALF_A_PIECE: Vec2 = vec2(0.3, 0.42);
const SHORTEST_WITH_ARROW: f32 = 1.3;

// These are in widths of the line, which counts as `LEAST_UNIT` points or more for dots and arrows.
const THIN: f32 = 0.45;
const FREE_STEP: f32 = 0.55;
const STOP: f32 = 1.15;
const DOT: f32 = 1.25;
const ARROW: f32 = 1.7;
const LEAST_UNIT: f32 = 3.0;

// These are in radii of a badge.
const NEXT_BADGE: f32 = 1.7;
const TWO_DIGITS: f32 = 1.15;
const THREE_DIGITS: f32 = 0.85;

/// How far a jump's arc bows out, as a part of its length.
const BOW: f32 = 0.7;

#[derive(Clone, Copy)]
pub struct RouteStyle {
    colour: Color32,
    is_dotted: bool,
    weight: f32,
    /// Whether each stop shows the score so far.
    is_numbered: bool,
    /// How far the route is moved down and right, in cells, to lie beside another.
    shift: f32,
}

impl RouteStyle {
    pub fn player(palette: &Palette) -> Self {
        Self { colour: palette.player, is_dotted: false, weight: 1.0, is_numbered: false, shift: 0.0 }
    }

    pub fn best(palette: &Palette) -> Self {
        Self { colour: palette.best, is_dotted: true, ..Self::player(palette) }
    }

    pub fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        self.coloured(self.colour.opacity(opacity))
    }

    pub fn thin(self) -> Self {
        Self { weight: THIN, ..self }
    }

    pub fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
    }

    pub fn shifted(self, shift: f32) -> Self {
        Self { shift, ..self }
    }

    /// A piece of the line for a legend.
    pub fn sample(self, painter: &Painter, [from, to]: [Pos2; 2]) {
        const WIDTH: f32 = 4.5;
        const DASH: f32 = 6.0;
        let stroke = Stroke::new(WIDTH * self.weight, self.colour);
        if self.is_dotted {
            painter.extend(Shape::dashed_line(&[from, to], stroke, DASH, gap::SNUG));
        } else {
            painter.line_segment([from, to], stroke);
        }
    }
}

impl Overlay {
    pub fn route(&self, moves: &[Move], style: RouteStyle) {
        let (runs, side) = (runs(moves), self.side());
        let is_detailed = runs.len() <= MAX_DETAILED_RUNS && side >= SMALLEST_DETAILED_CELL;
        let width = LINE.at(side) * style.weight;
        let stroke = Stroke::new(width, style.colour);
        let place = |cell| self.centre(cell) + Vec2::splat(style.shift * side);
        if !is_detailed {
            return self.plain_route(strokes(&runs).into_iter().map(|ends| ends.map(place)), stroke);
        }

        // Where the route goes back over itself it keeps to the right, like traffic.
        let mut trodden = HashSet::new();
        let retraces = moves.iter().flat_map(|step| step.path()).any(|cell| !trodden.insert(cell));
        let lane = |run: Option<&Run>| match run.map(|run| run.kind) {
            Some(MoveKind::Slide(way) | MoveKind::Step(way)) if retraces => {
                let (rows, cols) = way.clockwise().delta();
                vec2(cols.into(), rows.into()) * side * LANE
            }
            _ => Vec2::ZERO,
        };
        let corner = |own: Vec2, other: Vec2| if own.dot(other) == 0.0 { own + other } else { own };
        let mut stops = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            let own = lane(Some(run));
            let from = place(run.from) + corner(own, lane(index.checked_sub(1).map(|before| &runs[before])));
            let to = place(run.to) + corner(own, lane(runs.get(index + 1)));
            let stroke =
                Stroke::new(if run.score.is_some() { width } else { width * FREE_STEP }, style.colour);
            self.leg(from, to, run.kind == MoveKind::Jump, stroke, style.is_dotted);
            stops.extend(run.score.map(|score| (run.to, to, score)));
        }

        let mut last_badges: HashMap<Cell, Pos2> = HashMap::new();
        for (cell, at, score) in stops {
            let radius = BADGE_RADIUS.at(side);
            if style.is_numbered && side >= SMALLEST_NUMBERED_CELL {
                // A later visit is set toward the middle of the board, where it cannot be cut off.
                let inward = self.lens.window().center() - at;
                let beside = |last: &mut Pos2| {
                    *last += vec2(inward.x.signum() * NEXT_BADGE, inward.y.signum()) * radius
                };
                let at = *last_badges.entry(cell).and_modify(beside).or_insert(at);
                self.painter.circle(at, radius, style.colour, (1.0, self.palette.on_mark));
                self.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    score,
                    bold((radius * if score < 100 { TWO_DIGITS } else { THREE_DIGITS }).round()),
                    self.palette.on_mark,
                );
            } else if !self.is_under_piece(at) {
                self.painter.circle_filled(at, width * STOP, style.colour);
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
    fn leg(&self, from: Pos2, to: Pos2, is_jump: bool, stroke: Stroke, is_dotted: bool) {
        let bow = if is_jump { (to - from).rot90() * BOW } else { Vec2::ZERO };
        let point = |done: f32| from.lerp(to, done) + bow * done * (1.0 - done);
        let pieces = (from.distance(to) / (stroke.width.max(LEAST_UNIT) * DOT)).round().max(1.0) as usize;
        let window = self.lens.window().expand(self.side());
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
        if !is_dotted && from.distance(to) > self.side() * SHORTEST_WITH_ARROW && !self.is_under_piece(middle)
        {
            let ahead = (to - from).normalized() * stroke.width.max(LEAST_UNIT) * ARROW;
            let head = vec![middle - ahead - ahead.rot90(), middle - ahead + ahead.rot90(), middle + ahead];
            self.painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
        }
    }
}
