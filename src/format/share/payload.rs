//! Writes and reads the fields of a payload, which is the uncompressed content of a share code, and enforces
//! the limits on its size. Numbers are little-endian.

use super::envelope::damage_error;
use crate::format::{MAX_FILE_BYTES, ReadError};
use crate::puzzle::limits::{MAX_ROUTE_CELLS, count_route_cells};
use crate::puzzle::{Cell, LimitError};

/// How many levels the codes in one text may hold together.
const MAX_LEVELS: usize = 1000;
/// How many codes are read from one text.
const MAX_CODES: usize = 1000;
/// The byte that ends a text field. It never occurs in UTF-8.
const END_OF_TEXT: u8 = 0xFF;

/// Counts how much of each limit the codes in one text have used together. Each `count_` method fails once
/// any limit is exceeded.
///
/// A reply (how a player did on a pack) adds only to `codes` and `bytes`. Its levels and routes have a
/// budget of their own.
#[derive(Default)]
pub(super) struct SizeBudget {
    codes: usize,
    levels: usize,
    /// The size of the payloads after decompression.
    bytes: usize,
    /// The total length of the routes, in cells.
    route_cells: u64,
}

impl SizeBudget {
    /// Returns how many more bytes may be decompressed.
    pub fn bytes_left(&self) -> usize {
        (MAX_FILE_BYTES as usize).saturating_sub(self.bytes)
    }

    pub fn count_code(&mut self) -> Result<(), ReadError> {
        self.codes += 1;
        self.check()
    }

    pub fn count_bytes(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.bytes = self.bytes.saturating_add(bytes);
        self.check()
    }

    /// Counts one level and the cells that its `route` crosses.
    pub fn count_level(&mut self, route: &[Cell]) -> Result<(), ReadError> {
        self.levels += 1;
        self.route_cells += count_route_cells(route);
        self.check()
    }

    /// Fails if any limit is exceeded.
    pub fn check(&self) -> Result<(), ReadError> {
        if self.bytes > MAX_FILE_BYTES as usize {
            Err(ReadError::new("unpacked, it is past the limit of 32 MiB"))
        } else if self.codes > MAX_CODES {
            Err(ReadError::new(format_args!("it is past the limit of {MAX_CODES} codes at once")))
        } else if self.levels > MAX_LEVELS {
            Err(ReadError::new(format_args!("it is past the limit of {MAX_LEVELS} levels at once")))
        } else if self.route_cells > MAX_ROUTE_CELLS {
            Err(ReadError::new(LimitError::Route))
        } else {
            Ok(())
        }
    }
}

/// Builds a payload. It holds the bytes that have been written.
#[derive(Default)]
pub(super) struct PayloadWriter(pub Vec<u8>);

impl PayloadWriter {
    /// Writes `text` as UTF-8, followed by [`END_OF_TEXT`].
    pub fn write_text(&mut self, text: &str) {
        self.0.extend(text.bytes().chain([END_OF_TEXT]));
    }

    /// Writes the row and column of each cell in 16 bits each, without the number of cells.
    pub fn write_cells(&mut self, cells: &[Cell]) {
        self.0.extend(cells.iter().flat_map(|cell| [cell.row, cell.col]).flat_map(u16::to_le_bytes));
    }

    /// Writes a section: a length in 32 bits, and then the bytes that `write` produces.
    pub fn write_section(&mut self, write: impl FnOnce(&mut Self)) {
        let mut section = Self::default();
        write(&mut section);
        self.0.extend((section.0.len() as u32).to_le_bytes());
        self.0.extend(section.0);
    }
}

/// Reads a payload from start to end. It holds the bytes that are still unread.
pub(super) struct PayloadReader<'a>(pub &'a [u8]);

/// Returns the error for a payload that ends too early or has a value that is not allowed.
pub(super) fn malformed_error() -> ReadError {
    damage_error("it is not laid out as a code of its kind")
}

impl<'a> PayloadReader<'a> {
    pub fn read_bytes(&mut self, length: usize) -> Result<&'a [u8], ReadError> {
        self.0.split_off(..length).ok_or_else(malformed_error)
    }

    pub fn read_array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        self.read_bytes(N)?.try_into().map_err(|_| malformed_error())
    }

    /// Skips the next byte if it is `tag`, which marks an optional field. Returns whether it was.
    pub fn skip_tag(&mut self, tag: u8) -> bool {
        let Some(rest) = self.0.strip_prefix(&[tag]) else { return false };
        self.0 = rest;
        true
    }

    pub fn read_text(&mut self) -> Result<String, ReadError> {
        let length = self.0.iter().take_while(|&&byte| byte != END_OF_TEXT).count();
        let with_end = self.read_bytes(length + 1)?;
        String::from_utf8(with_end[..length].to_vec()).map_err(|_| malformed_error())
    }

    pub fn read_cell(&mut self) -> Result<Cell, ReadError> {
        Ok(Cell::new(u16::from_le_bytes(self.read_array()?), u16::from_le_bytes(self.read_array()?)))
    }

    /// Reads cells up to the end. An incomplete last cell is an error.
    pub fn read_remaining_cells(mut self) -> Result<Vec<Cell>, ReadError> {
        (0..self.0.len().div_ceil(4)).map(|_| self.read_cell()).collect()
    }

    /// Reads the bytes of the next section, or returns `None` at the end of the payload.
    pub fn read_section(&mut self) -> Result<Option<&'a [u8]>, ReadError> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let length = u32::from_le_bytes(self.read_array()?);
        self.read_bytes(length as usize).map(Some)
    }
}
