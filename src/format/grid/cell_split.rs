//! Guesses how the rows of a grid divide into cells.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::digit_walls::has_digit_walls;
use super::source_code::{is_quote, quoted_strings};
use crate::format::lines::{Span, is_separator};
use crate::puzzle::limits::MAX_SIDE;

/// A way of dividing a row into cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellSplit {
    /// This text, such as a comma, stands between the cells.
    Separator(&'static str),
    /// Each cell is in quotes.
    QuotedStrings,
    /// Spaces stand between the cells.
    Words,
    /// Each character is a cell, and a space is a blank cell.
    Characters,
    /// Every second character is a cell, which may be blank. A space follows each cell.
    SpacedCharacters,
    /// Each character is a cell, except that spaces and other separators are ignored.
    NonSpaceCharacters,
}

impl CellSplit {
    /// Guesses how `rows` divide into cells.
    ///
    /// A separator or quotes decide it if most rows have them. Otherwise the question is whether spaces are
    /// floor or stand between cells, and a split that gives all rows the same length is preferred.
    pub fn detect(rows: &[Span]) -> Self {
        let most =
            |test: &dyn Fn(Span) -> bool| rows.iter().filter(|&&row| test(row)).count() * 2 > rows.len();
        let counts = |split: Self| rows.iter().map(move |&row| split.cells(row).len());
        let is_even = |split| counts(split).zip(counts(split).skip(1)).all(|(a, b)| a == b);
        let is_spaced = |row: Span| {
            row.words().nth(1).is_some() && Self::Words.cells(row).iter().all(|cell| is_one_cell(cell.text))
        };

        if has_digit_walls(rows) {
            return Self::Characters;
        }
        for separator in ["][", ";", ",", "\t"] {
            // A separator does not count if it only ends a row of several characters, as in `S#.,`.
            let divides = |row: &str| row.contains(separator) || is_at_most_one_character(row);
            if most(&|row| row.text.contains(separator) && divides(trim_cell(row.text))) {
                return Self::Separator(separator);
            }
        }
        let is_quoted = |row: Span| {
            row.text.trim_start().starts_with(is_quote)
                && row.text.trim_end_matches(is_separator).ends_with(is_quote)
        };
        if most(&is_quoted) {
            return Self::QuotedStrings;
        } else if !rows.iter().any(|row| row.text.trim().contains(char::is_whitespace)) {
            let spaces_are_floor = rows.iter().any(|row| row.text.contains(' ')) && !has_ground_symbol(rows);
            return if spaces_are_floor { Self::Characters } else { Self::NonSpaceCharacters };
        }
        // In a grid that has only walls, a start and a goal, the spaces must be floor.
        let has_ground = rows.iter().any(|row| row.text.contains(|c| !" #XSGxsg".contains(c)));
        let may_be_words =
            has_ground_symbol(rows) || has_ground && !most(&|row| row.text.trim().contains("  "));
        // Rows that have equally many characters, but not equally many words, have one character for each
        // cell.
        let is_picture = is_even(Self::Characters) && !is_even(Self::Words);
        let is_spread_out = |row: &Span| row.text.graphemes(true).skip(1).step_by(2).all(|gap| gap == " ");
        let is_full = |row: &Span| row.text.len() > "# # #".len() && !row.text.contains("  ");
        if may_be_words && !is_picture && most(&is_spaced) {
            Self::Words
        } else if rows.iter().all(is_spread_out) && rows.iter().any(is_full) && !is_even(Self::Words) {
            Self::SpacedCharacters
        } else if has_ground_symbol(rows) && is_even(Self::NonSpaceCharacters) && !is_even(Self::Characters) {
            Self::NonSpaceCharacters
        } else {
            Self::Characters
        }
    }

    /// Returns the cells of `row`. A blank cell has empty text. It returns at most two cells more than the
    /// widest board has, which is enough to report a row that is too long.
    pub fn cells(self, row: Span<'_>) -> Vec<Span<'_>> {
        let characters = row.text.graphemes(true);
        let cells: Box<dyn Iterator<Item = &str>> = match self {
            Self::Separator(separator) => Box::new(row.text.split(separator).map(trim_cell)),
            Self::QuotedStrings => Box::new(quoted_strings(row).map(|string| trim_cell(string.text))),
            Self::Words => Box::new(row.text.split_whitespace().map(trim_cell)),
            Self::Characters => Box::new(characters.map(str::trim)),
            Self::SpacedCharacters => Box::new(characters.step_by(2).map(str::trim)),
            Self::NonSpaceCharacters => Box::new(characters.filter(|c| !c.starts_with(is_separator))),
        };
        cells.take(usize::from(MAX_SIDE) + 2).map(|cell| row.subspan(cell)).collect()
    }

    /// Returns whether something stands between the cells, so that a cell can have several characters.
    pub fn has_separators(self) -> bool {
        matches!(self, Self::Separator(_) | Self::QuotedStrings | Self::Words)
    }
}

/// Returns whether `rows` have a symbol that a figure can stand on: `.`, `_` (ice) or a digit. If so, blanks
/// need not mean floor.
pub(super) fn has_ground_symbol(rows: &[Span]) -> bool {
    rows.iter().any(|row| row.text.bytes().any(|byte| b"._".contains(&byte) || byte.is_ascii_digit()))
}

/// Removes separators, quotes and square brackets from both ends of `cell`.
fn trim_cell(cell: &str) -> &str {
    cell.trim_matches(|c| is_separator(c) || is_quote(c) || c == '[' || c == ']')
}

fn is_at_most_one_character(text: &str) -> bool {
    text.graphemes(true).nth(1).is_none()
}

/// Returns whether `text` can be one cell: a blank, a character, a number or a word such as `true`.
fn is_one_cell(text: &str) -> bool {
    let is_word = text.chars().all(char::is_alphabetic) && text.contains(char::is_lowercase);
    is_at_most_one_character(text) || text.parse::<f64>().is_ok() || is_word
}

/// Returns the most common of `widths`, or 0 if there are none. In a tie, the last to reach that count wins.
pub(crate) fn most_common(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::new();
    let count_so_far = |&width: &usize| *counts.entry(width).and_modify(|count| *count += 1).or_insert(1);
    widths.max_by_key(count_so_far).unwrap_or(0)
}
