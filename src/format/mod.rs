//! Bytes in, level out, and back. A format is recognised by its content, never by its file name.

mod decode;
mod document;
mod error;
pub(crate) mod grid;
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
pub use error::ReadError;
pub(crate) use index_text::PackIndexText;
pub(crate) use legend::{Legend, SymbolMeaning};
pub(crate) use level_file::replace_level_name;
pub use level_file::to_ron;
pub(crate) use share::SharedItem;

use crate::puzzle::Endpoint;
use decode::{DecodedText, decode_with_note};
use grid::SymbolGrid;
use lines::TextSpan;

const MAX_FILE_BYTES: u64 = 32 << 20;
/// How many lines of title above a header are passed over. No bare grid can have more lines than this.
const MAX_TITLE_LINES: usize = grid::MAX_LINES;
/// How many lines it takes to recognise any header.
const HEADER_LINES: usize = 4;

/// Reads a level in any format. `source` is the file's name: errors cite it, and a level that has
/// no name takes it.
///
/// ```
/// let error = castle_grid::read(b"S..\n.?G", "typo.txt").unwrap_err();
/// assert!(error.to_string().starts_with("typo.txt:2:2: "));
/// ```
pub fn read(bytes: &[u8], source: &str) -> Result<Document, ReadError> {
    read_with_legend(bytes, source, &Legend::default())
}

pub(crate) fn read_with_legend(bytes: &[u8], source: &str, legend: &Legend) -> Result<Document, ReadError> {
    let parsed = decode_input(bytes).and_then(|decoded| parse(&decoded, legend));
    parsed.map(|document| document.with_source(source)).map_err(|error| error.with_source(source))
}

/// Reads a level in any format, or any number of share codes of any kind. It gives at least one item.
pub(crate) fn read_all(bytes: &[u8], source: &str) -> Vec<Result<SharedItem, ReadError>> {
    let deliveries = match decode_input(bytes) {
        Ok(decoded) if is_format(&decoded.text, FileFormat::ShareCode) => share::parse_all(&decoded.text),
        decoded => vec![
            decoded
                .and_then(|decoded| parse(&decoded, &Legend::default()))
                .map(|document| SharedItem::Level(Box::new(document))),
        ],
    };
    let named = |delivery| match delivery {
        Ok(SharedItem::Level(document)) => Ok(SharedItem::Level(Box::new(document.with_source(source)))),
        other => other.map_err(|error: ReadError| error.with_source(source)),
    };
    deliveries.into_iter().map(named).collect()
}

/// The cells of a bare grid that has a guess or an unknown symbol in it, so that the user can be asked.
pub(crate) fn ambiguous_grid(bytes: &[u8]) -> Option<SymbolGrid> {
    let DecodedText { text, note } =
        decode_input(bytes).ok().filter(|decoded| is_format(&decoded.text, FileFormat::BareGrid))?;
    let mut grid = SymbolGrid::parse(&text).ok().filter(|grid| grid.error.is_none())?;
    let is_doubtful = match grid.to_document(&Legend::default()) {
        Ok(document) => document.guess_kind.is_some(),
        Err(_) => grid::has_grid(&text),
    };
    grid.notes.extend(note);
    is_doubtful.then_some(grid)
}

/// Whether these are share codes of anything but one level.
pub(crate) fn is_pack_reply_or_several_codes(bytes: &[u8]) -> bool {
    decode_input(bytes).is_ok_and(|DecodedText { text, .. }| {
        is_format(&text, FileFormat::ShareCode) && !share::is_one_level(&text)
    })
}

/// Whether `bytes` are a text that has no level in it, not even a faulty one.
pub(crate) fn is_text_without_level(bytes: &[u8]) -> bool {
    decode_input(bytes).is_ok_and(|DecodedText { text, .. }| match detect_format(&text) {
        None => true,
        Some((format, _)) => format == FileFormat::BareGrid && !grid::has_grid(&text),
    })
}

/// Returns a note for the user if `bytes` are not in UTF-8, and their encoding had to be guessed.
pub(crate) fn encoding_note(bytes: &[u8]) -> Option<String> {
    decode_with_note(bytes).ok()?.note
}

fn decode_input(bytes: &[u8]) -> Result<DecodedText, ReadError> {
    check_length(bytes.len() as u64)?;
    let DecodedText { text, note } = decode_with_note(bytes)?;
    Ok(DecodedText { text: lines::blank_code_fences(text), note })
}

