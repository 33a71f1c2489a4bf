//! Changing one field of a RON file by editing its text, so that comments and layout stay.

use std::ops::Range;

use super::outline::{comment_length, string_length, word_length};

/// Where each word, string and sign is. Comments and white space are not among them.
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

pub(super) fn to_ron_string(text: &str) -> String {
    ron::to_string(text).unwrap_or_default()
}

/// Gives `field` a value of one token. A field that is not there is added at the end.
pub(super) fn set_field(text: &mut String, field: &str, value: &str) {
    let tokens = token_ranges(text);
    let is_it = |three: &&[Range<usize>]| text[three[0].clone()] == *field && text[three[1].clone()] == *":";
    match tokens.windows(3).find(is_it) {
        Some(three) => text.replace_range(three[2].clone(), value),
        None => insert_before_closing_bracket(text, &tokens, &format!("    {field}: {value},\n")),
    }
}

/// Adds `lines` to the list or struct that ends with the last of the tokens `around`.
pub(super) fn insert_before_closing_bracket(text: &mut String, around: &[Range<usize>], lines: &str) {
    let [.., last, closing] = around else { return };
    let end = text[..closing.start].trim_end().len();
    text.replace_range(end..closing.start, &format!("\n{lines}"));
    if !matches!(&text[last.clone()], "," | "[" | "(") {
        text.insert(last.end, ',');
    }
}
