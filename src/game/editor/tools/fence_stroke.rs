//! Finds the lines between cells that a click or a drag of the pointer means.
//!
//! Points and lengths are in the coordinates of the board, in which a cell is one unit wide. A *corner* is a
//! point where cells meet, given as the cell whose top left corner it is.

use bevy_egui::egui::{Pos2, Vec2, vec2};

use super::Tool;
use crate::draft::{Region, line_cells, lines_round_area};
use crate::game::board::corner_point;
use crate::puzzle::{Board, Cell, Direction, Fence};

/// How far the pointer must move before a click becomes a drag.
const MIN_DRAG: f32 = 0.5;
/// A drag that begins or ends at most this far from a corner counts as beginning or ending there.
const CORNER_TOLERANCE: f32 = 0.3;
/// How far the pointer must be from the brush's corner before the brush moves to the next corner. It is more
/// than half a cell, so that small sideways movements draw no fences.
const BRUSH_STEP: f32 = 0.75;
/// How far the pointer must have gone round a corner for the line that it is on to count at the end of a
/// drag.
const MIN_LAST_TURN: f32 = 0.45;
/// The longest movement of the pointer that the brush follows at once. A longer one is cut into parts.
const MAX_MOVEMENT: f32 = 0.1;

/// Returns the line that is nearest to `point`, and its distance. It may be on the outer edge of the board.
pub(super) fn nearest_line(point: Pos2) -> (Fence, f32) {
    let distance = (point - point.round()).abs();
    if distance.x < distance.y {
        (Fence::from_corner(Cell::new(point.y as u16, point.x.round() as u16), Direction::Down), distance.x)
    } else {
        (Fence::from_corner(Cell::new(point.y.round() as u16, point.x as u16), Direction::Right), distance.y)
    }
}

fn nearest_corner(point: Pos2) -> Cell {
    Cell::new(point.y.round() as u16, point.x.round() as u16)
}

fn unit_vector(direction: Direction) -> Vec2 {
    let (rows, cols) = direction.delta();
    vec2(cols.into(), rows.into())
}

