//! Reads a drawing in which lines of posts and horizontal walls take turns with lines of cells:
//!
//! ```text
//! +--+--+      o---o---o
//! |S |G |      | S | G |
//! +  +  +      o   o   o
//! ```

use std::ops::Range;

use super::Drawing;
use super::characters::{is_horizontal, is_line_character, is_post, is_vertical};
use super::line::{DrawnLine, indentation};
use super::maze::Maze;
use crate::format::lines::Span;
use crate::format::{Legend, ReadError};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Cell, Direction};

/// The lines of a drawing that has a post in its top left corner, and the width of the margin to their left.
pub(super) struct AlignedLines<'a> {
    text: &'a str,
    pub spans: Vec<Span<'a>>,
    margin: usize,
}

impl<'a> AlignedLines<'a> {
    pub fn new(drawing: Drawing<'a>) -> Result<Self, ReadError> {
        let spans = drawing.lines()?;
        let (top, bottom) = (spans[0], spans[spans.len() - 1]);
        // The indentation of the first line is often lost when a drawing is copied.
        let width = |line: Span| line.text.trim_start().chars().count();
        let has_lost_indentation = indentation(top) == 0 && width(top) == width(bottom);
        let margin = indentation(if has_lost_indentation { bottom } else { top });
        Ok(Self { text: drawing.text, spans, margin })
    }

    /// Returns the line with this `index`, without the margin.
    pub fn get(&self, index: usize) -> Result<DrawnLine<'a>, ReadError> {
        let span = self.spans[index];
        DrawnLine::new(
            self.text,
            span,
            if index == 0 || span.text.is_empty() { indentation(span) } else { self.margin },
        )
    }

    /// Returns a copy in which the blank line of the drawing is kept, if it has exactly one.
    pub fn with_only_blank_line(&self) -> Option<Self> {
        let mut indices = (1..self.spans.len()).filter(|&index| self.follows_blank_line(index));
        let index = indices.next().filter(|_| indices.next().is_none())?;
        let mut spans = self.spans.clone();
        spans.insert(index, Span { text: "", offset: spans[index - 1].end() });
        Some(Self { spans, ..*self })
    }

    /// Returns whether a blank line was left out just above the line with this `index`.
    fn follows_blank_line(&self, index: usize) -> bool {
        self.text[self.spans[index - 1].end()..self.spans[index].offset].matches('\n').nth(1).is_some()
    }
}

/// Reads a drawing whose top line shows every post.
pub(super) fn read<'a>(drawing: Drawing<'a>, legend: &'a Legend) -> Result<Maze<'a>, ReadError> {
    let lines = AlignedLines::new(drawing)?;
    let top = lines.get(0)?;
    if !is_post(top.at(0)) {
        return Err(missing_top_error(&top));
    } else if !top.chars.last().copied().is_some_and(is_post) {
        return Err(top.error(top.chars.len() - 1, "the top line of the drawing must end with a post"));
    }
    let posts = top.visible(0..top.chars.len()).filter(|&(_, c)| is_post(c)).map(|(column, _)| column);
    // Take one cell more than the limit, so that a drawing that is too wide gets its error.
    let posts: Vec<usize> = posts.take(usize::from(MAX_SIDE) + 2).collect();
    let is_post_line = |_, line: &DrawnLine| {
        is_post(line.at(0))
            || posts.iter().any(|&column| line.at(column) == '+' || is_horizontal(line.at(column + 1)))
    };
    read_lines(&lines, &posts, is_post_line, legend)
}

/// Returns the error for a drawing whose first line is not its top wall.
pub(super) fn missing_top_error(first: &DrawnLine) -> ReadError {
    first.error(0, "the drawing must begin with its top wall, which has a post at each end")
}

/// Reads `lines`, whose posts are in the columns `posts`. `is_post_line` is given a line and its index, and
/// says whether it is a line of posts or a line of cells.
pub(super) fn read_lines<'a>(
    lines: &AlignedLines<'a>,
    posts: &[usize],
    is_post_line: impl Fn(usize, &DrawnLine) -> bool,
    legend: &'a Legend,
) -> Result<Maze<'a>, ReadError> {
    let maze = Maze::new(lines.text, lines.spans[0].offset, posts.len().saturating_sub(1), legend)?;
    let mut reader = Reader { maze, posts };
    let last_index = lines.spans.len() - 1;
    let mut was_closed = reader.read_post_line(&lines.get(0)?, 0, Direction::Up, true)?;
    // A height is the number of lines of cells in one row.
    let (mut next_row, mut height, mut usual_height) = (0, 0, None);
    for index in 1..=last_index {
        let line = lines.get(index)?;
        let row = reader.maze.extend_to_row(next_row, line.span.offset)?;
        if !is_post_line(index, &line) {
            reader.read_cell_line(&line, row, height == 0)?;
            height += 1;
            continue;
        }
        let is_closed = reader.read_post_line(&line, row, Direction::Down, index == last_index)?;
        // A row that has no walls and a gap at each end is a blank line.
        if height == 0 && !lines.follows_blank_line(index) {
            return Err(line.error(0, "a line of cells is missing above this line"));
        } else if height == 0 && was_closed && is_closed {
            return Err(line.error(0, "a second drawing begins here; put each in a file of its own"));
        } else if height > 0 && *usual_height.get_or_insert(height) != height {
            return Err(
                line.error(0, "the row above this line is not as high as the first; a line is missing")
            );
        }
        (next_row, height, was_closed) = (next_row + 1, 0, is_closed);
    }
    if height > 0 {
        let cause = "the drawing ends without its bottom wall; it may be cut off";
        return Err(ReadError::at(lines.text, lines.spans[last_index].end(), cause));
    }
    Ok(reader.maze)
}

