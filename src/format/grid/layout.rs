//! Which rows and columns make the board: whether a blank is floor, or only a margin.

use std::ops::Range;

use super::cell_split::{CellSplit, has_floor_symbol, most_common};
use crate::format::lines::TextSpan;

pub(super) struct GridLayout<'a> {
    pub rows: Vec<TextSpan<'a>>,
    pub columns: Range<usize>,
    pub note: Option<&'static str>,
    split: CellSplit,
    /// Editors trim a row that ends in spaces. Where spaces are not floor, a short row is a mistake.
    has_trimmed_rows: bool,
}

/// The cells of one row, and those from its first to its last that is not blank.
struct RowExtent {
    length: usize,
    filled: Range<usize>,
    has_gap: bool,
}

impl RowExtent {
    fn measure(cells: &[TextSpan]) -> Self {
        let is_filled = |cell: &TextSpan| !cell.text.is_empty();
        let end = cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
        let filled = cells.iter().position(is_filled).unwrap_or(0)..end;
        Self { length: cells.len(), has_gap: !cells[filled.clone()].iter().all(is_filled), filled }
    }
}

impl<'a> GridLayout<'a> {
    /// `None` if there is nothing in the rows.
    pub fn detect(mut rows: Vec<TextSpan<'a>>) -> Option<Self> {
        let filled: Vec<TextSpan> = rows.iter().copied().filter(|row| !row.is_blank()).collect();
        let inside = filled.first()?.offset..filled.last()?.offset;
        let split = CellSplit::detect(&filled);
        let extents: Vec<RowExtent> =
            filled.iter().map(|&row| RowExtent::measure(&split.cells(row))).collect();
        let has_gap = extents.iter().any(|row| row.has_gap);
        let is_floor_blank = has_gap || !has_floor_symbol(&filled);
        let pads = !split.has_separators() && extents.iter().any(|row| row.has_gap || row.filled.start > 0);

        let shortest = extents.iter().map(|row| row.length).min()?;
        let first = extents.iter().map(|row| row.filled.start).min()?;
        let last = extents.iter().map(|row| row.filled.end).max()?;
        let columns = match (is_floor_blank, pads || last <= shortest) {
            (true, true) => 0..last.max(shortest),
            (false, true) => first..last,
            (true, false) => 0..most_common(extents.iter().rev().map(|row| row.length)),
            (false, false) => first..most_common(extents.iter().rev().map(|row| row.filled.end)),
        };
        let is_row_of_floor = |row: &TextSpan| {
            split.cells(*row).len() >= columns.end
                && (is_floor_blank || split.has_separators() && inside.contains(&row.offset))
                && (split.has_separators() || row.text.len() == columns.end)
        };
        let has_empty_row =
            rows.iter().any(|row| row.is_blank() && !is_row_of_floor(row) && !row.text.trim().is_empty());
        rows.retain(|row| !row.is_blank() || is_row_of_floor(row));
        let note = match split {
            CellSplit::SpacedCharacters => {
                Some("Every second character is a space, which is taken for a gap between cells.")
            }
            CellSplit::Separator(_) if has_empty_row || columns.len() < shortest => {
                Some("Empty cells round the grid are passed over.")
            }
            CellSplit::Separator(_) if rows.len() == 1 => Some("All the cells are taken for one row."),
            _ => None,
        };
        (!columns.is_empty()).then_some(Self { rows, columns, note, split, has_trimmed_rows: pads })
    }

    pub fn cells(&self, row: TextSpan<'a>) -> Vec<TextSpan<'a>> {
        let mut cells = self.split.cells(row);
        if self.has_trimmed_rows && cells.len() < self.columns.end {
            cells.resize(self.columns.end, TextSpan { text: "", offset: row.end() });
        }
        cells
    }
}
