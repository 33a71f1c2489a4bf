//! The fingerprint of a level, which is the key under which its progress is stored.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::Level;

/// A 128-bit hash, in hexadecimal, of everything in a level that affects play. The level's name and the place
/// where it is kept do not change it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fingerprint(String);

impl Fingerprint {
    /// Returns the fingerprint whose hash has these bytes, most significant first.
    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(format!("{:032x}", u128::from_be_bytes(bytes)))
    }

    /// Returns the bytes of the hash, most significant first. They are all 0 if the stored text is damaged.
    pub fn to_bytes(&self) -> [u8; 16] {
        u128::from_str_radix(&self.0, 16).unwrap_or_default().to_be_bytes()
    }
}

impl Level {
    /// Returns this level's fingerprint. It is the key of stored progress, so what is hashed must never
    /// change.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let mut hash = Xxh3::new();
        let (size, start, goal) = (self.size(), self.start(), self.goal());
        for number in [size.rows(), size.cols(), start.cell.row, start.cell.col, goal.row, goal.col] {
            hash.update(&number.to_le_bytes());
        }
        hash.update(start.piece.stored_name().as_bytes());
        hash.update(self.board().symbols());
        for number in start.companions.sorted().iter().flat_map(|cell| [cell.row, cell.col]) {
            hash.update(&number.to_le_bytes());
        }
        // A board without fences adds nothing here.
        hash.update(self.board().fenced_sides());
        Fingerprint::from_bytes(hash.digest128().to_be_bytes())
    }
}
