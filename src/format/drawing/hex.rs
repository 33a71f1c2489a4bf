//! Finds and reads a maze of hexadecimal digits. Each digit is the sum of its cell's walls: north 1, east 2,
//! south 4 and west 8. The start and the goal may follow the rows, as `col,row`.
//!
//! The digits, `B`, `C` and `F` are tiles too. A maze differs from a bare grid of them in that it has an
//! outer wall, and neighbours agree about the wall between them.

use super::Drawing;
use super::line::{MAX_LINES, indented_lines};
use super::maze::Maze;
use super::recognise::is_mostly;
use crate::format::grid::most_common;
use crate::format::legend::is_standard_symbol;
use crate::format::lines::Span;
use crate::format::{Legend, ReadError};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Cell, Direction, Size};
use crate::text::count_with_noun;

/// Each side of a cell, with the number that its wall adds to the digit.
const WALL_VALUES: [(Direction, u32); 4] =
    [(Direction::Up, 1), (Direction::Right, 2), (Direction::Down, 4), (Direction::Left, 8)];
/// How many rows and columns are examined to decide whether the digits are a maze.
const SAMPLE_SIDE: usize = 64;
/// The most digits of a number above the rows, such as their size or a year, that is taken to be a title.
const MAX_TITLE_DIGITS: usize = 4;

/// Returns whether `digit` has a wall on `side`, or `None` if it is not a hexadecimal digit.
fn has_wall(digit: char, side: Direction) -> Option<bool> {
    let sum = digit.to_digit(16)?;
    Some(WALL_VALUES.iter().any(|&(other, value)| other == side && sum & value != 0))
}

/// Returns whether `line` is a row, even if it has a mistake. Its digits may have spaces between them.
fn is_row(line: Span) -> bool {
    let mut words = line.text.split_whitespace();
    is_mostly(line, |c| c.is_ascii_hexdigit())
        && !line.text.contains([',', ';'])
        && (words.clone().nth(1).is_none() || words.all(|word| word.len() == 1))
}

/// Returns whether `line` is one or two cells, each written as `col,row`.
fn is_cell_list(line: Span) -> bool {
    let commas = line.text.matches(',').count();
    (1..=2).contains(&commas) && line.is_numbers(2 * commas)
}

/// Returns the part of `whole` that is a maze, with the start and the goal if they follow it.
pub(super) fn find(whole: Span) -> Option<Span> {
    let lines: Vec<Span> = indented_lines(whole).take(MAX_LINES).collect();
    let width = most_common(
        lines.iter().filter(|&&line| is_row(line)).take(SAMPLE_SIDE).map(|row| row.symbol_count()),
    );
    if width == 0 {
        return None;
    }
    let is_number_title = |line: Span| {
        let digits = line.symbol_count();
        digits != width && digits <= MAX_TITLE_DIGITS && line.symbols().all(|(_, c)| c.is_ascii_digit())
    };
    // A row with one mistake must not be passed over as a title or a caption.
    let is_damaged_row = |line: Span| {
        let mut mistakes = line.symbols().filter(|&(_, c)| !c.is_ascii_hexdigit());
        mistakes.nth(1).is_none() && line.symbol_count() == width && !line.text.contains([',', ';'])
    };
    let is_part = |&line: &Span| is_row(line) || is_damaged_row(line);
    let first = lines.iter().position(|line| is_part(line) && !is_number_title(*line))?;
    let list_start = (first..lines.len()).find(|&index| is_cell_list(lines[index])).unwrap_or(lines.len());
    let rows_end = first + lines[first..list_start].iter().rposition(is_part)? + 1;
    let list_length = lines[rows_end..].iter().take_while(|&&line| is_cell_list(line)).count();

    let is_row_of_tiles = |line: &Span| {
        !is_cell_list(*line)
            && line.symbol_count() == width
            && line.symbols().all(|(_, c)| is_standard_symbol(c))
    };
    let is_in_bare_grid = lines[..first].last().into_iter().chain(lines.get(rows_end)).any(is_row_of_tiles);
    // A longer list is more likely to be a grid of two columns.
    let evidence = Evidence::new(&lines[first..rows_end], width, (1..=2).contains(&list_length));
    let span = whole.subspan(&whole.text[lines[first].offset..lines[rows_end + list_length - 1].end()]);
    (evidence.is_maze() && !is_in_bare_grid).then_some(span)
}

/// The counts that show whether some rows are a maze.
#[derive(Default)]
struct Evidence {
    /// Whether a start, and perhaps a goal, follow the rows.
    has_cell_list: bool,
    has_hex_letter: bool,
    /// Whether the rows have a digit that a bare grid cannot have. One `A` can be its start.
    has_digit_that_is_no_tile: bool,
    /// Whether the rows are too simple to tell, or have a symbol that is not a digit.
    is_unclear: bool,
    outer_sides: usize,
    gaps: usize,
    inner_sides: usize,
    disagreements: usize,
}

