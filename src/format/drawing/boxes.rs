//! Reads a drawing of box-drawing characters, which is either *spaced* or *compact*.
//!
//! A spaced drawing has lines of cells between its lines of posts, so `posts` can read it. In a compact one
//! every line is a line of posts, and a vertical wall is the strokes of the two posts at its ends.
//!
//! ```text
//! ┌───┬───┐      ┌─┬─┐
//! │ S │ G │      │ ╵ │
//! │   ╵   │      └───┘
//! │       │
//! └───────┘
//! ```
//!
//! A post on a straight wall looks like the rest of the wall, so the size of the cells has to be worked out.

use super::Drawing;
use super::characters::{has_stroke, is_box_post, is_horizontal, is_line_character, is_vertical};
use super::line::{DrawnLine, common_divisor, post_distance};
use super::maze::Maze;
use super::posts::{AlignedLines, missing_top_error, read_lines};
use crate::format::{Legend, ReadError};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Cell, Direction};

/// The usual distance between two posts: in columns for a compact drawing, and in lines for a spaced one.
const USUAL_DISTANCE: usize = 2;
/// The usual distance in columns between two posts of a spaced drawing.
const USUAL_SPACED_DISTANCE: usize = 4;

pub(super) fn read<'a>(drawing: Drawing<'a>, legend: &'a Legend) -> Result<Maze<'a>, ReadError> {
    let (lines, visible_posts) = survey_lines(drawing)?;
    let top = lines.get(0)?;
    if !is_box_post(top.at(0)) {
        return Err(missing_top_error(&top));
    }
    let last_column = top.chars.len() - 1;
    let line_distance = visible_posts.line_distance(lines.spans.len() - 1, last_column);
    let column_distance = visible_posts.column_distance(last_column, line_distance > 1);
    if !last_column.is_multiple_of(column_distance) {
        return Err(top.error(last_column, "the top line does not end in line with the right wall"));
    }
    // Take one cell more than the limit, so that a drawing that is too wide gets its error.
    let posts: Vec<usize> =
        (0..=last_column).step_by(column_distance).take(usize::from(MAX_SIDE) + 2).collect();
    let mut maze = match line_distance {
        1 => read_compact(drawing, &lines, &posts, legend)?,
        _ => read_lines(&lines, &posts, |index, _| index.is_multiple_of(line_distance), legend)?,
    };
    maze.notes.push(format!("The drawing is taken to have {} cells.", maze.size()));
    Ok(maze)
}

/// Returns the lines of `drawing` with their visible posts. A row that has no walls and a gap at each end is
/// a blank line, so a blank line is kept if only that makes the drawing a spaced one.
fn survey_lines(drawing: Drawing<'_>) -> Result<(AlignedLines<'_>, VisiblePosts), ReadError> {
    let lines = AlignedLines::new(drawing)?;
    let visible_posts = VisiblePosts::new(&lines)?;
    if !visible_posts.has_only_even_post_lines()
        && let Some(other_lines) = lines.with_only_blank_line()
        && let other_survey = VisiblePosts::new(&other_lines)?
        && other_survey.has_only_even_post_lines()
    {
        return Ok((other_lines, other_survey));
    }
    Ok((lines, visible_posts))
}

/// Where a drawing has posts that can be seen.
struct VisiblePosts {
    /// The index of each line that has a post or a horizontal wall.
    post_lines: Vec<usize>,
    /// The greatest common divisor of the columns in which those lines have posts or vertical walls.
    column_divisor: usize,
    /// How many of those posts and walls there are.
    post_count: usize,
    /// How many of them are in a column that is a multiple of each of [`Self::LIKELY_DISTANCES`].
    posts_at_multiples: [usize; 3],
}

impl VisiblePosts {
    /// The distances between columns of posts that are tried for a damaged drawing.
    const LIKELY_DISTANCES: [usize; 3] = [4, 3, 2];

    fn new(lines: &AlignedLines) -> Result<Self, ReadError> {
        let mut visible_posts =
            Self { post_lines: Vec::new(), column_divisor: 0, post_count: 0, posts_at_multiples: [0; 3] };
        for index in 0..lines.spans.len() {
            let line = lines.get(index)?;
            if !line.chars.iter().any(|&c| is_box_post(c) || is_horizontal(c)) {
                continue;
            }
            visible_posts.post_lines.push(index);
            for (column, c) in line.visible(1..line.chars.len()) {
                if is_box_post(c) || is_vertical(c) {
                    visible_posts.add_post(column);
                }
            }
        }
        Ok(visible_posts)
    }

    fn add_post(&mut self, column: usize) {
        self.column_divisor = common_divisor([self.column_divisor, column].into_iter());
        self.post_count += 1;
        for (count, distance) in self.posts_at_multiples.iter_mut().zip(Self::LIKELY_DISTANCES) {
            *count += usize::from(column.is_multiple_of(distance));
        }
    }