/// Stops at the limit, since a pipe or a device does not say how long it is.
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

fn parse(DecodedText { text, note }: &DecodedText, legend: &Legend) -> Result<Document, ReadError> {
    let (format, offset) =
        detect_format(text).ok_or_else(|| ReadError::new("there is no level here: the file is empty"))?;
    check_legend(format, legend)?;
    let document = match format {
        FileFormat::Ron => level_file::parse(text, offset, legend),
        FileFormat::MovingAi => moving_ai::parse(text, offset, legend),
        FileFormat::WizardInMaze => judge::parse_wizard(text, offset, legend),
        FileFormat::CastleOnTheGrid => judge::parse_castle(text, offset, legend),
        FileFormat::ShareCode => share::parse(text),
        FileFormat::BareGrid => SymbolGrid::parse(text)
            .and_then(|grid| grid.to_document(legend))
            .map_err(|error| if grid::has_grid(text) { error } else { grid::no_level_error(text) }),
    };
    // A share code is plain ASCII, and carries its names as UTF-8 whatever is around it.
    let note = note.as_ref().filter(|_| format != FileFormat::ShareCode);
    let mut document = document.map_err(|error| error.with_note(note))?;
    document.notes.splice(..0, lines::skipped_text_notes(text, lines::non_blank_lines(&text[..offset])));
    document.notes.extend(note.cloned());
    document.blueprint.piece = legend.piece.unwrap_or(document.blueprint.piece);
    for (which, cell) in [(Endpoint::Start, legend.start), (Endpoint::Goal, legend.goal)] {
        if let Some(cell) = cell {
            document.override_endpoint(which, cell);
        }
    }
    Ok(document)
}

/// A symbol that is named is never ignored in silence.
fn check_legend(format: FileFormat, legend: &Legend) -> Result<(), ReadError> {
    let names_an_end = legend.entries().any(|(_, meaning)| matches!(meaning, SymbolMeaning::Endpoint(_)));
    match format {
        FileFormat::BareGrid => Ok(()),
        _ if names_an_end => Err(ReadError::new(
            "--start and --goal name symbols of a bare grid, which this is not; use --from and --to",
        )),
        FileFormat::ShareCode if legend.entries().next().is_some() => {
            Err(ReadError::new("a share code has no symbols for --wall or --floor to name"))
        }
        _ => Ok(()),
    }
}

fn is_format(text: &str, format: FileFormat) -> bool {
    detect_format(text).is_some_and(|(found, _)| found == format)
}

/// The format, and where it begins below any titles. `None` for an empty text.
fn detect_format(text: &str) -> Option<(FileFormat, usize)> {
    let lines: Vec<TextSpan> = lines::non_blank_lines(text).take(MAX_TITLE_LINES + HEADER_LINES).collect();
    lines.first()?;
    for (index, line) in lines.iter().enumerate().take(MAX_TITLE_LINES + 1) {
        let head = &lines[index..lines.len().min(index + HEADER_LINES)];
        // The whole text is searched only from the first line. Doing so from every line would take quadratic time.
        let end = if index == 0 { text.len() } else { head[head.len() - 1].end() };
        if level_file::is_ron(&text[line.offset..end]) {
            return Some((FileFormat::Ron, line.offset));
        } else if moving_ai::is_moving_ai(head) {
            return Some((FileFormat::MovingAi, line.offset));
        } else if grid::begins_with_digit_walls(head) {
            break;
        } else if judge::is_wizard_in_maze(head) {
            return Some((FileFormat::WizardInMaze, line.offset));
        } else if judge::is_castle_on_the_grid(head, text) {
            return Some((FileFormat::CastleOnTheGrid, line.offset));
        } else if could_be_first_row(line) && !(index > 0 && is_only_dashes(line)) {
            break;
        }
    }
    Some((if share::has_share_codes(text) { FileFormat::ShareCode } else { FileFormat::BareGrid }, 0))
}

/// Whether `line` could be the first row of a bare grid, so that no header can follow it.
fn could_be_first_row(line: &TextSpan) -> bool {
    line.symbols().all(|(_, c)| legend::is_standard_symbol(c)) && !grid::is_comment(line.text)
}

fn is_only_dashes(line: &TextSpan) -> bool {
    line.text.trim_matches('-').is_empty()
}
