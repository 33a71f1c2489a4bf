//! A route as the straight lines and jumps that it is drawn with.

use std::collections::HashSet;

use crate::puzzle::{Cell, Figure, Move, MoveKind, count_paid_moves};

/// A slide, a jump, or steps in a straight line.
#[derive(Clone, Copy)]
pub struct RouteSegment {
    pub figure: Figure,
    pub from: Cell,
    pub to: Cell,
    pub kind: MoveKind,
    /// How many paid moves there are up to its end, if it cost anything.
    pub move_number: Option<usize>,
}

pub fn route_segments(moves: &[Move]) -> Vec<RouteSegment> {
    let is_straight = |a: &Move, b: &Move| {
        matches!(a.kind, MoveKind::Step(_)) && a.kind == b.kind && a.from.piece == b.from.piece
    };
    let mut number = 0;
    let run = |steps: &[Move]| {
        number += count_paid_moves(steps);
        let (first, last) = (steps[0], steps[steps.len() - 1]);
        RouteSegment {
            figure: first.figure,
            from: first.origin(),
            to: last.target(),
            kind: first.kind,
            move_number: (last.cost > 0).then_some(number),
        }
    };
    moves.chunk_by(is_straight).map(run).collect()
}

/// How far each end of each run is moved, in lanes across and down. A figure that retraces its way
/// keeps to the right, like traffic. `runs` are those of one figure in `moves`.
pub fn lane_offsets(runs: &[RouteSegment], moves: &[Move]) -> Vec<[[f32; 2]; 2]> {
    let mut trodden = HashSet::new();
    let own = moves.iter().filter(|step| runs.first().is_some_and(|run| run.figure == step.figure));
    let retraces = own.flat_map(|step| step.path()).any(|cell| !trodden.insert(cell));
    let lane = |index: Option<usize>| match index.and_then(|index| runs.get(index)).map(|run| run.kind) {
        Some(MoveKind::Slide(way) | MoveKind::Step(way)) if retraces => way.clockwise().delta(),
        _ => (0, 0),
    };
    let corner = |(rows, cols): (i16, i16), other: (i16, i16)| {
        let is_square = rows * other.0 + cols * other.1 == 0;
        if is_square { [cols + other.1, rows + other.0] } else { [cols, rows] }.map(f32::from)
    };
    let ends = |index: usize| {
        [index.checked_sub(1), Some(index + 1)].map(|other| corner(lane(Some(index)), lane(other)))
    };
    (0..runs.len()).map(ends).collect()
}

/// The fewest lines that cover `runs`, so that going over a cell again costs nothing more to draw.
pub fn merge_segments(runs: &[RouteSegment]) -> Vec<[Cell; 2]> {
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

#[test]
fn a_route_that_goes_over_itself_is_drawn_once() {
    let level = crate::testing::level(crate::puzzle::Piece::Castle, "S..../...../....G");
    let lap = [(0, 3), (0, 1), (0, 4), (1, 4), (0, 4), (0, 2), (2, 2), (0, 2), (0, 0)].map(Cell::from);
    let moves = level.replay(&lap.repeat(1000)).unwrap();
    let expected = [[(0, 2), (2, 2)], [(0, 4), (1, 4)], [(0, 0), (0, 4)]];
    assert_eq!(merge_segments(&route_segments(&moves)), expected.map(|ends| ends.map(Cell::from)));
}
