//! What every code has round its payload: its kind and version, packing, a checksum and an end.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::{deflate, inflate};

use super::bytes::Allowance;
use crate::format::ReadError;

const PREFIX: &str = "castle";
/// Base 32 has no 0, so this marks the end even when words follow the code.
const END: char = '0';
/// A code begins within so many letters of a text's start.
const FARTHEST_START: usize = 2000;

/// Packing more bytes than this as tightly as can be would keep the user waiting.
const MOST_PACKED_TIGHTLY: usize = 1 << 16;

/// What a code holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// One level, and perhaps a route to beat.
    Level,
    /// Levels in order, with a title.
    Pack,
    /// A player's bests.
    Reply,
}

impl Kind {
    /// What stands between the prefix and the version.
    const fn mark(self) -> &'static str {
        match self {
            Self::Level => "",
            Self::Pack => "-pack",
            Self::Reply => "-reply",
        }
    }

    const fn newest_version(self) -> u64 {
        match self {
            Self::Level => 2,
            Self::Pack | Self::Reply => 1,
        }
    }
}

/// Packs, checksums and spells out a payload.
pub fn seal(kind: Kind, version: u64, bytes: &[u8]) -> String {
    let effort = if bytes.len() <= MOST_PACKED_TIGHTLY { 9 } else { 1 };
    let mut packed = deflate::compress_to_vec(bytes, effort);
    packed.extend(crc32fast::hash(&packed).to_le_bytes());
    format!("{PREFIX}{}{version}-{}{END}", kind.mark(), BASE32_NOPAD.encode(&packed).to_ascii_lowercase())
}

pub(super) fn damaged(how: &str) -> ReadError {
    ReadError::new(format_args!("the share code is damaged: {how}. Ask for it again"))
}

/// The text without what chat programs add, in lower case.
pub(super) fn squeezed(text: &str) -> String {
    letters(text).collect()
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    let is_added =
        |c: char| c.is_whitespace() || matches!(c, '>' | '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}');
    text.chars().filter(move |&c| !is_added(c)).map(|c| c.to_ascii_lowercase())
}

pub fn recognises(text: &str) -> bool {
    !codes_in(&letters(text).take(FARTHEST_START).collect::<String>()).is_empty()
}

/// A code that has been found, and not yet checked.
pub(super) struct Sealed<'a> {
    pub kind: Kind,
    version: &'a str,
    /// From its dash to the next code.
    rest: &'a str,
}

/// `text` is squeezed.
pub(super) fn codes_in(text: &str) -> Vec<Sealed<'_>> {
    let starts = text.match_indices(PREFIX).map(|(at, _)| at).filter(|&at| Sealed::at(&text[at..]).is_some());
    let bounds: Vec<usize> = starts.chain([text.len()]).collect();
    // One that runs into the next is cut off, and keeps enough of itself to be told so.
    let code = |ends: &[usize]| {
        let code = Sealed::at(&text[ends[0]..])?;
        let length = code.rest.len().saturating_sub(text.len() - ends[1]);
        Some(Sealed { rest: &code.rest[..length], ..code })
    };
    bounds.windows(2).filter_map(code).collect()
}

impl<'a> Sealed<'a> {
    fn at(text: &'a str) -> Option<Self> {
        let text = text.strip_prefix(PREFIX)?;
        let marked = |kind: Kind| Some((kind, text.strip_prefix(kind.mark())?));
        let (kind, text) = [Kind::Pack, Kind::Reply, Kind::Level].into_iter().find_map(marked)?;
        let (version, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let rest = rest.strip_prefix('-')?;
        // A title such as "Castle 1 - easy" starts the same way.
        let is_long_word = rest.bytes().take(16).filter(u8::is_ascii_alphanumeric).count() == 16;
        (!version.is_empty() && is_long_word).then_some(Self { kind, version, rest })
    }

    /// Its version and its payload.
    pub fn open(&self, allowance: &mut Allowance) -> Result<(u64, Vec<u8>), ReadError> {
        let version =
            self.version.parse().ok().filter(|version| (1..=self.kind.newest_version()).contains(version));
        let version = version.ok_or_else(|| {
            ReadError::new("the share code is from a newer version of the game; update the game")
        })?;
        let (body, _) = self.rest.split_once(END).ok_or_else(|| damaged("its end is cut off"))?;
        let changed = || damaged("some letters are missing or changed");
        let decoded = BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| changed())?;
        let (packed, _) = decoded
            .split_last_chunk()
            .filter(|(packed, sum)| crc32fast::hash(packed).to_le_bytes() == **sum)
            .ok_or_else(changed)?;
        let unpacked = inflate::decompress_to_vec_with_limit(packed, allowance.bytes_left());
        // What fails to unpack has cost its work too.
        allowance.take_bytes(match &unpacked {
            Ok(payload) => payload.len(),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => usize::MAX,
            Err(error) => error.output.len(),
        })?;
        Ok((version, unpacked.map_err(|_| damaged("it does not unpack"))?))
    }
}
