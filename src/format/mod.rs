//! Bytes in, level out, and back. A format is recognised by its content, never by its file name.

mod bundle;
mod cell_text;
mod decode;
mod document;
mod error;
pub(crate) mod grid;
mod index_text;
mod judge;
mod legend;
mod lines;
mod moving_ai;
mod outline;
pub(crate) mod pack;
mod ron_file;
mod ron_text;
pub(crate) mod share;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub(crate) use bundle::{Unshareable, bundle_level, bundle_pack};
pub(crate) use decode::decode;
pub use document::Document;
pub(crate) use document::{Format, Guesswork};
pub use error::ReadError;
pub(crate) use index_text::IndexText;
pub(crate) use legend::{Legend, Meaning};
pub use ron_file::to_ron;
pub(crate) use ron_file::with_name;
pub(crate) use share::Delivery;

use crate::puzzle::Endpoint;
use crate::text::shown;
use decode::{Decoded, decode_with_note};
use grid::Grid;
use lines::Line;

const MAX_FILE_BYTES: u64 = 32 << 20;
/// How many lines of title above a header are passed over. No bare grid can have more lines than this.
const MAX_TITLES: usize = grid::MOST_LINES;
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
    read_with(bytes, source, &Legend::default())
}

pub(crate) fn read_with(bytes: &[u8], source: &str, legend: &Legend) -> Result<Document, ReadError> {
    let parsed = text_of(bytes).and_then(|decoded| parse(&decoded, legend));
    parsed.map(|document| document.named(source)).map_err(|error| error.in_source(source))
}

/// Reads a level in any format, or any number of share codes of any kind. It gives at least one item.
pub(crate) fn read_all(bytes: &[u8], source: &str) -> Vec<Result<Delivery, ReadError>> {
    let deliveries = match text_of(bytes) {
        Ok(decoded) if is_format(&decoded.text, Format::ShareCode) => share::parse_all(&decoded.text),
        decoded => vec![
            decoded
                .and_then(|decoded| parse(&decoded, &Legend::default()))
                .map(|document| Delivery::Level(Box::new(document))),
        ],
    };
    let named = |delivery| match delivery {
        Ok(Delivery::Level(document)) => Ok(Delivery::Level(Box::new(document.named(source)))),
        other => other.map_err(|error: ReadError| error.in_source(source)),
    };
    deliveries.into_iter().map(named).collect()
}

/// The cells of a bare grid that has a guess or an unknown symbol in it, so that the user can be asked.
pub(crate) fn doubtful_grid(bytes: &[u8]) -> Option<Grid> {
    let Decoded { text, note } =
        text_of(bytes).ok().filter(|decoded| is_format(&decoded.text, Format::BareGrid))?;
    let mut grid = Grid::read(&text).ok().filter(|grid| grid.fault.is_none())?;
    let is_doubtful = match grid.document(&Legend::default()) {
        Ok(document) => document.guesswork.is_some(),
        Err(_) => grid::has_grid(&text),
    };
    grid.notes.extend(note);
    is_doubtful.then_some(grid)
}

/// A pipe is left unread, as it can be read only once.
pub(crate) fn doubtful_grid_in(path: &Path) -> Option<Grid> {
    path.is_file().then(|| doubtful_grid(&file_bytes(path).ok()?)).flatten()
}

/// Whether these are share codes of anything but one level.
pub(crate) fn is_parcel(bytes: &[u8]) -> bool {
    text_of(bytes)
        .is_ok_and(|Decoded { text, .. }| is_format(&text, Format::ShareCode) && !share::is_one_level(&text))
}

/// Whether `bytes` are a text that has no level in it, not even a faulty one.
fn is_text_without_level(bytes: &[u8]) -> bool {
    text_of(bytes).is_ok_and(|Decoded { text, .. }| match recognise(&text) {
        None => true,
        Some((format, _)) => format == Format::BareGrid && !grid::has_grid(&text),
    })
}

pub(crate) fn read_all_in_file(path: &Path) -> Vec<Result<Delivery, ReadError>> {
    file_bytes(path).map_or_else(|error| vec![Err(error)], |bytes| read_all(&bytes, &shown(path)))
}

