//! Line-by-line reading, shared by the formats that begin with a header.

use super::ReadError;
use super::legend::Legend;
use crate::puzzle::{Board, Size, Tile};
use crate::text::{counted, printable};

/// After so many, the rest are only counted.
const MOST_PASSED_OVER: usize = 10;
/// How many characters of such a line are shown.
const SHOWN: usize = 60;

/// A piece of the text, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub offset: usize,
}

pub(super) fn non_blank(text: &str) -> impl Iterator<Item = Line<'_>> {
    Line { text, offset: 0 }.pieces(|c| c == '\n')
}

/// The number of the line that has `offset` in it, counted from 1.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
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

/// A note for each line that has one of these `pieces` of `text` in it. They come in order.
pub(super) fn passed_over<'a>(text: &str, pieces: impl Iterator<Item = Line<'a>>) -> Vec<String> {
    let (mut lines, mut number, mut offset) = (Vec::<(usize, String)>::new(), 1, 0);
    let mut more = 0;
    for piece in pieces {
        let breaks = text[offset..piece.offset].matches('\n').count();
        (number, offset) = (number + breaks, piece.offset);
        let count = lines.len();
        match lines.last_mut() {
            Some((last, shown)) if *last == number => {
                *shown = printable(&format!("{shown} … {}", printable(piece.text, SHOWN)), SHOWN)
            }
            _ if count < MOST_PASSED_OVER => lines.push((number, printable(piece.text, SHOWN))),
            _ => more += usize::from(breaks > 0),
        }
    }
    let notes = lines.iter().map(|(number, shown)| format!("Text in line {number} is passed over: {shown}"));
    let rest = (more > 0)
        .then(|| format!("Text in {}, up to line {number}, is passed over.", counted(more, "more line")));
    notes.chain(rest).collect()
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{200B}' | '\u{FEFF}')
}

impl<'a> Line<'a> {
    fn pieces(self, is_break: fn(char) -> bool) -> impl Iterator<Item = Line<'a>> {
        let trimmed = self.text.split(is_break).map(|piece| piece.trim_matches(is_separator));
        trimmed.filter(|piece| !piece.is_empty()).map(move |piece| self.part(piece))
    }

    /// `text` is a slice of this line's.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, offset: self.offset + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    pub fn is_blank(self) -> bool {
        self.text.chars().all(|c| is_separator(c) || c == '"')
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
    legend: &'a Legend,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, offset: usize, legend: &'a Legend) -> Self {
        Self { text, offset, legend }
    }

    fn rest(&self) -> Line<'a> {
        Line { text: &self.text[self.offset..], offset: self.offset }
    }

    fn take(&mut self, piece: Option<Line<'a>>, what: &str) -> Result<Line<'a>, ReadError> {
        let missing = || ReadError::at(self.text, self.offset, format_args!("the file ends before {what}"));
        let piece = piece.ok_or_else(missing)?;
        self.offset = piece.end();
        Ok(piece)
    }

    pub fn peek_line(&self) -> Option<Line<'a>> {
        self.rest().pieces(|c| c == '\n').next()
    }

    pub fn line(&mut self, what: &str) -> Result<Line<'a>, ReadError> {
        self.take(self.peek_line(), what)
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
                        format_args!("`{c}` is not a tile in this format, which has {allowed}; correct it, or name it with --wall or --floor"),
                    )
                };
                tiles.push(self.legend.tile(c).or(tile(c)).ok_or_else(unknown)?);
            }
            let length = line.marks().count();
            if length != cols {
                let offset = line.marks().nth(cols).map_or(self.offset, |(offset, _)| offset);
                let length = counted(length, "cell");
                return Err(self.error(
                    offset,
                    format_args!("this row has {length}, but the header says {cols}; correct one of them"),
                ));
            }
        }
        Ok(Board::from_fn(size, |cell| tiles[size.index(cell)]))
    }

    /// Notes on the text that follows. More numbers on the last line, or a row of these tiles, is an error.
    pub fn end(&self, tile: fn(char) -> Option<Tile>) -> Result<Vec<String>, ReadError> {
        let mut lines = self.rest().pieces(|c| c == '\n').peekable();
        let goes_on = |line: &Line| {
            !self.text[self.offset..line.offset].contains('\n')
                && line.text.starts_with(|c: char| c.is_ascii_digit())
        };
        let is_row =
            |line: &Line| line.marks().filter(|&(_, c)| tile(c).is_some()).count() * 2 > line.marks().count();
        match lines.peek().filter(|next| goes_on(next) || is_row(next)) {
            Some(extra) => Err(self.error(
                extra.offset,
                "there is more here than the header promises; correct the header, or take this away",
            )),
            None => Ok(passed_over(self.text, lines)),
        }
    }

    pub fn error(&self, offset: usize, cause: impl std::fmt::Display) -> ReadError {
        ReadError::at(self.text, offset, cause)
    }
}
