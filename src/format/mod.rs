//! Bytes in, level out, and back. A format is recognised by its content, never by its file name.

mod bundle;
mod decode;
mod document;
mod error;
pub(crate) mod grid;
mod index_text;
mod judge;
mod lines;
mod moving_ai;
mod outline;
pub(crate) mod pack;
mod ron_file;
mod ron_text;
pub(crate) mod share;
#[cfg(test)]
mod tests;
mod title;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use bundle::{Unshareable, bundle_level, bundle_pack};
pub(crate) use decode::decode;
pub use document::Document;
pub(crate) use document::Format;
pub use error::ReadError;
pub(crate) use index_text::IndexText;
pub use ron_file::to_ron;
pub(crate) use ron_file::with_name;
pub(crate) use share::Delivery;

use crate::text::shown;

const MAX_FILE_BYTES: u64 = 32 << 20;

/// Reads a level in any format. `source` is the file's name: errors cite it, and a level that has
/// no name takes it.
///
/// ```
/// let error = castle_grid::read(b"S..\n.?G", "typo.txt").unwrap_err();
/// assert!(error.to_string().starts_with("typo.txt:2:2: "));
/// ```
pub fn read(bytes: &[u8], source: &str) -> Result<Document, ReadError> {
    let parsed = text_of(bytes).and_then(|text| parse(&text));
    parsed.map(|document| document.named(source)).map_err(|error| error.in_source(source))
}

/// Reads a level in any format, or any number of share codes of any kind. It gives at least one item.
pub(crate) fn read_all(bytes: &[u8], source: &str) -> Vec<Result<Delivery, ReadError>> {
    let deliveries = match text_of(bytes) {
        Ok(text) if matches!(recognise(&text), Some((Format::ShareCode, _))) => share::parse_all(&text),
        text => vec![text.and_then(|text| parse(&text)).map(|document| Delivery::Level(Box::new(document)))],
    };
    let named = |delivery| match delivery {
        Ok(Delivery::Level(document)) => Ok(Delivery::Level(Box::new(document.named(source)))),
        other => other.map_err(|error: ReadError| error.in_source(source)),
    };
    deliveries.into_iter().map(named).collect()
}

/// Whether these are share codes of anything but one level.
pub(crate) fn is_parcel(bytes: &[u8]) -> bool {
    text_of(bytes).is_ok_and(|text| {
        matches!(recognise(&text), Some((Format::ShareCode, _))) && !share::is_one_level(&text)
    })
}

pub(crate) fn read_all_in_file(path: &Path) -> Vec<Result<Delivery, ReadError>> {
    file_bytes(path).map_or_else(|error| vec![Err(error)], |bytes| read_all(&bytes, &shown(path)))
}

fn text_of(bytes: &[u8]) -> Result<String, ReadError> {
    check_length(bytes.len() as u64)?;
    decode(bytes).map(lines::without_fences)
}

/// Reads the level in the file at `path`.
pub fn read_file(path: &Path) -> Result<Document, ReadError> {
    read(&file_bytes(path)?, &shown(path))
}

pub(crate) fn file_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let contents = || {
        let file = File::open(path)?;
        check_length(file.metadata()?.len())?;
        stream_bytes(file)
    };
    contents().map_err(|error| error.in_source(&shown(path)))
}

/// Stops at the limit, since a pipe or a device does not say how long it is.
pub(crate) fn stream_bytes(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64).map(|()| bytes)
}

fn check_length(length: u64) -> Result<(), ReadError> {
    match length {
        0..=MAX_FILE_BYTES => Ok(()),
        _ => Err(ReadError::new("the file is larger than the limit of 32 MiB")),
    }
}

fn parse(text: &str) -> Result<Document, ReadError> {
    match recognise(text).ok_or_else(|| ReadError::new("there is no level here: the file is empty"))? {
        (Format::Ron, offset) => ron_file::parse(text, offset),
        (Format::MovingAi, offset) => moving_ai::parse(text, offset),
        (Format::WizardInMaze, offset) => judge::parse_wizard_in_maze(text, offset),
        (Format::CastleOnTheGrid, offset) => judge::parse_castle_on_the_grid(text, offset),
        (Format::ShareCode, _) => share::parse(text),
        (Format::BareGrid, _) => grid::parse(text),
    }
}

/// The format, and where it begins below any titles. `None` for an empty text.
fn recognise(text: &str) -> Option<(Format, usize)> {
    let head: Vec<lines::Line> = lines::non_blank(text).take(title::MAX_TITLES + 4).collect();
    head.first()?;
    for titles in 0..head.len().min(title::MAX_TITLES + 1) {
        let (first, offset) = (&head[titles..], head[titles].offset);
        if ron_file::recognises(&text[offset..]) {
            return Some((Format::Ron, offset));
        } else if moving_ai::recognises(first) {
            return Some((Format::MovingAi, offset));
        } else if judge::is_wizard_in_maze(first) {
            return Some((Format::WizardInMaze, offset));
        } else if judge::is_castle_on_the_grid(first) {
            return Some((Format::CastleOnTheGrid, offset));
        } else if !title::is_title(first[0], first.get(1)) {
            break;
        }
    }
    Some((if share::recognises(text) { Format::ShareCode } else { Format::BareGrid }, 0))
}
