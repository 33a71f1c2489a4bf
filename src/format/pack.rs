//! The index of a pack: the optional file that gives a folder of levels a title, an author and an order,
//! and records its edition.

use serde::{Deserialize, Serialize};

use super::ron_outline::RonOutline;
use super::share::{Edition, EditionStamp, PackIdentity};
use super::{ReadError, decode};

/// The name of the index file in a pack's folder.
pub(crate) const INDEX_FILE: &str = "index.pack";
/// The version of the index that adds the author. It is written only once an author is set.
pub(super) const AUTHOR_VERSION: u64 = 2;
/// The version of the index that adds the edition. It is written only once the pack has one.
pub(super) const EDITION_VERSION: u64 = 3;
/// The newest version of the index that this release reads.
const NEWEST_VERSION: u64 = EDITION_VERSION;

/// The content of an `index.pack` file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Index", default, deny_unknown_fields)]
pub struct PackIndex {
    /// The version of the file format.
    pub(super) version: u64,
    /// The title of the pack. If it is empty, the name of the folder is used.
    pub name: String,
    /// Who made the pack. New levels in the pack get this author.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// File names, in the order of play. Levels that are not listed come after them, sorted by name.
    pub order: Vec<String>,
    /// The pack's [`PackIdentity`]. This field and the next two are 0 if the pack has no edition.
    #[serde(skip_serializing_if = "is_zero")]
    pub(super) identity: u64,
    /// The number of the edition that was last shared or received.
    #[serde(skip_serializing_if = "is_zero")]
    pub(super) edition: u32,
    /// The hash of what that edition contains.
    #[serde(skip_serializing_if = "is_zero")]
    pub(super) content_hash: u64,
}

impl Default for PackIndex {
    fn default() -> Self {
        Self {
            version: 1,
            name: String::new(),
            author: String::new(),
            order: Vec::new(),
            identity: 0,
            edition: 0,
            content_hash: 0,
        }
    }
}

impl PackIndex {
    /// Reads an index. One from a newer version of the game is refused.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes)?;
        let version = RonOutline::new(&text, 0)?.version;
        if let Some((_, offset)) = version.filter(|&(version, _)| version > NEWEST_VERSION) {
            return Err(ReadError::at(&text, offset, "this pack index is from a newer version of the game"));
        }
        let index: Self = ron::from_str(&text).map_err(ReadError::new)?;
        if (index.identity == 0) != (index.edition == 0) {
            return Err(ReadError::new("`identity` and `edition` must both be above 0, or both be left out"));
        }
        Ok(index)
    }

    /// Returns the edition that was last shared or received, if there is one.
    pub(crate) fn edition_stamp(&self) -> Option<EditionStamp> {
        let edition = Edition { pack: PackIdentity(self.identity), number: self.edition };
        (self.identity != 0).then_some(EditionStamp { edition, content_hash: self.content_hash })
    }

    /// Returns the text of a new index file.
    pub(crate) fn to_text(&self) -> String {
        let layout = ron::ser::PrettyConfig::new().new_line("\n");
        ron::ser::to_string_pretty(self, layout).unwrap_or_default() + "\n"
    }

    /// Returns a key that sorts the file called `name` into its place in the pack.
    pub(crate) fn sort_key(&self, name: &str) -> (usize, Vec<u8>) {
        (self.order.iter().position(|listed| listed == name).unwrap_or(usize::MAX), natural_sort_key(name))
    }
}

fn is_zero(number: &(impl Copy + Into<u64>)) -> bool {
    (*number).into() == 0
}

/// Returns a key that ignores letter case and sorts `level2` before `level10`. To do that, it pads each
/// number with zeros to 20 digits.
fn natural_sort_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase().into_bytes();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding = |run: &[u8]| if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| std::iter::repeat_n(b'0', padding(run)).chain(run.iter().copied())).collect()
}
