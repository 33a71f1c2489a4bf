//! The share code of a whole pack: one long word that can be sent in a chat.

use super::envelope::{ShareCodeKind, encode_payload};
use super::level::SharedLevel;
use super::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_error};
use crate::format::ReadError;
use crate::format::version::{level_version, level_version_in_pack, pack_version};

/// The contents of a pack's share code. It has no file names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedPack {
    pub title: String,
    pub author: String,
    pub levels: Vec<SharedLevel>,
}

impl SharedPack {
    /// The extension of a file that holds a pack's code.
    pub const EXTENSION: &str = "castle";

    /// Returns the share code, in the oldest format version that can store all the levels. Fails if the code
    /// could not be read back, because the pack is empty or too large.
    pub fn to_code(&self) -> Result<String, ReadError> {
        let newest = self.levels.iter().map(|shared| level_version(shared.level.blueprint())).max();
        let version = pack_version(newest.ok_or_else(|| ReadError::new("the pack has no levels"))?);
        let (mut payload, mut budget) = (PayloadWriter::default(), SizeBudget::default());
        payload.write_text(&self.title);
        payload.write_text(&self.author);
        for level in &self.levels {
            budget.count_level(level.route.as_deref().unwrap_or_default())?;
            payload.write_section(|out| level.write_payload(level_version_in_pack(version), out));
        }
        budget.count_bytes(payload.0.len())?;
        Ok(encode_payload(ShareCodeKind::Pack, version, &payload.0))
    }

    /// Reads the `payload` (the decompressed bytes) of a pack code of `version`, and counts its levels
    /// towards the limits in `budget`.
    pub(super) fn decode(payload: &[u8], version: u64, budget: &mut SizeBudget) -> Result<Self, ReadError> {
        let mut reader = PayloadReader(payload);
        let mut pack = Self { title: reader.read_text()?, author: reader.read_text()?, levels: Vec::new() };
        while let Some(section) = reader.read_section()? {
            let number = pack.levels.len() + 1;
            let level = SharedLevel::decode(section, level_version_in_pack(version), budget)
                .map_err(|error| ReadError::new(format_args!("level {number}: {}", error.cause())))?;
            pack.levels.push(level);
        }
        if pack.levels.is_empty() { Err(malformed_error()) } else { Ok(pack) }
    }
}
