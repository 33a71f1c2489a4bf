//! Decides which rows and columns belong to the board. A blank cell can be floor, or only a margin.

use std::ops::Range;

use super::cell_split::{CellSplit, has_ground_symbol, most_common};
use crate::format::lines::Span;

/// The rows and columns that make the board, and the way in which a row divides into cells.
pub(super) struct GridLayout<'a> {
    pub rows: Vec<Span<'a>>,
    /// The indices of the cells in each row that belong to the board.
    pub columns: Range<usize>,
    /// A note for the user on what was guessed.
    pub note: Option<&'static str>,
    split: CellSplit,
    /// Whether short rows are filled up with blank cells, because a text editor may have trimmed spaces from
    /// their ends. Otherwise a short row is a mistake.
    has_trimmed_rows: bool,
}

/// Where the blank cells of one row are.
struct RowExtent {
    /// The number of cells.
    length: usize,
    /// The indices from the first to the last cell that is not blank.
    filled: Range<usize>,
    /// Whether there is a blank cell inside `filled`.
    has_gap: bool,
}

impl RowExtent {
    /// Finds the blank cells among the `cells` of one row.
    fn measure(cells: &[Span]) -> Self {
        let is_filled = |cell: &Span| !cell.text.is_empty();
        let end = cells.iter().rposition(is_filled).map_or(0, |last| last + 1);
        let filled = cells.iter().position(is_filled).unwrap_or(0)..end;
        Self { length: cells.len(), has_gap: !cells[filled.clone()].iter().all(is_filled), filled }
    }
}

impl<'a> GridLayout<'a> {
    /// Guesses the layout of `rows`. Returns `None` if all their cells are blank.
    ///
    /// Blank cells are floor if some lie between other cells, or if the grid has no other symbol for floor.
    /// Otherwise the blank rows and columns around the board are a margin, which is left out.
    pub fn detect(mut rows: Vec<Span<'a>>) -> Option<Self> {
        let filled: Vec<Span> = rows.iter().copied().filter(|row| !row.is_blank()).collect();
        let inside = filled.first()?.offset..filled.last()?.offset;
        let split = CellSplit::detect(&filled);
        let extents: Vec<_> = filled.iter().map(|&row| RowExtent::measure(&split.cells(row))).collect();
        let has_gap = extents.iter().any(|row| row.has_gap);
        let is_floor_blank = has_gap || !has_ground_symbol(&filled);
        let has_trimmed_rows =
            !split.has_separators() && extents.iter().any(|row| row.has_gap || row.filled.start > 0);

        let shortest = extents.iter().map(|row| row.length).min()?;
        let first = extents.iter().map(|row| row.filled.start).min()?;
        let last = extents.iter().map(|row| row.filled.end).max()?;
        // If the rows are not all wide enough, the most common width counts, and other rows are errors.
        let columns = match (is_floor_blank, has_trimmed_rows || last <= shortest) {
            (true, true) => 0..last.max(shortest),
            (false, true) => first..last,
            (true, false) => 0..most_common(extents.iter().rev().map(|row| row.length)),
            (false, false) => first..most_common(extents.iter().rev().map(|row| row.filled.end)),
        };
        let is_row_of_floor = |row: &Span| {
            split.cells(*row).len() >= columns.end
                && (is_floor_blank || split.has_separators() && inside.contains(&row.offset))
                && (split.has_separators() || row.text.len() == columns.end)
        };
        let has_empty_row =
            rows.iter().any(|row| row.is_blank() && !is_row_of_floor(row) && !row.text.trim().is_empty());
        rows.retain(|row| !row.is_blank() || is_row_of_floor(row));
        let has_margin = has_empty_row || columns.len() < shortest;
        let note = match split {
            CellSplit::SpacedCharacters => {
                Some("Every second character is a space, which is taken for a gap between cells.")
            }
            CellSplit::Separator(_) if has_margin => Some("Empty cells round the grid are passed over."),
            CellSplit::Separator(_) if rows.len() == 1 => Some("All the cells are taken for one row."),
            _ => None,
        };
        (!columns.is_empty()).then_some(Self { rows, columns, note, split, has_trimmed_rows })
    }

    /// Returns all the cells of `row`, including those in the margin.
    pub fn cells(&self, row: Span<'a>) -> Vec<Span<'a>> {
        let mut cells = self.split.cells(row);
        if self.has_trimmed_rows && cells.len() < self.columns.end {
            cells.resize(self.columns.end, Span { text: "", offset: row.end() });
        }
        cells
    }
}
