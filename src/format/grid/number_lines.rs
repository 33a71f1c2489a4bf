//! Removes the numbers around a grid that are not cells: sizes, coordinates and answers as in the input of a
//! programming contest, and the labels of rows and columns.

use super::cell_split::CellSplit;
use super::digit_walls::has_digit_walls;
use super::source_code::is_quote;
use super::titles::SAMPLE_ROWS;
use crate::format::ReadError;
use crate::format::lines::{Span, is_separator};

/// The most numbers that a header line can have. A line with more numbers is a row.
const MAX_NUMBERS: usize = 8;

/// Returns the numbers of a line that has only a few whole numbers, such as `5 7` or `5x7`.
fn parse_numbers(line: &Span) -> Option<Vec<i64>> {
    let words = line.text.split(|c| is_separator(c) || "xX×".contains(c)).filter(|word| !word.is_empty());
    let numbers: Vec<i64> = words.take(MAX_NUMBERS + 1).map(str::parse).collect::<Result<_, _>>().ok()?;
    (1..=MAX_NUMBERS).contains(&numbers.len()).then_some(numbers)
}

/// Removes lines of numbers from above and below the rows.
///
/// A line of numbers that does not have the shape of a row could still be a row with a typing mistake, which
/// must be reported. So it is removed only if the lines above the grid give the grid's size, or if the rows
/// have no digits and look different. A header with the wrong size is an error.
pub(super) fn strip_numbers<'a>(text: &str, mut lines: Vec<Span<'a>>) -> Result<Vec<Span<'a>>, ReadError> {
    let filled: Vec<Span> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let Some(&middle) = filled.get(filled.len() / 2) else { return Ok(lines) };
    if let Some(rows) = table_rows_after_size(&lines).or_else(|| rows_with_digit_walls(&filled)) {
        return Ok(rows);
    }
    let other_lines = filled.iter().copied().filter(|line| parse_numbers(line).is_none());
    let sample: Vec<Span> = other_lines.take(SAMPLE_ROWS).chain([middle]).collect();
    let split = CellSplit::detect(&sample);
    let (width, words) = (split.cells(sample[0]).len(), sample[0].words().count());
    let is_as_wide = |line: &Span| split.cells(*line).len() == width;
    // Whether a line has only numbers, and does not have the shape of a row.
    let is_extra = |line: &&Span| {
        let Some(numbers) = parse_numbers(line) else { return false };
        if split.has_separators() {
            // A separator may end some rows and not others.
            return !is_as_wide(line) && (numbers.len() != words || split.cells(**line).len() == 1);
        }
        let is_size = line.offset == filled[0].offset
            && numbers.len() == 2
            && numbers.contains(&(filled.len() as i64 - 1));
        is_size || !is_as_wide(line) || ![1, words].contains(&line.words().count())
    };
    let (above, rest) = filled.split_at(filled.iter().take_while(is_extra).count());
    let (rows, below) = rest.split_at(rest.len() - rest.iter().rev().take_while(is_extra).count());
    let has_digits = rows.iter().any(|row| row.text.bytes().any(|byte| byte.is_ascii_digit()));
    // A single row of digits with lines of another width around it is more likely a typing mistake.
    if rows.is_empty() || rows.len() == 1 && has_digits && !below.is_empty() {
        return Ok(lines);
    }

    let gives_size = |height: usize| {
        let (height, width) = (height as i64, width as i64);
        above.iter().filter_map(parse_numbers).any(|numbers| match numbers[..] {
            [first, second, _, ..] => [(height, width), (width, height)].contains(&(first, second)),
            _ => numbers.contains(&height),
        })
    };
    let is_not_row = |line: &Span| !has_digits && (!split.has_separators() || line.words().nth(1).is_none());
    let has_header = gives_size(rows.len()) || gives_size(rest.len());
    if let [header] = above
        && !has_header
        && header.words().count() == 2
        && (!has_digits || !split.has_separators() && !is_as_wide(header))
    {
        let cause =
            format!("this line gives a size, but {} rows follow; correct it, or take it away", rows.len());
        return Err(ReadError::at(text, header.offset, cause));
    }
    if let Some(last) = above.last().filter(|_| has_header || above.iter().all(is_not_row)) {
        lines.retain(|line| line.offset > last.offset);
    }
    if let Some(first) = below.first().filter(|_| gives_size(rows.len()) || below.iter().all(is_not_row)) {
        lines.retain(|line| line.offset < first.offset);
    }
    Ok(lines)
}

