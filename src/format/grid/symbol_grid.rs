//! The first step of reading a bare grid (rows of symbols without a header): cutting the text into a
//! rectangle of symbols.

use serde::{Deserialize, Serialize};

use super::layout::GridLayout;
use super::markdown::table_with_commas;
use super::rows::{find_rows, notes_on_text_around_rows};
use crate::format::ReadError;
use crate::format::legend::normalise_symbol;
use crate::format::lines::Span;
use crate::puzzle::limits::{MAX_COMPANIONS, MAX_SIDE};
use crate::text::count_with_noun;

/// [`MAX_SIDE`] as a `usize`.
const MAX_SIDE_CELLS: usize = MAX_SIDE as usize;

/// The byte offset of a mistake in a row, and its cause.
type RowError = (usize, String);

/// A bare grid that has been cut into cells, whose symbols have no meanings yet.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct SymbolGrid {
    /// The text that offsets refer to. It is the input after a few characters have been replaced.
    pub(super) text: String,
    pub(super) cols: usize,
    /// The different symbols, in the order in which they first occur.
    pub symbols: Vec<GridSymbol>,
    /// For each cell in reading order, the index of its symbol in `symbols`.
    pub(super) cells: Vec<u8>,
    /// Notes for the user on what was guessed or skipped in finding the cells.
    pub notes: Vec<String>,
    /// The mistake, such as a short row, at which reading stopped. The cells before it are kept, so that an
    /// earlier unknown symbol can be reported first.
    pub error: Option<ReadError>,
}

/// One of the different symbols in a grid.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct GridSymbol {
    /// The symbol as it is written. It is empty for a space or an empty cell.
    pub text: String,
    /// The number of cells that have this symbol.
    pub count: usize,
    /// The cell index and byte offset of the first cells that have this symbol. Enough are kept for an error
    /// to point at the first start or companion that is over the limit.
    pub(super) first_cells: Vec<(usize, usize)>,
}

/// Returns the error for a text that has nothing in it that could be a level.
pub(crate) fn no_level_error(text: &str) -> ReadError {
    let cause = "no level found: this is not a share code, RON, a judge's input, a Moving AI map, a line \
                 drawing or a grid";
    ReadError::at(text, 0, cause)
}

impl SymbolGrid {
    /// Cuts `text` into cells. A mistake inside a row does not make this fail, but is kept in `error`.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        // Word processors turn three dots into one character.
        let text = text.replace('…', "...").replace(['\u{200B}', '\u{FEFF}'], "");
        let table = table_with_commas(&text);
        let rows = find_rows(table.as_deref().unwrap_or(&text))?;
        let layout = GridLayout::detect(rows).ok_or_else(|| no_level_error(&text))?;
        // The notes must quote the text itself, and not the copy in which a table has commas.
        let original = |row: &Span| Span { text: &text[row.offset..row.end()], offset: row.offset };
        let rows: Vec<Span> = layout.rows.iter().map(original).collect();
        let mut notes = notes_on_text_around_rows(&text, &rows);
        notes.extend(layout.note.map(str::to_owned));
        let mut grid = Self { cols: layout.columns.len(), notes, ..Self::default() };
        let result = layout.rows.iter().try_for_each(|&row| grid.push_row(row, &layout));
        let error = result.err().map(|(offset, cause)| ReadError::at(&text, offset, cause));
        Ok(Self { text, error, ..grid })
    }

    /// Adds the cells of `row`. Fails if it has the wrong length, or if the grid exceeds a limit.
    fn push_row(&mut self, row: Span, layout: &GridLayout) -> Result<(), RowError> {
        let (cells, columns) = (layout.cells(row), layout.columns.clone());
        let too_large = || format!("the board goes past the limit of {MAX_SIDE} × {MAX_SIDE} here");
        // A row of the greatest length may have one more cell, because a separator can end it.
        if cells.len() > MAX_SIDE_CELLS + 1 || cells.len() > MAX_SIDE_CELLS && columns.end > MAX_SIDE_CELLS {
            return Err((cells[MAX_SIDE_CELLS].offset, too_large()));
        } else if self.cells.len() >= MAX_SIDE_CELLS * self.cols {
            return Err((row.offset, too_large()));
        }
        for &cell in cells.iter().take(columns.end).skip(columns.start) {
            self.push_cell(cell)?;
        }
        let mistake = match cells.get(columns.end..) {
            Some(rest) => rest.iter().find(|extra| !extra.text.is_empty()).map(|extra| extra.offset),
            None => Some(row.end()),
        };
        let Some(offset) = mistake else { return Ok(()) };
        let (length, usual) = (count_with_noun(cells.len().saturating_sub(columns.start), "cell"), self.cols);
        Err((offset, format!("this row has {length}, but others have {usual}; make the rows equally long")))
    }

    fn push_cell(&mut self, cell: Span) -> Result<(), RowError> {
        let text = normalise_symbol(cell.text);
        let index = self.symbols.iter().position(|symbol| symbol.text == text).unwrap_or(self.symbols.len());
        let too_many = |_| (cell.offset, "there are more than 256 different symbols by here".to_owned());
        self.cells.push(u8::try_from(index).map_err(too_many)?);
        if index == self.symbols.len() {
            self.symbols.push(GridSymbol { text: text.into_owned(), count: 0, first_cells: Vec::new() });
        }
        let symbol = &mut self.symbols[index];
        symbol.count += 1;
        if symbol.first_cells.len() <= MAX_COMPANIONS {
            symbol.first_cells.push((self.cells.len() - 1, cell.offset));
        }
        Ok(())
    }
}
