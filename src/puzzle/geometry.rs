//! Grid geometry: cells, directions and board sizes.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits::{LimitError, MAX_SIDE};

/// A square of the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// Rows count downward.
    pub row: u16,
    /// Columns count to the right.
    pub col: u16,
}

impl Cell {
    /// Returns the cell at `row` and `col`.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// Returns the Manhattan distance to `other`: the difference in rows plus the difference in columns.
    pub(crate) fn distance(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    /// Returns the direction to `other`, if that is a different cell in the same row or column.
    pub(crate) fn direction_to(self, other: Self) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.row.cmp(&self.row), other.col.cmp(&self.col)) {
            (Less, Equal) => Some(Direction::Up),
            (Greater, Equal) => Some(Direction::Down),
            (Equal, Less) => Some(Direction::Left),
            (Equal, Greater) => Some(Direction::Right),
            _ => None,
        }
    }

    /// Returns the cell that is `rows` down and `cols` to the right. Past the top or the left edge the
    /// numbers wrap round to a cell that no board contains, so one bounds check covers all four edges.
    pub(crate) fn offset(self, (rows, cols): (i16, i16)) -> Self {
        Self::new(self.row.wrapping_add_signed(rows), self.col.wrapping_add_signed(cols))
    }

    /// Returns the neighbour in `direction`, which may be off the board.
    pub(crate) fn step(self, direction: Direction) -> Self {
        self.offset(direction.delta())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

impl From<(u16, u16)> for Cell {
    fn from((row, col): (u16, u16)) -> Self {
        Self::new(row, col)
    }
}

impl From<Cell> for (u16, u16) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.col)
    }
}

/// One of the four directions along the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
}

impl Direction {
    /// The four directions, clockwise from up.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Returns the change in row and in column for one step.
    pub(crate) const fn delta(self) -> (i16, i16) {
        match self {
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
        }
    }

    pub(crate) const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub(crate) const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// Returns the bit that stands for this direction in a set of directions.
    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        })
    }
}

/// The rows and columns of a board, known to be within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    rows: u16,
    cols: u16,
}

impl Size {
    /// Returns the size, or an error unless both sides are from 1 to 2048.
    pub fn new(rows: u64, cols: u64) -> Result<Self, LimitError> {
        let side = |length: u64| u16::try_from(length).ok().filter(|n| (1..=MAX_SIDE).contains(n));
        match (side(rows), side(cols)) {
            (Some(rows), Some(cols)) => Ok(Self { rows, cols }),
            _ if rows == 0 || cols == 0 => Err(LimitError::NoCells),
            _ => Err(LimitError::Board { rows, cols }),
        }
    }

    /// Returns the nearest size that is within the limits.
    pub(crate) fn clamped(rows: u16, cols: u16) -> Self {
        Self { rows: rows.clamp(1, MAX_SIDE), cols: cols.clamp(1, MAX_SIDE) }
    }

    /// Returns the number of rows.
    pub const fn rows(self) -> u16 {
        self.rows
    }

    /// Returns the number of columns.
    pub const fn cols(self) -> u16 {
        self.cols
    }

    /// Returns the number of cells.
    pub(crate) const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Returns the index of `cell` in reading order (row by row from the top left). The cell must be on the
    /// board.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.cols as usize + cell.col as usize
    }

    /// Returns the cell at `index` in reading order. This is the inverse of [`Self::index`].
    pub(crate) const fn cell(self, index: usize) -> Cell {
        let (index, cols) = (index as u32, self.cols as u32);
        Cell::new((index / cols) as u16, (index % cols) as u16)
    }

    /// Returns the cell of the board that is nearest to `row` and `col`, which may be off the board.
    pub(crate) fn nearest_cell(self, row: i32, col: i32) -> Cell {
        let clamp = |index: i32, side: u16| index.clamp(0, i32::from(side) - 1) as u16;
        Cell::new(clamp(row, self.rows), clamp(col, self.cols))
    }

    /// Returns the cell that `cell` becomes when the board is rotated by 180°.
    pub(crate) const fn opposite_cell(self, cell: Cell) -> Cell {
        Cell::new(self.rows - 1 - cell.row, self.cols - 1 - cell.col)
    }

    /// Returns every point where cells meet or the board ends, each as the cell whose top left corner it is.
    /// The last row and column are off the board.
    pub(crate) fn corners(self) -> impl Iterator<Item = Cell> {
        Self { rows: self.rows + 1, cols: self.cols + 1 }.cells()
    }

    /// Returns every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}
