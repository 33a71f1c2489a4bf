//! The fields that payloads are made of, and the limits on them.

use super::envelope::damaged_code_error;
use crate::format::{MAX_FILE_BYTES, ReadError};
use crate::puzzle::limits::{MAX_ROUTE_CELLS, count_route_cells};
use crate::puzzle::{Cell, LimitError};

const MAX_LEVELS: usize = 1000;
const MAX_CODES: usize = 1000;
/// No UTF-8 text holds this byte.
const END_OF_TEXT: u8 = 0xFF;

/// What the codes of one text have used of the limits, which they share.
///
/// Replies share only the limits on codes and bytes.
#[derive(Default)]
pub(super) struct SizeBudget {
    codes: usize,
    levels: usize,
    bytes: usize,
    route_cells: u64,
}

impl SizeBudget {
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

    pub fn count_level(&mut self, route: &[Cell]) -> Result<(), ReadError> {
        self.levels += 1;
        self.route_cells += count_route_cells(route);
        self.check()
    }

    pub fn is_exceeded(&self) -> bool {
        self.check().is_err()
    }

    fn check(&self) -> Result<(), ReadError> {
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

#[derive(Default)]
pub(super) struct PayloadWriter(pub Vec<u8>);

impl PayloadWriter {
    pub fn write_text(&mut self, text: &str) {
        self.0.extend(text.bytes().chain([END_OF_TEXT]));
    }

    pub fn write_cells(&mut self, cells: &[Cell]) {
        self.0.extend(cells.iter().flat_map(|cell| [cell.row, cell.col]).flat_map(u16::to_le_bytes));
    }

    /// Writes the length of what `write` writes, and then that.
    pub fn write_section(&mut self, write: impl FnOnce(&mut Self)) {
        let mut section = Self::default();
        write(&mut section);
        self.0.extend((section.0.len() as u32).to_le_bytes());
        self.0.extend(section.0);
    }
}

/// Holds what is still unread.
pub(super) struct PayloadReader<'a>(pub &'a [u8]);

pub(super) fn malformed_payload_error() -> ReadError {
    damaged_code_error("it is not laid out as a code of its kind")
}

impl<'a> PayloadReader<'a> {
    pub fn read_bytes(&mut self, length: usize) -> Result<&'a [u8], ReadError> {
        self.0.split_off(..length).ok_or_else(malformed_payload_error)
    }

    pub fn read_array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        self.read_bytes(N)?.try_into().map_err(|_| malformed_payload_error())
    }

    pub fn read_text(&mut self) -> Result<String, ReadError> {
        let length =
            self.0.iter().position(|&byte| byte == END_OF_TEXT).ok_or_else(malformed_payload_error)?;
        String::from_utf8(self.read_bytes(length + 1)?[..length].to_vec())
            .map_err(|_| malformed_payload_error())
    }

    pub fn read_cell(&mut self) -> Result<Cell, ReadError> {
        Ok(Cell::new(u16::from_le_bytes(self.read_array()?), u16::from_le_bytes(self.read_array()?)))
    }

    pub fn read_remaining_cells(mut self) -> Result<Vec<Cell>, ReadError> {
        (0..self.0.len().div_ceil(4)).map(|_| self.read_cell()).collect()
    }

    /// `None` at the end.
    pub fn read_section(&mut self) -> Result<Option<&'a [u8]>, ReadError> {
        if self.0.is_empty() {
            return Ok(None);
        }
        let length = u32::from_le_bytes(self.read_array()?);
        self.read_bytes(length as usize).map(Some)
    }
}
