//! Removes titles from above a grid and captions from below it.
//!
//! A row with a typing mistake must never be treated as a title, because the level would then silently lose a
//! row. So a line is a title only if it differs clearly from the rows.

use std::collections::BTreeSet;

use super::cell_split::{CellSplit, most_common};
use crate::format::legend::is_standard_symbol;
use crate::format::lines::Span;

/// How many rows are examined to learn the width and the symbols of a grid.
pub(super) const SAMPLE_ROWS: usize = 16;
/// How many characters of a line are examined to decide whether it is words.
pub(super) const SAMPLE_CHARACTERS: usize = 200;

/// Returns `lines` without the titles at the top and the captions at the bottom.
pub(super) fn strip_titles<'a>(lines: &[Span<'a>]) -> Vec<Span<'a>> {
    let filled = || lines.iter().copied().filter(|line| !line.is_blank());
    let plain: Vec<_> = filled().filter(|line| !has_word(line, &[]) && !is_capitalised(line)).collect();
    let is_all_letters = plain.is_empty();
    let plain = if is_all_letters { filled().collect() } else { plain };
    let split = CellSplit::detect(&plain[..plain.len().min(SAMPLE_ROWS)]);
    let mut widths: Vec<_> = plain.iter().take(SAMPLE_ROWS).map(|&line| split.cells(line).len()).collect();
    // Sorting makes the greater width win a tie.
    widths.sort();
    let width = most_common(widths.into_iter());
    let is_as_wide = |line: &Span| split.cells(*line).len() == width;
    let sample: Vec<Span> = filled().filter(is_as_wide).take(SAMPLE_ROWS).collect();

    let is_block_of_letters = is_all_letters && sample.len() > 1 && !split.has_separators();
    let is_title = |line: &Span| match is_as_wide(line) {
        true => !is_block_of_letters && is_title_of_same_width(line, split, &sample),
        false => is_title_of_other_width(line, &sample),
    };
    let Some(first) = lines.iter().position(|line| !line.is_blank() && !is_title(line)) else {
        return Vec::new();
    };
    let last = lines.iter().rposition(|line| is_as_wide(line) && !is_title(line)).unwrap_or(first).max(first);
    let start = lines[..first].iter().rposition(is_title).map_or(0, |title| title + 1);
    let end = lines[last..].iter().position(is_title).map_or(lines.len(), |caption| last + caption);
    lines[start..end].to_vec()
}

/// Returns whether `line`, which has as many cells as the `rows`, is a title.
fn is_title_of_same_width(line: &Span, split: CellSplit, rows: &[Span]) -> bool {
    let mut cells = split.cells(*line);
    cells.retain(|cell| !cell.text.is_empty());
    let shared = cells.iter().filter(|cell| is_in_other_row(cell.text, line, rows)).count();
    // A title may have a letter or a digit in common with the rows, but not a whole cell of a table.
    let is_like_rows = shared * 3 >= cells.len() || shared > 0 && split.has_separators();
    let lettered = cells.iter().filter(|cell| cell.text.contains(char::is_alphabetic)).count();
    has_word(line, rows) && lettered * 2 > cells.len() && !is_like_rows
}

/// Returns whether `line`, which has a different number of cells from the `rows`, is a title.
fn is_title_of_other_width(line: &Span, rows: &[Span]) -> bool {
    let symbols = || line.symbols().take(SAMPLE_CHARACTERS);
    let unknown = symbols().filter(|&(_, c)| is_unknown(c, line, rows)).count();
    has_word(line, rows) || unknown > 0 && (is_capitalised(line) || unknown * 2 > symbols().count())
}

/// Returns whether `line` begins with a capital letter and then a small letter.
pub(super) fn is_capitalised(line: &Span) -> bool {
    let mut symbols = line.symbols().map(|(_, c)| c);
    symbols.next().is_some_and(char::is_uppercase) && symbols.next().is_some_and(char::is_lowercase)
}

/// Returns whether `line` has an assignment (` = `), or a word with two different letters that are neither
/// the game's own symbols ([`is_standard_symbol`]) nor used in the other `rows`.
pub(super) fn has_word(line: &Span, rows: &[Span]) -> bool {
    let beginning: String = line.text.chars().take(SAMPLE_CHARACTERS).collect();
    let unknown =
        |word: &str| word.chars().filter(|&c| is_unknown(c, line, rows)).collect::<BTreeSet<_>>().len();
    beginning.split(|c: char| !c.is_alphabetic()).any(|word| unknown(word) >= 2) || beginning.contains(" = ")
}

/// Returns whether `c` is neither a standard symbol nor in one of the `rows` other than `line`.
fn is_unknown(c: char, line: &Span, rows: &[Span]) -> bool {
    !is_standard_symbol(c) && !is_in_other_row(c.encode_utf8(&mut [0; 4]), line, rows)
}

/// Returns whether `text` occurs in one of the `rows` other than `line`.
fn is_in_other_row(text: &str, line: &Span, rows: &[Span]) -> bool {
    rows.iter().any(|row| row.offset != line.offset && row.text.contains(text))
}
