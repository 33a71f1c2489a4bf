//! Finding the rows of an array in source code.

use crate::format::legend::is_standard_symbol;
use crate::format::lines::TextSpan;
use crate::format::outline::comment_length;
use crate::puzzle::limits::MAX_SIDE;

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '„' | '«' | '»')
}

pub(super) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '(' | ')' | '{' | '}')
}

/// Whether `text` starts with a comment. A `#` is a wall too, so it needs a word after it.
pub(crate) fn is_comment(text: &str) -> bool {
    let Some(after) = text.strip_prefix("# ") else { return text.starts_with("//") };
    let near = after.chars().take(16).take_while(|&c| c != '#' && c != '\n');
    near.clone().zip(near.skip(1)).any(|(c, next)| c.is_alphanumeric() && next.is_lowercase())
}

/// `text` is the rest of `code`. Only the first `#` of a run counts,
/// so that a row of walls is scanned once and not once for each.
fn is_first_hash_of_run(code: TextSpan, text: &str) -> bool {
    let before = &code.text[..code.text.len() - text.len()];
    text.starts_with('#') && !before.trim_end_matches(' ').ends_with('#')
}

fn is_row_start(text: &str) -> bool {
    text.trim_start_matches(['#', ' ']).starts_with(|c| is_quote(c) || "[({".contains(c))
}

/// Each quoted string, and each other character that is neither blank nor in a comment.
fn tokens(code: TextSpan<'_>) -> impl Iterator<Item = TextSpan<'_>> {
    let (mut rest, mut is_after_row) = (code.text, false);
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        // No wall stands after a row's bracket or quote, or before the next one's.
        let is_remark = |text| is_first_hash_of_run(code, text) && (is_after_row || is_row_start(text));
        while is_comment(rest) || is_remark(rest) || rest.starts_with("/*") {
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

/// Each with its quotes.
pub(super) fn quoted_strings(code: TextSpan<'_>) -> impl Iterator<Item = TextSpan<'_>> {
    tokens(code).filter(|token| token.text.chars().nth(1).is_some())
}

/// What is inside the innermost brackets that stand side by side. Of several such runs, it takes
/// the largest of those that have a wall or both a start and a goal, or else the largest of all.
pub(super) fn largest_array(code: TextSpan<'_>) -> Vec<TextSpan<'_>> {
    let (mut largest, mut run, mut opened) = (Vec::new(), Vec::new(), None);
    let mut best = (false, 0);
    // The end of the text closes whatever is open, so that a paste that was cut short has a short last row.
    let end = TextSpan { text: "]", offset: code.text.len() };
    for TextSpan { text, offset } in tokens(code).chain([end, end]) {
        // As in `[S][#][.]`, where each bracket holds one cell.
        let is_between_cells =
            || code.text[offset..].starts_with("][") && code.text[..offset].chars().nth_back(1) == Some('[');
        let ends_run = match (text, opened) {
            ("[", Some(_)) if code.text[..offset].ends_with(']') => false,
            ("[" | "(" | "{", _) => opened.replace(offset + 1).is_some(),
            ("]", _) if is_between_cells() => false,
            ("]" | ")" | "}", Some(start)) => {
                let inside = code.subspan(code.text[start..offset].trim_end().trim_end_matches(','));
                if !inside.text.is_empty() && run.len() <= usize::from(MAX_SIDE) {
                    run.push(inside);
                }
                opened = None;
                false
            }
            ("]" | ")" | "}" | ":" | "=", None) => true,
            _ => false,
        };
        if ends_run {
            let run = std::mem::take(&mut run);
            let rank = (has_board_symbols(&run), total_length(&run));
            if rank > best {
                (best, largest) = (rank, run);
            }
        }
    }
    largest
}

/// Whether `rows` are plainly those of a board, which a program's list of directions is not.
fn has_board_symbols(rows: &[TextSpan]) -> bool {
    let has = |symbol: char| rows.iter().any(|row| row.text.contains(symbol));
    let is_board_text =
        |row: &TextSpan| row.symbols().all(|(_, c)| c != '0' && is_standard_symbol(c) || is_quote(c));
    (has('#') && has('.') || has('S') && has('G')) && rows.iter().all(is_board_text)
}

pub(super) fn total_length(rows: &[TextSpan]) -> usize {
    rows.iter().map(|row| row.text.len()).sum()
}
