//! A rectangle of cells.

use crate::puzzle::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub top_left: Cell,
    pub bottom_right: Cell,
}

impl Region {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            top_left: Cell::new(a.row.min(b.row), a.col.min(b.col)),
            bottom_right: Cell::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// A rectangle of `size` from `top_left`.
    pub fn at(top_left: Cell, size: Size) -> Self {
        Self {
            top_left,
            bottom_right: Cell::new(top_left.row + size.rows() - 1, top_left.col + size.cols() - 1),
        }
    }

    pub fn whole(size: Size) -> Self {
        Self::at(Cell::default(), size)
    }

    pub fn size(self) -> Size {
        let extent = self.to_local(self.bottom_right);
        Size::clamped(extent.row + 1, extent.col + 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.size().contains(self.to_local(cell))
    }

    /// `cell`, counted from the region's corner.
    pub fn to_local(self, cell: Cell) -> Cell {
        Cell::new(cell.row.wrapping_sub(self.top_left.row), cell.col.wrapping_sub(self.top_left.col))
    }

    /// The inverse of [`Self::to_local`].
    pub fn to_board(self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.top_left.row, cell.col + self.top_left.col)
    }

    /// The cells along its four sides.
    pub fn border(self) -> impl Iterator<Item = Cell> {
        let Self { top_left: first, bottom_right: last } = self;
        let corners = [Cell::new(first.row, last.col), Cell::new(last.row, first.col)];
        corners
            .into_iter()
            .flat_map(move |corner| [first, last].map(|end| Self::between(corner, end)))
            .flat_map(Self::cells)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size().cells().map(move |cell| self.to_board(cell))
    }
}
