//! The lines of a drawing, in which each character has a column.

use std::fmt::Display;
use std::ops::Range;

use super::Drawing;
use crate::format::ReadError;
use crate::format::lines::Span;
use crate::puzzle::limits::MAX_SIDE;

/// The most lines that a drawing may have. The largest board fits, with cells that are three lines high.
pub(super) const MAX_LINES: usize = 4 * MAX_SIDE as usize + 1;

/// Returns the lines of `span` that are not blank. They keep their indentation, but not trailing spaces.
pub(super) fn indented_lines(span: Span<'_>) -> impl DoubleEndedIterator<Item = Span<'_>> + Clone {
    let lines = span.text.split('\n').map(str::trim_end);
    lines.filter(|line| !line.is_empty()).map(move |line| span.subspan(line))
}

/// Returns the number of white space characters at the start of `line`.
pub(super) fn indentation(line: Span) -> usize {
    line.text.chars().take_while(|c| c.is_whitespace()).count()
}

/// Returns the error for a drawing that has too many cells. It points `offset` bytes into `text`.
pub(super) fn too_large_error(text: &str, offset: usize) -> ReadError {
    ReadError::at(text, offset, format!("the board goes past the limit of {MAX_SIDE} × {MAX_SIDE} here"))
}

impl<'a> Drawing<'a> {
    /// Returns the lines of the drawing that are not blank. There is at least one.
    pub(super) fn lines(self) -> Result<Vec<Span<'a>>, ReadError> {
        let lines: Vec<Span> = indented_lines(self.span).take(MAX_LINES + 1).collect();
        match lines.get(MAX_LINES) {
            Some(extra) => Err(too_large_error(self.text, extra.offset)),
            None => Ok(lines),
        }
    }
}

/// One line of a drawing. Its columns count characters, from 0 at the left wall of the drawing.
pub(super) struct DrawnLine<'a> {
    /// The whole text, for errors.
    text: &'a str,
    /// The line without its margin.
    pub span: Span<'a>,
    /// The character in each column.
    pub chars: Vec<char>,
}

impl<'a> DrawnLine<'a> {
    /// Removes the first `margin` characters from `line`, which is a line of `text`. They must be blank.
    pub fn new(text: &'a str, line: Span<'a>, margin: usize) -> Result<Self, ReadError> {
        if indentation(line) < margin {
            let offset = line.end() - line.text.trim_start().len();
            let cause = "this is to the left of the drawing; give every line the same indentation";
            return Err(ReadError::at(text, offset, cause));
        }
        let margin_bytes: usize = line.text.chars().take(margin).map(char::len_utf8).sum();
        let span = line.subspan(&line.text[margin_bytes..]);
        if let Some(tab) = span.text.find('\t') {
            let cause = "a tab has no fixed width; use spaces inside a drawing";
            return Err(ReadError::at(text, span.offset + tab, cause));
        }
        // Web pages and word processors use other kinds of space.
        let chars = span.text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
        Ok(Self { text, span, chars })
    }

    /// Returns the character in `column`. Past the end of the line it is a space.
    pub fn at(&self, column: usize) -> char {
        self.chars.get(column).copied().unwrap_or(' ')
    }

    /// Returns each character in `columns` that is not a space, with its column.
    pub fn visible(&self, columns: Range<usize>) -> impl Iterator<Item = (usize, char)> + Clone {
        let chars = self.chars.get(columns.start..columns.end.min(self.chars.len())).unwrap_or_default();
        columns.zip(chars.iter().copied()).filter(|&(_, c)| c != ' ')
    }

    /// Returns the byte offset of `column` in the whole text. It takes time for each column before it.
    pub fn offset(&self, column: usize) -> usize {
        self.span.text.char_indices().nth(column).map_or(self.span.end(), |(at, _)| self.span.offset + at)
    }

    /// Returns an error that points at `column`.
    pub fn error(&self, column: usize, cause: impl Display) -> ReadError {
        ReadError::at(self.text, self.offset(column), cause)
    }

    /// Returns the error for a character that cannot be in `column`. `expected` says what can be there.
    pub fn misplaced_error(&self, column: usize, expected: &str) -> ReadError {
        let found = self.at(column);
        self.error(column, format!("`{found}` stands where the drawing must have {expected}"))
    }

    /// Returns the error for a line that ends too early.
    pub fn too_short_error(&self) -> ReadError {
        self.error(
            self.chars.len(),
            "this line is shorter than the others; a character is missing in it or at its end",
        )
    }

    /// Returns the error for a horizontal wall that is broken in `column`.
    pub fn partly_drawn_error(&self, column: usize) -> ReadError {
        self.error(column, "this wall is only partly drawn; draw all of it or none of it")
    }

    /// Fails if the line has anything after the right wall, which is in `last_column`.
    pub fn check_ends_by(&self, last_column: usize) -> Result<(), ReadError> {
        match self.visible(last_column + 1..self.chars.len()).next() {
            Some((column, _)) => Err(self.error(column, "this line goes past the right wall of the drawing")),
            None => Ok(()),
        }
    }
}

/// Returns the greatest common divisor of `numbers`, or 0 if all of them are 0.
pub(super) fn common_divisor(numbers: impl Iterator<Item = usize>) -> usize {
    numbers.fold(0, |mut divisor, mut number| {
        while divisor != 0 {
            (divisor, number) = (number % divisor, divisor);
        }
        number
    })
}

/// Returns the distance between two posts, in a drawing that does not show every post.
///
/// All walls stand at multiples of `divisor`, and the last is at `length`. In a small drawing that may be
/// a coincidence, so there the `usual` distance of the style is preferred.
pub(super) fn post_distance(divisor: usize, length: usize, usual: usize) -> usize {
    /// With this many cells of the greater size, it is not taken to be a coincidence.
    const MIN_CELLS: usize = 4;
    if divisor == 0 || divisor.is_multiple_of(usual) && length < MIN_CELLS * divisor {
        usual
    } else {
        divisor
    }
}
