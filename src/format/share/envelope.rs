//! What every code has round its payload: its kind and version, packing, a checksum and an end.

use std::collections::BTreeSet;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::{deflate, inflate};

use super::payload::SizeBudget;
use crate::format::ReadError;
use crate::format::grid::has_rows_of_tiles;
use crate::format::legend::is_standard_symbol;
use crate::format::version::{NEWEST_LEVEL_VERSION, pack_version};

const PREFIX: &str = "castle";
/// Base 32 has no 0, so this marks the end even when words follow the code.
const END_MARK: char = '0';
/// Even the shortest code has more than this many characters after its dash.
const MIN_BODY_CHARS: usize = 16;

/// Packing more bytes than this as tightly as can be would keep the user waiting.
const MAX_BYTES_FOR_BEST_COMPRESSION: usize = 1 << 16;

/// What a code holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareCodeKind {
    /// One level, and perhaps a route to beat.
    Level,
    /// Levels in order, with a title.
    Pack,
    /// A player's bests.
    Reply,
}

impl ShareCodeKind {
    /// What stands between the prefix and the version.
    const fn tag(self) -> &'static str {
        match self {
            Self::Level => "",
            Self::Pack => "-pack",
            Self::Reply => "-reply",
        }
    }

    /// Returns the newest version of this kind of code that this release reads.
    pub fn newest_version(self) -> u64 {
        match self {
            Self::Level => NEWEST_LEVEL_VERSION,
            Self::Pack => pack_version(NEWEST_LEVEL_VERSION),
            Self::Reply => super::reply::VERSION,
        }
    }
}

/// Packs, checksums and spells out a payload.
pub fn encode_payload(kind: ShareCodeKind, version: u64, bytes: &[u8]) -> String {
    let effort = if bytes.len() <= MAX_BYTES_FOR_BEST_COMPRESSION { 9 } else { 1 };
    let mut packed = deflate::compress_to_vec(bytes, effort);
    packed.extend(crc32fast::hash(&packed).to_le_bytes());
    format!("{PREFIX}{}{version}-{}{END_MARK}", kind.tag(), BASE32_NOPAD.encode(&packed).to_ascii_lowercase())
}

pub(super) fn damaged_code_error(how: &str) -> ReadError {
    ReadError::new(format_args!("the share code is damaged: {how}. Ask for it again"))
}

/// A text without the white space and marks that chat programs add, in lower case.
pub(super) struct NormalisedText {
    text: String,
    /// For each byte of `text`, whether a space stood before it on the same line.
    is_after_space: Vec<bool>,
}

impl NormalisedText {
    pub fn new(original: &str) -> Self {
        let mut squeezed = Self { text: String::new(), is_after_space: Vec::new() };
        for line in original.lines() {
            let mut follows_space = false;
            for c in line.trim_start_matches(|c: char| c.is_whitespace() || c == '>').chars() {
                match c {
                    '>' | '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}' => continue,
                    _ if c.is_whitespace() => {
                        follows_space = true;
                        continue;
                    }
                    // Word processors replace a hyphen with one of these dashes.
                    '\u{2010}'..='\u{2015}' | '\u{2212}' => squeezed.text.push('-'),
                    _ => squeezed.text.push(c.to_ascii_lowercase()),
                }
                squeezed.is_after_space.resize(squeezed.text.len(), std::mem::take(&mut follows_space));
            }
        }
        squeezed
    }

