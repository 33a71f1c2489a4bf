//! The share code of a whole pack: one long word that can be sent in a chat.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::edition::{Edition, EditionStamp};
use super::envelope::{ShareCodeKind, encode_payload, newer_version_error};
use super::level::SharedLevel;
use super::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_error};
use crate::format::ReadError;
use crate::format::version::{NEWEST_LEVEL_VERSION, level_version};

/// The newest version of a pack's code.
pub(super) const NEWEST_VERSION: u64 = 3;
/// The first version that may hold an edition. It also states the version of its levels, so a new version of
/// levels needs no new version of packs. Version 1 has levels of version 2, and version 2 of version 3.
const EDITION_VERSION: u64 = 3;
/// The byte that says that an edition follows.
const EDITION_TAG: u8 = b'E';

/// The contents of a pack's share code. It has no file names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedPack {
    pub title: String,
    pub author: String,
    pub levels: Vec<SharedLevel>,
    /// It is `None` if the pack has no identity, as in every code of version 1 or 2.
    pub edition: Option<Edition>,
}

impl SharedPack {
    /// The extension of a file that holds a pack's code.
    pub const EXTENSION: &str = "castle";

    /// Returns the share code, in the oldest format version that can store the pack. Fails if the code could
    /// not be read back, because the pack is empty or too large.
    pub fn to_code(&self) -> Result<String, ReadError> {
        let newest = self.levels.iter().map(|shared| level_version(shared.level.blueprint())).max();
        let newest = newest.ok_or_else(|| ReadError::new("the pack has no levels"))?;
        let (mut payload, mut budget) = (PayloadWriter::default(), SizeBudget::default());
        let (version, version_of_levels) = match (self.edition, newest) {
            (None, ..=2) => (1, 2),
            (None, 3) => (2, 3),
            _ => (EDITION_VERSION, newest),
        };
        if let Some(edition) = self.edition {
            payload.0.push(EDITION_TAG);
            edition.write_payload(&mut payload);
        }
        if version >= EDITION_VERSION {
            payload.0.push(version_of_levels as u8);
        }
        payload.write_text(&self.title);
        payload.write_text(&self.author);
        for level in &self.levels {
            budget.count_level(level.route.as_deref().unwrap_or_default())?;
            payload.write_section(|out| level.write_payload(version_of_levels, out));
        }
        budget.count_bytes(payload.0.len())?;
        Ok(encode_payload(ShareCodeKind::Pack, version, &payload.0))
    }

    /// Returns a hash of everything but the edition. It is stored, so what is hashed must never change.
    pub fn content_hash(&self) -> u64 {
        let mut content = PayloadWriter::default();
        content.write_text(&self.title);
        content.write_text(&self.author);
        for shared in &self.levels {
            content.write_section(|out| shared.write_payload(level_version(shared.level.blueprint()), out));
        }
        xxh3_64(&content.0)
    }

    /// Returns the edition with the hash of the content, or `None` if the pack has no edition.
    pub fn edition_stamp(&self) -> Option<EditionStamp> {
        self.edition.map(|edition| EditionStamp { edition, content_hash: self.content_hash() })
    }

    /// Reads the `payload` (the decompressed bytes) of a pack code of `version`, and counts its levels
    /// towards the limits in `budget`.
    pub(super) fn decode(payload: &[u8], version: u64, budget: &mut SizeBudget) -> Result<Self, ReadError> {
        let mut reader = PayloadReader(payload);
        let has_edition = version >= EDITION_VERSION && reader.skip_tag(EDITION_TAG);
        let edition = if has_edition { Some(Edition::decode(&mut reader)?) } else { None };
        let version_of_levels = match version {
            1 => 2,
            2 => 3,
            _ => read_level_version(&mut reader)?,
        };
        let (title, author) = (reader.read_text()?, reader.read_text()?);
        let mut levels = Vec::new();
        while let Some(section) = reader.read_section()? {
            let number = levels.len() + 1;
            let level = SharedLevel::decode(section, version_of_levels, budget)
                .map_err(|error| ReadError::new(format_args!("level {number}: {}", error.cause())))?;
            levels.push(level);
        }
        if levels.is_empty() { Err(malformed_error()) } else { Ok(Self { title, author, levels, edition }) }
    }
}

fn read_level_version(reader: &mut PayloadReader) -> Result<u64, ReadError> {
    match u8::from_le_bytes(reader.read_array()?).into() {
        0 => Err(malformed_error()),
        version @ 1..=NEWEST_LEVEL_VERSION => Ok(version),
        _ => Err(newer_version_error()),
    }
}
