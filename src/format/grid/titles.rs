//! Telling a grid's rows from the lines above and below. A row with a slip in it must never pass for a title.

use std::collections::BTreeSet;

use super::cell_split::{CellSplit, most_common};
use crate::format::legend::is_standard_symbol;
use crate::format::lines::TextSpan;

/// How many rows show which symbols a grid has, and how many characters whether a line is words.
pub(super) const SAMPLE_ROWS: usize = 16;
pub(super) const SAMPLE_CHARACTERS: usize = 200;

/// Takes titles from the top, and captions from the bottom.
pub(super) fn strip_titles_and_captions<'a>(lines: &[TextSpan<'a>]) -> Vec<TextSpan<'a>> {
    let filled = || lines.iter().copied().filter(|line| !line.is_blank());
    let plain: Vec<TextSpan> =
        filled().filter(|line| !has_word(line, &[]) && !is_capitalised(line)).collect();
    let is_all_letters = plain.is_empty();
    let plain = if is_all_letters { filled().collect() } else { plain };
    let split = CellSplit::detect(&plain[..plain.len().min(SAMPLE_ROWS)]);
    let mut widths: Vec<usize> =
        plain.iter().take(SAMPLE_ROWS).map(|&line| split.cells(line).len()).collect();
    widths.sort();
    let width = most_common(widths.into_iter());
    let is_as_wide = |line: &TextSpan| split.cells(*line).len() == width;
    let sample: Vec<TextSpan> = filled().filter(is_as_wide).take(SAMPLE_ROWS).collect();

    let is_block_of_letters = is_all_letters && sample.len() > 1 && !split.has_separators();
    let is_words = |line: &TextSpan| match is_as_wide(line) {
        true => !is_block_of_letters && is_title_of_same_width(line, split, &sample),
        false => is_title_of_other_width(line, &sample),
    };
    let Some(first) = lines.iter().position(|line| !line.is_blank() && !is_words(line)) else {
        return Vec::new();
    };
    let last = lines.iter().rposition(|line| is_as_wide(line) && !is_words(line)).unwrap_or(first).max(first);
    let start = lines[..first].iter().rposition(is_words).map_or(0, |title| title + 1);
    let end = lines[last..].iter().position(is_words).map_or(lines.len(), |caption| last + caption);
    lines[start..end].to_vec()
}

/// The test for a line that has as many cells as the `rows`.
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

/// The test for one that has not.
fn is_title_of_other_width(line: &TextSpan, rows: &[TextSpan]) -> bool {
    let marks = || line.symbols().take(SAMPLE_CHARACTERS);
    let strange = marks().filter(|&(_, c)| is_unknown_symbol(c, line, rows)).count();
    has_word(line, rows) || strange > 0 && (is_capitalised(line) || strange * 2 > marks().count())
}

pub(super) fn is_capitalised(line: &TextSpan) -> bool {
    let mut marks = line.symbols().map(|(_, c)| c);
    marks.next().is_some_and(char::is_uppercase) && marks.next().is_some_and(char::is_lowercase)
}

/// Whether a word in `line` has two letters that mean nothing here.
pub(super) fn has_word(line: &TextSpan, rows: &[TextSpan]) -> bool {
    let near: String = line.text.chars().take(SAMPLE_CHARACTERS).collect();
    let strange = |word: &str| {
        word.chars().filter(|&c| is_unknown_symbol(c, line, rows)).collect::<BTreeSet<_>>().len()
    };
    near.split(|c: char| !c.is_alphabetic()).any(|word| strange(word) >= 2) || near.contains(" = ")
}

/// Whether `c` is neither a tile nor in one of the other `rows`.
fn is_unknown_symbol(c: char, line: &TextSpan, rows: &[TextSpan]) -> bool {
    !is_standard_symbol(c) && !other_rows(line, rows).any(|row| row.text.contains(c))
}

fn other_rows<'a>(line: &TextSpan, rows: &'a [TextSpan<'a>]) -> impl Iterator<Item = &'a TextSpan<'a>> {
    rows.iter().filter(|row| row.offset != line.offset)
}
