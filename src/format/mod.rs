//! Reads levels from bytes in every supported format, and writes them as level files, share codes, grids or
//! drawings. It never touches the disk.
//!
//! Reading has three steps: `decode` turns the bytes into text, `detect` recognises the format by its content
//! and never by a file name, and the module of that format makes a [`Document`]. The formats are the game's
//! own `level_file`, the `share` codes (long words for sending in a chat), a bare `grid` (rows of symbols
//! without a header), a line `drawing` (a maze with walls between its cells), the inputs of two programming
//! contest problems (`judge`), and the maps of a pathfinding benchmark (`moving_ai`).

mod decode;
mod detect;
mod document;
mod drawing;
mod error;
mod fence_symbols;
pub(crate) mod grid;
mod header_reader;
mod index_text;
mod judge;
mod legend;
mod level_file;
mod lines;
mod moving_ai;
pub(crate) mod pack;
mod ron_cell;
mod ron_edit;
mod ron_outline;
pub(crate) mod share;
#[cfg(test)]
mod tests;
mod version;

use std::io::Read;

pub(crate) use decode::decode;
pub use document::Document;
pub(crate) use document::{FileFormat, GuessKind};
pub(crate) use drawing::to_drawing;
pub use error::ReadError;
pub(crate) use index_text::PackIndexText;
pub(crate) use legend::{Legend, SymbolMeaning};
pub(crate) use level_file::replace_level_name;
pub use level_file::to_ron;
pub(crate) use share::SharedItem;

use crate::puzzle::Endpoint;
use decode::{DecodedText, decode_with_note};
use detect::{detect_format, is_format};
use drawing::Drawing;
use grid::SymbolGrid;

/// The size of the largest input that is read, 32 MiB.
const MAX_FILE_BYTES: u64 = 32 << 20;

/// Reads a level in any format. `source` is the name of the file. Errors begin with it, and a level without
/// a name is named after it.
///
/// ```
/// let error = castle_grid::read(b"S..\n.?G", "typo.txt").unwrap_err();
/// assert!(error.to_string().starts_with("typo.txt:2:2: "));
/// ```
pub fn read(bytes: &[u8], source: &str) -> Result<Document, ReadError> {
    read_with_legend(bytes, source, &Legend::default())
}

/// Reads a level as [`read`] does, following the user's instructions in `legend`.
pub(crate) fn read_with_legend(bytes: &[u8], source: &str, legend: &Legend) -> Result<Document, ReadError> {
    let parsed = decode_input(bytes).and_then(|decoded| parse(&decoded, legend));
    parsed.map(|document| document.with_source(source)).map_err(|error| error.with_source(source))
}

/// Reads a level in any format, or any number of share codes of any kind. Returns at least one result.
///
/// A level that has no start or goal is given one.
pub(crate) fn read_all(bytes: &[u8], source: &str) -> Vec<Result<SharedItem, ReadError>> {
    let items = match decode_input(bytes) {
        Ok(decoded) if is_format(&decoded.text, FileFormat::ShareCode) => share::parse_all(&decoded.text),
        Ok(decoded) => vec![parse(&decoded, &Legend::default()).map(Box::new).map(SharedItem::Level)],
        Err(error) => vec![Err(error)],
    };
    items.into_iter().map(|item| complete_item(item, source)).collect()
}

/// Names the `source` of a level or an error, and gives a level the start and the goal that it lacks.
fn complete_item(item: Result<SharedItem, ReadError>, source: &str) -> Result<SharedItem, ReadError> {
    match item {
        Ok(SharedItem::Level(document)) => {
            Ok(SharedItem::Level(Box::new(document.with_source(source).with_endpoints())))
        }
        other => other.map_err(|error| error.with_source(source)),
    }
}

/// Returns the cells of `bytes` if they are a bare grid that needs a guess or has an unknown symbol, so that
/// the user can be asked about it.
pub(crate) fn ambiguous_grid(bytes: &[u8]) -> Option<SymbolGrid> {
    let DecodedText { text, note } =
        decode_input(bytes).ok().filter(|decoded| is_format(&decoded.text, FileFormat::BareGrid))?;
    let mut grid = SymbolGrid::parse(&text).ok().filter(|grid| grid.error.is_none())?;
    let is_ambiguous = match grid.to_document(&Legend::default()) {
        Ok(document) => document.guess_kind.is_some(),
        Err(_) => grid::has_grid(&text),
    };
    grid.notes.extend(note);
    is_ambiguous.then_some(grid)
}

