//! Line-by-line reading, shared by the formats that begin with a header.

use super::ReadError;
use super::legend::Legend;
use crate::puzzle::{Board, Size, Tile};
use crate::text::{count_with_noun, printable};

/// After so many, the rest are only counted.
const MAX_SKIPPED_LINE_NOTES: usize = 10;
/// How many characters of such a line are shown.
const MAX_SHOWN_LINE_CHARS: usize = 60;

/// A piece of the text, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct TextSpan<'a> {
    pub text: &'a str,
    pub offset: usize,
}

pub(super) fn non_blank_lines(text: &str) -> impl Iterator<Item = TextSpan<'_>> {
    TextSpan { text, offset: 0 }.split_trimmed(|c| c == '\n')
}

/// The number of the line that has `offset` in it, counted from 1.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// Blanks the lines with which chat and Markdown fence code. Line numbers stay as they are.
pub(super) fn blank_code_fences(text: String) -> String {
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic))
    };
    match text.contains("```") {
        true => text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect(),
        false => text,
    }
}

/// A note for each line that has one of these `pieces` of `text` in it. They come in order.
pub(super) fn skipped_text_notes<'a>(text: &str, pieces: impl Iterator<Item = TextSpan<'a>>) -> Vec<String> {
    let (mut lines, mut number, mut offset) = (Vec::<(usize, String)>::new(), 1, 0);
    let mut more = 0;
    for piece in pieces {
        let breaks = text[offset..piece.offset].matches('\n').count();
        (number, offset) = (number + breaks, piece.offset);
        let count = lines.len();
        match lines.last_mut() {
            Some((last, shown)) if *last == number => {
                *shown = printable(
                    &format!("{shown} … {}", printable(piece.text, MAX_SHOWN_LINE_CHARS)),
                    MAX_SHOWN_LINE_CHARS,
                )
            }
            _ if count < MAX_SKIPPED_LINE_NOTES => {
                lines.push((number, printable(piece.text, MAX_SHOWN_LINE_CHARS)))
            }
            _ => more += usize::from(breaks > 0),
        }
    }
    let notes = lines.iter().map(|(number, shown)| format!("Text in line {number} is passed over: {shown}"));
    let rest = (more > 0).then(|| {
        format!("Text in {}, up to line {number}, is passed over.", count_with_noun(more, "more line"))
    });
    notes.chain(rest).collect()
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{200B}' | '\u{FEFF}')
}

impl<'a> TextSpan<'a> {
    fn split_trimmed(self, is_break: fn(char) -> bool) -> impl Iterator<Item = TextSpan<'a>> {
        let trimmed = self.text.split(is_break).map(|piece| piece.trim_matches(is_separator));
        trimmed.filter(|piece| !piece.is_empty()).map(move |piece| self.subspan(piece))
    }

    /// `text` is a slice of this line's.
    pub fn subspan(self, text: &'a str) -> Self {
        Self { text, offset: self.offset + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    pub fn is_blank(self) -> bool {
        self.text.chars().all(|c| is_separator(c) || c == '"')
    }

    pub fn words(self) -> impl Iterator<Item = TextSpan<'a>> {
        self.split_trimmed(is_separator)
    }

    /// Each character that is not a separator, with its offset.
    pub fn symbols(self) -> impl Iterator<Item = (usize, char)> {
        self.text.char_indices().filter(|&(_, c)| !is_separator(c)).map(move |(at, c)| (self.offset + at, c))
    }

    /// Whether the line is `count` whole numbers and nothing else.
    pub fn is_numbers(self, count: usize) -> bool {
        let is_number = |word: TextSpan| {
            let digits = word.text.strip_prefix('-').unwrap_or(word.text);
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        self.words().take(count + 1).count() == count && self.words().all(is_number)
    }
}

/// Reads a header's numbers and the rows that it promises.
pub(super) struct HeaderReader<'a> {
    pub text: &'a str,
    /// Where the unread text starts.
    offset: usize,
    legend: &'a Legend,
}

impl<'a> HeaderReader<'a> {
    pub fn new(text: &'a str, offset: usize, legend: &'a Legend) -> Self {
        Self { text, offset, legend }
    }

