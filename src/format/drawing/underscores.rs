//! Reads a drawing in which `_` is the wall below a cell, and `|` is a wall beside it. The first line is the
//! top wall, and each other line is a row.
//!
//! ```text
//!  _ _ _       _______
//! |_  | |      |__ | |
//! |_ _ _|      |_____|
//! ```

use std::ops::Range;

use super::Drawing;
use super::characters::is_vertical;
use super::line::{DrawnLine, common_divisor, indentation, post_distance};
use super::maze::Maze;
use crate::format::grid::most_common;
use crate::format::lines::Span;
use crate::format::{Legend, ReadError};
use crate::puzzle::{Cell, Direction};

/// The usual distance in columns between two posts, which leaves one character for a cell.
const USUAL_DISTANCE: usize = 2;

pub(super) fn read<'a>(drawing: Drawing<'a>, legend: &'a Legend) -> Result<Maze<'a>, ReadError> {
    let (text, lines) = (drawing.text, drawing.lines()?);
    let (top, rows) = (lines[0], &lines[1..]);
    if top.text.contains(is_vertical) {
        let cause = "the drawing must begin with its top wall, which is a line of `_`";
        return Err(ReadError::at(text, top.offset, cause));
    }
    let layout = Layout::new(top, rows);
    // Two rows may have a gap in the right wall, as the entrance and the exit.
    let reaches_right_wall =
        |&row: &Span| wall_columns(row).last() >= Some(layout.margin + layout.right_wall);
    if rows.len() > 2 && !rows.iter().any(reaches_right_wall) {
        return Err(ReadError::at(text, top.end(), "the top line is longer than the rows below it"));
    }
    let mut maze = Maze::new(text, top.offset, layout.cols(), legend)?;
    read_top(text, top, &layout, &mut maze)?;
    for (index, &span) in rows.iter().enumerate() {
        let row = maze.extend_to_row(index, span.offset)?;
        let line = DrawnLine::new(text, span, layout.margin)?;
        let is_last = index + 1 == rows.len();
        if is_last && line.chars.len() + layout.distance < layout.right_wall {
            return Err(line.too_short_error());
        }
        read_vertical_walls(&line, &layout, row, &mut maze)?;
        for (col, columns) in layout.cell_columns() {
            read_cell(&line, columns, Cell::new(row, col), is_last, &mut maze)?;
        }
        line.check_ends_by(layout.right_wall)?;
    }
    maze.notes.push(format!("The drawing is taken to have {} cells.", maze.size()));
    Ok(maze)
}

/// Where the walls of a drawing are.
struct Layout {
    /// The number of characters before the left wall.
    margin: usize,
    /// The column of the right wall, counted from the left wall. It is a multiple of `distance`.
    right_wall: usize,
    /// The distance in columns between two posts.
    distance: usize,
}

impl Layout {
    /// Works out the layout from the top line and the rows below it.
    fn new(top: Span, rows: &[Span]) -> Self {
        // A row with a gap lacks an outer wall. The top line shows where that wall would be.
        let first_walls = rows.iter().filter_map(|&row| wall_columns(row).next());
        let margin = first_walls.min().unwrap_or(0);
        let top_start = indentation(top);
        let margin = if top_start > 0 && margin > top_start { top_start - 1 } else { margin };
        let last_walls = rows.iter().filter_map(|&row| wall_columns(row).last());
        let mut last_walls: Vec<usize> = last_walls.collect();
        last_walls.sort();
        let top_end = top.text.chars().count() - 1;
        let right_wall = most_common(last_walls.into_iter()).max(top_end) - margin;

        let walls = rows.iter().flat_map(|&row| wall_columns(row));
        let divisor = common_divisor(walls.map(|column| column - margin));
        // A top line such as ` ___ ___` shows the width of a cell.
        let shown = top.text.split(|c| c != '_').map(str::len).max().unwrap_or(0) + 1;
        let distance = match divisor {
            0 | 1 => USUAL_DISTANCE,
            _ if shown < right_wall && divisor.is_multiple_of(shown) => shown,
            _ => post_distance(divisor, right_wall, USUAL_DISTANCE),
        };
        Self { margin, right_wall: right_wall.next_multiple_of(distance), distance }
    }

