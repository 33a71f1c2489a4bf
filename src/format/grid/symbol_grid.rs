//! The first step: a rectangle of symbols, whatever they mean.

use super::layout::GridLayout;
use super::markdown::table_with_commas;
use super::rows::{find_rows, notes_on_text_around_rows};
use crate::format::ReadError;
use crate::format::legend::normalise_symbol;
use crate::format::lines::TextSpan;
use crate::puzzle::limits::{MAX_COMPANIONS, MAX_SIDE};
use crate::text::count_with_noun;

const MAX_SIDE_CELLS: usize = MAX_SIDE as usize;

/// An offset, and what is wrong there.
type RowError = (usize, String);

#[derive(Debug, Default)]
pub(crate) struct SymbolGrid {
    pub(super) text: String,
    pub(super) cols: usize,
    /// In the order in which they first occur.
    pub symbols: Vec<GridSymbol>,
    /// For each cell, its place among the symbols.
    pub(super) cells: Vec<u8>,
    /// What was guessed in finding the cells.
    pub notes: Vec<String>,
    /// Where the cells stop making a board. A symbol before that may be wrong too, and is then told first.
    pub error: Option<ReadError>,
}

#[derive(Debug)]
pub(crate) struct GridSymbol {
    /// Empty for a space or an empty cell.
    pub text: String,
    pub count: usize,
    /// The index and the offset of its first few cells.
    pub(super) first_cells: Vec<(usize, usize)>,
}

/// The error for a text that has nothing in it that could be a level.
pub(crate) fn no_level_error(text: &str) -> ReadError {
    let cause = "no level found: this is not a share code, RON, a judge's input, a Moving AI map or a grid";
    ReadError::at(text, 0, cause)
}

impl SymbolGrid {
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        // Word processors turn three dots into one character.
        let text = text.replace('…', "...").replace(['\u{200B}', '\u{FEFF}'], "");
        let table = table_with_commas(&text);
        let rows = find_rows(table.as_deref().unwrap_or(&text))?;
        let layout = GridLayout::detect(rows).ok_or_else(|| no_level_error(&text))?;
        let original = |row: &TextSpan| TextSpan { text: &text[row.offset..row.end()], offset: row.offset };
        let mut notes =
            notes_on_text_around_rows(&text, &layout.rows.iter().map(original).collect::<Vec<_>>());
        notes.extend(layout.note.map(str::to_owned));
        let mut grid = Self { cols: layout.columns.len(), notes, ..Self::default() };
        let filling = layout.rows.iter().try_for_each(|&row| grid.push_row(row, &layout));
        let fault = filling.err().map(|(offset, cause)| ReadError::at(&text, offset, cause));
        Ok(Self { text, error: fault, ..grid })
    }

    fn push_row(&mut self, row: TextSpan, layout: &GridLayout) -> Result<(), RowError> {
        let (cells, columns) = (layout.cells(row), layout.columns.clone());
        let too_large =
            || format!("the board goes past the limit of {MAX_SIDE_CELLS} × {MAX_SIDE_CELLS} here");
        if cells.len() > MAX_SIDE_CELLS + 1 || cells.len() > MAX_SIDE_CELLS && columns.end > MAX_SIDE_CELLS {
            return Err((cells[MAX_SIDE_CELLS].offset, too_large()));
        } else if self.cells.len() >= MAX_SIDE_CELLS * self.cols {
            return Err((row.offset, too_large()));
        }
        for &cell in cells.iter().take(columns.end).skip(columns.start) {
            self.push_cell(cell)?;
        }
        let misfit = match cells.get(columns.end..) {
            Some(rest) => rest.iter().find(|extra| !extra.text.is_empty()).map(|extra| extra.offset),
            None => Some(row.end()),
        };
        let Some(offset) = misfit else { return Ok(()) };
        let (own, usual) = (count_with_noun(cells.len().saturating_sub(columns.start), "cell"), self.cols);
        Err((offset, format!("this row has {own}, but others have {usual}; make the rows equally long")))
    }

    fn push_cell(&mut self, cell: TextSpan) -> Result<(), RowError> {
        let text = normalise_symbol(cell.text);
        let place = self.symbols.iter().position(|symbol| symbol.text == text).unwrap_or(self.symbols.len());
        let too_many = |_| (cell.offset, "there are more than 256 different symbols by here".to_owned());
        self.cells.push(u8::try_from(place).map_err(too_many)?);
        if place == self.symbols.len() {
            self.symbols.push(GridSymbol { text: text.into_owned(), count: 0, first_cells: Vec::new() });
        }
        let symbol = &mut self.symbols[place];
        symbol.count += 1;
        if symbol.first_cells.len() <= MAX_COMPANIONS {
            symbol.first_cells.push((self.cells.len() - 1, cell.offset));
        }
        Ok(())
    }
}
