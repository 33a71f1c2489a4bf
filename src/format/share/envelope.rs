//! The outer layout that all share codes have, and the search for codes in a text. A share code is one long
//! word that can be sent in a chat. Its *payload* is the bytes of the level, pack or reply in it.
//!
//! A code is `castle`, a tag for its kind, its version, a dash, a body and the end mark `0`. The body is the
//! compressed payload and its CRC-32 checksum, in base 32.

use std::collections::BTreeSet;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::{deflate, inflate};

use super::link::without_addresses;
use super::payload::SizeBudget;
use crate::format::ReadError;
use crate::format::legend::is_standard_symbol;
use crate::format::version::NEWEST_LEVEL_VERSION;

/// The letters that every code begins with.
const PREFIX: &str = "castle";
/// The last character of every code. Base 32 has no `0`, so the end is found even when words follow.
const END_MARK: char = '0';
/// How many letters and digits must follow the dash. Even the shortest real code has more.
const MIN_BODY_CHARS: usize = 16;

/// The largest payload that gets the best compression. For a larger one the user would have to wait.
const MAX_BYTES_FOR_BEST_COMPRESSION: usize = 1 << 16;

/// What a code contains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShareCodeKind {
    /// One level, and perhaps the sender's route, whose cost the receiver tries to beat.
    Level,
    /// Levels in order, with a title.
    Pack,
    /// How a player did on a pack, which they send back to its author.
    Reply,
}

impl ShareCodeKind {
    /// Returns the text between the prefix and the version.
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
            Self::Pack => super::pack::NEWEST_VERSION,
            Self::Reply => super::reply::VERSION,
        }
    }
}

/// Returns the share code for the payload `bytes`.
pub fn encode_payload(kind: ShareCodeKind, version: u64, bytes: &[u8]) -> String {
    let effort = if bytes.len() <= MAX_BYTES_FOR_BEST_COMPRESSION { 9 } else { 1 };
    let mut compressed = deflate::compress_to_vec(bytes, effort);
    compressed.extend(crc32fast::hash(&compressed).to_le_bytes());
    let body = BASE32_NOPAD.encode(&compressed).to_ascii_lowercase();
    format!("{PREFIX}{}{version}-{body}{END_MARK}", kind.tag())
}

/// Returns the error for a damaged code. `how` says what is wrong with it.
pub(super) fn damage_error(how: &str) -> ReadError {
    ReadError::new(format_args!("the share code is damaged: {how}. Ask for it again"))
}

/// Returns the error for a code that only a later release can read.
pub(super) fn newer_version_error() -> ReadError {
    ReadError::new("the share code is from a newer version of the game; update the game")
}

/// A text in lower case, without the white space, quote marks (`>`) and invisible characters that chat
/// programs add, and without the addresses of links. A code that was wrapped over several lines is in one
/// piece here.
pub(super) struct NormalisedText {
    text: String,
    /// For each byte of `text`, whether a space stood before it on the same line.
    is_after_space: Vec<bool>,
}

impl NormalisedText {
    pub fn new(original: &str) -> Self {
        let mut normalised = Self { text: String::new(), is_after_space: Vec::new() };
        for line in original.lines().map(without_addresses) {
            let mut follows_space = false;
            for c in line.trim_start_matches(|c: char| c.is_whitespace() || c == '>').chars() {
                match c {
                    '>' | '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}' => continue,
                    _ if c.is_whitespace() => {
                        follows_space = true;
                        continue;
                    }
                    // Word processors replace a hyphen with one of these dashes.
                    '\u{2010}'..='\u{2015}' | '\u{2212}' => normalised.text.push('-'),
                    _ => normalised.text.push(c.to_ascii_lowercase()),
                }
                normalised.is_after_space.resize(normalised.text.len(), std::mem::take(&mut follows_space));
            }
        }
        normalised
    }

