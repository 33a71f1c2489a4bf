//! How the rows of one grid divide into cells.

use std::collections::BTreeMap;

use unicode_segmentation::UnicodeSegmentation;

use super::digit_walls::has_digit_walls;
use super::source_code::{is_quote, quoted_strings};
use crate::format::lines::{TextSpan, is_separator};
use crate::puzzle::limits::MAX_SIDE;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CellSplit {
    Separator(&'static str),
    /// Each cell is in quotes.
    QuotedStrings,
    /// Spaces stand between the cells.
    Words,
    /// Each character is a cell, spaces too.
    Characters,
    /// The same, with a space after each.
    SpacedCharacters,
    /// Each character is a cell, but for stray spaces.
    NonSpaceCharacters,
}

impl CellSplit {
    pub fn detect(rows: &[TextSpan]) -> Self {
        let most =
            |test: &dyn Fn(TextSpan) -> bool| rows.iter().filter(|&&row| test(row)).count() * 2 > rows.len();
        let counts = |split: Self| rows.iter().map(move |&row| split.cells(row).len());
        let agree = |split| counts(split).zip(counts(split).skip(1)).all(|(own, next)| own == next);
        let is_spaced = |row: TextSpan| {
            row.words().nth(1).is_some() && Self::Words.cells(row).iter().all(|cell| is_one_cell(cell.text))
        };

        if has_digit_walls(rows) {
            return Self::Characters;
        }
        for separator in ["][", ";", ",", "\t"] {
            // Not if it only ends a row of several characters.
            let divides = |row: TextSpan| {
                trim_cell(row.text).contains(separator) || is_at_most_one_character(trim_cell(row.text))
            };
            if most(&|row| row.text.contains(separator) && divides(row)) {
                return Self::Separator(separator);
            }
        }
        if most(&|row| {
            row.text.trim_start().starts_with(is_quote)
                && row.text.trim_end_matches(is_separator).ends_with(is_quote)
        }) {
            return Self::QuotedStrings;
        } else if !rows.iter().any(|row| row.text.trim().contains(char::is_whitespace)) {
            let has_spaces = rows.iter().any(|row| row.text.contains(' '));
            return if has_spaces && !has_floor_symbol(rows) {
                Self::Characters
            } else {
                Self::NonSpaceCharacters
            };
        }
        // A grid of nothing but walls and its two ends needs its spaces for floor.
        let has_ground = rows.iter().any(|row| row.text.contains(|c| !" #XSGxsg".contains(c)));
        let may_be_words =
            has_floor_symbol(rows) || has_ground && !most(&|row| row.text.trim().contains("  "));
        let is_drawn = agree(Self::Characters) && !agree(Self::Words);
        let is_spread = |row: &TextSpan| row.text.graphemes(true).skip(1).step_by(2).all(|gap| gap == " ");
        let is_full = |row: &TextSpan| row.text.len() > "# # #".len() && !row.text.contains("  ");
        if may_be_words && !is_drawn && most(&is_spaced) {
            Self::Words
        } else if rows.iter().all(is_spread) && rows.iter().any(is_full) && !agree(Self::Words) {
            Self::SpacedCharacters
        } else if has_floor_symbol(rows) && agree(Self::NonSpaceCharacters) && !agree(Self::Characters) {
            Self::NonSpaceCharacters
        } else {
            Self::Characters
        }
    }

    /// A blank cell has no text. It stops a little past the limit.
    pub fn cells(self, row: TextSpan<'_>) -> Vec<TextSpan<'_>> {
        let characters = row.text.graphemes(true);
        let cells: Box<dyn Iterator<Item = &str>> = match self {
            Self::Separator(separator) => Box::new(row.text.split(separator).map(trim_cell)),
            Self::QuotedStrings => Box::new(quoted_strings(row).map(|string| trim_cell(string.text))),
            Self::Words => Box::new(row.text.split_whitespace().map(trim_cell)),
            Self::Characters => Box::new(characters.map(str::trim)),
            Self::SpacedCharacters => Box::new(characters.step_by(2).map(str::trim)),
            Self::NonSpaceCharacters => Box::new(characters.filter(|mark| !mark.starts_with(is_separator))),
        };
        cells.take(usize::from(MAX_SIDE) + 2).map(|cell| row.subspan(cell)).collect()
    }

    pub fn has_separators(self) -> bool {
        matches!(self, Self::Separator(_) | Self::QuotedStrings | Self::Words)
    }
}

/// Whether there is a symbol for open ground, so that blanks need not stand for it.
pub(super) fn has_floor_symbol(rows: &[TextSpan]) -> bool {
    rows.iter().any(|row| row.text.bytes().any(|byte| b"._".contains(&byte) || byte.is_ascii_digit()))
}

fn trim_cell(cell: &str) -> &str {
    cell.trim_matches(|c| is_separator(c) || is_quote(c) || c == '[' || c == ']')
}

fn is_at_most_one_character(text: &str) -> bool {
    text.graphemes(true).nth(1).is_none()
}

/// A blank, a character, a number or a word such as `true`.
fn is_one_cell(text: &str) -> bool {
    let is_word = text.chars().all(char::is_alphabetic) && text.contains(char::is_lowercase);
    is_at_most_one_character(text) || text.parse::<f64>().is_ok() || is_word
}

/// The last of those that occur most.
pub(super) fn most_common(widths: impl Iterator<Item = usize>) -> usize {
    let mut tally = BTreeMap::new();
    let counted =
        widths.map(|width| (*tally.entry(width).and_modify(|count| *count += 1).or_insert(1), width));
    counted.max_by_key(|&(count, _)| count).map_or(0, |(_, width)| width)
}
