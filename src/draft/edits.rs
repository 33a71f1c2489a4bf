//! Drawing, resizing and the clipboard. No edit leaves the goal or a figure without ground under it.

use super::{Draft, Floating, Mirror, Region};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Endpoint, Size, Tile};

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

/// What an edit of the board did besides, that is easy to overlook.
pub(crate) fn casualty(before: &Blueprint, after: &Blueprint) -> Option<&'static str> {
    if after.companions.len() < before.companions.len() {
        Some("That leaves no place for a companion, so it is gone.")
    } else if after.start.is_some() && after.start == after.goal && before.start != before.goal {
        Some("That puts the hero on the flag.")
    } else {
        None
    }
}

impl Draft {
    pub fn paint_mirrored(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile, mirror: Mirror) {
        let size = self.plan().board.size();
        for (cell, tile) in cells.into_iter().flat_map(|cell| mirror.images(cell, tile, size)) {
            self.paint([cell], tile);
        }
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        let plan = self.plan_mut();
        for cell in cells {
            if tile.is_ground() || !plan.needs_ground(cell) {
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

    /// The start takes the place of a companion.
    pub fn place(&mut self, which: Endpoint, cell: Cell) {
        self.plan_mut().set_endpoint(which, cell);
        if which == Endpoint::Start {
            self.remove_companions(|companion| companion == cell);
        }
        self.clear_for_figure(cell);
    }

    /// Moves the companion that is on `from`, or adds one if there is none. Does nothing if `to` has a figure.
    pub fn place_companion(&mut self, from: Option<Cell>, to: Cell) {
        let plan = self.plan_mut();
        if plan.start == Some(to) || plan.companions.contains(&to) {
            return;
        }
        match plan.companions.iter_mut().find(|companion| Some(**companion) == from) {
            Some(companion) => *companion = to,
            None => plan.companions.push(to),
        }
        self.clear_for_figure(to);
    }

    pub fn remove_companions(&mut self, is_to_go: impl Fn(Cell) -> bool) {
        self.plan_mut().companions.retain(|&companion| !is_to_go(companion));
    }

    fn clear_for_figure(&mut self, cell: Cell) {
        let board = &mut self.plan_mut().board;
        if !board.tile(cell).is_ground() {
            board.set(cell, board.open_ground());
        }
    }

    /// Adds `lines` of open ground at `edge`, or cuts them if negative. A start or goal that is cut
    /// off moves to the nearest cell, and a companion goes with its line.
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
        let ground = old.board.open_ground();
        let board = Board::from_fn(size, |cell| {
            let source = cell.offset((-shift.0, -shift.1));
            if old.board.size().contains(source) { old.board.tile(source) } else { ground }
        });
        self.replace(Blueprint {
            board,
            companions: old
                .companions
                .iter()
                .map(|cell| cell.offset(shift))
                .filter(|&cell| size.contains(cell))
                .collect(),
            intended: old.intended.iter().copied().map(moved).collect(),
            ..old.clone()
        });
        for which in Endpoint::BOTH {
            if let Some(cell) = old.endpoint(which) {
                self.place(which, moved(cell));
            }
        }
    }

    /// Cuts away all that is not selected.
    pub fn crop(&mut self) {
        let (Some(kept), size) = (self.selection(), self.plan().board.size()) else { return };
        let beyond =
            Cell::new(size.rows() - 1 - kept.bottom_right.row, size.cols() - 1 - kept.bottom_right.col);
        for (edge, lines) in
            Direction::ALL.into_iter().zip([kept.top_left.row, beyond.col, beyond.row, kept.top_left.col])
        {
            self.resize(edge, -(lines as i16));
        }
    }

    /// The selection, or else the whole board, with the goal and the figures that are in it.
    pub fn copy(&self) -> Blueprint {
        let (plan, region) = (self.plan(), self.selection_or_all());
        let inside =
            |cell: Option<Cell>| cell.filter(|&cell| region.contains(cell)).map(|cell| region.local(cell));
        let board = Board::from_fn(region.size(), |cell| plan.board.tile(region.global(cell)));
        Blueprint {
            start: inside(plan.start),
            goal: inside(plan.goal),
            companions: plan.companions.iter().filter_map(|&cell| inside(Some(cell))).collect(),
            ..Blueprint::new(board)
        }
    }

    pub fn clear_selection(&mut self) {
        if let Some(region) = self.selection() {
            self.remove_companions(|cell| region.contains(cell));
            self.paint(region.cells(), self.plan().board.open_ground());
        }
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
        let (region, beneath) = (Region::at(corner, needed), self.plan().clone());
        self.remove_companions(|cell| region.contains(cell));
        for which in Endpoint::BOTH {
            if let Some(cell) = clip.endpoint(which).filter(|&cell| needed.contains(cell)) {
                self.place(which, region.global(cell));
            }
        }
        for &cell in clip.companions.iter().filter(|&&cell| needed.contains(cell)) {
            self.place_companion(None, region.global(cell));
        }
        for (cell, tile) in clip.board.tiles() {
            self.paint([region.global(cell)], tile);
        }
        self.select(Some(region));
        self.now.floating = Some(Floating { clip: clip.clone(), beneath, covered: self.plan().clone() });
    }

    /// Lifts the selection, changes it and pastes it. Each companion keeps its number, and so its colour.
    pub(super) fn put_down_again(&mut self, change: impl FnOnce(Blueprint) -> Blueprint, corner: Cell) {
        let (region, before) = (self.selection_or_all(), self.plan().companions.clone());
        let clip = change(self.lift());
        self.paste(&clip, corner);
        let landed = self.selection_or_all();
        let mut carried = clip.companions.iter().map(|&cell| landed.global(cell));
        let follow = |&cell: &Cell| if region.contains(cell) { carried.next() } else { Some(cell) };
        let order: Vec<Option<Cell>> = before.iter().map(follow).collect();
        let number = |cell: &Cell| order.iter().position(|&other| other == Some(*cell)).unwrap_or(usize::MAX);
        self.now.plan.companions.sort_by_key(number);
        if let Some(floating) = &mut self.now.floating {
            floating.covered = self.now.plan.clone();
        }
    }

    /// Takes the selection off the board, to be pasted again at once.
    fn lift(&mut self) -> Blueprint {
        if let Some(floating) = self.now.floating.take().filter(|floating| floating.covered == *self.plan()) {
            self.plan_mut().board = floating.beneath.board;
            self.plan_mut().companions = floating.beneath.companions;
            return floating.clip;
        }
        let clip = self.copy();
        self.clear_selection();
        clip
    }

    /// Moves what is selected. It leaves open ground where it first was, and spares what it passes over.
    pub fn move_selection(&mut self, rows: i32, cols: i32) {
        if let Some(Region { top_left, .. }) = self.selection() {
            let size = self.plan().board.size();
            self.put_down_again(
                |clip| clip,
                size.nearest(i32::from(top_left.row) + rows, i32::from(top_left.col) + cols),
            );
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