/// Adds the lines of a drawing to a maze.
struct Reader<'a, 'p> {
    maze: Maze<'a>,
    /// The column of each post. There are at least two.
    posts: &'p [usize],
}

impl<'p> Reader<'_, 'p> {
    /// Returns the board's column for each cell of a row, with the columns of the text between its posts.
    fn cell_columns(&self) -> impl Iterator<Item = (u16, Range<usize>)> + use<'p> {
        (0..).zip(self.posts.windows(2).map(|pair| pair[0] + 1..pair[1]))
    }

    fn right_wall(&self) -> usize {
        self.posts[self.posts.len() - 1]
    }

    /// Reads the walls on one `side` of `row`, and returns whether they have no opening. An opening in the
    /// outer wall may have a mark in it, which belongs to the cell behind it.
    fn read_post_line(
        &mut self,
        line: &DrawnLine,
        row: u16,
        side: Direction,
        is_outer: bool,
    ) -> Result<bool, ReadError> {
        if line.chars.len() <= self.right_wall() {
            return Err(line.too_short_error());
        }
        let mut is_closed = true;
        for (col, columns) in self.cell_columns() {
            check_post(line, columns.start - 1)?;
            let cell = Cell::new(row, col);
            if line.visible(columns.clone()).any(|(_, c)| is_horizontal(c)) {
                check_whole_wall(line, columns)?;
                self.maze.add_wall(cell, side);
                continue;
            }
            is_closed = false;
            for (column, _) in line.visible(columns) {
                self.read_opening(line, column, is_outer.then_some(cell))?;
            }
        }
        check_post(line, self.right_wall())?;
        line.check_ends_by(self.right_wall()).map(|()| is_closed)
    }

    /// Reads the vertical walls and the marks of `row`. In a row that is several lines high, each line must
    /// have the same walls as the first.
    fn read_cell_line(&mut self, line: &DrawnLine, row: u16, is_first: bool) -> Result<(), ReadError> {
        for (col, columns) in self.cell_columns() {
            self.read_vertical_wall(line, row, col, is_first)?;
            for (column, _) in line.visible(columns) {
                self.maze.add_mark(line, column, Cell::new(row, col))?;
            }
        }
        self.read_vertical_wall(line, row, self.maze.size().cols(), is_first)?;
        line.check_ends_by(self.right_wall())
    }

    /// Reads the wall or the opening below the post with the index `post`.
    fn read_vertical_wall(
        &mut self,
        line: &DrawnLine,
        row: u16,
        post: u16,
        is_first_line: bool,
    ) -> Result<(), ReadError> {
        let (column, (cell, side)) = (self.posts[usize::from(post)], Maze::vertical_wall(row, post));
        let is_wall = is_vertical(line.at(column));
        if !is_first_line && is_wall != self.maze.has_wall(cell, side) {
            Err(line.error(
                column,
                "the walls of this line differ from those above it; a line of posts is missing",
            ))
        } else if is_wall {
            self.maze.add_wall(cell, side);
            Ok(())
        } else {
            self.read_opening(line, column, (column == 0 || column == self.right_wall()).then_some(cell))
        }
    }

    /// Reads a character that stands where a wall could be. In the outer wall, there is a `cell_behind` it.
    fn read_opening(
        &mut self,
        line: &DrawnLine,
        column: usize,
        cell_behind: Option<Cell>,
    ) -> Result<(), ReadError> {
        match cell_behind {
            _ if line.at(column) == ' ' || self.maze.is_floor(line.at(column)) => Ok(()),
            Some(cell) => self.maze.add_mark(line, column, cell),
            None => Err(line.misplaced_error(column, "a wall or a space")),
        }
    }
}

/// Fails unless `column` can be a post. A post may be left out, or be drawn as a part of its wall.
fn check_post(line: &DrawnLine, column: usize) -> Result<(), ReadError> {
    let found = line.at(column);
    if found == ' ' || is_line_character(found) {
        Ok(())
    } else {
        Err(line.misplaced_error(column, "a post"))
    }
}

/// Fails unless the horizontal wall in `columns` is unbroken. It may have equal spaces at its ends, as in
/// `+ - +`.
fn check_whole_wall(line: &DrawnLine, columns: Range<usize>) -> Result<(), ReadError> {
    let chars = &line.chars[columns.clone()];
    let padding = chars.iter().zip(chars.iter().rev()).take_while(|&pair| pair == (&' ', &' ')).count();
    match (columns.start + padding..columns.end - padding).find(|&column| !is_horizontal(line.at(column))) {
        Some(column) => Err(line.partly_drawn_error(column)),
        None => Ok(()),
    }
}
