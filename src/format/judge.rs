//! The inputs of two programming problems: HackerRank's "Castle on the Grid" and AtCoder's
//! "Wizard in Maze".

use super::ReadError;
use super::document::{Document, FieldLocations, FileFormat};
use super::error::TextLocation;
use super::legend::Legend;
use super::lines::{HeaderReader, TextSpan, non_blank_lines};
use crate::puzzle::{Blueprint, Cell, Piece, Size, Tile};

const ALLOWED_SYMBOLS: &str = "`.` for floor and `X` or `#` for walls";

fn tile_from_symbol(symbol: char) -> Option<Tile> {
    Tile::from_symbol(symbol)
        .filter(|_| !symbol.is_ascii_digit())
        .filter(|tile| matches!(tile, Tile::Floor | Tile::Wall))
}

fn starts_like_a_row(line: TextSpan) -> bool {
    line.symbols().next().is_some_and(|(_, c)| tile_from_symbol(c).is_some())
}

fn count_symbols(line: TextSpan) -> usize {
    line.symbols().count()
}

/// A row of digits above other rows is a bare grid, so the header has to stand out from them.
pub(super) fn is_castle_on_the_grid(lines: &[TextSpan], text: &str) -> bool {
    match *lines {
        [size, ..] if is_bare_grid_with_size(size, text) => false,
        [size, row, ..] if size.is_numbers(1) && starts_like_a_row(row) => {
            count_symbols(size) != count_symbols(row)
                || lines
                    .get(2)
                    .is_some_and(|last| count_symbols(*last) > count_symbols(row) && last.is_numbers(4))
        }
        _ => false,
    }
}

/// Whether the rows that `size` promises are all there is, which makes them a bare grid with a header.
fn is_bare_grid_with_size(size: TextSpan, text: &str) -> bool {
    let Ok(side) = size.text.parse::<usize>() else { return false };
    let mut ending = non_blank_lines(&text[size.offset..]).skip(side);
    ending.next().is_some_and(|last| !last.is_numbers(4)) && ending.next().is_none()
}

pub(super) fn is_wizard_in_maze(lines: &[TextSpan]) -> bool {
    match *lines {
        [size, start, ref rest @ ..] if size.is_numbers(2) && start.is_numbers(2) => {
            count_symbols(size) != count_symbols(start)
                || matches!(*rest, [goal, row, ..] if goal.is_numbers(2) && starts_like_a_row(row))
        }
        _ => false,
    }
}

pub(super) fn parse_castle_on_the_grid(
    text: &str,
    offset: usize,
    legend: &Legend,
) -> Result<Document, ReadError> {
    let mut reader = HeaderReader::new(text, offset, legend);
    let side = reader.read_number("the size of the grid")?;
    let size = reader.check_size(side, side.0)?;
    let board = reader.read_board(size, tile_from_symbol, ALLOWED_SYMBOLS)?;
    let (start, goal) = (read_cell(&mut reader, "start", size, 0)?, read_cell(&mut reader, "goal", size, 0)?);
    let blueprint = Blueprint { start: Some(start.0), goal: Some(goal.0), ..Blueprint::new(board) };
    let places = FieldLocations { start: Some(start.1), goal: Some(goal.1), ..FieldLocations::default() };
    let mut document = Document::new(FileFormat::CastleOnTheGrid, blueprint, places);
    document.notes = reader.finish(tile_from_symbol)?;
    Ok(document)
}

pub(super) fn parse_wizard_in_maze(
    text: &str,
    offset: usize,
    legend: &Legend,
) -> Result<Document, ReadError> {
    let mut reader = HeaderReader::new(text, offset, legend);
    let (rows, cols) = (reader.read_number("the height")?, reader.read_number("the width")?);
    let size = reader.check_size(rows, cols.0)?;
    let (start, goal) = (read_cell(&mut reader, "start", size, 1)?, read_cell(&mut reader, "goal", size, 1)?);
    let board = reader.read_board(size, tile_from_symbol, ALLOWED_SYMBOLS)?;
    let blueprint =
        Blueprint { piece: Piece::Wizard, start: Some(start.0), goal: Some(goal.0), ..Blueprint::new(board) };
    let places = FieldLocations { start: Some(start.1), goal: Some(goal.1), ..FieldLocations::default() };
    let mut document = Document::new(FileFormat::WizardInMaze, blueprint, places);
    document.notes = reader.finish(tile_from_symbol)?;
    let piece = if legend.piece.is_none() { "it is taken as a Wizard's level, with" } else { "it has" };
    document.notes.push(format!(
        "This is laid out as AtCoder's “Wizard in Maze”, so {piece} a start and goal that count from 1."
    ));
    Ok(document)
}

/// A row and a column that count from `first`.
fn read_cell(
    reader: &mut HeaderReader,
    what: &str,
    size: Size,
    first: u64,
) -> Result<(Cell, TextLocation), ReadError> {
    let mut coordinate = |axis: &str, side: u16| {
        let (number, offset) = reader.read_number(&format!("the {what}'s {axis}"))?;
        match number.checked_sub(first).filter(|&index| index < u64::from(side)) {
            Some(index) => Ok((index as u16, offset)),
            None => {
                let last = u64::from(side) - 1 + first;
                Err(reader.error_at(
                    offset,
                    format_args!(
                        "the {what}'s {axis} {number} is off the board, which runs from {first} to {last}"
                    ),
                ))
            }
        }
    };
    let ((row, offset), (col, _)) = (coordinate("row", size.rows())?, coordinate("column", size.cols())?);
    Ok((Cell::new(row, col), TextLocation::at(reader.text, offset)))
}
