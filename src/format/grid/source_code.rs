//! Finds the rows of a grid that is written as an array in a program, in any common language.

use crate::format::legend::is_standard_symbol;
use crate::format::lines::Span;
use crate::format::ron_outline::comment_length;
use crate::puzzle::limits::MAX_SIDE;

/// Returns whether `c` is a quotation mark, including those that word processors substitute.
pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '„' | '«' | '»')
}

/// Returns whether `c` is an opening or closing bracket of any shape.
pub(super) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
}

/// Returns whether `text` starts with a line comment. `#` is also the symbol of a wall, so it starts a
/// comment only if a space and a word follow it.
pub(crate) fn is_comment(text: &str) -> bool {
    let Some(after) = text.strip_prefix("# ") else { return text.starts_with("//") };
    let near = after.chars().take(16).take_while(|&c| c != '#' && c != '\n');
    near.clone().zip(near.skip(1)).any(|(c, next)| c.is_alphanumeric() && next.is_lowercase())
}

/// Returns whether `text`, which is the end of `code`, starts with a `#` that does not follow another `#`.
/// Testing only the first means that a row of walls is scanned once, and not once for each wall.
fn is_first_hash_of_run(code: Span, text: &str) -> bool {
    let before = &code.text[..code.text.len() - text.len()];
    text.starts_with('#') && !before.trim_end_matches(' ').ends_with('#')
}

/// Returns whether `text` is a row of an array that has been commented out, such as `# [0, 1]`.
fn is_commented_row(text: &str) -> bool {
    text.trim_start_matches(['#', ' ']).starts_with(|c| is_quote(c) || "[({".contains(c))
}

/// Returns each quoted string of `code`, and each other character that is not white space or in a comment.
fn tokens(code: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let (mut rest, mut is_after_row) = (code.text, false);
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        // A `#` just after the end of a row, or just before the start of one, cannot be a wall.
        let is_hash_comment =
            |text| is_first_hash_of_run(code, text) && (is_after_row || is_commented_row(text));
        while is_comment(rest) || is_hash_comment(rest) || rest.starts_with("/*") {
            rest = rest[comment_length(rest).or_else(|| rest.find('\n'))?..].trim_start();
        }
        let mut ends = rest.char_indices().map(|(at, c)| (at + c.len_utf8(), c));
        let (end, first) = ends.next()?;
        let closing = ends.take_while(|&(_, c)| is_quote(first) && c != '\n').find(|&(_, c)| is_quote(c));
        let (token, after) = rest.split_at(closing.map_or(end, |(end, _)| end));
        rest = after;
        is_after_row = closing.is_some() || "])}".contains(first) || first == ',' && is_after_row;
        Some(code.subspan(token))
    })
}

/// Returns the strings in `code`, each with its quotes.
pub(super) fn quoted_strings(code: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    tokens(code).filter(|token| token.text.chars().nth(1).is_some())
}

/// Returns the rows of the array in `code` that is most likely to be the grid.
///
/// A row is the content of an innermost pair of brackets, and an array is a series of rows that follow one
/// another. Arrays that have the symbols of a board are preferred, and then the one with the most text.
pub(super) fn largest_array(code: Span<'_>) -> Vec<Span<'_>> {
    let (mut largest, mut run, mut row_start) = (Vec::new(), Vec::new(), None);
    let mut best_rank = (false, 0);
    // Two added brackets close the last row and its array. A paste that was cut off then has a short last
    // row, which is reported.
    let end = Span { text: "]", offset: code.text.len() };
    for Span { text, offset } in tokens(code).chain([end, end]) {
        // In `[S][#][.]` each pair of brackets holds one cell, so the row continues.
        let is_between_cells =
            || code.text[offset..].starts_with("][") && code.text[..offset].chars().nth_back(1) == Some('[');
        let ends_run = match (text, row_start) {
            ("[", Some(_)) if code.text[..offset].ends_with(']') => false,
            ("[" | "(" | "{", _) => row_start.replace(offset + 1).is_some(),
            ("]", _) if is_between_cells() => false,
            ("]" | ")" | "}", Some(start)) => {
                let inside = code.subspan(code.text[start..offset].trim_end().trim_end_matches(','));
                if !inside.text.is_empty() && run.len() <= usize::from(MAX_SIDE) {
                    run.push(inside);
                }
                row_start = None;
                false
            }
            ("]" | ")" | "}" | ":" | "=", None) => true,
            _ => false,
        };
        if ends_run {
            let run = std::mem::take(&mut run);
            let rank = (has_board_symbols(&run), total_length(&run));
            if rank > best_rank {
                (best_rank, largest) = (rank, run);
            }
        }
    }
    largest
}

/// Returns whether `rows` are clearly a board, and not other data such as a program's list of directions.
fn has_board_symbols(rows: &[Span]) -> bool {
    let has = |symbol: char| rows.iter().any(|row| row.text.contains(symbol));
    let is_board_text =
        |row: &Span| row.symbols().all(|(_, c)| c != '0' && is_standard_symbol(c) || is_quote(c));
    (has('#') && has('.') || has('S') && has('G')) && rows.iter().all(is_board_text)
}

/// Returns the length of all the `rows` together, in bytes.
pub(super) fn total_length(rows: &[Span]) -> usize {
    rows.iter().map(|row| row.text.len()).sum()
}
