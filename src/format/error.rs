//! What is wrong with a file, and where.

use std::fmt;

use crate::text::printable;

/// How many characters of a long line are shown on each side of the fault.
const EXCERPT_CHARS: usize = 30;

/// A spot in a text, with the piece of its line that surrounds it. Libraries for this would keep
/// the whole file, and print in a layout other than the one that programs read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TextLocation {
    line: usize,
    column: usize,
    excerpt: String,
    /// How far into the excerpt the spot is.
    caret: usize,
}

impl TextLocation {
    pub fn at(text: &str, offset: usize) -> Self {
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count();
        let skipped = column.saturating_sub(EXCERPT_CHARS);
        let lead = before[line_start..].chars().skip(skipped);
        let rest = after.chars().take_while(|&c| c != '\n').take(EXCERPT_CHARS + 1);
        let shown: String = (skipped > 0).then_some('…').into_iter().chain(lead).chain(rest).collect();
        let caret = column - skipped + usize::from(skipped > 0);
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        Self { line, column: column + 1, excerpt: printable(&shown, caret + EXCERPT_CHARS), caret }
    }
}

/// Why a file gave no level. It displays as `file:line:column: cause`, with an excerpt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    source: String,
    location: Option<Box<TextLocation>>,
    cause: String,
    is_missing_legend: bool,
}

impl ReadError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self {
            source: String::new(),
            location: None,
            cause: printable(&cause.to_string(), 450),
            is_missing_legend: false,
        }
    }

    pub(super) fn at(text: &str, offset: usize, cause: impl fmt::Display) -> Self {
        Self::new(cause).with_location(Some(TextLocation::at(text, offset)))
    }

    pub(super) fn with_location(self, place: Option<TextLocation>) -> Self {
        Self { location: place.map(Box::new), ..self }
    }

    /// Adds a sentence to the cause, if there is one to add.
    pub(super) fn with_note(self, note: Option<&String>) -> Self {
        let Some(note) = note else { return self };
        Self { cause: format!("{}. {}", self.cause, note.trim_end_matches('.')), ..self }
    }

    pub(super) fn with_missing_legend(self) -> Self {
        Self { is_missing_legend: true, ..self }
    }

    /// Whether all that is needed is to say what some symbols mean.
    pub(crate) fn is_missing_legend(&self) -> bool {
        self.is_missing_legend
    }

    pub(crate) fn with_source(self, source: &str) -> Self {
        Self { source: printable(source, 400), ..self }
    }

    /// The line and column of the fault, counted from 1, if it has one place.
    pub fn position(&self) -> Option<(usize, usize)> {
        self.location.as_ref().map(|place| (place.line, place.column))
    }

    /// What is wrong, without the file and place.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { source, location: place, cause, .. } = self;
        match place.as_deref() {
            None => write!(f, "{source}: {cause}"),
            Some(TextLocation { line, column, excerpt, caret }) => {
                write!(f, "{source}:{line}:{column}: {cause}\n    {excerpt}\n    {:caret$}^", "")
            }
        }
    }
}

impl std::error::Error for ReadError {}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> Self {
        Self::new(format_args!("cannot be read: {error}"))
    }
}
