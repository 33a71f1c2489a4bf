//! The route on a picture, as SVG. Its numbers are drawn from the art, so they need no font.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use super::{Picture, centre};
use crate::art::{Rgb, Run, Stencil, colour, runs, strokes};
use crate::puzzle::{Cell, Figure, MoveKind};

/// A longer route is a plain line.
const MAX_NUMBERED_RUNS: usize = 99;
const LINE: f32 = 4.5;
const CASING: f32 = 1.7;
/// In pixels.
const THINNEST_LINE: f32 = 3.0;
/// How far a route that retraces its way keeps to the right.
const LANE: f32 = 5.0;
/// How far each companion's line lies from the hero's.
const FAN: [f32; 3] = [12.0, -12.0, 20.0];
/// How far a jump's arc bows out, as a part of its length.
const BOW: f32 = 0.35;
/// How far from the middle of its first cell a figure's line begins.
const CLEAR_OF_FIGURE: f32 = 24.0;
const BADGE: f32 = 9.5;
/// Where the numbers of later visits to a cell go. One that has a picture begins with the second.
const SLOTS: [[f32; 2]; 7] =
    [[0.0, 0.0], [19.0, 19.0], [-19.0, 19.0], [19.0, -19.0], [-19.0, -19.0], [0.0, 22.0], [0.0, -22.0]];
const DIGIT_SCALE: f32 = 0.4;
const DIGIT_PITCH: f32 = 8.0;

impl Picture {
    pub(super) fn route(&self) -> String {
        let runs = runs(&self.route);
        let is_numbered = runs.len() <= MAX_NUMBERED_RUNS && !self.is_flat();
        let width = LINE.max(THINNEST_LINE * self.units_to_a_pixel());
        let mut svg = String::new();
        for figure in self.level.start().figures() {
            let own: Vec<Run> = runs.iter().copied().filter(|run| run.figure == figure).collect();
            if own.is_empty() {
                continue;
            }
            let path = if is_numbered { self.legs(&own) } else { plain_lines(&own) };
            let casing = width * CASING;
            _ = writeln!(
                svg,
                r##"<path d="{path}" fill="none" stroke="#fff" stroke-width="{casing}" opacity=".7"/>"##
            );
            _ = writeln!(
                svg,
                r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
                colour_of(figure)
            );
        }
        if is_numbered { svg + &self.numbers(&runs) } else { svg }
    }

    /// `runs` are one figure's.
    fn legs(&self, runs: &[Run]) -> String {
        let (mut trodden, mut path) = (HashSet::new(), String::new());
        let own = self.route.iter().filter(|step| step.figure == runs[0].figure);
        let retraces = own.flat_map(|step| step.path()).any(|cell| !trodden.insert(cell));
        for (place, run) in runs.iter().enumerate() {
            let ([x, y], [to_x, to_y]) = (fanned(run.figure, run.from), fanned(run.figure, run.to));
            let (across, down) = (to_x - x, to_y - y);
            let [ahead_x, ahead_y] = [across, down].map(|part| part / across.hypot(down));
            let (lane, clear) =
                (if retraces { LANE } else { 0.0 }, if place == 0 { CLEAR_OF_FIGURE } else { 0.0 });
            let (right_x, right_y) = (-ahead_y * lane, ahead_x * lane);
            _ = write!(path, "M{} {}", x + right_x + ahead_x * clear, y + right_y + ahead_y * clear);
            _ = match run.kind {
                MoveKind::Jump => {
                    write!(path, "Q{} {} ", x + across / 2.0 + down * BOW, y + down / 2.0 - across * BOW)
                }
                MoveKind::Slide(_) | MoveKind::Step(_) => write!(path, "L"),
            };
            _ = write!(path, "{} {}", to_x + right_x, to_y + right_y);
        }
        path
    }

    fn numbers(&self, runs: &[Run]) -> String {
        let (level, mut visits, mut svg) = (&self.level, HashMap::new(), String::new());
        for (run, number) in runs.iter().filter_map(|run| Some((run, run.number?))) {
            let has_picture =
                level.blueprint().needs_ground(run.to) || !level.board().tile(run.to).is_ground();
            let visit = visits.entry(run.to).or_insert(usize::from(has_picture));
            let [x, y] = match *visit {
                0 => fanned(run.figure, run.to),
                later => [0, 1].map(|axis| centre(run.to)[axis] + SLOTS[later % SLOTS.len()][axis]),
            };
            *visit += 1;
            svg += &badge(run.figure, number, [x, y]);
        }
        svg
    }
}

/// The hero's is round, and a companion's square.
fn badge(figure: Figure, number: usize, [x, y]: [f32; 2]) -> String {
    let (digits, fill) = (number.to_string(), colour_of(figure));
    let half = BADGE.max(DIGIT_PITCH * (digits.len() as f32 + 0.8) / 2.0);
    let corner = if figure == Figure::Hero { BADGE } else { BADGE / 4.0 };
    let mut svg = format!(
        r##"<g transform="translate({x} {y})"><rect x="-{half}" y="-{BADGE}" width="{}" height="{}" rx="{corner}" fill="{fill}" stroke="#fff" stroke-width="1.2"/>"##,
        2.0 * half,
        2.0 * BADGE
    );
    for (place, digit) in digits.chars().enumerate() {
        let middle = (place as f32 - (digits.len() - 1) as f32 / 2.0) * DIGIT_PITCH;
        let drawing = Stencil::whole(&format!("digit-{digit}")).as_group("");
        _ = write!(
            svg,
            r#"<g transform="translate({middle} 0) scale({DIGIT_SCALE}) translate(-32 -32)">{drawing}</g>"#
        );
    }
    svg + "</g>\n"
}

fn plain_lines(runs: &[Run]) -> String {
    let line = |ends: [Cell; 2]| {
        let [[x, y], [to_x, to_y]] = ends.map(centre);
        format!("M{x} {y}L{to_x} {to_y}")
    };
    strokes(runs).into_iter().map(line).collect()
}

fn fanned(figure: Figure, cell: Cell) -> [f32; 2] {
    match figure {
        Figure::Hero => centre(cell),
        Figure::Companion(number) => centre(cell).map(|at| at + FAN[usize::from(number)]),
    }
}

fn colour_of(figure: Figure) -> Rgb {
    match figure {
        Figure::Hero => colour::BEST,
        Figure::Companion(number) => colour::COMPANIONS[usize::from(number)],
    }
}
