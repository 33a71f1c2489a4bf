//! Finds the rows of a grid in a text, and writes notes that tell the user which text was skipped.

use super::number_lines::{strip_numbers, strip_table_labels};
use super::source_code::{is_bracket, is_comment, is_quote, largest_array, quoted_strings, total_length};
use super::surroundings::ClassifiedLines;
use super::titles::{has_word, strip_titles};
use crate::format::ReadError;
use crate::format::lines::{Span, is_separator, line_number, skipped_text_notes};
use crate::puzzle::limits::MAX_SIDE;

/// The most lines that the text of a grid may have. That leaves room for the largest board, even with another
/// line after each row.
pub(crate) const MAX_LINES: usize = 3 * MAX_SIDE as usize;

/// Returns the rows of the grid in `text`.
///
/// They are the rows of an array if the text has one, and otherwise its lines without titles and numbers. If
/// the text has prose or code, a block of lines that looks more like a board replaces that result.
pub(super) fn find_rows(text: &str) -> Result<Vec<Span<'_>>, ReadError> {
    let lines = lines_without_comments(Span { text, offset: 0 }, '\n');
    let array = rows_of_array(text, &lines);
    if let Some(extra) = lines.get(MAX_LINES).filter(|_| array.is_none()) {
        let cause = format!("there are more lines than the limit of {MAX_SIDE} × {MAX_SIDE} has room for");
        return Err(ReadError::at(text, extra.offset, cause));
    }
    let found = array.map_or_else(|| strip_non_rows(text, &lines), Ok);
    let classified = ClassifiedLines::new(text, &lines);
    let mut rows = match classified.find_better_block(found.as_deref().unwrap_or_default())? {
        Some(block) => strip_non_rows(text, block)?,
        None => found?,
    };
    trim_spaces(text, &mut rows);
    trim_line_prefixes(&mut rows);
    Ok(rows)
}

/// Classifies each line of `text` as prose (sentences or code) or as a possible row.
pub(super) fn classify_lines(text: &str) -> ClassifiedLines<'_> {
    ClassifiedLines::new(text, &lines_without_comments(Span { text, offset: 0 }, '\n'))
}

/// Returns the rows of the array in `text`, or `None` if there is no array, or if the `lines` outside it that
/// could be rows have more text than it has.
fn rows_of_array<'a>(text: &'a str, lines: &[Span<'a>]) -> Option<Vec<Span<'a>>> {
    let array = largest_array(Span { text, offset: 0 });
    let span = array.first().zip(array.last()).map_or(0..0, |(first, last)| first.offset..last.end());
    let mut outside = lines.to_vec();
    outside.retain(|line| !span.contains(&line.offset));
    outside.retain(|line| !line.text.contains(is_bracket) && !has_word(line, &[]));
    let array = match array[..] {
        [only] => rows_in_brackets(only),
        _ => array.into_iter().map(strip_quotes).collect(),
    };
    // A single pair of brackets above other rows belongs to a title, and is not an array.
    (total_length(&array) > total_length(&outside) && (array.len() > 1 || outside.is_empty()))
        .then_some(array)
}

/// Returns `lines` without the titles, labels and numbers above and below the rows.
fn strip_non_rows<'a>(text: &str, lines: &[Span<'a>]) -> Result<Vec<Span<'a>>, ReadError> {
    let lines = strip_titles(lines);
    let lines = strip_table_labels(&lines).map_or_else(|| strip_numbers(text, lines), Ok)?;
    Ok(if let [only] = lines[..] { rows_from_strings(only).unwrap_or(lines) } else { lines })
}

/// Returns the rows of an array that has only one pair of brackets. They are its strings or its lines.
fn rows_in_brackets(array: Span<'_>) -> Vec<Span<'_>> {
    // Semicolons end rows if something else separates the cells, as in `[0 1; 1 0]`.
    let has_semicolon_rows =
        !array.text.contains('\n') && array.text.split(';').all(|row| row.trim().contains([' ', ',']));
    rows_from_strings(array)
        .unwrap_or_else(|| lines_without_comments(array, if has_semicolon_rows { ';' } else { '\n' }))
}

/// Returns the contents of the strings in `code`, if each is longer than one character and so can be a row.
fn rows_from_strings(code: Span<'_>) -> Option<Vec<Span<'_>>> {
    let rows: Vec<Span> = quoted_strings(code).map(strip_quotes).take(MAX_LINES).collect();
    (!rows.is_empty() && rows.iter().all(|row| row.text.chars().nth(1).is_some())).then_some(rows)
}

/// Splits `code` at `line_end`, removes comments and quotes, and returns the lines that are not empty.
fn lines_without_comments<'a>(code: Span<'a>, line_end: char) -> Vec<Span<'a>> {
    let without_comment = |line: &'a str| {
        let mut starts = line.match_indices(['#', '/']).map(|(at, _)| at);
        starts.find(|&at| is_comment(&line[at..])).map_or(line, |at| line[..at].trim_end())
    };
    let clean = |line| strip_quotes(code.subspan(strip_opening_code(without_comment(line))));
    code.text.split(line_end).map(clean).filter(|line| !line.text.is_empty()).take(MAX_LINES + 1).collect()
}

