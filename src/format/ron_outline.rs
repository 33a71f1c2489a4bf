//! A quick scan of RON text, which runs before the real parser.
//!
//! It refuses input that would cost the parser too much time or memory. It also finds what the parser does
//! not report: where each field is, and whether there are comments.

use super::ReadError;
use crate::puzzle::limits::MAX_SIDE;

/// How deeply brackets may be nested.
const MAX_DEPTH: usize = 8;
/// How many fields are recorded. Any further fields are left to the parser.
const MAX_FIELDS: usize = 64;

/// What the scan found in a level file or a pack index. All offsets are in bytes.
#[derive(Default)]
pub(super) struct RonOutline<'a> {
    /// The outermost fields, each with the offset of its name.
    pub fields: Vec<(&'a str, usize)>,
    /// The offset of the first character of each string in `map`.
    pub map_row_offsets: Vec<usize>,
    /// The offset of the first character of each string in `fences`.
    pub fence_row_offsets: Vec<usize>,
    /// The number in `version`, with its offset.
    pub version: Option<(u64, usize)>,
    pub has_comments: bool,
}

impl<'a> RonOutline<'a> {
    /// Scans `text` from `offset` to its end.
    pub fn new(text: &'a str, mut offset: usize) -> Result<Self, ReadError> {
        let mut outline = Self::default();
        let (mut depth, mut word) = (0_usize, ("", offset));
        while let Some(c) = text[offset..].chars().next() {
            let (rest, field) = (&text[offset..], outline.fields.last().map(|field| field.0));
            let mut length = c.len_utf8();
            if let Some(comment) = comment_length(rest) {
                outline.has_comments = true;
                length = comment;
            } else if let Some((opening, string)) = string_length(rest) {
                length = string;
                match field {
                    Some("map") => outline.map_row_offsets.push(offset + opening),
                    Some("fences") => outline.fence_row_offsets.push(offset + opening),
                    _ => {}
                }
            } else if c.is_alphanumeric() || c == '_' {
                length = word_length(rest);
                word = (&rest[..length], offset);
                if field == Some("version") && outline.version.is_none() {
                    outline.version = word.0.parse().ok().map(|version| (version, offset));
                }
            } else if c == ':' && depth == 1 && outline.fields.len() < MAX_FIELDS {
                outline.fields.push(word);
            } else if "([{".contains(c) {
                depth += 1;
            } else if ")]}".contains(c) {
                depth = depth.saturating_sub(1);
            }
            let rows = outline.map_row_offsets.len().max(outline.fence_row_offsets.len());
            if depth > MAX_DEPTH {
                return Err(ReadError::at(text, offset, "brackets are nested far deeper than in any level"));
            } else if rows > usize::from(MAX_SIDE) {
                let cause = format!("the board goes past the limit of {MAX_SIDE} × {MAX_SIDE} here");
                return Err(ReadError::at(text, offset, cause));
            }
            offset += length;
        }
        Ok(outline)
    }

    /// Returns the offset of the outermost field that has this `name`.
    pub fn field_offset(&self, name: &str) -> Option<usize> {
        self.fields.iter().find(|field| field.0 == name).map(|field| field.1)
    }
}

/// Returns the length in bytes of the identifier or number that `text` starts with, which may be 0.
pub(super) fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())
}

/// Returns the length in bytes of the comment that `text` starts with, if any. Block comments can be nested.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("//") {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    text.starts_with("/*").then(|| {
        let (mut depth, mut length) = (1, 2);
        while depth > 0 && length < text.len() {
            match text.as_bytes()[length..] {
                [b'/', b'*', ..] => (depth, length) = (depth + 1, length + 2),
                [b'*', b'/', ..] => (depth, length) = (depth - 1, length + 2),
                _ => length += 1,
            }
        }
        length
    })
}

/// If `text` starts with an ordinary or a raw string, returns the lengths in bytes of its opening quote and
/// of the whole string. A string that is never closed runs to the end of `text`.
pub(super) fn string_length(text: &str) -> Option<(usize, usize)> {
    if let Some(raw) = text.strip_prefix('r') {
        let hashes = raw.bytes().take(8).take_while(|&byte| byte == b'#').count();
        let body = raw[hashes..].strip_prefix('"')?;
        let closing = format!("\"{}", &raw[..hashes]);
        return Some((hashes + 2, body.find(&closing).map_or(text.len(), |end| end + 2 * hashes + 3)));
    }
    let mut escaped = false;
    let is_end = |byte: u8| {
        let is_end = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        is_end
    };
    Some((1, text.strip_prefix('"')?.bytes().position(is_end).map_or(text.len(), |end| end + 2)))
}
