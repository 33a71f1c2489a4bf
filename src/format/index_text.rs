//! Changes a pack's index (the file with its title, author and order of levels) by editing its text, so that
//! the user's comments and layout are kept.

use std::ops::Range;

use super::ReadError;
use super::pack::{AUTHOR_VERSION, EDITION_VERSION, PackIndex};
use super::ron_edit::{insert_before_closing_bracket, set_field, to_ron_string, token_ranges};
use super::ron_outline::string_length;
use super::share::EditionStamp;

/// The text of an index, and the index that it should parse as. Each change is made to both, so that
/// [`Self::into_text`] can check the edits.
#[derive(Clone)]
pub(crate) struct PackIndexText {
    text: String,
    index: PackIndex,
}

impl PackIndexText {
    /// Parses the text of an index.
    pub fn new(text: String) -> Result<Self, ReadError> {
        Ok(Self { index: PackIndex::parse(text.as_bytes())?, text })
    }

    /// Sets the title and the author.
    pub fn set_name_and_author(&mut self, name: &str, author: &str) {
        set_field(&mut self.text, "name", &to_ron_string(name));
        self.index.name = name.to_owned();
        if self.index.author != author {
            self.require_version(AUTHOR_VERSION);
            set_field(&mut self.text, "author", &to_ron_string(author));
            self.index.author = author.to_owned();
        }
    }

    /// Records the edition that is being shared or received.
    pub fn set_edition(&mut self, EditionStamp { edition, content_hash }: EditionStamp) {
        self.require_version(EDITION_VERSION);
        set_field(&mut self.text, "identity", &format!("{:#018x}", edition.pack.0));
        set_field(&mut self.text, "edition", &edition.number.to_string());
        set_field(&mut self.text, "content_hash", &format!("{content_hash:#018x}"));
        self.index.identity = edition.pack.0;
        self.index.edition = edition.number;
        self.index.content_hash = content_hash;
    }

    /// Raises the format version of the index to `version`, if it is lower.
    fn require_version(&mut self, version: u64) {
        if self.index.version < version {
            set_field(&mut self.text, "version", &version.to_string());
            self.index.version = version;
        }
    }

    /// Reorders the index so that the file names in `levels` appear in the same order as there, and adds any
    /// that are not listed. Other entries keep their places.
    pub fn set_order(&mut self, levels: &[String]) {
        let order = &mut self.index.order;
        let unlisted: Vec<String> = levels.iter().filter(|name| !order.contains(name)).cloned().collect();
        if !unlisted.is_empty() {
            append_names(&mut self.text, &unlisted);
            order.extend(unlisted);
        }
        let is_first_entry = |&at: &usize| levels.contains(&order[at]) && !order[..at].contains(&order[at]);
        let indices: Vec<usize> = (0..order.len()).filter(is_first_entry).collect();
        for (&index, name) in indices.iter().zip(levels) {
            if let Some(&other) = indices.iter().find(|&&other| other != index && order[other] == *name) {
                order.swap(index, other);
                swap_names(&mut self.text, index, other);
            }
        }
    }

    /// Replaces the file name `old` with `new`, if `old` is listed.
    pub fn rename_file(&mut self, old: &str, new: &str) {
        let Some(index) = self.index.order.iter().position(|listed| listed == old) else { return };
        if let Some(range) = order_name_ranges(&self.text).get(index) {
            self.text.replace_range(range.clone(), &to_ron_string(new));
            self.index.order[index] = new.to_owned();
        }
    }

    /// Returns the edited text, or `None` if its layout was so unusual that the edits went wrong.
    pub fn into_text(self) -> Option<String> {
        (PackIndex::parse(self.text.as_bytes()).ok() == Some(self.index)).then_some(self.text)
    }
}

/// Returns the byte ranges of the tokens of the `order` list, including its brackets.
fn order_list_tokens(text: &str) -> Option<Vec<Range<usize>>> {
    let tokens = token_ranges(text);
    let find = |token: &str, from: usize| (from..tokens.len()).find(|&at| text[tokens[at].clone()] == *token);
    let opening = find("[", find("order", 0)?)?;
    Some(tokens[opening..=find("]", opening)?].to_vec())
}

/// Returns the byte ranges of the strings in the `order` list.
fn order_name_ranges(text: &str) -> Vec<Range<usize>> {
    let is_name = |token: &Range<usize>| string_length(&text[token.start..]).is_some();
    order_list_tokens(text).into_iter().flatten().filter(is_name).collect()
}

