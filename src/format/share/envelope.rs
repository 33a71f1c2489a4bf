//! What every code has round its payload: its kind and version, packing, a checksum and an end.

use std::collections::BTreeSet;

use data_encoding::BASE32_NOPAD;
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::{deflate, inflate};

use super::bytes::Allowance;
use crate::format::ReadError;
use crate::format::grid::has_rows_of_tiles;
use crate::format::legend::is_own_symbol;

const PREFIX: &str = "castle";
/// Base 32 has no 0, so this marks the end even when words follow the code.
const END: char = '0';
/// Even the shortest code has more than this many characters after its dash.
const SHORTEST_BODY: usize = 16;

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

/// A text without the white space and marks that chat programs add, in lower case.
pub(super) struct Squeezed {
    text: String,
    /// For each byte of `text`, whether a space stood before it on the same line.
    follows_space: Vec<bool>,
}

impl Squeezed {
    pub fn new(original: &str) -> Self {
        let mut squeezed = Self { text: String::new(), follows_space: Vec::new() };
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
                squeezed.follows_space.resize(squeezed.text.len(), std::mem::take(&mut follows_space));
            }
        }
        squeezed
    }

    /// Every code in the text that has its beginning, whether or not the rest is damaged.
    pub fn codes(&self) -> Vec<Sealed<'_>> {
        let text = &self.text;
        let starts =
            text.match_indices(PREFIX).map(|(at, _)| at).filter(|&at| Sealed::at(&text[at..]).is_some());
        let bounds: Vec<usize> = starts.chain([text.len()]).collect();
        let code = |ends: &[usize]| {
            let code = Sealed::at(&text[ends[0]..])?;
            let body_start = text.len() - code.rest.len();
            let is_one_word = !self.follows_space[ends[0] + 1..body_start + SHORTEST_BODY].contains(&true);
            // A code ends where the next begins, so that an incomplete one is reported as cut off.
            let code = Sealed { rest: &code.rest[..ends[1].saturating_sub(body_start)], ..code };
            // A title such as "Castle 2 - The return of the king" begins as a code does, but has spaces.
            (is_one_word || code.is_intact()).then_some(code)
        };
        bounds.windows(2).filter_map(code).collect()
    }

    /// Whether the text has the end of a code without its beginning: a long word of base 32 and the end mark.
    pub fn has_code_without_beginning(&self) -> bool {
        let end_of = |code: &Sealed| {
            Some(code.rest.as_ptr().addr() - self.text.as_ptr().addr() + code.rest.find(END)?)
        };
        let known_ends: BTreeSet<usize> = self.codes().iter().filter_map(end_of).collect();
        let mut ends = self.text.match_indices(END).map(|(end, _)| end);
        ends.any(|end| !known_ends.contains(&end) && self.is_end_of_body(end))
    }

    fn is_end_of_body(&self, end: usize) -> bool {
        /// A row of a grid has fewer different symbols, and compressed data has more.
        const FEWEST_DIFFERENT: usize = 13;
        let bytes = self.text.as_bytes();
        let is_in_word =
            |&at: &usize| matches!(bytes[at], b'a'..=b'z' | b'2'..=b'7') && !self.follows_space[at + 1];
        let word = &bytes[end - (0..end).rev().take_while(is_in_word).count()..end];
        word.len() > 2 * SHORTEST_BODY
            && word.iter().any(u8::is_ascii_digit)
            && word.iter().collect::<BTreeSet<_>>().len() >= FEWEST_DIFFERENT
    }
}

/// Whether `text` holds share codes, whole or damaged, and should not be read as a grid.
pub fn recognises(text: &str) -> bool {
    // Every code has letters that are no tiles. Most large grids have none, and need not be searched.
    if !text.contains(|c: char| c.is_ascii_alphabetic() && !is_own_symbol(c)) {
        return false;
    }
    let squeezed = Squeezed::new(text);
    let codes = squeezed.codes();
    let has_damaged_code = !codes.is_empty() || squeezed.has_code_without_beginning();
    codes.iter().any(Sealed::is_intact) || has_damaged_code && !has_rows_of_tiles(text)
}

/// A code that has been found, and not yet checked.
pub(super) struct Sealed<'a> {
    pub kind: Kind,
    version: &'a str,
    /// From its dash to the next code.
    rest: &'a str,
}

impl<'a> Sealed<'a> {
    fn at(text: &'a str) -> Option<Self> {
        let text = text.strip_prefix(PREFIX)?;
        let marked = |kind: Kind| Some((kind, text.strip_prefix(kind.mark())?));
        let (kind, text) = [Kind::Pack, Kind::Reply, Kind::Level].into_iter().find_map(marked)?;
        let (version, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        let rest = rest.strip_prefix('-')?;
        let has_body =
            rest.bytes().take(SHORTEST_BODY).filter(u8::is_ascii_alphanumeric).count() == SHORTEST_BODY;
        (!version.is_empty() && has_body).then_some(Self { kind, version, rest })
    }

    fn is_intact(&self) -> bool {
        self.packed().is_ok()
    }

    /// The compressed payload, if its checksum is right.
    fn packed(&self) -> Result<Vec<u8>, ReadError> {
        let (body, _) = self.rest.split_once(END).ok_or_else(|| damaged("its end is cut off"))?;
        let changed = || damaged("some letters are missing or changed");
        let decoded = BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| changed())?;
        let (packed, sum) = decoded.split_last_chunk().ok_or_else(changed)?;
        if crc32fast::hash(packed).to_le_bytes() == *sum { Ok(packed.to_vec()) } else { Err(changed()) }
    }

    /// Its version and its payload.
    pub fn open(&self, allowance: &mut Allowance) -> Result<(u64, Vec<u8>), ReadError> {
        let version =
            self.version.parse().ok().filter(|version| (1..=self.kind.newest_version()).contains(version));
        let version = version.ok_or_else(|| {
            ReadError::new("the share code is from a newer version of the game; update the game")
        })?;
        let unpacked = inflate::decompress_to_vec_with_limit(&self.packed()?, allowance.bytes_left());
        // What fails to unpack has cost its work too.
        allowance.take_bytes(match &unpacked {
            Ok(payload) => payload.len(),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => usize::MAX,
            Err(error) => error.output.len(),
        })?;
        Ok((version, unpacked.map_err(|_| damaged("it does not unpack"))?))
    }
}
