//! The error for a file that cannot be read as a level, with the location of the mistake.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::lines::line_number;
use crate::text::printable;

/// How many characters of a long line are shown on each side of the mistake.
const EXCERPT_CHARS: usize = 30;

/// A location in a text, with the part of its line that surrounds it.
///
/// No library for error reports is used, because those keep the whole file, and do not print the
/// `file:line:column` form that other programs read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TextLocation {
    /// The line number, counted from 1.
    line: usize,
    /// The column in characters, counted from 1.
    column: usize,
    /// The part of the line that the error shows.
    excerpt: String,
    /// The number of characters in `excerpt` before the location.
    caret: usize,
}

impl TextLocation {
    /// Returns the location that is `offset` bytes into `text`.
    pub fn at(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count();
        let skipped = column.saturating_sub(EXCERPT_CHARS);
        let lead = before[line_start..].chars().skip(skipped);
        let rest = after.chars().take_while(|&c| c != '\n').take(EXCERPT_CHARS + 1);
        let shown: String = (skipped > 0).then_some('…').into_iter().chain(lead).chain(rest).collect();
        let caret = column - skipped + usize::from(skipped > 0);
        let line = line_number(text, before.len());
        Self { line, column: column + 1, excerpt: printable(&shown, caret + EXCERPT_CHARS), caret }
    }
}

/// The reason why a file could not be read. It displays as `file:line:column: cause`, with an excerpt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadError {
    /// The name of the file.
    source: String,
    location: Option<Box<TextLocation>>,
    cause: String,
    /// Whether the file is a grid with unknown symbols. A legend, which says what they mean, is needed.
    pub(super) is_missing_legend: bool,
}

impl ReadError {
    /// Creates an error without a file name or a location. A very long `cause` is cut short.
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        let cause = printable(&cause.to_string(), 450);
        Self { source: String::new(), location: None, cause, is_missing_legend: false }
    }

    /// Creates an error that points `offset` bytes into `text`.
    pub(super) fn at(text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        Self::new(cause).with_location(Some(TextLocation::at(text, offset)))
    }

    /// Sets the location that the error points at.
    pub(super) fn with_location(self, location: Option<TextLocation>) -> Self {
        Self { location: location.map(Box::new), ..self }
    }

    /// Appends `note`, if there is one, to the cause as a second sentence.
    pub(super) fn with_note(self, note: Option<&String>) -> Self {
        let Some(note) = note else { return self };
        Self { cause: format!("{}. {}", self.cause, note.trim_end_matches('.')), ..self }
    }

    /// Returns whether the file is a grid with unknown symbols, so that the user can be asked what they mean.
    pub(crate) fn is_missing_legend(&self) -> bool {
        self.is_missing_legend
    }

    /// Sets the file name that the error begins with.
    pub(crate) fn with_source(self, source: &str) -> Self {
        Self { source: printable(source, 400), ..self }
    }

    /// Returns the line and column of the mistake, counted from 1, or `None` if the error has no location.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.location.as_ref().map(|location| (location.line, location.column))
    }

    /// Returns what is wrong, without the file name and the location.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source, location, cause, .. } = self;
        let Some(location) = location else { return write!(f, "{source}: {cause}") };
        let TextLocation { line, column, excerpt, caret } = location.as_ref();
        write!(f, "{source}:{line}:{column}: {cause}\n    {excerpt}\n    {:caret$}^", "")
    }
}

impl std::error::Error for ReadError {}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::new(format_args!("cannot be read: {error}"))
    }
}
