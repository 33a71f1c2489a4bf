//! The code of a whole pack. It holds no file names.

use super::bytes::{Allowance, Reader, Writer, malformed};
use super::envelope::{Kind, seal};
use super::level::SharedLevel;
use crate::format::ReadError;

const VERSION: u64 = 1;
/// The version of a level's code in whose layout a pack has its levels.
const LEVEL_LAYOUT: u64 = 2;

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
    pub fn code(&self) -> Result<String, ReadError> {
        if self.levels.is_empty() {
            return Err(ReadError::new("the pack has no levels"));
        }
        let (mut payload, mut allowance) = (Writer::default(), Allowance::default());
        payload.text(&self.title);
        payload.text(&self.author);
        for level in &self.levels {
            allowance.take_level(level.route.as_deref().unwrap_or_default())?;
            payload.section(|out| level.write(LEVEL_LAYOUT, out));
        }
        allowance.take_bytes(payload.0.len())?;
        Ok(seal(Kind::Pack, VERSION, &payload.0))
    }

    pub(super) fn unpack(payload: &[u8], allowance: &mut Allowance) -> Result<Self, ReadError> {
        let mut reader = Reader(payload);
        let mut pack = Self { title: reader.text()?, author: reader.text()?, levels: Vec::new() };
        while let Some(section) = reader.section()? {
            let number = pack.levels.len() + 1;
            let numbered =
                |error: ReadError| ReadError::new(format_args!("level {number}: {}", error.cause()));
            pack.levels.push(SharedLevel::unpack(section, LEVEL_LAYOUT, allowance).map_err(numbered)?);
        }
        if pack.levels.is_empty() { Err(malformed()) } else { Ok(pack) }
    }
}