fn text_of(bytes: &[u8]) -> Result<Decoded, ReadError> {
    check_length(bytes.len() as u64)?;
    let Decoded { text, note } = decode_with_note(bytes)?;
    Ok(Decoded { text: lines::without_fences(text), note })
}

/// Reads the level in the file at `path`.
pub fn read_file(path: &Path) -> Result<Document, ReadError> {
    read_file_with(path, &Legend::default())
}

pub(crate) fn read_file_with(path: &Path, legend: &Legend) -> Result<Document, ReadError> {
    read_with(&file_bytes(path)?, &shown(path), legend)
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

fn parse(Decoded { text, note }: &Decoded, legend: &Legend) -> Result<Document, ReadError> {
    let (format, offset) =
        recognise(text).ok_or_else(|| ReadError::new("there is no level here: the file is empty"))?;
    check_legend(format, legend)?;
    let document = match format {
        Format::Ron => ron_file::parse(text, offset, legend),
        Format::MovingAi => moving_ai::parse(text, offset, legend),
        Format::WizardInMaze => judge::parse_wizard_in_maze(text, offset, legend),
        Format::CastleOnTheGrid => judge::parse_castle_on_the_grid(text, offset, legend),
        Format::ShareCode => share::parse(text),
        Format::BareGrid => Grid::read(text)
            .and_then(|grid| grid.document(legend))
            .map_err(|error| if grid::has_grid(text) { error } else { grid::no_level(text) }),
    };
    // A share code is plain ASCII, and carries its names as UTF-8 whatever is around it.
    let note = note.as_ref().filter(|_| format != Format::ShareCode);
    let mut document = document.map_err(|error| error.with_note(note))?;
    document.notes.splice(..0, lines::passed_over(text, lines::non_blank(&text[..offset])));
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
fn check_legend(format: Format, legend: &Legend) -> Result<(), ReadError> {
    let names_an_end = legend.names().any(|(_, meaning)| matches!(meaning, Meaning::End(_)));
    match format {
        Format::BareGrid => Ok(()),
        _ if names_an_end => Err(ReadError::new(
            "--start and --goal name symbols of a bare grid, which this is not; use --from and --to",
        )),
        Format::ShareCode if legend.names().next().is_some() => {
            Err(ReadError::new("a share code has no symbols for --wall or --floor to name"))
        }
        _ => Ok(()),
    }
}

fn is_format(text: &str, format: Format) -> bool {
    recognise(text).is_some_and(|(found, _)| found == format)
}

/// The format, and where it begins below any titles. `None` for an empty text.
fn recognise(text: &str) -> Option<(Format, usize)> {
    let lines: Vec<Line> = lines::non_blank(text).take(MAX_TITLES + HEADER_LINES).collect();
    lines.first()?;
    for (index, line) in lines.iter().enumerate().take(MAX_TITLES + 1) {
        let head = &lines[index..lines.len().min(index + HEADER_LINES)];
        // The whole text is searched only from the first line. Doing so from every line would take quadratic time.
        let end = if index == 0 { text.len() } else { head[head.len() - 1].end() };
        if ron_file::recognises(&text[line.offset..end]) {
            return Some((Format::Ron, line.offset));
        } else if moving_ai::recognises(head) {
            return Some((Format::MovingAi, line.offset));
        } else if grid::begins_with_digit_walls(head) {
            break;
        } else if judge::is_wizard_in_maze(head) {
            return Some((Format::WizardInMaze, line.offset));
        } else if judge::is_castle_on_the_grid(head, text) {
            return Some((Format::CastleOnTheGrid, line.offset));
        } else if may_be_row(line) && !(index > 0 && is_only_dashes(line)) {
            break;
        }
    }
    Some((if share::recognises(text) { Format::ShareCode } else { Format::BareGrid }, 0))
}

/// Whether `line` could be the first row of a bare grid, so that no header can follow it.
fn may_be_row(line: &Line) -> bool {
    line.marks().all(|(_, c)| legend::is_own_symbol(c)) && !grid::is_comment(line.text)
}

fn is_only_dashes(line: &Line) -> bool {
    line.text.trim_matches('-').is_empty()
}