/// Returns whether `bytes` are share codes other than the code of a single level: a pack, a reply (a player's
/// routes for a pack), or several codes.
pub(crate) fn is_pack_reply_or_several_codes(bytes: &[u8]) -> bool {
    decode_input(bytes).is_ok_and(|DecodedText { text, .. }| {
        is_format(&text, FileFormat::ShareCode) && !share::is_one_level(&text)
    })
}

/// Returns whether `bytes` are a text that has no level in it, not even one with mistakes.
pub(crate) fn is_text_without_level(bytes: &[u8]) -> bool {
    decode_input(bytes).is_ok_and(|DecodedText { text, .. }| match detect_format(&text) {
        None => true,
        Some((format, _)) => format == FileFormat::BareGrid && !grid::has_grid(&text),
    })
}

/// Returns a note for the user if the encoding of `bytes` had to be guessed, or invalid bytes were replaced.
pub(crate) fn encoding_note(bytes: &[u8]) -> Option<String> {
    decode_with_note(bytes).ok()?.note
}

/// Checks the size of `bytes` and turns them into text, without the lines of backticks that Markdown puts
/// around code.
fn decode_input(bytes: &[u8]) -> Result<DecodedText, ReadError> {
    check_length(bytes.len() as u64)?;
    let DecodedText { text, note } = decode_with_note(bytes)?;
    Ok(DecodedText { text: lines::blank_code_fences(text), note })
}

/// Reads all of `stream`. It stops at the size limit, because a pipe or a device has no known length.
pub(crate) fn read_stream_bytes(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    check_length(bytes.len() as u64).map(|()| bytes)
}

/// Returns an error if an input of `length` bytes is too large to be read.
pub(crate) fn check_length(length: u64) -> Result<(), ReadError> {
    match length {
        0..=MAX_FILE_BYTES => Ok(()),
        _ => Err(ReadError::new("the file is larger than the limit of 32 MiB")),
    }
}

/// Detects the format of the text, reads it, and applies the piece, start and goal of `legend`.
fn parse(DecodedText { text, note }: &DecodedText, legend: &Legend) -> Result<Document, ReadError> {
    let (format, offset) =
        detect_format(text).ok_or_else(|| ReadError::new("there is no level here: the file is empty"))?;
    // Symbols that the format cannot use are an error, so that they are never silently ignored.
    let names_endpoint = legend.names(SymbolMeaning::START) || legend.names(SymbolMeaning::GOAL);
    if !matches!(format, FileFormat::BareGrid | FileFormat::LineDrawing) && names_endpoint {
        let cause =
            "--start and --goal name symbols of a bare grid or a line drawing; here, use --from and --to";
        return Err(ReadError::new(cause));
    } else if format == FileFormat::ShareCode && !legend.entries.is_empty() {
        return Err(ReadError::new("a share code has no symbols for --wall or --floor to name"));
    }
    let document = match format {
        FileFormat::Ron => level_file::parse(text, offset, legend),
        FileFormat::MovingAi => moving_ai::parse(text, offset, legend),
        FileFormat::WizardInMaze => judge::parse_wizard(text, offset, legend),
        FileFormat::CastleOnTheGrid => judge::parse_castle(text, offset, legend),
        FileFormat::ShareCode => share::parse(text),
        FileFormat::LineDrawing => parse_drawing(text, legend),
        FileFormat::BareGrid => parse_grid(text, legend),
    };
    // The encoding cannot affect a share code, which is ASCII and has UTF-8 names inside.
    let note = note.as_ref().filter(|_| format != FileFormat::ShareCode);
    let mut document = document.map_err(|error| error.with_note(note))?;
    document.notes.splice(..0, lines::skipped_text_notes(text, lines::non_blank_lines(&text[..offset])));
    document.notes.extend(note.cloned());
    document.blueprint.piece = legend.piece.unwrap_or(document.blueprint.piece);
    for (endpoint, cell) in [(Endpoint::Start, legend.start), (Endpoint::Goal, legend.goal)] {
        if let Some(cell) = cell {
            document.override_endpoint(endpoint, cell);
        }
    }
    Ok(document)
}

/// Reads a line drawing. If the user has named its line characters, it is read as a bare grid instead.
fn parse_drawing(text: &str, legend: &Legend) -> Result<Document, ReadError> {
    match Drawing::find(text) {
        Some(drawing) if !drawing.legend_names_all_line_characters(legend)? => drawing.to_document(legend),
        _ => parse_grid(text, legend),
    }
}

fn parse_grid(text: &str, legend: &Legend) -> Result<Document, ReadError> {
    SymbolGrid::parse(text)
        .and_then(|grid| grid.to_document(legend))
        .map_err(|error| if grid::has_grid(text) { error } else { grid::no_level_error(text) })
}
