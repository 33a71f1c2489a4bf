//! Edits of the selection: crop, copy, clear, paste and move.
//!
//! The fences round a selection belong to it, so they are copied, cleared and moved with it. A paste replaces
//! the fences between its cells. On its border it only adds fences, so that it opens no neighbouring room.

use super::{Clip, Draft, FloatingSelection, MirrorMode, Region};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Endpoint, Fence};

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

    /// Returns the selection as a level, with the start, the goal, the companions and the fences that are in
    /// it. Without a selection it copies the whole board.
    pub fn copy(&self) -> Blueprint {
        let (blueprint, region) = (self.blueprint(), self.selection_or_all());
        let to_local = |cell: Cell| region.contains(cell).then(|| region.to_local(cell));
        let mut board = Board::from_fn(region.size(), |cell| blueprint.board.tile(region.to_board(cell)));
        for line in Region::whole(region.size()).inner_lines() {
            board.set_fence(line, blueprint.board.contains_fence(region.line_to_board(line)));
        }
        Blueprint {
            start: blueprint.start.and_then(to_local),
            goal: blueprint.goal.and_then(to_local),
            companions: blueprint.companions.iter().copied().filter_map(to_local).collect(),
            ..Blueprint::new(board)
        }
    }

    /// Returns what [`Self::copy`] does, together with the fences round the selection.
    pub fn copy_clip(&self) -> Clip {
        let (board, region) = (&self.blueprint().board, self.selection_or_all());
        let fenced = region.outer_sides().filter(|&(cell, side)| board.has_fence(cell, side));
        let border_fences = fenced.map(|(cell, side)| (region.to_local(cell), side)).collect();
        Clip { blueprint: self.copy(), border_fences }
    }

    /// Replaces the selected tiles with floor or ice ([`Board::default_ground`]). Removes the companions on
    /// them, and the fences between them and round them.
    pub fn clear_selection(&mut self) {
        if let Some(region) = self.selection() {
            self.remove_companions(|cell| region.contains(cell));
            self.paint(region.cells(), self.blueprint().board.default_ground());
            let border = region.outer_sides().map(|(cell, side)| Fence::new(cell, side));
            self.set_fences(region.inner_lines().chain(border), false, MirrorMode::Off);
        }
    }

    /// Pastes and selects `clip`, with its top left cell as near to `corner` as it fits. The board grows if
    /// it is smaller than the clip.
    pub fn paste(&mut self, clip: &Clip, corner: Cell) {
        let (pasted, needed) = (&clip.blueprint, clip.blueprint.board.size());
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
            if let Some(cell) = pasted.endpoint(endpoint).filter(|&cell| needed.contains(cell)) {
                self.place_endpoint(endpoint, region.to_board(cell));
            }
        }
        for &cell in pasted.companions.iter().filter(|&&cell| needed.contains(cell)) {
            self.place_companion(None, region.to_board(cell));
        }
        for (cell, tile) in pasted.board.tiles() {
            self.paint([region.to_board(cell)], tile);
        }
        self.paste_fences(clip, region);
        self.select(Some(region));
        let after_paste = self.blueprint().clone();
        self.current.floating = Some(FloatingSelection { content: clip.clone(), before_paste, after_paste });
    }

    fn paste_fences(&mut self, clip: &Clip, region: Region) {
        self.set_fences(region.inner_lines(), false, MirrorMode::Off);
        let border = clip.border_fences.iter().map(|&(cell, side)| Fence::new(cell, side));
        let fences = clip.blueprint.board.fences().chain(border);
        self.set_fences(fences.map(|fence| region.line_to_board(fence)), true, MirrorMode::Off);
    }

    /// Removes the selection from the board, applies `change` to it and pastes it at `corner`. Each companion
    /// keeps its number, and so its colour.
    pub(super) fn repaste_selection(&mut self, change: impl FnOnce(Clip) -> Clip, corner: Cell) {
        let (region, before) = (self.selection_or_all(), self.blueprint().companions.clone());
        let clip = change(self.take_selection());
        self.paste(&clip, corner);
        // Pasting added the moved companions at the end of the list, so sort them back into their places.
        let new_region = self.selection_or_all();
        let mut moved = clip.blueprint.companions.iter().map(|&cell| new_region.to_board(cell));
        let new_cell = |&cell: &Cell| if region.contains(cell) { moved.next() } else { Some(cell) };
        let order: Vec<Option<Cell>> = before.iter().map(new_cell).collect();
        let number = |cell: &Cell| order.iter().position(|&other| other == Some(*cell)).unwrap_or(usize::MAX);
        self.current.blueprint.companions.sort_by_key(number);
        if let Some(floating) = &mut self.current.floating {
            floating.after_paste = self.current.blueprint.clone();
        }
    }

    /// Removes the selection from the board and returns it. The caller must paste it again at once.
    fn take_selection(&mut self) -> Clip {
        if let Some(floating) = self.current.floating.take()
            && floating.after_paste == *self.blueprint()
        {
            self.blueprint_mut().board = floating.before_paste.board;
            self.blueprint_mut().companions = floating.before_paste.companions;
            return floating.content;
        }
        let clip = self.copy_clip();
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
