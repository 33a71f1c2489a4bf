//! The route on a picture, as SVG. Its numbers are drawn from the art, so they need no font.

use std::collections::HashMap;
use std::fmt::Write;

use super::{Picture, centre};
use crate::art::stencil::VIEW_BOX;
use crate::art::{Rgb, Run, Stencil, colour, lanes, runs, strokes};
use crate::puzzle::{Cell, Figure, MoveKind};

/// A longer route is a plain line.
const MAX_NUMBERED_RUNS: usize = 99;
const LINE: f32 = 4.5;
const CASING: f32 = 1.7;
/// As a part of the board's longer side.
const THINNEST_LINE: f32 = 0.003;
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
        let width = LINE.max(THINNEST_LINE * VIEW_BOX * f32::from(self.longest_side()));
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
        let mut path = String::new();
        for (place, (run, [lane, to_lane])) in runs.iter().zip(lanes(runs, &self.route)).enumerate() {
            let in_lane =
                |cell, lane: [f32; 2]| [0, 1].map(|axis| fanned(run.figure, cell)[axis] + lane[axis] * LANE);
            let ([x, y], [to_x, to_y]) = (in_lane(run.from, lane), in_lane(run.to, to_lane));
            let (across, down) = (to_x - x, to_y - y);
            let hidden = if place == 0 { CLEAR_OF_FIGURE / across.hypot(down) } else { 0.0 };
            _ = write!(path, "M{} {}", x + across * hidden, y + down * hidden);
            _ = match run.kind {
                MoveKind::Jump => {
                    write!(path, "Q{} {} ", x + across / 2.0 + down * BOW, y + down / 2.0 - across * BOW)
                }
                MoveKind::Slide(_) | MoveKind::Step(_) => write!(path, "L"),
            };
            _ = write!(path, "{to_x} {to_y}");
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
