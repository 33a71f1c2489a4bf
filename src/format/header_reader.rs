//! Reads the formats that begin with a header of numbers: the inputs of programming contests (HackerRank,
//! AtCoder), and the maps of the Moving AI Lab's pathfinding benchmarks.

use super::ReadError;
use super::document::{Document, FieldLocations, FileFormat};
use super::legend::Legend;
use super::lines::{Span, skipped_text_notes};
use crate::puzzle::{Blueprint, Board, Size, Tile};
use crate::text::{count_with_noun, printable};

/// Reads, from start to end, a file whose header gives the size of the board that follows.
///
/// A method's `what` names the expected item for an error message, for example "the height".
pub(super) struct HeaderReader<'a> {
    /// The whole file.
    pub text: &'a str,
    /// Where the unread text starts, in bytes.
    offset: usize,
    /// The meanings that the user gave to symbols.
    legend: &'a Legend,
    /// Gives the format's own tile for a symbol that the legend does not name.
    tile: fn(char) -> Option<Tile>,
    /// Where the start and the goal were read.
    pub locations: FieldLocations,
}

impl<'a> HeaderReader<'a> {
    /// Starts reading `offset` bytes into `text`.
    pub fn new(text: &'a str, offset: usize, legend: &'a Legend, tile: fn(char) -> Option<Tile>) -> Self {
        Self { text, offset, legend, tile, locations: FieldLocations::default() }
    }

    fn unread_text(&self) -> Span<'a> {
        Span { text: &self.text[self.offset..], offset: self.offset }
    }

    /// Marks `span` as read and returns it. `None` means that the file has ended too early.
    fn advance_past(&mut self, span: Option<Span<'a>>, what: &str) -> Result<Span<'a>, ReadError> {
        let span = span.ok_or_else(|| self.error_at(self.offset, format!("the file ends before {what}")))?;
        self.offset = span.end();
        Ok(span)
    }

    /// Returns the next non-blank line, and leaves it unread.
    pub fn peek_line(&self) -> Option<Span<'a>> {
        self.unread_text().lines().next()
    }

    /// Reads the next non-blank line.
    pub fn read_line(&mut self, what: &str) -> Result<Span<'a>, ReadError> {
        self.advance_past(self.peek_line(), what)
    }

    /// Reads the next word, which may be on a later line.
    pub fn read_word(&mut self, what: &str) -> Result<Span<'a>, ReadError> {
        self.advance_past(self.unread_text().words().next(), what)
    }

    /// Reads a whole number, and returns it with its offset. A number that overflows becomes `u64::MAX`, so
    /// that the caller reports the limit that it exceeds.
    pub fn read_number(&mut self, what: &str) -> Result<(u64, usize), ReadError> {
        let word = self.read_word(what)?;
        match word.text.parse() {
            Ok(number) => Ok((number, word.offset)),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok((u64::MAX, word.offset)),
            Err(_) => {
                let found = printable(word.text, 20);
                let cause = format!("expected {what}, a whole number, but found `{found}`");
                Err(self.error_at(word.offset, cause))
            }
        }
    }

    /// Returns the size of a board of `rows` and `cols`. If that exceeds a limit, the error points at
    /// `offset`, which is where the number of rows is in the file.
    pub fn check_size(&self, (rows, offset): (u64, usize), cols: u64) -> Result<Size, ReadError> {
        Size::new(rows, cols).map_err(|limit| self.error_at(offset, limit))
    }

    /// Reads exactly as many rows as `size` has. `allowed` lists the format's symbols for an error.
    pub fn read_board(&mut self, size: Size, allowed: &str) -> Result<Board, ReadError> {
        let (rows, cols) = (size.rows(), usize::from(size.cols()));
        let mut tiles = Vec::new();
        for row in 1..=rows {
            let line = self.read_line(&format!("row {row} of the {rows} that the header promises"))?;
            for (offset, c) in line.symbols().take(cols) {
                let Some(tile) = self.legend.tile(c).or((self.tile)(c)) else {
                    let cause = format!(
                        "`{c}` is not a tile in this format, which has {allowed}; correct it, or name it \
                         with --wall or --floor"
                    );
                    return Err(self.error_at(offset, cause));
                };
                tiles.push(tile);
            }
            let length = line.symbol_count();
            if length != cols {
                let offset = line.symbols().nth(cols).map_or(self.offset, |(offset, _)| offset);
                let length = count_with_noun(length, "cell");
                let cause = format!("this row has {length}, but the header says {cols}; correct one of them");
                return Err(self.error_at(offset, cause));
            }
        }
        Ok(Board::from_fn(size, |cell| tiles[size.index(cell)]))
    }

    /// Returns the document, with notes on the unread text, which is skipped. It is an error if that text
    /// begins with another number on the same line, or with a line that is mostly this format's tiles.
    pub fn finish(self, format: FileFormat, blueprint: Blueprint) -> Result<Document, ReadError> {
        let mut lines = self.unread_text().lines().peekable();
        let continues_numbers = |line: &Span| {
            !self.text[self.offset..line.offset].contains('\n')
                && line.text.starts_with(|c: char| c.is_ascii_digit())
        };
        let is_tile = |&(_, c): &(usize, char)| (self.tile)(c).is_some();
        let is_row = |line: &Span| line.symbols().filter(is_tile).count() * 2 > line.symbol_count();
        if let Some(extra) = lines.peek().filter(|next| continues_numbers(next) || is_row(next)) {
            let cause = "there is more here than the header promises; correct the header, or take this away";
            return Err(self.error_at(extra.offset, cause));
        }
        let notes = skipped_text_notes(self.text, lines);
        Ok(Document { notes, ..Document::new(format, blueprint, self.locations) })
    }

    /// Returns an error that points `offset` bytes into the file.
    pub fn error_at(&self, offset: usize, cause: impl std::fmt::Display) -> ReadError {
        ReadError::at(self.text, offset, cause)
    }
}