/// Returns the rows of a table whose first line gives its size but is as wide as a row, such as `2,4,,`.
///
/// A spreadsheet pads every line with empty cells, so padded lines of numbers under the rows are left out
/// too.
fn table_rows_after_size<'a>(lines: &[Span<'a>]) -> Option<Vec<Span<'a>>> {
    let (header, rest) = lines[lines.iter().position(|line| !line.is_blank())?..].split_first()?;
    let split = CellSplit::detect(&[*header, *rest.iter().find(|line| !line.is_blank())?]);
    let (size, cells) = (parse_numbers(header)?, split.cells(*header));
    if size.len() > 2 || !split.has_separators() || cells[0].text.is_empty() {
        return None;
    }
    // A single number is both the height and the width.
    let (first, second) = (size[0], size[size.len() - 1]);
    let rest: Vec<Span> = rest.iter().copied().filter(|line| split.cells(*line).len() > 1).collect();
    let rows_of_size = |(height, width): (i64, i64)| {
        let (rows, below) = rest.split_at_checked(usize::try_from(height).ok()?)?;
        let is_padded_numbers =
            |line: &Span| parse_numbers(line).is_some() && line.words().count() < split.cells(*line).len();
        let has_nothing_below = below.iter().all(|line| line.is_blank() || is_padded_numbers(line));
        let has_width = split.cells(*rows.first()?).len() as i64 == width;
        // If the rows have digits, the first line is a size only when it ends in empty cells.
        let has_digits = rows.iter().any(|row| row.text.contains(|c: char| c.is_ascii_digit()));
        let is_full = |row: &Span| split.cells(*row).last().is_some_and(|cell| !cell.text.is_empty());
        let is_padded = cells.len() > size.len() && rows.iter().any(is_full);
        (has_width && has_nothing_below && (is_padded || !has_digits)).then(|| rows.to_vec())
    };
    rows_of_size((first, second)).or_else(|| rows_of_size((second, first)))
}

/// If `lines` are a maze whose walls are digits, returns its rows without a first line that gives its size.
fn rows_with_digit_walls<'a>(lines: &[Span<'a>]) -> Option<Vec<Span<'a>>> {
    let (header, rows) = lines.split_first()?;
    let (height, width) = (rows.len() as i64, rows.iter().map(|row| row.text.trim_end().len()).max()? as i64);
    let size = parse_numbers(header).unwrap_or_default();
    let is_size = size == [height, width] || size == [width, height] || size == [height] && height == width;
    let rows = if is_size { rows } else { lines };
    has_digit_walls(rows).then(|| rows.to_vec())
}

/// Returns whether `symbols` look like the labels of columns: their digits begin with `012` or `123`, or
/// their letters with `ABC`.
pub(super) fn are_column_labels(symbols: &str) -> bool {
    let digits: String = symbols.chars().filter(char::is_ascii_digit).take(3).collect();
    let letters: String = symbols.chars().filter(|c| c.is_alphanumeric()).take(3).collect();
    digits == "012" || digits == "123" || letters.eq_ignore_ascii_case("ABC")
}

/// If `lines` are a table with an empty top left cell, labelled columns and numbered rows, returns the rows
/// without the labels.
pub(super) fn strip_table_labels<'a>(lines: &[Span<'a>]) -> Option<Vec<Span<'a>>> {
    let filled: Vec<Span> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let [header, rows @ ..] = &filled[..] else { return None };
    let has_corner = header.text.trim_start_matches(is_quote).starts_with(is_separator);
    let strip_number = |(row, number): (&Span<'a>, usize)| {
        let (label, cells) = row.text.trim_start().split_once(is_separator)?;
        (label.trim_matches(is_quote).parse() == Ok(number)).then(|| row.subspan(cells))
    };
    let numbered_from = |first: usize| rows.iter().zip(first..).map(strip_number).collect::<Option<_>>();
    (has_corner && rows.len() > 1 && are_column_labels(header.text))
        .then(|| numbered_from(0).or_else(|| numbered_from(1)))?
}
