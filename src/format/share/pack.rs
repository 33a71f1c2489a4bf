//! The code of a whole pack. It holds no file names.

use super::envelope::{ShareCodeKind, encode_payload};
use super::level::SharedLevel;
use super::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_payload_error};
use crate::format::ReadError;
use crate::format::version::{level_version, level_version_in_pack, pack_version};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedPack {
    pub title: String,
    pub author: String,
    pub levels: Vec<SharedLevel>,
}

impl SharedPack {
    /// The extension of a file that holds a pack's code.
    pub const EXTENSION: &str = "castle";

    /// Refuses to make a code that could not be read.
    pub fn to_code(&self) -> Result<String, ReadError> {
        let newest = self.levels.iter().map(|shared| level_version(shared.level.blueprint())).max();
        let version = pack_version(newest.ok_or_else(|| ReadError::new("the pack has no levels"))?);
        let (mut payload, mut allowance) = (PayloadWriter::default(), SizeBudget::default());
        payload.write_text(&self.title);
        payload.write_text(&self.author);
        for level in &self.levels {
            allowance.count_level(level.route.as_deref().unwrap_or_default())?;
            payload.write_section(|out| level.write_payload(level_version_in_pack(version), out));
        }
        allowance.count_bytes(payload.0.len())?;
        Ok(encode_payload(ShareCodeKind::Pack, version, &payload.0))
    }

    pub(super) fn from_payload(
        payload: &[u8],
        version: u64,
        allowance: &mut SizeBudget,
    ) -> Result<Self, ReadError> {
        let mut reader = PayloadReader(payload);
        let mut pack = Self { title: reader.read_text()?, author: reader.read_text()?, levels: Vec::new() };
        while let Some(section) = reader.read_section()? {
            let number = pack.levels.len() + 1;
            let numbered =
                |error: ReadError| ReadError::new(format_args!("level {number}: {}", error.cause()));
            pack.levels.push(
                SharedLevel::from_payload(section, level_version_in_pack(version), allowance)
                    .map_err(numbered)?,
            );
        }
        if pack.levels.is_empty() { Err(malformed_payload_error()) } else { Ok(pack) }
    }
}
