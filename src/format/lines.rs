//! Line-by-line reading, shared by the formats that begin with a header.

use super::ReadError;
use crate::puzzle::{Board, Size, Tile};
use crate::text::{counted, printable};

/// A trimmed piece of the text, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub offset: usize,
}

pub(super) fn non_blank(text: &str) -> impl Iterator<Item = Line<'_>> {
    Line { text, offset: 0 }.pieces(|c| c == '\n')
}

/// Blanks the lines with which chat and Markdown fence code. Line numbers stay as they are.
pub(super) fn without_fences(text: String) -> String {
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    match text.contains("```") {
        true => text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect(),
        false => text,
    }
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{200B}' | '\u{FEFF}')
}

impl<'a> Line<'a> {
    fn pieces(self, is_break: fn(char) -> bool) -> impl Iterator<Item = Line<'a>> {
        let trimmed = self.text.split(is_break).map(|piece| piece.trim_matches(is_separator));
        trimmed.filter(|piece| !piece.is_empty()).map(move |piece| Line {
            text: piece,
            offset: self.offset + (piece.as_ptr().addr() - self.text.as_ptr().addr()),
        })
    }

    pub fn words(self) -> impl Iterator<Item = Line<'a>> {
        self.pieces(is_separator)
    }

    /// Each character that is not a separator, with its offset.
    pub fn marks(self) -> impl Iterator<Item = (usize, char)> {
        self.text.char_indices().filter(|&(_, c)| !is_separator(c)).map(move |(at, c)| (self.offset + at, c))
    }

    /// Whether the line is `count` whole numbers and nothing else.
    pub fn is_numbers(self, count: usize) -> bool {
        let is_number = |word: Line| {
            let digits = word.text.strip_prefix('-').unwrap_or(word.text);
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        self.words().take(count + 1).count() == count && self.words().all(is_number)
    }
}

/// Reads a header's numbers and the rows that it promises.
pub(super) struct Reader<'a> {
    pub text: &'a str,
    /// Where the unread text starts.
    offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self { text, offset }
    }

    fn rest(&self) -> Line<'a> {
        Line { text: &self.text[self.offset..], offset: self.offset }
    }

    fn take(&mut self, piece: Option<Line<'a>>, what: &str) -> Result<Line<'a>, ReadError> {
        let missing = || ReadError::at(self.text, self.offset, format_args!("the file ends before {what}"));
        let piece = piece.ok_or_else(missing)?;
        self.offset = piece.offset + piece.text.len();
        Ok(piece)
    }

    pub fn line(&mut self, what: &str) -> Result<Line<'a>, ReadError> {
        self.take(self.rest().pieces(|c| c == '\n').next(), what)
    }

    pub fn word(&mut self, what: &str) -> Result<Line<'a>, ReadError> {
        self.take(self.rest().words().next(), what)
    }

    /// A whole number, and its offset.
    pub fn number(&mut self, what: &str) -> Result<(u64, usize), ReadError> {
        let word = self.word(what)?;
        match word.text.parse() {
            Ok(number) => Ok((number, word.offset)),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok((u64::MAX, word.offset)),
            Err(_) => {
                let found = printable(word.text, 20);
                Err(self
                    .error(word.offset, format_args!("expected {what}, a whole number, but found `{found}`")))
            }
        }
    }

    pub fn size(&self, (rows, offset): (u64, usize), cols: u64) -> Result<Size, ReadError> {
        Size::new(rows, cols).map_err(|limit| self.error(offset, limit))
    }

    /// Exactly the rows of `size`. `allowed` lists the characters for the error message.
    pub fn board(
        &mut self,
        size: Size,
        tile: fn(char) -> Option<Tile>,
        allowed: &str,
    ) -> Result<Board, ReadError> {
        let cols = usize::from(size.cols());
        let mut tiles = Vec::new();
        for row in 1..=size.rows() {
            let line = self.line(&format!("row {row} of the {} that the header promises", size.rows()))?;
            for (offset, c) in line.marks().take(cols) {
                let unknown = || {
                    self.error(
                        offset,
                        format_args!("`{c}` is not a tile in this format, which has {allowed}"),
                    )
                };
                tiles.push(tile(c).ok_or_else(unknown)?);
            }
            let length = line.marks().count();
            if length != cols {
                let offset = line.marks().nth(cols).map_or(self.offset, |(offset, _)| offset);
                let length = counted(length, "cell");
                return Err(
                    self.error(offset, format_args!("this row has {length}, but the header says {cols}"))
                );
            }
        }
        Ok(Board::from_fn(size, |cell| tiles[size.index(cell)]))
    }

    pub fn end(&self) -> Result<(), ReadError> {
        match self.rest().words().next() {
            Some(extra) => Err(self.error(extra.offset, "there is more here than the header promises")),
            None => Ok(()),
        }
    }

    pub fn error(&self, offset: usize, cause: impl std::fmt::Display) -> ReadError {
        ReadError::at(self.text, offset, cause)
    }
}