    fn cols(&self) -> usize {
        self.right_wall / self.distance
    }

    /// Returns the board's column for each cell of a row, with the columns of the text between its posts.
    fn cell_columns(&self) -> impl Iterator<Item = (u16, Range<usize>)> {
        let posts = (0..self.right_wall).step_by(self.distance);
        (0..).zip(posts.map(|post| post + 1..post + self.distance))
    }
}

/// Returns the position of each vertical wall in `row`, in characters from the start of the line.
fn wall_columns(row: Span<'_>) -> impl Iterator<Item = usize> {
    row.text.chars().enumerate().filter(|&(_, c)| is_vertical(c)).map(|(column, _)| column)
}

/// Returns whether `c` can stand between two cells that have no wall between them.
fn is_opening(c: char) -> bool {
    matches!(c, ' ' | '_' | '.' | ',')
}

/// Reads the top wall from the line `top` of `text`.
fn read_top(text: &str, top: Span, layout: &Layout, maze: &mut Maze) -> Result<(), ReadError> {
    let line = DrawnLine::new(text, top, indentation(top).min(layout.margin))?;
    if let Some((column, _)) = line.visible(0..line.chars.len()).find(|&(_, c)| !is_opening(c)) {
        return Err(line.misplaced_error(column, "`_` or a space"));
    }
    // The space that the line begins with is often lost when a drawing is copied.
    let lost_columns = usize::from(line.at(0) == '_' && line.chars.len() < layout.right_wall);
    for (col, columns) in layout.cell_columns() {
        if has_wall(&line, columns.start - lost_columns..columns.end - lost_columns)? {
            maze.add_wall(Cell::new(0, col), Direction::Up);
        }
    }
    Ok(())
}

fn read_vertical_walls(
    line: &DrawnLine,
    layout: &Layout,
    row: u16,
    maze: &mut Maze,
) -> Result<(), ReadError> {
    for (post, column) in (0..).zip((0..=layout.right_wall).step_by(layout.distance)) {
        let (found, (cell, side)) = (line.at(column), Maze::vertical_wall(row, post));
        if is_vertical(found) {
            maze.add_wall(cell, side);
        } else if !is_opening(found) && !maze.is_floor(found) {
            return Err(line.misplaced_error(column, "`|`, `_` or a space"));
        }
    }
    Ok(())
}

/// Reads the marks of `cell` and the wall below it, which are in `columns`.
fn read_cell(
    line: &DrawnLine,
    columns: Range<usize>,
    cell: Cell,
    is_in_last_row: bool,
    maze: &mut Maze,
) -> Result<(), ReadError> {
    let marks = line.visible(columns.clone()).filter(|&(_, c)| c != '_');
    marks.clone().try_for_each(|(column, _)| maze.add_mark(line, column, cell))?;
    let is_wall_hidden = marks.count() == columns.len();
    if has_wall(line, columns)? || is_wall_hidden && is_in_last_row {
        maze.add_wall(cell, Direction::Down);
    } else if is_wall_hidden && maze.notes.is_empty() {
        let note = format!("A cell that a mark fills, such as {cell}, is taken to have no wall below it.");
        maze.notes.push(note);
    }
    Ok(())
}

/// Returns whether `columns` have a horizontal wall. A wall with a space in it is an error.
fn has_wall(line: &DrawnLine, mut columns: Range<usize>) -> Result<bool, ReadError> {
    if !line.visible(columns.clone()).any(|(_, c)| c == '_') {
        return Ok(false);
    }
    match columns.find(|&column| line.at(column) == ' ') {
        Some(column) => Err(line.partly_drawn_error(column)),
        None => Ok(true),
    }
}