/// Removes the code before the first row of a multi-line string, so that `maze = """S.#` becomes `S.#`.
fn strip_opening_code(line: &str) -> &str {
    let first_row = |opening: &str| {
        let (code, row) = line.split_once(opening)?;
        (code.trim_end().ends_with('=') && !row.contains(is_quote)).then_some(row.trim_end_matches('\\'))
    };
    ["\"\"\"", "'''", "`"].into_iter().find_map(first_row).unwrap_or(line)
}

/// Removes the quotes from a row that is one string, together with a `\n` at its end or a `+` after it.
fn strip_quotes(row: Span<'_>) -> Span<'_> {
    let quoted = row.text.trim_start().trim_end_matches(|c| is_separator(c) || c == '+');
    let inside = quoted.trim_matches(is_quote);
    let is_one_string = inside.len() < quoted.len() && !inside.contains(is_quote);
    if is_one_string { row.subspan(inside.trim_end_matches("\\n")) } else { row }
}

/// Removes trailing spaces and the indentation that all rows share, except from rows that were in quotes.
/// Tabs are kept if they may separate cells.
fn trim_spaces(text: &str, rows: &mut [Span]) {
    let is_tabbed = |row: &Span| row.text.trim().contains('\t') || row.text.trim().len() == 1;
    let spaces: &[char] = if rows.iter().any(is_tabbed) { &[' '] } else { &[' ', '\t'] };
    let is_unquoted = |row: &Span| !row.is_blank() && !text[..row.offset].ends_with(is_quote);
    let indentation = |row: &Span| row.text.len() - row.text.trim_start_matches(spaces).len();
    let shared = rows.iter().filter(|row| is_unquoted(row)).map(indentation).min().unwrap_or(0);
    for row in rows.iter_mut().filter(|row| is_unquoted(row)) {
        *row = row.subspan(row.text[shared..].trim_end_matches(spaces));
    }
}

/// Removes a mark that begins every row, such as `> ` in a quoted mail, `* ` in a list or `# ` in a comment.
fn trim_line_prefixes(rows: &mut [Span]) {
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

/// Returns notes on the skipped text, which is everything but the `rows` and the punctuation of an array.
pub(super) fn notes_on_text_around_rows<'a>(text: &'a str, rows: &[Span]) -> Vec<String> {
    let whole = Span { text, offset: 0 };
    let starts = [0].into_iter().chain(rows.iter().map(|row| row.end()));
    let gaps = starts.zip(rows.iter().map(|row| row.offset).chain([text.len()]));
    let is_punctuation = |c| is_separator(c) || is_bracket(c) || is_quote(c) || c == '|';
    let lines = gaps.flat_map(|(start, end)| text[start..end].lines());
    let parts =
        lines.filter(|line| !line.chars().all(is_punctuation)).map(|line| line.trim_matches(is_separator));
    // Code that opens every row, such as `vec![`, gets only one note.
    let mut last = "";
    let is_new = |part: &&'a str| std::mem::replace(&mut last, part) != *part || !part.contains(is_bracket);
    let mut notes = skipped_text_notes(text, parts.filter(is_new).map(|part| whole.subspan(part)));
    notes.extend(note_on_blank_line(text, rows));
    notes
}

/// Returns a note on the first blank line between rows, because it may separate two grids or be a row of
/// floor. There is no note if a blank line follows every row, as some programs save files like that.
fn note_on_blank_line(text: &str, rows: &[Span]) -> Option<String> {
    let gaps = || rows.windows(2).map(|pair| &text[pair[0].end()..pair[1].offset]);
    let is_blank = |gap: &str| gap.trim().is_empty() && gap.matches('\n').count() > 1;
    let above = gaps().position(is_blank).filter(|_| !gaps().all(is_blank))?;
    let number = line_number(text, rows[above].end()) + 1;
    Some(format!("Line {number} is blank, and is passed over: the rows above and below it are one board."))
}
