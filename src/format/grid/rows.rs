//! Finding a grid's rows in a text: those of an array, or else its lines.

use std::ops::Range;

use super::number_lines::{strip_number_lines, strip_table_labels};
use super::source_code::{is_bracket, is_comment, is_quote, largest_array, quoted_strings, total_length};
use super::surroundings::ClassifiedLines;
use super::titles::{has_word, strip_titles_and_captions};
use crate::format::ReadError;
use crate::format::lines::{TextSpan, is_separator, line_number, skipped_text_notes};
use crate::puzzle::limits::MAX_SIDE;

/// Room for more rows than any board has, with a blank line after each.
pub(crate) const MAX_LINES: usize = 3 * MAX_SIDE as usize;

pub(super) fn find_rows(text: &str) -> Result<Vec<TextSpan<'_>>, ReadError> {
    let lines = lines_without_comments(TextSpan { text, offset: 0 }, '\n');
    let found = match rows_of_array(text, &lines) {
        Some(rows) => Ok(rows),
        None if let Some(past) = lines.get(MAX_LINES) => {
            let cause =
                format!("there are more lines than the limit of {MAX_SIDE} × {MAX_SIDE} has room for");
            return Err(ReadError::at(text, past.offset, cause));
        }
        None => strip_non_rows(text, &lines),
    };
    let mut rows =
        match ClassifiedLines::new(text, &lines).find_better_block(found.as_deref().unwrap_or_default())? {
            Some(block) => strip_non_rows(text, block)?,
            None => found?,
        };
    trim_spaces(text, &mut rows);
    trim_line_prefixes(&mut rows);
    Ok(rows)
}

pub(super) fn classify_lines(text: &str) -> ClassifiedLines<'_> {
    ClassifiedLines::new(text, &lines_without_comments(TextSpan { text, offset: 0 }, '\n'))
}

/// The rows of the array in `text`, unless there is none or the `lines` outside it are longer in total.
fn rows_of_array<'a>(text: &'a str, lines: &[TextSpan<'a>]) -> Option<Vec<TextSpan<'a>>> {
    let array = largest_array(TextSpan { text, offset: 0 });
    let span = array.first().zip(array.last()).map_or(0..0, |(first, last)| first.offset..last.end());
    let is_rival = |line: &TextSpan| {
        !span.contains(&line.offset) && !line.text.contains(is_bracket) && !has_word(line, &[])
    };
    let rivals: Vec<TextSpan> = lines.iter().copied().filter(is_rival).collect();
    let array = match array[..] {
        [only] => rows_in_brackets(only),
        _ => array.into_iter().map(strip_quotes).collect(),
    };
    // Brackets in a title are no array.
    (total_length(&array) > total_length(&rivals) && (array.len() > 1 || rivals.is_empty())).then_some(array)
}

/// The `lines` without the titles, labels and numbers above and below the rows.
fn strip_non_rows<'a>(text: &str, lines: &[TextSpan<'a>]) -> Result<Vec<TextSpan<'a>>, ReadError> {
    let lines = strip_titles_and_captions(lines);
    let lines = strip_table_labels(&lines).map_or_else(|| strip_number_lines(text, lines), Ok)?;
    Ok(if let [only] = lines[..] { rows_from_strings(only).unwrap_or(lines) } else { lines })
}

/// The rows inside one pair of brackets.
fn rows_in_brackets(array: TextSpan<'_>) -> Vec<TextSpan<'_>> {
    // As in `[0 1; 1 0]`, where a semicolon is not all that stands between cells.
    let has_semicolon_rows =
        !array.text.contains('\n') && array.text.split(';').all(|row| row.trim().contains([' ', ',']));
    rows_from_strings(array)
        .unwrap_or_else(|| lines_without_comments(array, if has_semicolon_rows { ';' } else { '\n' }))
}

/// What is in the strings, if each holds more than one cell.
fn rows_from_strings(code: TextSpan<'_>) -> Option<Vec<TextSpan<'_>>> {
    let rows: Vec<TextSpan> = quoted_strings(code).map(strip_quotes).take(MAX_LINES).collect();
    (!rows.is_empty() && rows.iter().all(|row| row.text.chars().nth(1).is_some())).then_some(rows)
}

/// Without their comments.
fn lines_without_comments<'a>(code: TextSpan<'a>, line_end: char) -> Vec<TextSpan<'a>> {
    let without_comment = |line: &'a str| {
        let mut starts = line.match_indices(['#', '/']).map(|(at, _)| at);
        starts.find(|&at| is_comment(&line[at..])).map_or(line, |at| line[..at].trim_end())
    };
    let lines = code
        .text
        .split(line_end)
        .map(|line| strip_quotes(code.subspan(strip_opening_code(without_comment(line)))));
    lines.filter(|line| !line.text.is_empty()).take(MAX_LINES + 1).collect()
}

