//! A rectangle of cells.

use crate::puzzle::{Cell, Direction, Fence, Size};

/// A rectangle of cells, which includes both of these corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    pub top_left: Cell,
    pub bottom_right: Cell,
}

impl Region {
    /// Returns the rectangle that has `a` and `b` as opposite corners.
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            top_left: Cell::new(a.row.min(b.row), a.col.min(b.col)),
            bottom_right: Cell::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// Returns the rectangle of `size` whose top left cell is `top_left`.
    pub fn at(top_left: Cell, size: Size) -> Self {
        let bottom_right = Cell::new(top_left.row + size.rows() - 1, top_left.col + size.cols() - 1);
        Self { top_left, bottom_right }
    }

    /// Returns the rectangle that covers a board of `size`.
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

    /// Converts a cell of the board to a cell that is counted from the region's top left corner.
    pub fn to_local(self, cell: Cell) -> Cell {
        Cell::new(cell.row.wrapping_sub(self.top_left.row), cell.col.wrapping_sub(self.top_left.col))
    }

    /// Converts a cell that is counted from the region's corner to a cell of the board.
    pub fn to_board(self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.top_left.row, cell.col + self.top_left.col)
    }

    /// Converts a line that is counted from the region's corner to a line of the board.
    pub fn line_to_board(self, line: Fence) -> Fence {
        line.offset((self.top_left.row as i16, self.top_left.col as i16))
    }

    /// Returns the cells along the four sides. Some, such as the corners, come more than once.
    pub fn border(self) -> impl Iterator<Item = Cell> {
        let Self { top_left: first, bottom_right: last } = self;
        let corners = [Cell::new(first.row, last.col), Cell::new(last.row, first.col)];
        let sides = corners.map(|corner| [Self::between(corner, first), Self::between(corner, last)]);
        sides.into_iter().flatten().flat_map(Self::cells)
    }

    /// Returns each side of a cell that is on the outline of the rectangle, with that cell.
    pub fn outer_sides(self) -> impl Iterator<Item = (Cell, Direction)> {
        let Self { top_left: first, bottom_right: last } = self;
        let (top_right, bottom_left) = (Cell::new(first.row, last.col), Cell::new(last.row, first.col));
        let edges = [(first, top_right), (top_right, last), (bottom_left, last), (first, bottom_left)];
        let sides = |((from, to), side)| Self::between(from, to).cells().map(move |cell| (cell, side));
        edges.into_iter().zip(Direction::ALL).flat_map(sides)
    }

    /// Returns the lines between the cells of the rectangle, where fences can stand.
    pub fn inner_lines(self) -> impl Iterator<Item = Fence> {
        let lines = |cell| [Direction::Right, Direction::Down].map(|side| Fence::new(cell, side));
        self.cells().flat_map(lines).filter(move |line| self.contains(line.cells()[1]))
    }

    /// Returns every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.size().cells().map(move |cell| self.to_board(cell))
    }
}
