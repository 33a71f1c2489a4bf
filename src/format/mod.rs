//! Bytes in, level out, and back. A format is recognised by its content, never by its file name.

mod decode;
mod document;
mod error;
pub(crate) mod grid;
mod judge;
mod lines;
mod moving_ai;
mod outline;
pub(crate) mod pack;
mod reorder;
mod ron_file;
pub(crate) mod share;
#[cfg(test)]
mod tests;
mod title;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use decode::decode;
pub use document::Document;
pub(crate) use document::Format;
pub use error::ReadError;
pub(crate) use reorder::swap_in_index;
pub use ron_file::to_ron;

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
    let parsed =
        check_length(bytes.len() as u64).and_then(|()| parse(&lines::without_fences(decode(bytes)?)));
    parsed.map(|document| document.named(source)).map_err(|error| error.in_source(source))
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
    let head: Vec<lines::Line> = lines::non_blank(text).take(title::MAX_TITLES + 4).collect();
    if head.is_empty() {
        return Err(ReadError::new("there is no level here: the file is empty"));
    }
    for titles in 0..head.len().min(title::MAX_TITLES + 1) {
        let (first, offset) = (&head[titles..], head[titles].offset);
        if ron_file::recognises(&text[offset..]) {
            return ron_file::parse(text, offset);
        } else if moving_ai::recognises(first) {
            return moving_ai::parse(text, offset);
        } else if judge::is_wizard_in_maze(first) {
            return judge::parse_wizard_in_maze(text, offset);
        } else if judge::is_castle_on_the_grid(first) {
            return judge::parse_castle_on_the_grid(text, offset);
        } else if !title::is_title(first[0], first.get(1)) {
            break;
        }
    }
    if share::recognises(text) { share::parse(text) } else { grid::parse(text) }
}
