//! The index of a pack: the optional file that gives a folder of levels a title, an author and an order.

use serde::{Deserialize, Serialize};

use super::ron_outline::RonOutline;
use super::{ReadError, decode};

pub(crate) const INDEX_FILE: &str = "index.pack";
/// It adds the author, and only an index that has one is written as it.
const NEWEST_VERSION: u64 = 2;

/// What `index.pack` holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Index", default, deny_unknown_fields)]
pub struct PackIndex {
    pub(super) version: u64,
    /// The pack's title. Empty for the folder's name.
    pub name: String,
    /// Who made the pack. New levels in it inherit this.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// File names. Levels that are not listed follow, by name.
    pub order: Vec<String>,
}

impl Default for PackIndex {
    fn default() -> Self {
        Self { version: 1, name: String::new(), author: String::new(), order: Vec::new() }
    }
}

impl PackIndex {
    /// Reads an index of any version up to this one.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes)?;
        if let Some((_, at)) =
            RonOutline::new(&text, 0)?.version.filter(|&(version, _)| version > NEWEST_VERSION)
        {
            return Err(ReadError::at(&text, at, "this pack index is from a newer version of the game"));
        }
        ron::from_str(&text).map_err(ReadError::new)
    }

    pub(super) fn set_author(&mut self, author: &str) {
        self.author = author.to_owned();
        self.version = NEWEST_VERSION;
    }

    pub(crate) fn to_text(&self) -> String {
        let layout = ron::ser::PrettyConfig::new().new_line("\n");
        ron::ser::to_string_pretty(self, layout).unwrap_or_default() + "\n"
    }

    /// Returns a key that sorts the file called `name` into its place in the pack.
    pub(crate) fn sort_key(&self, name: &str) -> (usize, Vec<u8>) {
        (self.order.iter().position(|listed| listed == name).unwrap_or(usize::MAX), natural_sort_key(name))
    }
}

/// Sorts `level2` before `level10`.
fn natural_sort_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase().into_bytes();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding = |run: &[u8]| if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| std::iter::repeat_n(b'0', padding(run)).chain(run.iter().copied())).collect()
}