    fn has_only_even_post_lines(&self) -> bool {
        self.post_lines.iter().all(|index| index.is_multiple_of(2))
    }

    /// Returns the distance in lines from one line of posts to the next. It is 1 for a compact drawing.
    fn line_distance(&self, last_index: usize, last_column: usize) -> usize {
        let divisor = common_divisor(self.post_lines.iter().copied());
        let has_wide_cells = self.column_distance(last_column, false) > USUAL_DISTANCE;
        let has_many_lines_of_cells = self.post_lines.len() * 3 <= (last_index + 1) * 2;
        if divisor.is_multiple_of(USUAL_DISTANCE) {
            post_distance(divisor, last_index, USUAL_DISTANCE)
        } else if divisor == 1 && has_wide_cells && has_many_lines_of_cells {
            // This is a spaced drawing that has lost a line. Reading it as one makes the error point there.
            USUAL_DISTANCE
        } else {
            post_distance(divisor, last_index, 1)
        }
    }

    /// Returns the distance in columns from one post to the next.
    fn column_distance(&self, last_column: usize, is_spaced: bool) -> usize {
        if self.column_divisor > 1 && is_spaced {
            return post_distance(self.column_divisor, last_column, USUAL_SPACED_DISTANCE);
        } else if self.column_divisor > 1 {
            return post_distance(self.column_divisor, last_column, USUAL_DISTANCE);
        }
        // If most posts fit a greater distance, the others are damage. With that distance, the error
        // points at them.
        let mut distances = Self::LIKELY_DISTANCES.into_iter().zip(self.posts_at_multiples);
        let fitting = distances.find(|&(_, count)| count * 4 >= self.post_count * 3);
        fitting.map_or(if is_spaced { USUAL_DISTANCE } else { 1 }, |(distance, _)| distance)
    }
}

/// Reads a compact drawing whose posts are in the columns `posts`.
fn read_compact<'a>(
    drawing: Drawing<'a>,
    lines: &AlignedLines,
    posts: &[usize],
    legend: &'a Legend,
) -> Result<Maze<'a>, ReadError> {
    let mut maze = Maze::new(drawing.text, drawing.span.offset, posts.len() - 1, legend)?;
    let mut above = lines.get(0)?;
    read_horizontal_walls(&above, posts, |col| maze.add_wall(Cell::new(0, col), Direction::Up))?;
    for index in 1..lines.spans.len() {
        let line = lines.get(index)?;
        let row = maze.extend_to_row(index - 1, line.span.offset)?;
        read_horizontal_walls(&line, posts, |col| maze.add_wall(Cell::new(row, col), Direction::Down))?;
        for (post, &column) in (0..).zip(posts) {
            let is_wall = has_stroke(above.at(column), Direction::Down);
            if is_wall != has_stroke(line.at(column), Direction::Up) {
                return Err(line.error(column, "this does not join up with the character above it"));
            } else if is_wall {
                let (cell, side) = Maze::vertical_wall(row, post);
                maze.add_wall(cell, side);
            }
        }
        above = line;
    }
    match posts.iter().find(|&&column| has_stroke(above.at(column), Direction::Down)) {
        Some(&column) => {
            Err(above.error(column, "this wall goes on below the drawing, which may be cut off"))
        }
        None => Ok(maze),
    }
}

/// Calls `add_wall` with the board's column of each horizontal wall in a `line` of a compact drawing.
fn read_horizontal_walls(
    line: &DrawnLine,
    posts: &[usize],
    mut add_wall: impl FnMut(u16),
) -> Result<(), ReadError> {
    let right_wall = posts[posts.len() - 1];
    if line.chars.len() <= right_wall {
        return Err(line.too_short_error());
    } else if let Some((column, c)) = line.visible(0..right_wall + 1).find(|&(_, c)| !is_line_character(c)) {
        let cause = format!(
            "`{c}` is on a line of walls, and so in no cell; take it away, and give the start and the goal \
             with --from and --to"
        );
        return Err(line.error(column, cause));
    }
    for (col, pair) in (0..).zip(posts.windows(2)) {
        let is_wall = has_stroke(line.at(pair[0]), Direction::Right);
        let is_wrong = |&column: &usize| match line.at(column) {
            post if column == pair[1] => has_stroke(post, Direction::Left) != is_wall,
            between if is_wall => !is_horizontal(between),
            between => between != ' ',
        };
        if let Some(column) = (pair[0] + 1..=pair[1]).find(is_wrong) {
            return Err(line.error(column, "this does not join up with the character to its left"));
        } else if is_wall {
            add_wall(col);
        }
    }
    line.check_ends_by(right_wall)
}