impl Evidence {
    /// Examines the top left part of `rows`, most of which have `width` digits.
    fn new(rows: &[Span], width: usize, has_cell_list: bool) -> Self {
        let digits_of =
            |row: &Span| row.symbols().map(|(_, c)| c.to_ascii_uppercase()).take(SAMPLE_SIDE).collect();
        let sample: Vec<Vec<char>> = rows.iter().take(SAMPLE_SIDE).map(digits_of).collect();
        let digits = sample.concat();
        let count = |wanted: &str| digits.iter().filter(|&&c| wanted.contains(c)).count();
        let is_uniform = digits.windows(2).all(|pair| pair[0] == pair[1]);
        let mut evidence = Self {
            has_cell_list,
            has_hex_letter: count("ABCDEF") > 0,
            has_digit_that_is_no_tile: count("0DE") > 0 || count("A") > 1,
            is_unclear: rows.len() < 2
                || width < 2
                || is_uniform
                || !digits.iter().all(char::is_ascii_hexdigit),
            ..Self::default()
        };
        let size = Size::clamped(rows.len() as u16, width.min(MAX_SIDE.into()) as u16);
        let wall_at = |cell: Cell, side| {
            has_wall(*sample.get(usize::from(cell.row))?.get(usize::from(cell.col))?, side)
        };
        for cell in size.cells().take_while(|cell| usize::from(cell.row) < SAMPLE_SIDE) {
            for side in Direction::ALL {
                let Some(is_wall) = wall_at(cell, side) else { continue };
                if !size.contains(cell.step(side)) {
                    evidence.outer_sides += 1;
                    evidence.gaps += usize::from(!is_wall);
                } else if let Some(is_neighbours_wall) = wall_at(cell.step(side), side.opposite()) {
                    evidence.inner_sides += 1;
                    evidence.disagreements += usize::from(is_wall != is_neighbours_wall);
                }
            }
        }
        evidence
    }

    /// Returns whether the rows are plainly a maze, although perhaps a damaged one. Rows that would also open
    /// as a bare grid need stronger evidence.
    ///
    /// In random digits about half of the outer sides are gaps, and half of the inner sides disagree. Each
    /// fraction here is well below that.
    fn is_maze(&self) -> bool {
        let has_outer_wall = self.gaps <= 2;
        let has_most_of_outer_wall = has_outer_wall || self.gaps * 4 <= self.outer_sides;
        let mostly_agrees = self.disagreements * 3 <= self.inner_sides;
        if self.inner_sides == 0 {
            false
        } else if !self.has_hex_letter {
            self.has_cell_list && has_outer_wall && self.disagreements == 0
        } else if self.has_cell_list {
            has_most_of_outer_wall || mostly_agrees
        } else if self.has_digit_that_is_no_tile {
            has_most_of_outer_wall && mostly_agrees
        } else {
            !self.is_unclear && has_outer_wall && self.disagreements * 8 <= self.inner_sides
        }
    }
}

/// Reads the maze that [`find`] found.
pub(super) fn read<'a>(drawing: Drawing<'a>, legend: &'a Legend) -> Result<Maze<'a>, ReadError> {
    let (text, lines) = (drawing.text, drawing.lines()?);
    let (rows, cell_list) = lines.split_at(lines.iter().take_while(|&&line| !is_cell_list(line)).count());
    let width = most_common(rows.iter().map(|row| row.symbol_count()));
    let mut maze = Maze::new(text, drawing.span.offset, width, legend)?;
    for (index, &line) in rows.iter().enumerate() {
        let row = maze.extend_to_row(index, line.offset)?;
        let length = line.symbol_count();
        if length != width {
            let offset = line.symbols().nth(width).map_or(line.end(), |(offset, _)| offset);
            let cells = count_with_noun(length, "cell");
            let cause = format!("this row has {cells}, but others have {width}; make the rows equally long");
            return Err(ReadError::at(text, offset, cause));
        }
        for (col, (offset, digit)) in (0..).zip(line.symbols()) {
            add_digit(&mut maze, Cell::new(row, col), digit)
                .map_err(|cause| ReadError::at(text, offset, cause))?;
        }
    }
    let note = "Each digit is taken to be the sum of its cell's walls: north 1, east 2, south 4, west 8.";
    maze.notes.push(note.to_owned());
    read_cell_list(text, cell_list, &mut maze)?;
    Ok(maze)
}

/// Adds the walls of `digit` to `cell`. The error is the cause of a mistake in the digit.
fn add_digit(maze: &mut Maze, cell: Cell, digit: char) -> Result<(), String> {
    for side in Direction::ALL {
        if has_wall(digit, side).ok_or_else(|| format!("`{digit}` is not a hexadecimal digit"))? {
            maze.add_wall(cell, side);
        }
    }
    let earlier = [(Direction::Up, cell.row, "above it"), (Direction::Left, cell.col, "to its left")];
    for (side, _, place) in earlier.into_iter().filter(|&(_, index, _)| index > 0) {
        if maze.has_wall(cell, side) != maze.has_wall(cell.step(side), side.opposite()) {
            return Err(format!("`{digit}` and the digit {place} disagree about the wall between them"));
        }
    }
    Ok(())
}

/// Reads the start and the goal from `lines`, each of which [`is_cell_list`].
fn read_cell_list(text: &str, lines: &[Span], maze: &mut Maze) -> Result<(), ReadError> {
    let numbers: Vec<Span> = lines.iter().flat_map(|line| line.words()).collect();
    let size = maze.size();
    let index = |number: Span, noun: &str, count: u16| {
        number.text.parse().ok().filter(|&index| index < count).ok_or_else(|| {
            let last = count - 1;
            let cause =
                format!("this {noun} is off the board; a cell is `col,row`, and the last {noun} is {last}");
            ReadError::at(text, number.offset, cause)
        })
    };
    for (position, pair) in numbers.chunks_exact(2).enumerate() {
        let Some(name) = ["start", "goal"].get(position) else {
            return Err(ReadError::at(text, pair[0].offset, "only a start and a goal may follow the rows"));
        };
        let col = index(pair[0], "column", size.cols())?;
        let row = index(pair[1], "row", size.rows())?;
        maze.listed_endpoints[position] = Some(Cell::new(row, col));
        maze.notes.push(format!("The {name} `{col},{row}` is taken to mean column {col} and row {row}."));
    }
    Ok(())
}
