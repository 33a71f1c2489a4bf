//! Edits of the selection: crop, copy, clear, paste and move. A *clip* is a copied part of a level, stored as
//! a [`Blueprint`].

use super::{Draft, FloatingSelection, Region};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Endpoint};

impl Draft {
    /// Shrinks the board to the selection, if there is any.
    pub fn crop(&mut self) {
        let Some(Region { top_left, bottom_right }) = self.selection() else { return };
        // Seen from the opposite corner of the board, this counts the lines below and to the right.
        let beyond = self.size().opposite_cell(bottom_right);
        let margins = [top_left.row, beyond.col, beyond.row, top_left.col];
        for (edge, lines) in Direction::ALL.into_iter().zip(margins) {
            self.resize(edge, -(lines as i16));
        }
    }

    /// Returns a clip of the selection, with the start, the goal and the companions that are in it. Without a
    /// selection it copies the whole board.
    pub fn copy(&self) -> Blueprint {
        let (blueprint, region) = (self.blueprint(), self.selection_or_all());
        let to_local = |cell: Cell| region.contains(cell).then(|| region.to_local(cell));
        let board = Board::from_fn(region.size(), |cell| blueprint.board.tile(region.to_board(cell)));
        Blueprint {
            start: blueprint.start.and_then(to_local),
            goal: blueprint.goal.and_then(to_local),
            companions: blueprint.companions.iter().copied().filter_map(to_local).collect(),
            ..Blueprint::new(board)
        }
    }

    /// Replaces the selected tiles with floor or ice ([`Board::default_ground`]), and removes the companions
    /// on them.
    pub fn clear_selection(&mut self) {
        if let Some(region) = self.selection() {
            self.remove_companions(|cell| region.contains(cell));
            self.paint(region.cells(), self.blueprint().board.default_ground());
        }
    }

    /// Pastes and selects `clip`, with its top left cell as near to `corner` as it fits. The board grows if
    /// it is smaller than the clip.
    pub fn paste(&mut self, clip: &Blueprint, corner: Cell) {
        let needed = clip.board.size();
        if needed.rows() > self.size().rows() {
            self.resize(Direction::Down, (needed.rows() - self.size().rows()) as i16);
        }
        if needed.cols() > self.size().cols() {
            self.resize(Direction::Right, (needed.cols() - self.size().cols()) as i16);
        }
        let row = corner.row.min(self.size().rows() - needed.rows());
        let col = corner.col.min(self.size().cols() - needed.cols());
        let (region, before_paste) = (Region::at(Cell::new(row, col), needed), self.blueprint().clone());
        self.remove_companions(|cell| region.contains(cell));
        for endpoint in Endpoint::BOTH {
            if let Some(cell) = clip.endpoint(endpoint).filter(|&cell| needed.contains(cell)) {
                self.place_endpoint(endpoint, region.to_board(cell));
            }
        }
        for &cell in clip.companions.iter().filter(|&&cell| needed.contains(cell)) {
            self.place_companion(None, region.to_board(cell));
        }
        for (cell, tile) in clip.board.tiles() {
            self.paint([region.to_board(cell)], tile);
        }
        self.select(Some(region));
        let after_paste = self.blueprint().clone();
        self.current.floating = Some(FloatingSelection { content: clip.clone(), before_paste, after_paste });
    }

    /// Removes the selection from the board, applies `change` to it and pastes it at `corner`. Each companion
    /// keeps its number, and so its colour.
    pub(super) fn repaste_selection(&mut self, change: impl FnOnce(Blueprint) -> Blueprint, corner: Cell) {
        let (region, before) = (self.selection_or_all(), self.blueprint().companions.clone());
        let clip = change(self.take_selection());
        self.paste(&clip, corner);
        // Pasting added the moved companions at the end of the list, so sort them back into their places.
        let new_region = self.selection_or_all();
        let mut moved = clip.companions.iter().map(|&cell| new_region.to_board(cell));
        let new_cell = |&cell: &Cell| if region.contains(cell) { moved.next() } else { Some(cell) };
        let order: Vec<Option<Cell>> = before.iter().map(new_cell).collect();
        let number = |cell: &Cell| order.iter().position(|&other| other == Some(*cell)).unwrap_or(usize::MAX);
        self.current.blueprint.companions.sort_by_key(number);
        if let Some(floating) = &mut self.current.floating {
            floating.after_paste = self.current.blueprint.clone();
        }
    }

    /// Removes the selection from the board and returns it. The caller must paste it again at once.
    fn take_selection(&mut self) -> Blueprint {
        if let Some(floating) = self.current.floating.take()
            && floating.after_paste == *self.blueprint()
        {
            self.blueprint_mut().board = floating.before_paste.board;
            self.blueprint_mut().companions = floating.before_paste.companions;
            return floating.content;
        }
        let clip = self.copy();
        self.clear_selection();
        clip
    }

    /// Moves the selection down by `rows` and right by `cols`. It leaves empty ground where it was first
    /// selected, and restores the cells that it passes over.
    pub fn move_selection(&mut self, rows: i32, cols: i32) {
        if let Some(Region { top_left: Cell { row, col }, .. }) = self.selection() {
            let corner = self.size().nearest_cell(i32::from(row) + rows, i32::from(col) + cols);
            self.repaste_selection(|clip| clip, corner);
        }
    }

    /// Returns the selection, or the whole board if nothing is selected.
    pub(super) fn selection_or_all(&self) -> Region {
        self.selection().unwrap_or(Region::whole(self.size()))
    }
}
