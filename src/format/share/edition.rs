//! [`Edition`]: which pack a share code is about, and which version of that pack.

use serde::{Deserialize, Serialize};

use super::payload::{PayloadReader, PayloadWriter};
use crate::format::ReadError;

/// Identifies a pack through all its edits. It is a random number, so two packs with one title differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PackIdentity(pub u64);

/// One version of a pack, as its designer shared it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Edition {
    pub pack: PackIdentity,
    /// It is 1 when the pack is first shared, and rises each time that the pack is shared with changes.
    pub number: u32,
}

impl Edition {
    pub(super) fn write_payload(self, out: &mut PayloadWriter) {
        out.0.extend(self.pack.0.to_le_bytes());
        out.0.extend(self.number.to_le_bytes());
    }

    /// Reads what [`Self::write_payload`] wrote.
    pub(super) fn decode(reader: &mut PayloadReader) -> Result<Self, ReadError> {
        let pack = PackIdentity(u64::from_le_bytes(reader.read_array()?));
        Ok(Self { pack, number: u32::from_le_bytes(reader.read_array()?) })
    }
}
