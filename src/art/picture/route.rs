//! Drawing the route of a picture, as SVG. Its numbers are drawn with art files, so they need no font.

use std::collections::HashMap;
use std::fmt::Write;

use super::{LevelPicture, cell_centre};
use crate::art::svg_layer::CELL_UNITS;
use crate::art::{
    Rgb, RouteSegment, SvgLayer, colour, jump_curve_scale, lane_offsets, merge_segments, route_segments,
};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Cell, Figure, MoveKind};

/// The most segments of a route that is drawn in detail. A longer route is a simple line without numbers.
const MAX_NUMBERED_SEGMENTS: usize = 99;
const LINE_WIDTH: f32 = 4.5;
/// The width of a line's white outline, as a multiple of the line's width.
const OUTLINE_SCALE: f32 = 1.7;
/// The least width of a line, as a fraction of the board's longer side.
const MIN_LINE_FRACTION: f32 = 0.003;
/// How far the lines of the hero or a companion are moved to their right if it enters any cell twice. See
/// [`lane_offsets`].
const LANE_WIDTH: f32 = 5.0;
/// How far each companion's line lies from the centres of cells, both to the right and down.
const COMPANION_OFFSETS: [f32; MAX_COMPANIONS] = [12.0, -12.0, 20.0, -20.0];
/// How far the control point of a jump's arc lies to the side, as a fraction of the jump's length.
const JUMP_CURVE: f32 = 0.35;
/// How far from the centre of its first cell a figure's line begins, so that it does not cover the figure.
const START_GAP: f32 = 24.0;
/// Half the height of a badge, which is the shape behind a move's number.
const BADGE_RADIUS: f32 = 9.5;
/// The offset from a cell's centre of the badge for each visit to the cell. A cell that shows a tile, a
/// figure or the flag skips the first offset.
const BADGE_OFFSETS: [[f32; 2]; 7] =
    [[0.0, 0.0], [19.0, 19.0], [-19.0, 19.0], [19.0, -19.0], [-19.0, -19.0], [0.0, 22.0], [0.0, -22.0]];
const DIGIT_SCALE: f32 = 0.4;
const DIGIT_SPACING: f32 = 8.0;

impl LevelPicture {
    /// Returns the SVG elements for each figure's line, and for the numbers of the moves.
    pub(super) fn route_svg(&self) -> String {
        let segments = route_segments(&self.route);
        let is_numbered = segments.len() <= MAX_NUMBERED_SEGMENTS && !self.has_flat_colours();
        let width = LINE_WIDTH.max(MIN_LINE_FRACTION * CELL_UNITS * f32::from(self.longest_side()));
        let mut svg = String::new();
        for figure in self.level.start().figures() {
            let own: Vec<_> = segments.iter().copied().filter(|segment| segment.figure == figure).collect();
            if own.is_empty() {
                continue;
            }
            let path = if is_numbered { self.detailed_path(&own) } else { plain_path(&own) };
            let (outline, colour) = (width * OUTLINE_SCALE, route_colour(figure));
            let start = format!(r#"<path d="{path}" fill="none""#);
            _ = writeln!(svg, r##"{start} stroke="#fff" stroke-width="{outline}" opacity=".7"/>"##);
            _ = writeln!(svg, r#"{start} stroke="{colour}" stroke-width="{width}"/>"#);
        }
        if is_numbered { svg + &self.move_numbers_svg(&segments) } else { svg }
    }

    /// Returns the SVG path data for the `segments` of one figure, moved by [`lane_offsets`], and with arcs
    /// for jumps.
    fn detailed_path(&self, segments: &[RouteSegment]) -> String {
        let mut path = String::new();
        let lanes = lane_offsets(segments, &self.route);
        for (index, (segment, [lane, to_lane])) in segments.iter().zip(lanes).enumerate() {
            let in_lane = |cell, lane: [f32; 2]| {
                [0, 1].map(|axis| route_point(segment.figure, cell)[axis] + lane[axis] * LANE_WIDTH)
            };
            let ([x, y], [to_x, to_y]) = (in_lane(segment.from, lane), in_lane(segment.to, to_lane));
            let (across, down) = (to_x - x, to_y - y);
            let hidden = if index == 0 { START_GAP / across.hypot(down) } else { 0.0 };
            _ = write!(path, "M{} {}", x + across * hidden, y + down * hidden);
            let curve = JUMP_CURVE * jump_curve_scale(segment);
            let (bend_x, bend_y) = (x + across / 2.0 + down * curve, y + down / 2.0 - across * curve);
            _ = match segment.kind {
                MoveKind::Jump => write!(path, "Q{bend_x} {bend_y} {to_x} {to_y}"),
                MoveKind::Slide(_) | MoveKind::Step(_) => write!(path, "L{to_x} {to_y}"),
            };
        }
        path
    }

    /// Returns a badge for the end of each segment that has a number.
    fn move_numbers_svg(&self, segments: &[RouteSegment]) -> String {
        let (level, mut visits, mut svg) = (&self.level, HashMap::new(), String::new());
        for (segment, number) in segments.iter().filter_map(|segment| Some((segment, segment.move_number?))) {
            let (figure, cell) = (segment.figure, segment.to);
            let has_picture = level.blueprint().needs_ground(cell) || !level.board().tile(cell).is_ground();
            let visit = visits.entry(cell).or_insert(usize::from(has_picture));
            let ([x, y], [right, down]) = (cell_centre(cell), BADGE_OFFSETS[*visit % BADGE_OFFSETS.len()]);
            let centre = if *visit == 0 { route_point(figure, cell) } else { [x + right, y + down] };
            *visit += 1;
            svg += &badge_svg(figure, number, centre);
        }
        svg
    }
}

/// Returns a badge that shows `number`. The hero's badge is round, and a companion's is square.
fn badge_svg(figure: Figure, number: usize, [x, y]: [f32; 2]) -> String {
    let (digits, fill) = (number.to_string(), route_colour(figure));
    let half = BADGE_RADIUS.max(DIGIT_SPACING * (digits.len() as f32 + 0.8) / 2.0);
    let corner = if figure == Figure::Hero { BADGE_RADIUS } else { BADGE_RADIUS / 4.0 };
    let (width, height) = (2.0 * half, 2.0 * BADGE_RADIUS);
    let shape = format!(r#"x="-{half}" y="-{BADGE_RADIUS}" width="{width}" height="{height}" rx="{corner}""#);
    let paint = format!(r##"fill="{fill}" stroke="#fff" stroke-width="1.2""##);
    let mut svg = format!(r#"<g transform="translate({x} {y})"><rect {shape} {paint}/>"#);
    for (index, digit) in digits.chars().enumerate() {
        let middle = (index as f32 - (digits.len() - 1) as f32 / 2.0) * DIGIT_SPACING;
        let drawing = SvgLayer::from_asset(&format!("digit-{digit}")).to_svg_group("");
        let transform = format!("translate({middle} 0) scale({DIGIT_SCALE}) translate(-32 -32)");
        _ = write!(svg, r#"<g transform="{transform}">{drawing}</g>"#);
    }
    svg + "</g>\n"
}

/// Returns the SVG path data for `segments` as straight lines between the centres of cells.
fn plain_path(segments: &[RouteSegment]) -> String {
    let line = |ends: [Cell; 2]| {
        let [[x, y], [to_x, to_y]] = ends.map(cell_centre);
        format!("M{x} {y}L{to_x} {to_y}")
    };
    merge_segments(segments).into_iter().map(line).collect()
}

/// Returns the point in `cell` through which the line of `figure` passes.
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
