//! The straight lines and jumps with which a route is drawn.

use std::collections::HashSet;

use crate::puzzle::{Cell, Figure, Move, MoveKind, count_paid_moves};

/// One line of a drawn route: a slide, a jump, or several steps in one direction.
#[derive(Clone, Copy)]
pub struct RouteSegment {
    pub figure: Figure,
    pub from: Cell,
    pub to: Cell,
    pub kind: MoveKind,
    /// The number to show at the segment's end, which counts the moves so far that cost something. A segment
    /// whose last move costs nothing has none.
    pub move_number: Option<usize>,
}

/// Returns the segments that draw `moves`.
pub fn route_segments(moves: &[Move]) -> Vec<RouteSegment> {
    let is_straight = |a: &Move, b: &Move| {
        matches!(a.kind, MoveKind::Step(_)) && a.kind == b.kind && a.from.piece == b.from.piece
    };
    let mut number = 0;
    let segment = |steps: &[Move]| {
        number += count_paid_moves(steps);
        let (first, last) = (steps[0], steps[steps.len() - 1]);
        let (from, to, move_number) = (first.origin(), last.target(), (last.cost > 0).then_some(number));
        RouteSegment { figure: first.figure, from, to, kind: first.kind, move_number }
    };
    moves.chunk_by(is_straight).map(segment).collect()
}

/// Returns the factor by which the arc of the jump `segment` curves more than usual. A jump over a fence to
/// the next cell is so short that the usual arc would look like a step.
pub fn jump_curve_scale(segment: &RouteSegment) -> f32 {
    if segment.from.distance(segment.to) == 1 { 2.0 } else { 1.0 }
}

/// Returns how far to move the start and the end of each segment, as x and y. If the figure (the hero or a
/// companion) enters any cell twice, each of its straight lines is moved one unit to the right of its
/// direction, so that lines in opposite directions do not overlap. The caller chooses the length of that
/// unit, the *lane width*. `segments` must be those of one figure in `moves`.
pub fn lane_offsets(segments: &[RouteSegment], moves: &[Move]) -> Vec<[[f32; 2]; 2]> {
    let mut visited = HashSet::new();
    let figure = segments.first().map(|segment| segment.figure);
    let own = moves.iter().filter(|step| Some(step.figure) == figure);
    let retraces = own.flat_map(|step| step.path()).any(|cell| !visited.insert(cell));
    let lane = |index: usize| match segments.get(index).map(|segment| segment.kind) {
        Some(MoveKind::Slide(heading) | MoveKind::Step(heading)) if retraces => heading.clockwise().delta(),
        _ => (0, 0),
    };
    // Where two segments meet at a right angle, their shared end is moved for both of them.
    let corner = |(rows, cols): (i16, i16), other: (i16, i16)| {
        let is_right_angle = rows * other.0 + cols * other.1 == 0;
        if is_right_angle { [cols + other.1, rows + other.0] } else { [cols, rows] }.map(f32::from)
    };
    let ends = |index: usize| {
        let previous = index.checked_sub(1).map_or((0, 0), lane);
        [corner(lane(index), previous), corner(lane(index), lane(index + 1))]
    };
    (0..segments.len()).map(ends).collect()
}

/// Returns the ends of the fewest lines that cover `segments`, so that a route that repeats itself takes no
/// longer to draw.
pub fn merge_segments(segments: &[RouteSegment]) -> Vec<[Cell; 2]> {
    let is_across = |[from, to]: [Cell; 2]| from.row == to.row;
    let is_down = |[from, to]: [Cell; 2]| from.col == to.col;
    let ends = |&RouteSegment { from, to, .. }: &RouteSegment| [from.min(to), from.max(to)];
    let mut lines: Vec<_> = segments.iter().map(ends).collect();
    // Sort the lines of each row or column together, in their order along it.
    lines.sort_unstable_by_key(|&line| (is_across(line), is_down(line).then_some(line[0].col), line));
    lines.dedup_by(|next, last| {
        let is_in_line = (is_across(*last) && is_across(*next) && last[0].row == next[0].row)
            || (is_down(*last) && is_down(*next) && last[0].col == next[0].col);
        let joins = is_in_line && next[0] <= last[1];
        if joins {
            last[1] = last[1].max(next[1]);
        }
        joins || next == last
    });
    lines
}

#[test]
fn a_route_that_goes_over_itself_is_drawn_once() {
    let level = crate::testing::level(crate::puzzle::Piece::Castle, "S..../...../....G");
    let lap = [(0, 3), (0, 1), (0, 4), (1, 4), (0, 4), (0, 2), (2, 2), (0, 2), (0, 0)].map(Cell::from);
    let moves = level.replay(&lap.repeat(1000)).unwrap();
    let expected = [[(0, 2), (2, 2)], [(0, 4), (1, 4)], [(0, 0), (0, 4)]];
    assert_eq!(merge_segments(&route_segments(&moves)), expected.map(|ends| ends.map(Cell::from)));
}