    /// Returns every code whose beginning is in the text, even if the rest of the code is damaged.
    pub fn find_codes(&self) -> Vec<RawCode<'_>> {
        let text = &self.text;
        let prefixes = text.match_indices(PREFIX).map(|(offset, _)| offset);
        let starts = prefixes.filter(|&offset| RawCode::parse_start(&text[offset..]).is_some());
        let bounds: Vec<usize> = starts.chain([text.len()]).collect();
        let code = |bounds: &[usize]| {
            let code = RawCode::parse_start(&text[bounds[0]..])?;
            let body_start = text.len() - code.rest.len();
            let has_space = self.is_after_space[bounds[0] + 1..body_start + MIN_BODY_CHARS].contains(&true);
            // A code ends where the next begins, so that an incomplete one is reported as cut off.
            let code = RawCode { rest: &code.rest[..bounds[1].saturating_sub(body_start)], ..code };
            // A title such as "Castle 2 - The return of the king" begins as a code does, but has spaces.
            (!has_space || code.is_intact()).then_some(code)
        };
        bounds.windows(2).filter_map(code).collect()
    }

    /// Returns whether the text has the end of a code without its beginning.
    pub fn has_code_without_beginning(&self) -> bool {
        let end_of = |code: &RawCode| {
            Some(code.rest.as_ptr().addr() - self.text.as_ptr().addr() + code.rest.find(END_MARK)?)
        };
        let known_ends: BTreeSet<usize> = self.find_codes().iter().filter_map(end_of).collect();
        let mut ends = self.text.match_indices(END_MARK).map(|(end, _)| end);
        ends.any(|end| !known_ends.contains(&end) && self.is_end_of_body(end))
    }

    /// Returns whether the end mark at the offset `end` follows a long word that looks like base 32.
    fn is_end_of_body(&self, end: usize) -> bool {
        /// Compressed data has at least this many different characters, and a row of a grid has fewer.
        const MIN_DISTINCT_CHARS: usize = 13;
        let bytes = self.text.as_bytes();
        let is_in_word =
            |&at: &usize| matches!(bytes[at], b'a'..=b'z' | b'2'..=b'7') && !self.is_after_space[at + 1];
        let word = &bytes[end - (0..end).rev().take_while(is_in_word).count()..end];
        word.len() > 2 * MIN_BODY_CHARS
            && word.iter().any(u8::is_ascii_digit)
            && word.iter().collect::<BTreeSet<_>>().len() >= MIN_DISTINCT_CHARS
    }
}

/// Returns whether `text` should be read as share codes. That is so if it has an intact code, or if it has a
/// damaged code and `has_board` finds no grid or drawing in it.
pub fn has_share_codes(text: &str, has_board: impl FnOnce() -> bool) -> bool {
    // Every code has letters that are not tiles. Most large grids have none, so they need no search.
    if !text.contains(|c: char| c.is_ascii_alphabetic() && !is_standard_symbol(c)) {
        return false;
    }
    let normalised = NormalisedText::new(text);
    let codes = normalised.find_codes();
    let has_damaged_code = !codes.is_empty() || normalised.has_code_without_beginning();
    codes.iter().any(RawCode::is_intact) || has_damaged_code && !has_board()
}

/// A code that has been found in a text, but not checked or decoded.
pub(super) struct RawCode<'a> {
    pub kind: ShareCodeKind,
    /// The digits of the version number.
    version: &'a str,
    /// The text after the dash, up to the next code.
    rest: &'a str,
}

impl<'a> RawCode<'a> {
    /// Returns the code that `text` begins with, if any. Its `rest` runs to the end of `text`.
    fn parse_start(text: &'a str) -> Option<Self> {
        let text = text.strip_prefix(PREFIX)?;
        let with_kind = |kind: ShareCodeKind| Some((kind, text.strip_prefix(kind.tag())?));
        // The tag of a level is empty, so it is tried last.
        let kinds = [ShareCodeKind::Pack, ShareCodeKind::Reply, ShareCodeKind::Level];
        let (kind, text) = kinds.into_iter().find_map(with_kind)?;
        let (version, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let rest = rest.strip_prefix('-')?;
        let has_body =
            rest.bytes().take(MIN_BODY_CHARS).filter(u8::is_ascii_alphanumeric).count() == MIN_BODY_CHARS;
        (!version.is_empty() && has_body).then_some(Self { kind, version, rest })
    }

    /// Returns whether the code is complete and its checksum is right.
    fn is_intact(&self) -> bool {
        self.compressed_payload().is_ok()
    }

    /// Returns the compressed payload, if the code is complete and its checksum is right.
    fn compressed_payload(&self) -> Result<Vec<u8>, ReadError> {
        let (body, _) = self.rest.split_once(END_MARK).ok_or_else(|| damage_error("its end is cut off"))?;
        let changed = || damage_error("some letters are missing or changed");
        let decoded = BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| changed())?;
        let (compressed, checksum) = decoded.split_last_chunk().ok_or_else(changed)?;
        let is_unchanged = crc32fast::hash(compressed).to_le_bytes() == *checksum;
        if is_unchanged { Ok(compressed.to_vec()) } else { Err(changed()) }
    }

    /// Returns the code's version and its payload, and counts the payload's size in `budget`.
    pub fn decode_payload(&self, budget: &mut SizeBudget) -> Result<(u64, Vec<u8>), ReadError> {
        let version = self.version.parse().unwrap_or(u64::MAX);
        if !(1..=self.kind.newest_version()).contains(&version) {
            return Err(newer_version_error());
        }
        let inflated =
            inflate::decompress_to_vec_with_limit(&self.compressed_payload()?, budget.bytes_left());
        // A payload that fails to decompress counts too, because the attempt took time.
        budget.count_bytes(match &inflated {
            Ok(payload) => payload.len(),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => usize::MAX,
            Err(error) => error.output.len(),
        })?;
        Ok((version, inflated.map_err(|_| damage_error("it does not unpack"))?))
    }
}