    fn unread_text(&self) -> TextSpan<'a> {
        TextSpan { text: &self.text[self.offset..], offset: self.offset }
    }

    fn advance_past(&mut self, piece: Option<TextSpan<'a>>, what: &str) -> Result<TextSpan<'a>, ReadError> {
        let missing = || ReadError::at(self.text, self.offset, format_args!("the file ends before {what}"));
        let piece = piece.ok_or_else(missing)?;
        self.offset = piece.end();
        Ok(piece)
    }

    pub fn peek_line(&self) -> Option<TextSpan<'a>> {
        self.unread_text().split_trimmed(|c| c == '\n').next()
    }

    pub fn read_line(&mut self, what: &str) -> Result<TextSpan<'a>, ReadError> {
        self.advance_past(self.peek_line(), what)
    }

    pub fn read_word(&mut self, what: &str) -> Result<TextSpan<'a>, ReadError> {
        self.advance_past(self.unread_text().words().next(), what)
    }

    /// A whole number, and its offset.
    pub fn read_number(&mut self, what: &str) -> Result<(u64, usize), ReadError> {
        let word = self.read_word(what)?;
        match word.text.parse() {
            Ok(number) => Ok((number, word.offset)),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Ok((u64::MAX, word.offset)),
            Err(_) => {
                let found = printable(word.text, 20);
                Err(self.error_at(
                    word.offset,
                    format_args!("expected {what}, a whole number, but found `{found}`"),
                ))
            }
        }
    }

    pub fn check_size(&self, (rows, offset): (u64, usize), cols: u64) -> Result<Size, ReadError> {
        Size::new(rows, cols).map_err(|limit| self.error_at(offset, limit))
    }

    /// Exactly the rows of `size`. `allowed` lists the characters for the error message.
    pub fn read_board(
        &mut self,
        size: Size,
        tile: fn(char) -> Option<Tile>,
        allowed: &str,
    ) -> Result<Board, ReadError> {
        let cols = usize::from(size.cols());
        let mut tiles = Vec::new();
        for row in 1..=size.rows() {
            let line =
                self.read_line(&format!("row {row} of the {} that the header promises", size.rows()))?;
            for (offset, c) in line.symbols().take(cols) {
                let unknown = || {
                    self.error_at(
                        offset,
                        format_args!("`{c}` is not a tile in this format, which has {allowed}; correct it, or name it with --wall or --floor"),
                    )
                };
                tiles.push(self.legend.tile(c).or(tile(c)).ok_or_else(unknown)?);
            }
            let length = line.symbols().count();
            if length != cols {
                let offset = line.symbols().nth(cols).map_or(self.offset, |(offset, _)| offset);
                let length = count_with_noun(length, "cell");
                return Err(self.error_at(
                    offset,
                    format_args!("this row has {length}, but the header says {cols}; correct one of them"),
                ));
            }
        }
        Ok(Board::from_fn(size, |cell| tiles[size.index(cell)]))
    }

    /// Notes on the text that follows. More numbers on the last line, or a row of these tiles, is an error.
    pub fn finish(&self, tile: fn(char) -> Option<Tile>) -> Result<Vec<String>, ReadError> {
        let mut lines = self.unread_text().split_trimmed(|c| c == '\n').peekable();
        let goes_on = |line: &TextSpan| {
            !self.text[self.offset..line.offset].contains('\n')
                && line.text.starts_with(|c: char| c.is_ascii_digit())
        };
        let is_row = |line: &TextSpan| {
            line.symbols().filter(|&(_, c)| tile(c).is_some()).count() * 2 > line.symbols().count()
        };
        match lines.peek().filter(|next| goes_on(next) || is_row(next)) {
            Some(extra) => Err(self.error_at(
                extra.offset,
                "there is more here than the header promises; correct the header, or take this away",
            )),
            None => Ok(skipped_text_notes(self.text, lines)),
        }
    }

    pub fn error_at(&self, offset: usize, cause: impl std::fmt::Display) -> ReadError {
        ReadError::at(self.text, offset, cause)
    }
}
