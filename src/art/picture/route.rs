//! The route on a picture, as SVG. Its numbers are drawn from the art, so they need no font.

use std::collections::HashMap;
use std::fmt::Write;

use super::{LevelPicture, cell_centre};
use crate::art::svg_layer::CELL_UNITS;
use crate::art::{Rgb, RouteSegment, SvgLayer, colour, lane_offsets, merge_segments, route_segments};
use crate::puzzle::{Cell, Figure, MoveKind};

/// A longer route is a plain line.
const MAX_NUMBERED_SEGMENTS: usize = 99;
const LINE_WIDTH: f32 = 4.5;
const OUTLINE_SCALE: f32 = 1.7;
/// As a part of the board's longer side.
const MIN_LINE_FRACTION: f32 = 0.003;
/// How far a route that retraces its way keeps to the right.
const LANE_WIDTH: f32 = 5.0;
/// How far each companion's line lies from the hero's.
const COMPANION_OFFSETS: [f32; 3] = [12.0, -12.0, 20.0];
/// How far a jump's arc bows out, as a part of its length.
const JUMP_CURVE: f32 = 0.35;
/// How far from the middle of its first cell a figure's line begins.
const START_GAP: f32 = 24.0;
const BADGE_RADIUS: f32 = 9.5;
/// Where the numbers of later visits to a cell go. One that has a picture begins with the second.
const BADGE_OFFSETS: [[f32; 2]; 7] =
    [[0.0, 0.0], [19.0, 19.0], [-19.0, 19.0], [19.0, -19.0], [-19.0, -19.0], [0.0, 22.0], [0.0, -22.0]];
const DIGIT_SCALE: f32 = 0.4;
const DIGIT_SPACING: f32 = 8.0;

impl LevelPicture {
    pub(super) fn route_svg(&self) -> String {
        let runs = route_segments(&self.route);
        let is_numbered = runs.len() <= MAX_NUMBERED_SEGMENTS && !self.has_flat_colours();
        let width = LINE_WIDTH.max(MIN_LINE_FRACTION * CELL_UNITS * f32::from(self.longest_side()));
        let mut svg = String::new();
        for figure in self.level.start().figures() {
            let own: Vec<RouteSegment> = runs.iter().copied().filter(|run| run.figure == figure).collect();
            if own.is_empty() {
                continue;
            }
            let path = if is_numbered { self.detailed_path(&own) } else { plain_path(&own) };
            let casing = width * OUTLINE_SCALE;
            _ = writeln!(
                svg,
                r##"<path d="{path}" fill="none" stroke="#fff" stroke-width="{casing}" opacity=".7"/>"##
            );
            _ = writeln!(
                svg,
                r#"<path d="{path}" fill="none" stroke="{}" stroke-width="{width}"/>"#,
                route_colour(figure)
            );
        }
        if is_numbered { svg + &self.move_numbers_svg(&runs) } else { svg }
    }

    /// `runs` are one figure's.
    fn detailed_path(&self, runs: &[RouteSegment]) -> String {
        let mut path = String::new();
        for (place, (run, [lane, to_lane])) in runs.iter().zip(lane_offsets(runs, &self.route)).enumerate() {
            let in_lane = |cell, lane: [f32; 2]| {
                [0, 1].map(|axis| route_point(run.figure, cell)[axis] + lane[axis] * LANE_WIDTH)
            };
            let ([x, y], [to_x, to_y]) = (in_lane(run.from, lane), in_lane(run.to, to_lane));
            let (across, down) = (to_x - x, to_y - y);
            let hidden = if place == 0 { START_GAP / across.hypot(down) } else { 0.0 };
            _ = write!(path, "M{} {}", x + across * hidden, y + down * hidden);
            _ = match run.kind {
                MoveKind::Jump => {
                    write!(
                        path,
                        "Q{} {} ",
                        x + across / 2.0 + down * JUMP_CURVE,
                        y + down / 2.0 - across * JUMP_CURVE
                    )
                }
                MoveKind::Slide(_) | MoveKind::Step(_) => write!(path, "L"),
            };
            _ = write!(path, "{to_x} {to_y}");
        }
        path
    }

    fn move_numbers_svg(&self, runs: &[RouteSegment]) -> String {
        let (level, mut visits, mut svg) = (&self.level, HashMap::new(), String::new());
        for (run, number) in runs.iter().filter_map(|run| Some((run, run.move_number?))) {
            let has_picture =
                level.blueprint().needs_ground(run.to) || !level.board().tile(run.to).is_ground();
            let visit = visits.entry(run.to).or_insert(usize::from(has_picture));
            let [x, y] = match *visit {
                0 => route_point(run.figure, run.to),
                later => [0, 1]
                    .map(|axis| cell_centre(run.to)[axis] + BADGE_OFFSETS[later % BADGE_OFFSETS.len()][axis]),
            };
            *visit += 1;
            svg += &badge_svg(run.figure, number, [x, y]);
        }
        svg
    }
}

/// The hero's is round, and a companion's square.
fn badge_svg(figure: Figure, number: usize, [x, y]: [f32; 2]) -> String {
    let (digits, fill) = (number.to_string(), route_colour(figure));
    let half = BADGE_RADIUS.max(DIGIT_SPACING * (digits.len() as f32 + 0.8) / 2.0);
    let corner = if figure == Figure::Hero { BADGE_RADIUS } else { BADGE_RADIUS / 4.0 };
    let mut svg = format!(
        r##"<g transform="translate({x} {y})"><rect x="-{half}" y="-{BADGE_RADIUS}" width="{}" height="{}" rx="{corner}" fill="{fill}" stroke="#fff" stroke-width="1.2"/>"##,
        2.0 * half,
        2.0 * BADGE_RADIUS
    );
    for (place, digit) in digits.chars().enumerate() {
        let middle = (place as f32 - (digits.len() - 1) as f32 / 2.0) * DIGIT_SPACING;
        let drawing = SvgLayer::from_asset(&format!("digit-{digit}")).to_svg_group("");
        _ = write!(
            svg,
            r#"<g transform="translate({middle} 0) scale({DIGIT_SCALE}) translate(-32 -32)">{drawing}</g>"#
        );
    }
    svg + "</g>\n"
}

fn plain_path(runs: &[RouteSegment]) -> String {
    let line = |ends: [Cell; 2]| {
        let [[x, y], [to_x, to_y]] = ends.map(cell_centre);
        format!("M{x} {y}L{to_x} {to_y}")
    };
    merge_segments(runs).into_iter().map(line).collect()
}

fn route_point(figure: Figure, cell: Cell) -> [f32; 2] {
    match figure {
        Figure::Hero => cell_centre(cell),
        Figure::Companion(number) => cell_centre(cell).map(|at| at + COMPANION_OFFSETS[usize::from(number)]),
    }
}

fn route_colour(figure: Figure) -> Rgb {
    match figure {
        Figure::Hero => colour::BEST_ROUTE,
        Figure::Companion(number) => colour::COMPANION_ROUTES[usize::from(number)],
    }
}
