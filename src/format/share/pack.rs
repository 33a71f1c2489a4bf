//! The share code of a whole pack.

use super::envelope::{ShareCodeKind, encode_payload};
use super::level::SharedLevel;
use super::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_error};
use crate::format::ReadError;
use crate::format::version::{level_version, level_version_in_pack, pack_version};

/// A pack as a share code holds it. It has no file names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedPack {
    pub title: String,
    pub author: String,
    pub levels: Vec<SharedLevel>,
}

impl SharedPack {
    /// The extension of a file that holds a pack's code.
    pub const EXTENSION: &str = "castle";

    /// Returns the share code, in the oldest version that can hold all the levels. Fails if the code could
    /// not be read back, because the pack is empty or too large.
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

    /// Reads the payload of a pack code of `version`, and counts its levels in `budget`.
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
