//! Drawing, resizing and the clipboard. No edit leaves the goal or a figure without ground under it.

use super::{Draft, FloatingSelection, MirrorMode, Region};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Endpoint, Size, Tile};

/// The cells from `from` to `to`, each sharing a side with the last, so a wall has no gaps.
pub(crate) fn line_cells(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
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
pub(crate) fn edit_side_effect(before: &Blueprint, after: &Blueprint) -> Option<&'static str> {
    if after.companions.len() < before.companions.len() {
        Some("That leaves no place for a companion, so it is gone.")
    } else if after.start.is_some() && after.start == after.goal && before.start != before.goal {
        Some("That puts the hero on the flag.")
    } else {
        None
    }
}

impl Draft {
    pub fn paint_mirrored(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile, mirror: MirrorMode) {
        let size = self.blueprint().board.size();
        for (cell, tile) in cells.into_iter().flat_map(|cell| mirror.mirrored_tiles(cell, tile, size)) {
            self.paint([cell], tile);
        }
    }

    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        let plan = self.blueprint_mut();
        for cell in cells {
            if tile.is_ground() || !plan.needs_ground(cell) {
                plan.board.set(cell, tile);
            }
        }
    }

    /// Paints every cell that is joined to `seed` and has its tile.
    pub fn fill(&mut self, seed: Cell, tile: Tile) {
        let mut marked = self.blueprint().board.clone();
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
    pub fn place_endpoint(&mut self, which: Endpoint, cell: Cell) {
        self.blueprint_mut().set_endpoint(which, cell);
        if which == Endpoint::Start {
            self.remove_companions(|companion| companion == cell);
        }
        self.ensure_ground(cell);
    }

    /// Moves the companion that is on `from`, or adds one if there is none. Does nothing if `to` has a figure.
    pub fn place_companion(&mut self, from: Option<Cell>, to: Cell) {
        let plan = self.blueprint_mut();
        if plan.start == Some(to) || plan.companions.contains(&to) {
            return;
        }
        match plan.companions.iter_mut().find(|companion| Some(**companion) == from) {
            Some(companion) => *companion = to,
            None => plan.companions.push(to),
        }
        self.ensure_ground(to);
    }

    pub fn remove_companions(&mut self, is_to_go: impl Fn(Cell) -> bool) {
        self.blueprint_mut().companions.retain(|&companion| !is_to_go(companion));
    }

    fn ensure_ground(&mut self, cell: Cell) {
        let board = &mut self.blueprint_mut().board;
        if !board.tile(cell).is_ground() {
            board.set(cell, board.default_ground());
        }
    }

    /// Adds `lines` of open ground at `edge`, or cuts them if negative. A start or goal that is cut
    /// off moves to the nearest cell, and a companion goes with its line.
    pub fn resize(&mut self, edge: Direction, lines: i16) {
        let old = self.blueprint().clone();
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
            size.nearest_cell(
                i32::from(cell.row) + i32::from(shift.0),
                i32::from(cell.col) + i32::from(shift.1),
            )
        };
        let ground = old.board.default_ground();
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
                self.place_endpoint(which, moved(cell));
            }
        }
    }

    /// Cuts away all that is not selected.
    pub fn crop(&mut self) {
        let (Some(kept), size) = (self.selection(), self.blueprint().board.size()) else { return };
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
        let (plan, region) = (self.blueprint(), self.selection_or_all());
        let inside =
            |cell: Option<Cell>| cell.filter(|&cell| region.contains(cell)).map(|cell| region.to_local(cell));
        let board = Board::from_fn(region.size(), |cell| plan.board.tile(region.to_board(cell)));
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
            self.paint(region.cells(), self.blueprint().board.default_ground());
        }
    }

    /// Puts `clip` down as near to `corner` as it fits, growing the board if it has to.
    pub fn paste(&mut self, clip: &Blueprint, corner: Cell) {
        let (size, needed) = (self.blueprint().board.size(), clip.board.size());
        self.grow(Direction::Down, needed.rows().saturating_sub(size.rows()));
        self.grow(Direction::Right, needed.cols().saturating_sub(size.cols()));
        let size = self.blueprint().board.size();
        let corner = Cell::new(
            corner.row.min(size.rows() - needed.rows()),
            corner.col.min(size.cols() - needed.cols()),
        );
        let (region, beneath) = (Region::at(corner, needed), self.blueprint().clone());
        self.remove_companions(|cell| region.contains(cell));
        for which in Endpoint::BOTH {
            if let Some(cell) = clip.endpoint(which).filter(|&cell| needed.contains(cell)) {
                self.place_endpoint(which, region.to_board(cell));
            }
        }
        for &cell in clip.companions.iter().filter(|&&cell| needed.contains(cell)) {
            self.place_companion(None, region.to_board(cell));
        }
        for (cell, tile) in clip.board.tiles() {
            self.paint([region.to_board(cell)], tile);
        }
        self.select(Some(region));
        self.current.floating = Some(FloatingSelection {
            content: clip.clone(),
            before_paste: beneath,
            after_paste: self.blueprint().clone(),
        });
    }

    /// Lifts the selection, changes it and pastes it. Each companion keeps its number, and so its colour.
    pub(super) fn repaste_selection(&mut self, change: impl FnOnce(Blueprint) -> Blueprint, corner: Cell) {
        let (region, before) = (self.selection_or_all(), self.blueprint().companions.clone());
        let clip = change(self.take_selection());
        self.paste(&clip, corner);
        let landed = self.selection_or_all();
        let mut carried = clip.companions.iter().map(|&cell| landed.to_board(cell));
        let follow = |&cell: &Cell| if region.contains(cell) { carried.next() } else { Some(cell) };
        let order: Vec<Option<Cell>> = before.iter().map(follow).collect();
        let number = |cell: &Cell| order.iter().position(|&other| other == Some(*cell)).unwrap_or(usize::MAX);
        self.current.blueprint.companions.sort_by_key(number);
        if let Some(floating) = &mut self.current.floating {
            floating.after_paste = self.current.blueprint.clone();
        }
    }

    /// Takes the selection off the board, to be pasted again at once.
    fn take_selection(&mut self) -> Blueprint {
        if let Some(floating) =
            self.current.floating.take().filter(|floating| floating.after_paste == *self.blueprint())
        {
            self.blueprint_mut().board = floating.before_paste.board;
            self.blueprint_mut().companions = floating.before_paste.companions;
            return floating.content;
        }
        let clip = self.copy();
        self.clear_selection();
        clip
    }

    /// Moves what is selected. It leaves open ground where it first was, and spares what it passes over.
    pub fn move_selection(&mut self, rows: i32, cols: i32) {
        if let Some(Region { top_left, .. }) = self.selection() {
            let size = self.blueprint().board.size();
            self.repaste_selection(
                |clip| clip,
                size.nearest_cell(i32::from(top_left.row) + rows, i32::from(top_left.col) + cols),
            );
        }
    }

    pub(super) fn selection_or_all(&self) -> Region {
        self.selection().unwrap_or(Region::whole(self.blueprint().board.size()))
    }

    fn grow(&mut self, edge: Direction, lines: u16) {
        if lines > 0 {
            self.resize(edge, lines as i16);
        }
    }
}