/// Adds `names` to the end of the `order` list, and creates the list if there is none.
fn append_names(text: &mut String, names: &[String]) {
    let lines: String = names.iter().map(|name| format!("        {},\n", to_ron_string(name))).collect();
    let (tokens, lines) = match order_list_tokens(text) {
        Some(list) => (list, format!("{lines}    ")),
        None => (token_ranges(text), format!("    order: [\n{lines}    ],\n")),
    };
    insert_before_closing_bracket(text, &tokens, &lines);
}

/// Swaps the names at two indices of the list. If each is alone on its line, their comments are swapped too.
fn swap_names(text: &mut String, first: usize, second: usize) {
    let names = order_name_ranges(text);
    let Some([earlier, .., later]) = names.get(first.min(second)..=first.max(second)) else { return };
    // The edits run from the end of the text to its start, so that the remaining ranges stay valid.
    let mut edits = vec![(later.clone(), earlier.clone()), (earlier.clone(), later.clone())];
    if let (Some(earlier), Some(later)) = (comment_range(text, earlier), comment_range(text, later)) {
        edits.insert(0, (later.clone(), earlier.clone()));
        edits.insert(2, (earlier, later));
    }
    let original = text.clone();
    for (target, source) in edits {
        text.replace_range(target, &original[source]);
    }
}

/// Returns the range of the rest of the line after `name` and its comma, if the line has nothing else but a
/// comment.
fn comment_range(text: &str, name: &Range<usize>) -> Option<Range<usize>> {
    let before = text[..name.start].rsplit('\n').next()?;
    let after = text[name.end..].split('\n').next()?;
    let rest = after.trim_start().strip_prefix(',').unwrap_or(after);
    let is_alone = before.trim().is_empty() && (rest.trim().is_empty() || rest.trim().starts_with("//"));
    let line_end = name.end + after.len();
    is_alone.then(|| line_end - rest.len()..line_end)
}

#[cfg(test)]
mod tests {
    use super::{EditionStamp, PackIndex, PackIndexText};
    use crate::format::share::{Edition, PackIdentity};

    /// Returns the index `text` after its order has been set to `files`.
    fn arranged<const N: usize>(text: &str, files: [&str; N]) -> String {
        let mut index = PackIndexText::new(text.to_owned()).unwrap();
        index.set_order(&files.map(String::from));
        index.into_text().unwrap()
    }

    #[test]
    fn an_author_makes_an_index_version_2_and_a_title_does_not() {
        let described = |author| {
            let mut index = PackIndexText::new("(version: 1, name: \"Old\" /* mine */)".to_owned()).unwrap();
            index.set_name_and_author("New \"one\"", author);
            index.into_text().unwrap()
        };
        assert_eq!(described(""), r#"(version: 1, name: "New \"one\"" /* mine */)"#);
        assert!(described("Ann").starts_with("(version: 2,") && described("Ann").contains("author: \"Ann\""));
    }

    #[test]
    fn an_edition_makes_an_index_version_3_and_keeps_its_comments() {
        let mut text = "// edition: mine\n(name: \"edition: 7\" /* mine */)".to_owned();
        for number in [1, 2] {
            let edition = Edition { pack: PackIdentity(u64::MAX), number };
            let stamp = EditionStamp { edition, content_hash: number.into() };
            let mut index = PackIndexText::new(text).unwrap();
            index.set_edition(stamp);
            index.set_name_and_author("edition: 7", &format!("Author {number}"));
            text = index.into_text().unwrap();
            assert_eq!(PackIndex::parse(text.as_bytes()).unwrap().edition_stamp(), Some(stamp));
        }
        assert!(text.contains("version: 3,") && text.matches("mine").count() == 2, "{text}");
    }

    #[test]
    fn comments_subfolders_and_names_of_missing_files_are_kept() {
        let index = |first: &str, second: &str| {
            format!(
                "// My order\n(\n  name: \"order [x]\",\n  order: [\n    {first}\n    \"bonus\", /* a folder */\n    \
                 \"to-do.ron\",\n    {second}\n  ],\n)\n"
            )
        };
        let (a, b) = ("\"a.ron\", // the easy one", "r\"b.ron\",");
        assert_eq!(arranged(&index(a, b), ["b.ron", "a.ron"]), index(b, a));
    }

    #[test]
    fn a_list_on_one_line_stays_so() {
        let after = arranged(r#"(order: ["a.ron", "b.ron"]) // mine"#, ["b.ron", "a.ron"]);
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
            let after = arranged(text, ["b.ron", "a.ron", "c.ron"]);
            assert!(after.contains("mine"), "{after}");
            let order = PackIndex::parse(after.as_bytes()).unwrap().order;
            assert_eq!(order, [kept, &["b.ron", "a.ron", "c.ron"]].concat());
        }
    }
}