/// Returns the direction along the grid that is nearest to that of `offset`.
fn main_direction(offset: Vec2) -> Direction {
    match (offset.x.abs() >= offset.y.abs(), offset.x > 0.0, offset.y > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

/// Returns the lines of the straightest way along the grid from one corner to another.
fn lines_between(from: Cell, to: Cell) -> impl Iterator<Item = Fence> {
    let steps = line_cells(from, to).zip(line_cells(from, to).skip(1));
    steps.filter_map(|(corner, next)| Some(Fence::from_corner(corner, corner.direction_to(next)?)))
}

/// The way that the pointer has taken since a button was pressed.
pub(super) struct FenceStroke {
    pressed: Pos2,
    latest: Pos2,
    /// It is `None` for as long as the stroke is a click.
    brush: Option<Brush>,
}

/// The point that follows the pointer from corner to corner, and the lines that it has passed along.
struct Brush {
    corner: Cell,
    /// The direction of the latest step, or of the pointer before the first step.
    heading: Direction,
    lines: Vec<Fence>,
}

impl FenceStroke {
    pub fn new(pressed: Pos2) -> Self {
        Self { pressed, latest: pressed, brush: None }
    }

    /// Records that the pointer has moved to `point` in a straight line. The point must be on the board.
    pub fn move_to(&mut self, point: Pos2) {
        let part_count = (self.latest.distance(point) / MAX_MOVEMENT).ceil() as usize;
        for part in 1..=part_count {
            let on_the_way = self.latest.lerp(point, part as f32 / part_count as f32);
            let moved = on_the_way - self.pressed;
            if self.brush.is_none() && moved.abs().max_elem() >= MIN_DRAG {
                self.brush = Some(Brush::new(self.pressed, main_direction(moved)));
            }
            if let Some(brush) = &mut self.brush {
                brush.follow(on_the_way);
            }
        }
        self.latest = point;
    }

    /// Returns the lines that the stroke covers with `tool`. Some may be on the outer edge of `board`.
    pub fn lines(&self, tool: Tool, board: &Board) -> Vec<Fence> {
        let lines = match (tool, &self.brush) {
            (Tool::Fill, _) => lines_round_area(
                board,
                board.size().nearest_cell(self.pressed.y as i32, self.pressed.x as i32),
            ),
            (_, None) => Vec::new(),
            (Tool::Line, _) => self.straight_lines(),
            (Tool::Outline, _) => self.outline(),
            (Tool::Rectangle, _) => self.grid(),
            (Tool::Brush | Tool::Eyedropper | Tool::Select | Tool::Hand, Some(brush)) => {
                brush.lines.iter().copied().chain(brush.unfinished_line(self.latest)).collect()
            }
        };
        if lines.is_empty() { vec![nearest_line(self.pressed).0] } else { lines }
    }

    /// Returns the lines from the start of the drag to its end. They are all on one line of the grid, unless
    /// the pointer has clearly left that line.
    fn straight_lines(&self) -> Vec<Fence> {
        let heading = main_direction(self.latest - self.pressed);
        let start = Brush::new(self.pressed, heading).corner;
        let (forward, offset) = (unit_vector(heading), self.latest - corner_point(start));
        let along = forward * offset.dot(forward);
        let end =
            if (offset - along).length() < BRUSH_STEP { corner_point(start) + along } else { self.latest };
        lines_between(start, Brush::new(end, heading.opposite()).corner).collect()
    }

    /// Returns the corners on and in the rectangle that the drag spans. A drag from the middle of one cell to
    /// the middle of another includes both cells.
    fn spanned_corners(&self) -> Region {
        let margin = Vec2::splat(0.5 - CORNER_TOLERANCE);
        let (first, last) = (self.pressed.min(self.latest) - margin, self.pressed.max(self.latest) + margin);
        Region::between(nearest_corner(first), nearest_corner(last))
    }

    fn outline(&self) -> Vec<Fence> {
        let Region { top_left: first, bottom_right: last } = self.spanned_corners();
        let others = [Cell::new(first.row, last.col), Cell::new(last.row, first.col)];
        others
            .into_iter()
            .flat_map(|other| lines_between(first, other).chain(lines_between(other, last)))
            .collect()
    }

    /// Returns the outline, and every line inside it.
    fn grid(&self) -> Vec<Fence> {
        let Region { top_left: first, bottom_right: last } = self.spanned_corners();
        let row = |row| lines_between(Cell::new(row, first.col), Cell::new(row, last.col));
        let column = |col| lines_between(Cell::new(first.row, col), Cell::new(last.row, col));
        (first.row..=last.row).flat_map(row).chain((first.col..=last.col).flat_map(column)).collect()
    }
}

impl Brush {
    /// Creates the brush for a drag that leaves `point` toward `heading`. If `point` is partway along a line,
    /// the brush starts behind it, so that this line is drawn too.
    fn new(point: Pos2, heading: Direction) -> Self {
        let corner = nearest_corner(point - unit_vector(heading) * (0.5 - CORNER_TOLERANCE));
        Self { corner, heading, lines: Vec::new() }
    }

    /// Steps toward `pointer` until it is less than [`BRUSH_STEP`] away along both axes.
    fn follow(&mut self, pointer: Pos2) {
        loop {
            let offset = pointer - corner_point(self.corner);
            if offset.abs().max_elem() < BRUSH_STEP {
                return;
            }
            // A pointer that turns a little early still means the corner that it has almost reached.
            if offset.dot(unit_vector(self.heading)) <= 0.5 {
                self.heading = main_direction(offset);
            }
            self.lines.push(Fence::from_corner(self.corner, self.heading));
            self.corner = self.corner.step(self.heading);
        }
    }

    /// Returns the line that `pointer` is partway along, if it is clear which that is.
    fn unfinished_line(&self, pointer: Pos2) -> Option<Fence> {
        let offset = pointer - corner_point(self.corner);
        if offset.dot(unit_vector(self.heading)) > CORNER_TOLERANCE {
            return Some(Fence::from_corner(self.corner, self.heading));
        }
        let has_turned =
            offset.abs().max_elem() >= MIN_LAST_TURN && offset.abs().min_elem() < CORNER_TOLERANCE;
        has_turned.then(|| Fence::from_corner(self.corner, main_direction(offset)))
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;
    use proptest::prelude::*;

    use super::*;
    use crate::puzzle::{Size, Tile};
    use crate::testing::seeded_config;

    fn brush_lines(points: &[Pos2]) -> Vec<Fence> {
        let mut stroke = FenceStroke::new(points[0]);
        points.iter().for_each(|&point| stroke.move_to(point));
        stroke.lines(Tool::Brush, &Board::from_fn(Size::clamped(20, 20), |_| Tile::Floor))
    }

    proptest! {
        #![proptest_config(seeded_config(300))]

        #[test]
        fn a_hand_that_wobbles_along_a_line_draws_only_that_line(
            wobbles in prop::collection::vec(-0.44..0.44_f32, 21),
        ) {
            let points = (0_u8..).zip(wobbles).map(|(index, y)| pos2(2.0 + f32::from(index) / 2.0, 5.0 + y));
            let expected: Vec<Fence> = lines_between(Cell::new(5, 2), Cell::new(5, 12)).collect();
            // The first wobble must be small, because it decides the direction of the drag.
            let mut points: Vec<Pos2> = points.collect();
            points[1].y = points[0].y;
            prop_assert_eq!(brush_lines(&points), expected);
        }

        #[test]
        fn any_drag_draws_lines_that_join_up(
            points in prop::collection::vec((0.0..20.0_f32, 0.0..20.0_f32), 2..8),
        ) {
            let lines = brush_lines(&Vec::from_iter(points.into_iter().map(Pos2::from)));
            let joins = |pair: &[Fence]| pair[0].corners().iter().any(|end| pair[1].corners().contains(end));
            prop_assert!(lines.windows(2).all(joins));
        }
    }
}
