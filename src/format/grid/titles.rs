//! Removes titles from above a grid and captions from below it.
//!
//! A row with a typing mistake must never be taken for a title, because the level would then silently lose a
//! row. So a line is a title only if it differs clearly from the rows.

use std::collections::BTreeSet;

use super::cell_split::{CellSplit, most_common};
use crate::format::legend::is_standard_symbol;
use crate::format::lines::TextSpan;

/// How many rows are examined to learn the width and the symbols of a grid.
pub(super) const SAMPLE_ROWS: usize = 16;
/// How many characters of a line are examined to decide whether it is words.
pub(super) const SAMPLE_CHARACTERS: usize = 200;

/// Returns `lines` without the titles at the top and the captions at the bottom.
pub(super) fn strip_titles_and_captions<'a>(lines: &[TextSpan<'a>]) -> Vec<TextSpan<'a>> {
    let filled = || lines.iter().copied().filter(|line| !line.is_blank());
    let plain: Vec<TextSpan> =
        filled().filter(|line| !has_word(line, &[]) && !is_capitalised(line)).collect();
    let is_all_letters = plain.is_empty();
    let plain = if is_all_letters { filled().collect() } else { plain };
    let split = CellSplit::detect(&plain[..plain.len().min(SAMPLE_ROWS)]);
    let mut widths: Vec<_> = plain.iter().take(SAMPLE_ROWS).map(|&line| split.cells(line).len()).collect();
    // Sorting makes the greater width win a tie.
    widths.sort();
    let width = most_common(widths.into_iter());
    let is_as_wide = |line: &TextSpan| split.cells(*line).len() == width;
    let sample: Vec<TextSpan> = filled().filter(is_as_wide).take(SAMPLE_ROWS).collect();

    let is_block_of_letters = is_all_letters && sample.len() > 1 && !split.has_separators();
    let is_title = |line: &TextSpan| match is_as_wide(line) {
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
fn is_title_of_same_width(line: &TextSpan, split: CellSplit, rows: &[TextSpan]) -> bool {
    let cells: Vec<&str> =
        split.cells(*line).iter().map(|cell| cell.text).filter(|cell| !cell.is_empty()).collect();
    let shared =
        cells.iter().filter(|&cell| other_rows(line, rows).any(|row| row.text.contains(cell))).count();
    // A title may have a letter or a digit in common with the rows, but not a whole cell of a table.
    let is_like_rows = shared * 3 >= cells.len() || shared > 0 && split.has_separators();
    let lettered = cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
    has_word(line, rows) && lettered * 2 > cells.len() && !is_like_rows
}

/// Returns whether `line`, which has a different number of cells from the `rows`, is a title.
fn is_title_of_other_width(line: &TextSpan, rows: &[TextSpan]) -> bool {
    let symbols = || line.symbols().take(SAMPLE_CHARACTERS);
    let unknown_count = symbols().filter(|&(_, c)| is_unknown_symbol(c, line, rows)).count();
    has_word(line, rows)
        || unknown_count > 0 && (is_capitalised(line) || unknown_count * 2 > symbols().count())
}

/// Returns whether `line` begins with a capital letter and then a small letter.
pub(super) fn is_capitalised(line: &TextSpan) -> bool {
    let mut symbols = line.symbols().map(|(_, c)| c);
    symbols.next().is_some_and(char::is_uppercase) && symbols.next().is_some_and(char::is_lowercase)
}

/// Returns whether `line` has an assignment (` = `), or a word with two different letters that are neither
/// standard symbols nor used in the other `rows`.
pub(super) fn has_word(line: &TextSpan, rows: &[TextSpan]) -> bool {
    let beginning: String = line.text.chars().take(SAMPLE_CHARACTERS).collect();
    let unknown_count = |word: &str| {
        word.chars().filter(|&c| is_unknown_symbol(c, line, rows)).collect::<BTreeSet<_>>().len()
    };
    beginning.split(|c: char| !c.is_alphabetic()).any(|word| unknown_count(word) >= 2)
        || beginning.contains(" = ")
}

/// Returns whether `c` is neither a standard symbol nor in one of the `rows` other than `line`.
fn is_unknown_symbol(c: char, line: &TextSpan, rows: &[TextSpan]) -> bool {
    !is_standard_symbol(c) && !other_rows(line, rows).any(|row| row.text.contains(c))
}

fn other_rows<'a>(line: &TextSpan, rows: &'a [TextSpan<'a>]) -> impl Iterator<Item = &'a TextSpan<'a>> {
    rows.iter().filter(|row| row.offset != line.offset)
}
