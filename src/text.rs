//! Small helpers for text that people read.

/// Returns `text` as one line that is safe to print in a terminal. Text after the first `limit` characters is
/// replaced by `…`.
pub(crate) fn printable(text: &str, limit: usize) -> String {
    let safe = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if is_terminal_control(c) => '\u{FFFD}',
        c => c,
    };
    let mut chars = text.chars().map(safe);
    let mut line: String = chars.by_ref().take(limit).collect();
    line.extend(chars.next().map(|_| '…'));
    line
}

/// Returns the name of a level or a pack as it is shown inside a sentence or on a card: safe, and cut short.
pub(crate) fn short_name(name: &str) -> String {
    printable(name, 60)
}

/// Returns whether a terminal acts on `c`, for example by breaking the line or reversing the text after it.
pub(crate) fn is_terminal_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
}

/// Returns `path` as text that is safe to print.
pub(crate) fn printable_path(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy(), 400)
}

/// Returns a count with its noun, such as "1 move" or "2 moves". The noun's plural must end in an added "s".
pub(crate) fn count_with_noun(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Returns `items` as a list in a sentence, such as "a, b and c" if `conjunction` is "and".
pub(crate) fn join_as_list(items: &[String], conjunction: &str) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} {conjunction} {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// Returns `text` with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// Returns `text` with a capital first letter and one full stop at the end.
pub(crate) fn to_sentence(text: &str) -> String {
    capitalised(text.trim_end_matches('.')) + "."
}

#[test]
fn printable_text_has_no_escapes_and_is_cut_short() {
    assert_eq!(printable("a\u{1b}[2J\nb\u{202E}", 20), "a\u{FFFD}[2J b\u{FFFD}");
    assert_eq!(printable("Κάστρο", 3), "Κάσ…");
}
