//! Drawing a route so that it can be read even where it crosses or retraces itself.

use std::collections::{HashMap, HashSet};

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::overlay::Overlay;
use crate::game::ui::{Palette, Translucent, bold};
use crate::puzzle::{Cell, Cost, Move, MoveKind};

/// A longer route is drawn as a plain line.
const MAX_DETAILED_RUNS: usize = 400;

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
        Self { weight: 0.45, ..self }
    }

    pub fn numbered(self) -> Self {
        Self { is_numbered: true, ..self }
    }

    pub fn shifted(self, shift: f32) -> Self {
        Self { shift, ..self }
    }

    /// A piece of the line for a legend.
    pub fn sample(self, painter: &Painter, [from, to]: [Pos2; 2]) {
        match self.is_dotted {
            true => painter.extend(Shape::dashed_line(&[from, to], Stroke::new(4.5, self.colour), 6.0, 5.0)),
            false => _ = painter.line_segment([from, to], (4.5 * self.weight, self.colour)),
        }
    }
}

/// A slide, a jump, or steps in a straight line.
struct Run {
    from: Cell,
    to: Cell,
    kind: MoveKind,
    /// The score after it, if it cost anything.
    score: Option<Cost>,
}

fn runs(moves: &[Move]) -> Vec<Run> {
    let is_straight = |a: &Move, b: &Move| {
        matches!(a.kind, MoveKind::Step(_)) && a.kind == b.kind && a.from.piece == b.from.piece
    };
    let mut score = 0;
    let run = |steps: &[Move]| {
        score += crate::puzzle::total_cost(steps);
        let (first, last) = (steps[0], steps[steps.len() - 1]);
        Run {
            from: first.from.cell,
            to: last.to.cell,
            kind: first.kind,
            score: (last.cost > 0).then_some(score),
        }
    };
    moves.chunk_by(is_straight).map(run).collect()
}

/// The fewest lines that cover `runs`, so that going over a cell again costs nothing more to draw.
fn strokes(runs: &[Run]) -> Vec<[Cell; 2]> {
    let is_across = |[from, to]: [Cell; 2]| from.row == to.row;
    let is_down = |[from, to]: [Cell; 2]| from.col == to.col;
    let mut lines: Vec<[Cell; 2]> =
        runs.iter().map(|run| [run.from.min(run.to), run.from.max(run.to)]).collect();
    // Lines of one row or column come together, in their order along it.
    lines.sort_unstable_by_key(|&line| (is_across(line), is_down(line).then_some(line[0].col), line));
    lines.dedup_by(|next, last| {
        let is_in_line = is_across(*last) && is_across(*next) && last[0].row == next[0].row
            || is_down(*last) && is_down(*next) && last[0].col == next[0].col;
        let joins = is_in_line && next[0] <= last[1];
        if joins {
            last[1] = last[1].max(next[1]);
        }
        joins || next == last
    });
    lines
}

impl Overlay {
    pub fn route(&self, moves: &[Move], style: RouteStyle) {
        let (runs, side) = (runs(moves), self.side());
        let is_detailed = runs.len() <= MAX_DETAILED_RUNS && side >= 10.0;
        let width = (side * 0.068).clamp(2.0, 6.0) * style.weight;
        let stroke = Stroke::new(width, style.colour);
        let place = |cell| self.centre(cell) + Vec2::splat(style.shift * side);
        if !is_detailed {
            for ends in strokes(&runs).into_iter().map(|ends| ends.map(place)) {
                if Rect::from_two_pos(ends[0], ends[1]).expand(width).intersects(self.lens.window()) {
                    self.painter.line_segment(ends, stroke);
                }
            }
            return;
        }

        // Where the route goes back over itself it keeps to the right, like traffic.
        let mut trodden = HashSet::new();
        let retraces = moves.iter().flat_map(|step| step.path()).any(|cell| !trodden.insert(cell));
        let lane = |run: Option<&Run>| match run.map(|run| run.kind) {
            Some(MoveKind::Slide(way) | MoveKind::Step(way)) if retraces => {
                let (rows, cols) = way.clockwise().delta();
                vec2(cols.into(), rows.into()) * side * 0.062
            }
            _ => Vec2::ZERO,
        };
        let corner = |own: Vec2, other: Vec2| if own.dot(other) == 0.0 { own + other } else { own };
        let mut stops = Vec::new();
        for (index, run) in runs.iter().enumerate() {
            let own = lane(Some(run));
            let from = place(run.from) + corner(own, lane(index.checked_sub(1).map(|before| &runs[before])));
            let to = place(run.to) + corner(own, lane(runs.get(index + 1)));
            let stroke = Stroke::new(if run.score.is_some() { width } else { width * 0.55 }, style.colour);
            self.leg(from, to, run.kind == MoveKind::Jump, stroke, style.is_dotted);
            stops.extend(run.score.map(|score| (run.to, to, score)));
        }

        let mut last_badges: HashMap<Cell, Pos2> = HashMap::new();
        for (cell, at, score) in stops {
            let radius = (side * 0.15).clamp(7.5, 12.0);
            if style.is_numbered && side >= 24.0 {
                // A later visit is set toward the middle of the board, where it cannot be cut off.
                let inward = self.lens.window().center() - at;
                let beside =
                    |last: &mut Pos2| *last += vec2(inward.x.signum() * 1.7, inward.y.signum()) * radius;
                let at = *last_badges.entry(cell).and_modify(beside).or_insert(at);
                self.painter.circle(at, radius, style.colour, (1.0, Color32::WHITE));
                self.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    score,
                    bold((radius * if score < 100 { 1.15 } else { 0.85 }).round()),
                    Color32::WHITE,
                );
            } else if !self.is_under_piece(at) {
                self.painter.circle_filled(at, width * 1.15, style.colour);
            }
        }
    }

    fn is_under_piece(&self, point: Pos2) -> bool {
        self.pieces.iter().any(|&piece| ((point - piece).abs() / vec2(0.3, 0.42)).max_elem() < self.side())
    }

    /// One line, or an arc for a jump, cut into short pieces so that it can be dotted and can
    /// leave a gap for the piece.
    fn leg(&self, from: Pos2, to: Pos2, is_jump: bool, stroke: Stroke, is_dotted: bool) {
        let bow = if is_jump { (to - from).rot90() * 0.7 } else { Vec2::ZERO };
        let point = |done: f32| from.lerp(to, done) + bow * done * (1.0 - done);
        let pieces = (from.distance(to) / (stroke.width.max(3.0) * 1.25)).round().max(1.0) as usize;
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
        if !is_dotted && from.distance(to) > self.side() * 1.3 && !self.is_under_piece(middle) {
            let ahead = (to - from).normalized() * stroke.width.max(3.0) * 1.7;
            let head = vec![middle - ahead - ahead.rot90(), middle - ahead + ahead.rot90(), middle + ahead];
            self.painter.add(Shape::convex_polygon(head, stroke.color, Stroke::NONE));
        }
    }
}

#[test]
fn a_route_that_goes_over_itself_is_drawn_once() {
    let level = crate::testing::level(crate::puzzle::Piece::Castle, "S..../...../....G");
    let lap = [(0, 3), (0, 1), (0, 4), (1, 4), (0, 4), (0, 2), (2, 2), (0, 2), (0, 0)].map(Cell::from);
    let moves = level.replay(&lap.repeat(1000)).unwrap();
    let expected = [[(0, 2), (2, 2)], [(0, 4), (1, 4)], [(0, 0), (0, 4)]];
    assert_eq!(strokes(&runs(&moves)), expected.map(|ends| ends.map(Cell::from)));
}
