//! The shapes of fences.
//!
//! The sprites of fences are centred on the corners of cells. A *rail* is the picture of one fence. Each
//! sprite has a post, and half of every rail that meets there.
//!
//! Where cells are too small for sprites, a fence is a plain line.

use std::fmt::Write;

use super::svg_layer::{CELL_UNITS, SvgLayer};
use crate::puzzle::{Board, Cell, Direction, Fence};

/// How far a post on the edge of the board is moved inward, so that the frame does not hide half of it.
const EDGE_POST_INSET: f32 = 8.0;
/// How far the shadow lies to the right of a rail, and below it.
const SHADOW_OFFSET: Point = [2.5, 4.0];
/// How far the light stripe lies to the right of a rail's centre line, and below it.
const HIGHLIGHT_OFFSET: Point = [-2.5, -2.5];
/// How far the outline of a rail reaches beyond the edge of its sprite. The fill reaches twice as far.
/// Without the overlap, SVG viewers show a thin line between the two halves of a rail.
const OVERLAP: f32 = 0.5;

/// The x and y of a point in a sprite.
type Point = [f32; 2];

/// The post on a corner of cells, with the rails that meet there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FencePost {
    /// The [`Direction::bit`] of each direction in which a rail leaves the post.
    rails: u8,
    /// Whether the corner is on the edge of the board. It then has one rail, which leads inward.
    is_on_edge: bool,
}

impl FencePost {
    /// Returns the post on the top left corner of `corner`, if any fence ends there.
    pub fn at(board: &Board, corner: Cell) -> Option<Self> {
        let has_rail = |&direction: &Direction| board.contains_fence(Fence::from_corner(corner, direction));
        let rails = Direction::ALL.into_iter().filter(has_rail).map(Direction::bit).sum();
        let is_on_edge = !board.size().contains(corner) || corner.row == 0 || corner.col == 0;
        (rails != 0).then_some(Self { rails, is_on_edge })
    }

    /// Returns the picture of the post and its half rails.
    pub(super) fn layer(self) -> SvgLayer {
        let from_middle = |direction: Direction, distance: f32| {
            let (rows, cols) = direction.delta();
            [cols, rows].map(|sign| CELL_UNITS / 2.0 + f32::from(sign) * distance)
        };
        let (mut post, mut rails) = ([CELL_UNITS / 2.0; 2], Vec::new());
        for direction in Direction::ALL.into_iter().filter(|direction| self.rails & direction.bit() != 0) {
            if self.is_on_edge {
                post = from_middle(direction, EDGE_POST_INSET);
            }
            rails.push([from_middle(direction, CELL_UNITS / 2.0), post]);
        }
        fill_template(&rails, &[post])
    }
}

/// Returns the picture that stands for fences in the editor's palette and in the help.
pub(super) fn fence_icon_layer() -> SvgLayer {
    let [top, joint, left] = [[47.0, 15.0], [47.0, 48.0], [15.0, 48.0]];
    fill_template(&[[top, joint], [left, joint]], &[top, joint, left])
}

/// Fills in `fence.svg`, for rails that run between these pairs of points, and posts on these points.
fn fill_template(rails: &[[Point; 2]], posts: &[Point]) -> SvgLayer {
    // An end on the edge of the sprite is not moved along its rail, because the next sprite continues there.
    let path = |offset: Point, overlap: f32| {
        let moved = |point: Point| {
            [0, 1].map(|axis| match point[axis] {
                0.0 => -overlap,
                CELL_UNITS => CELL_UNITS + overlap,
                inside => inside + offset[axis],
            })
        };
        let mut path = String::new();
        for [[x, y], [to_x, to_y]] in rails.iter().map(|ends| ends.map(moved)) {
            _ = write!(path, "M{x} {y}L{to_x} {to_y}");
        }
        path
    };
    let (mut shadow, mut post_elements) = (path(SHADOW_OFFSET, 0.0), String::new());
    for [x, y] in posts {
        // The shadow of a post is a short line in the same path, so that no place is darkened twice.
        _ = write!(shadow, "M{} {}h14", x + SHADOW_OFFSET[0] - 7.0, y + SHADOW_OFFSET[1] + 1.0);
        _ = write!(post_elements, r##"<use href="#post" x="{x}" y="{y}"/>"##);
    }
    let mut layer = SvgLayer::from_asset("fence");
    for (placeholder, value) in [
        ("{shadow}", shadow),
        ("{outline}", path([0.0; 2], OVERLAP)),
        ("{rails}", path([0.0; 2], 2.0 * OVERLAP)),
        ("{highlight}", path(HIGHLIGHT_OFFSET, 3.0 * OVERLAP)),
        ("{posts}", post_elements),
    ] {
        layer.svg = layer.svg.replace(placeholder, &value);
    }
    layer
}

/// Fences that follow one another in a straight line, and so can be drawn as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FenceRun {
    /// The corner at the top or left end, as the cell whose top left corner it is.
    pub start: Cell,
    /// The corner at the other end.
    pub end: Cell,
}

/// Returns the fewest straight lines that cover the fences of `board`. The horizontal ones come first, row by
/// row, and then the vertical ones, column by column.
pub fn fence_runs(board: &Board) -> Vec<FenceRun> {
    let mut fences: Vec<Fence> = board.fences().collect();
    // The sort is stable, so the fences of one line stay in their order along it.
    fences.sort_by_key(|fence| fence.is_vertical().then_some(fence.corners()[0].col));
    let mut runs: Vec<FenceRun> = Vec::new();
    for [start, end] in fences.into_iter().map(Fence::corners) {
        match runs.last_mut() {
            Some(run) if run.end == start && run.start.direction_to(end).is_some() => run.end = end,
            Some(_) | None => runs.push(FenceRun { start, end }),
        }
    }
    runs
}

#[test]
fn fences_in_a_straight_line_are_one_run() {
    use crate::testing::{level, with_fences};
    let level = with_fences(level(crate::puzzle::Piece::Castle, "S.../..../...G"), "__._/.|../.||.");
    let ends: Vec<_> = fence_runs(level.board()).iter().map(|run| [run.start, run.end]).collect();
    let expected = [[(1, 0), (1, 2)], [(1, 3), (1, 4)], [(1, 2), (3, 2)], [(2, 3), (3, 3)]];
    assert_eq!(ends, expected.map(|ends| ends.map(Cell::from)));
}