/// The first row of a string of several lines, without the code before it, as in `maze = """S.#`.
fn strip_opening_code(line: &str) -> &str {
    let first_row = |opening: &str| {
        let (code, row) = line.split_once(opening)?;
        (code.trim_end().ends_with('=') && !row.contains(is_quote)).then_some(row.trim_end_matches('\\'))
    };
    ["\"\"\"", "'''", "`"].into_iter().find_map(first_row).unwrap_or(line)
}

/// What is in the quotes, if the whole row is.
fn strip_quotes(row: TextSpan<'_>) -> TextSpan<'_> {
    let quoted = row.text.trim_start().trim_end_matches(|c| is_separator(c) || c == '+');
    let inside = quoted.trim_matches(is_quote);
    if inside.len() == quoted.len() || inside.contains(is_quote) {
        row
    } else {
        row.subspan(inside.trim_end_matches("\\n"))
    }
}

/// Takes away trailing spaces and the indentation that all rows share, except inside quotes.
fn trim_spaces(text: &str, rows: &mut [TextSpan]) {
    let is_tabbed = |row: &TextSpan| row.text.trim().contains('\t') || row.text.trim().len() == 1;
    let spaces: &[char] = if rows.iter().any(is_tabbed) { &[' '] } else { &[' ', '\t'] };
    let is_loose = |row: &TextSpan| !row.is_blank() && !text[..row.offset].ends_with(is_quote);
    let indentation = |row: &TextSpan| row.text.len() - row.text.trim_start_matches(spaces).len();
    let shared = rows.iter().filter(|row| is_loose(row)).map(indentation).min().unwrap_or(0);
    for row in rows.iter_mut().filter(|row| is_loose(row)) {
        *row = row.subspan(row.text[shared..].trim_end_matches(spaces));
    }
}

/// Takes away a mark that begins every row, as `> ` does in a quoted mail, `* ` in a list and `# ` in a comment.
fn trim_line_prefixes(rows: &mut [TextSpan]) {
    let begins_every_row = |mark: &&str| {
        // In a row with other spaces the mark may be a cell.
        let is_row = |rest: &str| rest.len() > 1 && !rest.contains(is_separator);
        rows.iter().all(|row| row.text.strip_prefix(*mark).is_some_and(is_row))
    };
    let has_floor = rows.iter().any(|row| row.text.contains('.'));
    if let Some(mark) = ["> ", "* ", "- ", "# "].into_iter().find(begins_every_row).filter(|_| has_floor) {
        for row in rows {
            *row = row.subspan(&row.text[mark.len()..]);
        }
    }
}

/// A note for each line that has something in it besides the `rows` and the punctuation of an array.
pub(super) fn notes_on_text_around_rows<'a>(text: &'a str, rows: &[TextSpan]) -> Vec<String> {
    let whole = TextSpan { text, offset: 0 };
    let starts = [0].into_iter().chain(rows.iter().map(|row| row.end()));
    let gaps = starts.zip(rows.iter().map(|row| row.offset).chain([text.len()]));
    let is_punctuation = |c| is_separator(c) || is_bracket(c) || is_quote(c) || c == '|';
    let lines = gaps.flat_map(|(start, end)| text[start..end].lines());
    let pieces =
        lines.filter(|line| !line.chars().all(is_punctuation)).map(|line| line.trim_matches(is_separator));
    // What opens every row, such as `vec![`, is said once.
    let mut last = "";
    let is_news =
        |piece: &&'a str| std::mem::replace(&mut last, piece) != *piece || !piece.contains(is_bracket);
    let mut notes = skipped_text_notes(text, pieces.filter(is_news).map(|piece| whole.subspan(piece)));
    notes.extend(note_on_blank_line(text, rows));
    notes
}

/// A blank line after every row is a way of saving. One by itself may part two grids, or be a row of floor.
fn note_on_blank_line(text: &str, rows: &[TextSpan]) -> Option<String> {
    let gaps = || rows.iter().zip(rows.iter().skip(1)).map(|(row, next)| row.end()..next.offset);
    let is_blank = |gap: &Range<usize>| {
        let gap = &text[gap.clone()];
        gap.trim().is_empty() && gap.matches('\n').count() > 1
    };
    let first = gaps().find(is_blank).filter(|_| !gaps().all(|gap| is_blank(&gap)))?;
    let number = line_number(text, first.start) + 1;
    Some(format!("Line {number} is blank, and is passed over: the rows above and below it are one board."))
}
