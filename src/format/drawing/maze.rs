//! The walls and marks of a drawing, in the same form for every style.

use super::characters::{is_horizontal, is_post, is_vertical};
use super::line::{DrawnLine, too_large_error};
use super::marks::Marks;
use crate::format::{Legend, ReadError, SymbolMeaning};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Board, Cell, Direction, Fence, Size, Tile};

/// What has been read from a drawing. It grows one row at a time.
pub(super) struct Maze<'a> {
    /// The whole text, for errors.
    text: &'a str,
    pub legend: &'a Legend,
    cols: u16,
    /// For each cell in reading order, the [`Direction::bit`] of each side that has a wall. An inner wall
    /// only has to be recorded for the cell above it or to its left.
    walls: Vec<u8>,
    pub marks: Marks,
    /// The start and the goal, if the drawing gives them as numbers.
    pub listed_endpoints: [Option<Cell>; 2],
    /// Notes for the user on what was guessed in reading the walls.
    pub notes: Vec<String>,
}

impl<'a> Maze<'a> {
    /// Creates a maze that has one row of `cols` cells without walls. An error points at `offset`.
    pub fn new(text: &'a str, offset: usize, cols: usize, legend: &'a Legend) -> Result<Self, ReadError> {
        if cols > MAX_SIDE.into() {
            return Err(too_large_error(text, offset));
        }
        let size = Size::new(1, cols as u64).map_err(|limit| ReadError::at(text, offset, limit))?;
        Ok(Self {
            text,
            legend,
            cols: size.cols(),
            walls: vec![0; cols],
            marks: Marks::default(),
            listed_endpoints: [None; 2],
            notes: Vec::new(),
        })
    }

    pub fn size(&self) -> Size {
        Size::clamped((self.walls.len() / usize::from(self.cols)) as u16, self.cols)
    }

    /// Makes sure that the maze has the row with the index `row`, and returns that index. If the row is past
    /// the limit, the error points at `offset`.
    pub fn extend_to_row(&mut self, row: usize, offset: usize) -> Result<u16, ReadError> {
        if row >= MAX_SIDE.into() {
            return Err(too_large_error(self.text, offset));
        }
        self.walls.resize(self.walls.len().max((row + 1) * usize::from(self.cols)), 0);
        Ok(row as u16)
    }

    pub fn add_wall(&mut self, cell: Cell, side: Direction) {
        let index = self.index(cell);
        self.walls[index] |= side.bit();
    }

    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.walls[self.index(cell)] & side.bit() != 0
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.cols) + usize::from(cell.col)
    }

    /// Returns the cell and the side of the wall in `row` that has `cells_before` cells to its left.
    pub fn vertical_wall(row: u16, cells_before: u16) -> (Cell, Direction) {
        match cells_before {
            0 => (Cell::new(row, 0), Direction::Left),
            _ => (Cell::new(row, cells_before - 1), Direction::Right),
        }
    }

    /// Returns whether `symbol` shows nothing but floor.
    pub fn is_floor(&self, symbol: char) -> bool {
        match self.legend.meaning(symbol.encode_utf8(&mut [0; 4])) {
            Some(meaning) => meaning == SymbolMeaning::FLOOR,
            None => matches!(symbol, ' ' | '.'),
        }
    }

    /// Records the character in `column` of `line` as a mark in `cell`. A part of a wall is an error.
    pub fn add_mark(&mut self, line: &DrawnLine, column: usize, cell: Cell) -> Result<(), ReadError> {
        let symbol = line.at(column);
        let is_wall = is_horizontal(symbol) || is_vertical(symbol);
        if is_wall || is_post(symbol) && !symbol.is_alphabetic() && !matches!(symbol, '.' | '·' | '•') {
            let cause = format!(
                "`{symbol}` is not in line with the other walls; is a character missing or extra before it?"
            );
            return Err(line.error(column, cause));
        } else if symbol == '.' && self.is_floor(symbol) {
            return Ok(());
        }
        self.marks.add(line, column, cell)
    }

    /// Returns the cell behind each gap in the outer wall, in reading order.
    pub fn gaps(&self) -> Vec<Cell> {
        let size = self.size();
        let (last_row, last_col) = (size.rows() - 1, size.cols() - 1);
        let top_and_bottom = (0..=last_col).flat_map(|col| {
            [(Cell::new(0, col), Direction::Up), (Cell::new(last_row, col), Direction::Down)]
        });
        let left_and_right =
            (0..=last_row).flat_map(|row| [0, size.cols()].map(|n| Self::vertical_wall(row, n)));
        let open = top_and_bottom.chain(left_and_right).filter(|&(cell, side)| !self.has_wall(cell, side));
        let mut gaps: Vec<Cell> = open.map(|(cell, _)| cell).collect();
        gaps.sort();
        gaps
    }

    /// Returns a board of floor that has a fence for each inner wall.
    pub fn to_board(&self) -> Board {
        let mut board = Board::from_fn(self.size(), |_| Tile::Floor);
        for cell in self.size().cells() {
            for side in [Direction::Right, Direction::Down] {
                if self.has_wall(cell, side) {
                    board.set_fence(Fence::new(cell, side), true);
                }
            }
        }
        board
    }
}
