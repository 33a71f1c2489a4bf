//! Reads the inputs of two problems from programming contest sites, which are also called online judges.
//!
//! HackerRank's "Castle on the Grid" has the side length of a square board, then the rows, then the row and
//! column of the start and of the goal, counted from 0.
//!
//! AtCoder's "Wizard in Maze" has the height and width, then the row and column of the start and of the goal,
//! counted from 1, and then the rows.

use super::ReadError;
use super::document::{Document, FileFormat};
use super::error::TextLocation;
use super::header_reader::HeaderReader;
use super::legend::Legend;
use super::lines::{Span, non_blank_lines};
use crate::puzzle::{Blueprint, Cell, Piece, Size, Tile};

/// The list of symbols in the error for an unknown one.
const ALLOWED_SYMBOLS: &str = "`.` for floor and `X` or `#` for walls";

fn tile_from_symbol(symbol: char) -> Option<Tile> {
    match symbol {
        '.' => Some(Tile::Floor),
        '#' | 'X' | 'x' => Some(Tile::Wall),
        _ => None,
    }
}

fn starts_like_a_row(line: Span) -> bool {
    line.symbols().next().is_some_and(|(_, c)| tile_from_symbol(c).is_some())
}

/// Returns whether `lines`, which are a few non-blank lines of `text`, begin HackerRank's input.
///
/// The first line could also be a row of digits in a bare grid (a board without a header). So it counts as a
/// size only if its length differs from the next line's, or if the third line is the start and goal of a
/// board with one row.
pub(super) fn is_castle_on_the_grid(lines: &[Span], text: &str) -> bool {
    let [size, row, ..] = *lines else { return false };
    let has_header = size.is_numbers(1) && starts_like_a_row(row) && !is_bare_grid_with_size(size, text);
    let is_endpoints = |line: &Span| line.is_numbers(4) && line.symbol_count() > row.symbol_count();
    has_header && (size.symbol_count() != row.symbol_count() || lines.get(2).is_some_and(is_endpoints))
}

/// Returns whether the text ends after the number of rows that `size` gives. Without a line for the start and
/// goal, it is a bare grid with its size above it.
fn is_bare_grid_with_size(size: Span, text: &str) -> bool {
    let Ok(side) = size.text.parse::<usize>() else { return false };
    let mut ending = non_blank_lines(&text[size.offset..]).skip(side);
    ending.next().is_some_and(|last| !last.is_numbers(4)) && ending.next().is_none()
}

/// Returns whether `lines` begin AtCoder's input, and are not a bare grid with two numbers in each row.
pub(super) fn is_wizard_in_maze(lines: &[Span]) -> bool {
    let [size, start, ref rest @ ..] = *lines else { return false };
    let has_goal_and_row = matches!(*rest, [goal, row, ..] if goal.is_numbers(2) && starts_like_a_row(row));
    let is_uneven = || size.symbol_count() != start.symbol_count();
    size.is_numbers(2) && start.is_numbers(2) && (has_goal_and_row || is_uneven())
}

/// Reads HackerRank's input, which begins `offset` bytes into `text`.
pub(super) fn parse_castle(text: &str, offset: usize, legend: &Legend) -> Result<Document, ReadError> {
    let mut reader = HeaderReader::new(text, offset, legend, tile_from_symbol);
    let side = reader.read_number("the size of the grid")?;
    let size = reader.check_size(side, side.0)?;
    let board = reader.read_board(size, ALLOWED_SYMBOLS)?;
    let [start, goal] = read_endpoints(&mut reader, size, 0)?.map(Some);
    reader.finish(FileFormat::CastleOnTheGrid, Blueprint { start, goal, ..Blueprint::new(board) })
}

/// Reads AtCoder's input, which begins `offset` bytes into `text`.
pub(super) fn parse_wizard(text: &str, offset: usize, legend: &Legend) -> Result<Document, ReadError> {
    let mut reader = HeaderReader::new(text, offset, legend, tile_from_symbol);
    let (rows, cols) = (reader.read_number("the height")?, reader.read_number("the width")?);
    let size = reader.check_size(rows, cols.0)?;
    let [start, goal] = read_endpoints(&mut reader, size, 1)?.map(Some);
    let board = reader.read_board(size, ALLOWED_SYMBOLS)?;
    let blueprint = Blueprint { piece: Piece::Wizard, start, goal, ..Blueprint::new(board) };
    let mut document = reader.finish(FileFormat::WizardInMaze, blueprint)?;
    let note = if legend.piece.is_none() {
        "This is laid out as AtCoder's “Wizard in Maze”, so it is taken as a Wizard's level, with a start \
         and goal that count from 1."
    } else {
        "This is laid out as AtCoder's “Wizard in Maze”, so it has a start and goal that count from 1."
    };
    document.notes.push(note.to_owned());
    Ok(document)
}

/// Reads the start and then the goal. The file counts its rows and columns from `first`.
fn read_endpoints(reader: &mut HeaderReader, size: Size, first: u64) -> Result<[Cell; 2], ReadError> {
    let mut read_coordinate = |name: &str, side: u16| {
        let (number, offset) = reader.read_number(name)?;
        let last = first + u64::from(side) - 1;
        if !(first..=last).contains(&number) {
            let cause = format!("{name} {number} is off the board, which runs from {first} to {last}");
            return Err(reader.error_at(offset, cause));
        }
        Ok(((number - first) as u16, Some(TextLocation::at(reader.text, offset))))
    };
    let (start_row, start) = read_coordinate("the start's row", size.rows())?;
    let (start_col, _) = read_coordinate("the start's column", size.cols())?;
    let (goal_row, goal) = read_coordinate("the goal's row", size.rows())?;
    let (goal_col, _) = read_coordinate("the goal's column", size.cols())?;
    (reader.locations.start, reader.locations.goal) = (start, goal);
    Ok([Cell::new(start_row, start_col), Cell::new(goal_row, goal_col)])
}
