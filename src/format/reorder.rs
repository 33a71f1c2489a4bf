//! Changing the order in a pack's index by editing its text, so that all else in it stays.

use std::ops::Range;
use std::path::Path;

use super::outline::{comment_length, string_length, word_length};
use super::pack::{INDEX_FILE, Index};
use super::{ReadError, decode, file_bytes};
use crate::text::shown;

/// The index of `folder` with two levels exchanged. `levels` are the pack's file names as they stand.
pub(crate) fn swap_in_index(folder: &Path, levels: &[String], pair: [&str; 2]) -> Result<String, ReadError> {
    let path = folder.join(INDEX_FILE);
    let bytes = if path.exists() { file_bytes(&path)? } else { Index::default().to_text().into_bytes() };
    decode(&bytes)
        .and_then(|text| swapped(text, levels, pair))
        .map_err(|error| error.in_source(&shown(&path)))
}

fn swapped(mut text: String, levels: &[String], pair: [&str; 2]) -> Result<String, ReadError> {
    let mut index = Index::parse(text.as_bytes())?;
    if pair.iter().any(|name| !index.order.iter().any(|listed| listed == name)) {
        let unlisted: Vec<String> =
            levels.iter().filter(|name| !index.order.contains(name)).cloned().collect();
        append(&mut text, &unlisted);
        index.order.extend(unlisted);
    }
    let place = |name: &str| index.order.iter().position(|listed| listed == name);
    if let [Some(first), Some(second)] = pair.map(place) {
        index.order.swap(first, second);
        exchange(&mut text, first, second);
    }
    if Index::parse(text.as_bytes()).ok() != Some(index) {
        return Err(ReadError::new("the game cannot change this index safely; edit `order` in it by hand"));
    }
    Ok(text)
}

/// Where each word, string and sign is. Comments and white space are not among them.
fn tokens(text: &str) -> Vec<Range<usize>> {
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

/// The tokens of the list in `order`, with its brackets.
fn order_list(text: &str) -> Option<Vec<Range<usize>>> {
    let tokens = tokens(text);
    let find =
        |wanted: &str, from: usize| (from..tokens.len()).find(|&at| text[tokens[at].clone()] == *wanted);
    let opening = find("[", find("order", 0)?)?;
    Some(tokens[opening..=find("]", opening)?].to_vec())
}

fn append(text: &mut String, names: &[String]) {
    let lines: String =
        names.iter().map(|name| format!("        {},\n", ron::to_string(name).unwrap_or_default())).collect();
    let (around, addition) = match order_list(text) {
        Some(list) => (list, format!("{lines}    ")),
        None => (tokens(text), format!("    order: [\n{lines}    ],\n")),
    };
    let [.., last, closing] = &around[..] else { return };
    let end = text[..closing.start].trim_end().len();
    text.replace_range(end..closing.start, &format!("\n{addition}"));
    if !matches!(&text[last.clone()], "," | "[" | "(") {
        text.insert(last.end, ',');
    }
}

/// Exchanges two names in the list. If each has a line to itself, their comments go with them.
fn exchange(text: &mut String, first: usize, second: usize) {
    let is_name = |token: &Range<usize>| string_length(&text[token.start..]).is_some();
    let names: Vec<Range<usize>> = order_list(text).into_iter().flatten().filter(is_name).collect();
    let Some([earlier, .., later]) = names.get(first.min(second)..=first.max(second)) else { return };
    // From the end backwards, so that each replacement leaves the other ranges true.
    let mut edits = vec![(later.clone(), earlier.clone()), (earlier.clone(), later.clone())];
    if let (Some(earlier), Some(later)) = (remark(text, earlier), remark(text, later)) {
        edits.insert(0, (later.clone(), earlier.clone()));
        edits.insert(2, (earlier, later));
    }
    let original = text.clone();
    for (place, source) in edits {
        text.replace_range(place, &original[source]);
    }
}

/// The rest of the line after `name` and its comma, if the line holds no more than a comment besides.
fn remark(text: &str, name: &Range<usize>) -> Option<Range<usize>> {
    let before = text[..name.start].rsplit('\n').next()?;
    let after = text[name.end..].split('\n').next()?;
    let remark = after.trim_start().strip_prefix(',').unwrap_or(after);
    let is_alone = before.trim().is_empty() && (remark.trim().is_empty() || remark.trim().starts_with("//"));
    let line_end = name.end + after.len();
    is_alone.then(|| line_end - remark.len()..line_end)
}

#[cfg(test)]
mod tests {
    use super::{Index, swapped};

    fn swap_a_and_b(text: &str) -> String {
        swapped(text.to_owned(), &["a.ron", "b.ron", "c.ron"].map(String::from), ["a.ron", "b.ron"]).unwrap()
    }

    #[test]
    fn comments_subfolders_and_names_not_yet_made_stay() {
        let index = |first: &str, second: &str| {
            format!(
                "// My order\n(\n  name: \"order [x]\",\n  order: [\n    {first}\n    \"bonus\", /* a folder */\n    \
                 \"to-do.ron\",\n    {second}\n  ],\n)\n"
            )
        };
        let (a, b) = ("\"a.ron\", // the easy one", "r\"b.ron\",");
        assert_eq!(swap_a_and_b(&index(a, b)), index(b, a));
    }

    #[test]
    fn a_list_on_one_line_stays_so() {
        let after = swap_a_and_b(r#"(order: ["a.ron", "b.ron"]) // mine"#);
        assert_eq!(after, r#"(order: ["b.ron", "a.ron"]) // mine"#);
    }

    #[test]
    fn levels_that_are_not_listed_are_added_however_the_index_is_written() {
        for (text, kept) in [
            ("() // mine", &[][..]),
            ("(name: \"Towers\" // mine\n)", &[]),
            ("Index(version: 1, order: [ /* mine */ ],)", &[]),
            ("(order: [\"bonus\" // mine\n])", &["bonus"]),
            ("(order: [\n\"a.ron\" // mine\n], name: \"Towers\")", &[]),
        ] {
            let after = swap_a_and_b(text);
            assert!(after.contains("mine"), "{after}");
            let order = Index::parse(after.as_bytes()).unwrap().order;
            assert_eq!(order, [kept, &["b.ron", "a.ron", "c.ron"]].concat());
        }
    }
}
