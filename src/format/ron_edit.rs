//! Changes a field of a RON file by editing its text, so that comments and layout are kept.

use std::ops::Range;

use super::ron_outline::{comment_length, string_length, word_length};

/// Returns the byte range of each word, string and punctuation mark, without comments and white space.
pub(super) fn token_ranges(text: &str) -> Vec<Range<usize>> {
    let (mut tokens, mut offset) = (Vec::new(), 0);
    while let Some(c) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let (comment, string) = (comment_length(rest), string_length(rest).map(|(_, length)| length));
        let length = comment.or(string).unwrap_or_else(|| word_length(rest).max(c.len_utf8()));
        if comment.is_none() && !c.is_whitespace() {
            tokens.push(offset..offset + length);
        }
        offset += length;
    }
    tokens
}

/// Returns `text` as a RON string, with quotes and escapes.
pub(super) fn to_ron_string(text: &str) -> String {
    ron::to_string(text).unwrap_or_default()
}

/// Replaces the value of `field`. The old value must be a single token. A missing field is added at the end.
pub(super) fn set_field(text: &mut String, field: &str, value: &str) {
    let tokens = token_ranges(text);
    let is_field = |run: &&[Range<usize>]| text[run[0].clone()] == *field && text[run[1].clone()] == *":";
    match tokens.windows(3).find(is_field) {
        Some(run) => text.replace_range(run[2].clone(), value),
        None => insert_before_closing_bracket(text, &tokens, &format!("    {field}: {value},\n")),
    }
}

/// Adds `lines` at the end of a list or struct, with a comma before them if one is needed. `tokens` must end
/// with the closing bracket of that list or struct.
pub(super) fn insert_before_closing_bracket(text: &mut String, tokens: &[Range<usize>], lines: &str) {
    let [.., last, closing] = tokens else { return };
    let end = text[..closing.start].trim_end().len();
    text.replace_range(end..closing.start, &format!("\n{lines}"));
    if !matches!(&text[last.clone()], "," | "[" | "(") {
        text.insert(last.end, ',');
    }
}