    /// Every code in the text that has its beginning, whether or not the rest is damaged.
    pub fn find_codes(&self) -> Vec<RawCode<'_>> {
        let text = &self.text;
        let starts = text
            .match_indices(PREFIX)
            .map(|(at, _)| at)
            .filter(|&at| RawCode::parse_start(&text[at..]).is_some());
        let bounds: Vec<usize> = starts.chain([text.len()]).collect();
        let code = |ends: &[usize]| {
            let code = RawCode::parse_start(&text[ends[0]..])?;
            let body_start = text.len() - code.rest.len();
            let is_one_word = !self.is_after_space[ends[0] + 1..body_start + MIN_BODY_CHARS].contains(&true);
            // A code ends where the next begins, so that an incomplete one is reported as cut off.
            let code = RawCode { rest: &code.rest[..ends[1].saturating_sub(body_start)], ..code };
            // A title such as "Castle 2 - The return of the king" begins as a code does, but has spaces.
            (is_one_word || code.is_intact()).then_some(code)
        };
        bounds.windows(2).filter_map(code).collect()
    }

    /// Whether the text has the end of a code without its beginning: a long word of base 32 and the end mark.
    pub fn has_code_without_beginning(&self) -> bool {
        let end_of = |code: &RawCode| {
            Some(code.rest.as_ptr().addr() - self.text.as_ptr().addr() + code.rest.find(END_MARK)?)
        };
        let known_ends: BTreeSet<usize> = self.find_codes().iter().filter_map(end_of).collect();
        let mut ends = self.text.match_indices(END_MARK).map(|(end, _)| end);
        ends.any(|end| !known_ends.contains(&end) && self.is_end_of_body(end))
    }

    fn is_end_of_body(&self, end: usize) -> bool {
        /// A row of a grid has fewer different symbols, and compressed data has more.
        const FEWEST_DIFFERENT: usize = 13;
        let bytes = self.text.as_bytes();
        let is_in_word =
            |&at: &usize| matches!(bytes[at], b'a'..=b'z' | b'2'..=b'7') && !self.is_after_space[at + 1];
        let word = &bytes[end - (0..end).rev().take_while(is_in_word).count()..end];
        word.len() > 2 * MIN_BODY_CHARS
            && word.iter().any(u8::is_ascii_digit)
            && word.iter().collect::<BTreeSet<_>>().len() >= FEWEST_DIFFERENT
    }
}

/// Whether `text` holds share codes, whole or damaged, and should not be read as a grid.
pub fn has_share_codes(text: &str) -> bool {
    // Every code has letters that are no tiles. Most large grids have none, and need not be searched.
    if !text.contains(|c: char| c.is_ascii_alphabetic() && !is_standard_symbol(c)) {
        return false;
    }
    let squeezed = NormalisedText::new(text);
    let codes = squeezed.find_codes();
    let has_damaged_code = !codes.is_empty() || squeezed.has_code_without_beginning();
    codes.iter().any(RawCode::is_intact) || has_damaged_code && !has_rows_of_tiles(text)
}

/// A code that has been found, and not yet checked.
pub(super) struct RawCode<'a> {
    pub kind: ShareCodeKind,
    version: &'a str,
    /// From its dash to the next code.
    rest: &'a str,
}

impl<'a> RawCode<'a> {
    fn parse_start(text: &'a str) -> Option<Self> {
        let text = text.strip_prefix(PREFIX)?;
        let marked = |kind: ShareCodeKind| Some((kind, text.strip_prefix(kind.tag())?));
        let (kind, text) =
            [ShareCodeKind::Pack, ShareCodeKind::Reply, ShareCodeKind::Level].into_iter().find_map(marked)?;
        let (version, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let rest = rest.strip_prefix('-')?;
        let has_body =
            rest.bytes().take(MIN_BODY_CHARS).filter(u8::is_ascii_alphanumeric).count() == MIN_BODY_CHARS;
        (!version.is_empty() && has_body).then_some(Self { kind, version, rest })
    }

    fn is_intact(&self) -> bool {
        self.compressed_payload().is_ok()
    }

    /// The compressed payload, if its checksum is right.
    fn compressed_payload(&self) -> Result<Vec<u8>, ReadError> {
        let (body, _) =
            self.rest.split_once(END_MARK).ok_or_else(|| damaged_code_error("its end is cut off"))?;
        let changed = || damaged_code_error("some letters are missing or changed");
        let decoded = BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| changed())?;
        let (packed, sum) = decoded.split_last_chunk().ok_or_else(changed)?;
        if crc32fast::hash(packed).to_le_bytes() == *sum { Ok(packed.to_vec()) } else { Err(changed()) }
    }

    /// Its version and its payload.
    pub fn decode_payload(&self, allowance: &mut SizeBudget) -> Result<(u64, Vec<u8>), ReadError> {
        let version =
            self.version.parse().ok().filter(|version| (1..=self.kind.newest_version()).contains(version));
        let version = version.ok_or_else(|| {
            ReadError::new("the share code is from a newer version of the game; update the game")
        })?;
        let unpacked =
            inflate::decompress_to_vec_with_limit(&self.compressed_payload()?, allowance.bytes_left());
        // What fails to unpack has cost its work too.
        allowance.count_bytes(match &unpacked {
            Ok(payload) => payload.len(),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => usize::MAX,
            Err(error) => error.output.len(),
        })?;
        Ok((version, unpacked.map_err(|_| damaged_code_error("it does not unpack"))?))
    }
}
