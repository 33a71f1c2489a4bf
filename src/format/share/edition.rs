//! [`Edition`]: which pack a share code is about, and which version of that pack.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::payload::{PayloadReader, PayloadWriter, malformed_error};
use crate::format::ReadError;

/// Identifies a pack through all its edits. It is a random number, so two packs with one title differ.
/// It is never 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PackIdentity(pub u64);

/// One version of a pack, as its designer shared it. It displays as "first edition", "second edition" and so
/// on, and as "edition 11" after the tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub pack: PackIdentity,
    /// It is 1 when the pack is first shared, and rises each time that the pack is shared with changes.
    pub number: u32,
}

/// An edition, and what it contains. Two copies of a pack's folder can give one number to different contents,
/// and anybody can write a code that claims a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EditionStamp {
    pub edition: Edition,
    /// The value of [`SharedPack::content_hash`](super::SharedPack::content_hash).
    pub content_hash: u64,
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ORDINALS: [&str; 10] =
            ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
        match self.number.checked_sub(1).and_then(|index| ORDINALS.get(index as usize)) {
            Some(ordinal) => write!(f, "{ordinal} edition"),
            None => write!(f, "edition {}", self.number),
        }
    }
}

impl Edition {
    pub(super) fn write_payload(self, out: &mut PayloadWriter) {
        out.0.extend(self.pack.0.to_le_bytes());
        out.0.extend(self.number.to_le_bytes());
    }

    /// Reads what [`Self::write_payload`] wrote.
    pub(super) fn decode(reader: &mut PayloadReader) -> Result<Self, ReadError> {
        let pack = PackIdentity(u64::from_le_bytes(reader.read_array()?));
        let number = u32::from_le_bytes(reader.read_array()?);
        if pack.0 == 0 || number == 0 { Err(malformed_error()) } else { Ok(Self { pack, number }) }
    }
}

#[test]
fn the_first_ten_editions_are_named_with_words() {
    let names = [1, 2, 10, 11].map(|number| Edition { pack: PackIdentity(1), number }.to_string());
    assert_eq!(names, ["first edition", "second edition", "tenth edition", "edition 11"]);
}
