//! Drawing, resizing and the clipboard. No edit leaves the start or goal without ground under it.

use super::{Draft, Floating, Region};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Endpoint, Size, Tile};

pub(super) const ENDPOINTS: [Endpoint; 2] = [Endpoint::Start, Endpoint::Goal];

/// The cells from `from` to `to`, each sharing a side with the last, so a wall has no gaps.
pub(crate) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (rows, cols) = (i64::from(from.row.abs_diff(to.row)), i64::from(from.col.abs_diff(to.col)));
    std::iter::successors(Some(from), move |&cell| {
        let (rows_done, cols_done) =
            (i64::from(from.row.abs_diff(cell.row)), i64::from(from.col.abs_diff(cell.col)));
        let along_row = (2 * cols_done + 1) * rows < (2 * rows_done + 1) * cols;
        let toward = if along_row { Cell::new(cell.row, to.col) } else { Cell::new(to.row, cell.col) };
        cell.direction_to(toward).map(|direction| cell.step(direction))
    })
}

impl Draft {
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        let plan = self.plan_mut();
        for cell in cells {
            if tile.is_ground() || !plan.is_endpoint(cell) {
                plan.board.set(cell, tile);
            }
        }
    }

    /// Paints every cell that is joined to `seed` and has its tile.
    pub fn fill(&mut self, seed: Cell, tile: Tile) {
        let mut marked = self.plan().board.clone();
        let old = marked.tile(seed);
        let (mut stack, mut cells) = (vec![seed], Vec::new());
        while let Some(cell) = stack.pop().filter(|_| old != tile) {
            if marked.size().contains(cell) && marked.tile(cell) == old {
                marked.set(cell, tile);
                cells.push(cell);
                stack.extend(Direction::ALL.map(|direction| cell.step(direction)));
            }
        }
        self.paint(cells, tile);
    }

    pub fn place(&mut self, which: Endpoint, cell: Cell) {
        let plan = self.plan_mut();
        plan.set_endpoint(which, cell);
        if !plan.board.tile(cell).is_ground() {
            plan.board.set(cell, Tile::Floor);
        }
    }

    /// Adds `lines` of floor at `edge`, or cuts them if negative. A start or goal that is cut off
    /// moves to the nearest cell.
    pub fn resize(&mut self, edge: Direction, lines: i16) {
        let old = self.plan().clone();
        let (rows, cols) = (old.board.size().rows(), old.board.size().cols());
        let size = match edge.is_vertical() {
            true => Size::clamped(rows.saturating_add_signed(lines), cols),
            false => Size::clamped(rows, cols.saturating_add_signed(lines)),
        };
        let shift = match edge {
            Direction::Up => (size.rows() as i16 - rows as i16, 0),
            Direction::Left => (0, size.cols() as i16 - cols as i16),
            Direction::Down | Direction::Right => (0, 0),
        };
        let moved = |cell: Cell| {
            size.nearest(i32::from(cell.row) + i32::from(shift.0), i32::from(cell.col) + i32::from(shift.1))
        };
        let board = Board::from_fn(size, |cell| {
            let source = cell.offset((-shift.0, -shift.1));
            if old.board.size().contains(source) { old.board.tile(source) } else { Tile::Floor }
        });
        self.replace(Blueprint {
            board,
            intended: old.intended.iter().copied().map(moved).collect(),
            ..old.clone()
        });
        for which in ENDPOINTS {
            if let Some(cell) = old.endpoint(which) {
                self.place(which, moved(cell));
            }
        }
    }

    /// The selection, or else the whole board, with the start and goal if they lie in it.
    pub fn copy(&self) -> Blueprint {
        let (plan, region) = (self.plan(), self.selection_or_all());
        let inside =
            |cell: Option<Cell>| cell.filter(|&cell| region.contains(cell)).map(|cell| region.local(cell));
        let board = Board::from_fn(region.size(), |cell| plan.board.tile(region.global(cell)));
        Blueprint { start: inside(plan.start), goal: inside(plan.goal), ..Blueprint::new(board) }
    }

    pub fn clear_selection(&mut self) {
        self.paint(self.selection().into_iter().flat_map(Region::cells), Tile::Floor);
    }

    /// Puts `clip` down as near to `corner` as it fits, growing the board if it has to.
    pub fn paste(&mut self, clip: &Blueprint, corner: Cell) {
        let (size, needed) = (self.plan().board.size(), clip.board.size());
        self.resize_if_needed(Direction::Down, needed.rows().saturating_sub(size.rows()));
        self.resize_if_needed(Direction::Right, needed.cols().saturating_sub(size.cols()));
        let size = self.plan().board.size();
        let corner = Cell::new(
            corner.row.min(size.rows() - needed.rows()),
            corner.col.min(size.cols() - needed.cols()),
        );
        let (region, beneath) = (Region::at(corner, needed), self.plan().board.clone());
        for which in ENDPOINTS {
            if let Some(cell) = clip.endpoint(which).filter(|&cell| needed.contains(cell)) {
                self.place(which, region.global(cell));
            }
        }
        for (cell, tile) in clip.board.tiles() {
            self.paint([region.global(cell)], tile);
        }
        self.select(Some(region));
        self.now.floating = Some(Floating { clip: clip.clone(), beneath, covered: self.plan().clone() });
    }

    /// Takes the selection off the board, to be pasted again at once.
    pub(super) fn lift(&mut self) -> Blueprint {
        if let Some(floating) = self.now.floating.take().filter(|floating| floating.covered == *self.plan()) {
            self.plan_mut().board = floating.beneath;
            return floating.clip;
        }
        let clip = self.copy();
        self.clear_selection();
        clip
    }

    /// Moves what is selected. It leaves floor where it first was, and spares what it passes over.
    pub fn move_selection(&mut self, rows: i32, cols: i32) {
        if let Some(Region { top_left, .. }) = self.selection() {
            let clip = self.lift();
            let size = self.plan().board.size();
            self.paste(&clip, size.nearest(i32::from(top_left.row) + rows, i32::from(top_left.col) + cols));
        }
    }

    pub(super) fn selection_or_all(&self) -> Region {
        self.selection().unwrap_or(Region::whole(self.plan().board.size()))
    }

    fn resize_if_needed(&mut self, edge: Direction, lines: u16) {
        if lines > 0 {
            self.resize(edge, lines as i16);
        }
    }
}
