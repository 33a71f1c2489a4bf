//! Divides a text into lines, words and symbols that keep their byte offsets, and writes the notes about text
//! that a reader skips.

use crate::text::{count_with_noun, printable};

/// How many skipped lines get a note of their own. Any further lines are only counted.
const MAX_SKIPPED_LINE_NOTES: usize = 10;
/// How many characters of a skipped line its note shows.
const MAX_SHOWN_LINE_CHARS: usize = 60;

/// A slice of the text that is being read, such as a line, a word or a cell.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    /// Where the slice starts in the whole text, in bytes.
    pub offset: usize,
}

/// Returns the lines of `text` without separators at their ends, leaving out those that are then empty.
pub(super) fn non_blank_lines(text: &str) -> impl Iterator<Item = Span<'_>> {
    Span { text, offset: 0 }.lines()
}

/// Returns the number, counted from 1, of the line that contains the byte at `offset`.
pub(super) fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// Empties the lines of three backticks that chat programs and Markdown put around code. The line numbers
/// stay the same.
pub(super) fn blank_code_fences(text: String) -> String {
    // The name of a language may follow the backticks.
    let is_fence = |line: &str| line.trim().trim_end_matches(char::is_alphabetic) == "```";
    if !text.contains("```") {
        return text;
    }
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// Returns notes that tell the user which parts of `text` were skipped, with one note for each line. `spans`
/// must be in the order of the text.
pub(super) fn skipped_text_notes<'a>(text: &str, spans: impl Iterator<Item = Span<'a>>) -> Vec<String> {
    let shorten = |text: &str| printable(text, MAX_SHOWN_LINE_CHARS);
    let mut shown_lines: Vec<(usize, String)> = Vec::new();
    let (mut number, mut offset, mut more_lines) = (1, 0, 0);
    for span in spans {
        let line_breaks = text[offset..span.offset].matches('\n').count();
        (number, offset) = (number + line_breaks, span.offset);
        if let Some((_, shown)) = shown_lines.last_mut().filter(|(last, _)| *last == number) {
            *shown = shorten(&format!("{shown} … {}", shorten(span.text)));
        } else if shown_lines.len() < MAX_SKIPPED_LINE_NOTES {
            shown_lines.push((number, shorten(span.text)));
        } else if line_breaks > 0 {
            more_lines += 1;
        }
    }
    let note = |(number, shown)| format!("Text in line {number} is passed over: {shown}");
    let mut notes: Vec<String> = shown_lines.into_iter().map(note).collect();
    if more_lines > 0 {
        let more_lines = count_with_noun(more_lines, "more line");
        notes.push(format!("Text in {more_lines}, up to line {number}, is passed over."));
    }
    notes
}

/// Returns whether `c` can stand between words or cells: white space, a comma, a semicolon or a zero-width
/// space.
pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '\u{200B}' | '\u{FEFF}')
}

impl<'a> Span<'a> {
    /// Splits the span at each character for which `is_break` is true, trims separators from the parts, and
    /// leaves out empty parts.
    fn split_trimmed(self, is_break: fn(char) -> bool) -> impl Iterator<Item = Span<'a>> {
        let trimmed = self.text.split(is_break).map(|span| span.trim_matches(is_separator));
        trimmed.filter(|span| !span.is_empty()).map(move |span| self.subspan(span))
    }

    /// Returns the span of `text`, which must be a slice of this span's text.
    pub fn subspan(self, text: &'a str) -> Self {
        Self { text, offset: self.offset + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
    }

    /// Returns the byte offset just after the span.
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    /// Returns whether the span has only separators and double quotes, as an empty row of a CSV file does.
    pub fn is_blank(self) -> bool {
        self.text.chars().all(|c| is_separator(c) || c == '"')
    }

    /// Returns the non-blank lines, without separators at their ends.
    pub fn lines(self) -> impl Iterator<Item = Span<'a>> {
        self.split_trimmed(|c| c == '\n')
    }

    /// Returns the parts between separators.
    pub fn words(self) -> impl Iterator<Item = Span<'a>> {
        self.split_trimmed(is_separator)
    }

    /// Returns each character that is not a separator, with its byte offset in the whole text.
    pub fn symbols(self) -> impl Iterator<Item = (usize, char)> {
        self.text.char_indices().filter(|&(_, c)| !is_separator(c)).map(move |(at, c)| (self.offset + at, c))
    }

    /// Returns the number of characters that are not separators.
    pub fn symbol_count(self) -> usize {
        self.symbols().count()
    }

    /// Returns whether the span is `count` whole numbers and nothing else.
    pub fn is_numbers(self, count: usize) -> bool {
        let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let is_number = |word: Span| is_digits(word.text.strip_prefix('-').unwrap_or(word.text));
        self.words().take(count + 1).count() == count && self.words().all(is_number)
    }
}
