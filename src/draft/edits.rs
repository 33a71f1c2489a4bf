//! Painting tiles and fences, placing the goal and the *figures* (the hero and the companions), and resizing
//! the board. After each edit, the goal and the figures are on *ground*: floor, rough ground or ice.

use super::{Draft, MirrorMode};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Endpoint, Fence, Size, Tile};

/// Returns the cells of a line from `from` to `to`. Each shares a side with the previous cell, so a wall that
/// is drawn along them has no gaps.
pub(crate) fn line_cells(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let distance_to =
        move |cell: Cell| (i64::from(from.row.abs_diff(cell.row)), i64::from(from.col.abs_diff(cell.col)));
    let (rows, cols) = distance_to(to);
    std::iter::successors(Some(from), move |&cell| {
        let (rows_done, cols_done) = distance_to(cell);
        // Step along the axis on which the smaller share of the distance would be done after half a step.
        let along_row = (2 * cols_done + 1) * rows < (2 * rows_done + 1) * cols;
        let toward = if along_row { Cell::new(cell.row, to.col) } else { Cell::new(to.row, cell.col) };
        cell.direction_to(toward).map(|direction| cell.step(direction))
    })
}

/// Returns the *area* of `seed`: the cells with the same tile that can be reached from it without crossing
/// another tile or a fence.
fn area_cells(board: &Board, seed: Cell) -> Vec<Cell> {
    let (size, tile) = (board.size(), board.tile(seed));
    let (mut stack, mut cells, mut is_seen) = (vec![seed], Vec::new(), vec![false; size.area()]);
    while let Some(cell) = stack.pop() {
        if size.contains(cell) && board.tile(cell) == tile && !is_seen[size.index(cell)] {
            is_seen[size.index(cell)] = true;
            cells.push(cell);
            let open_sides = Direction::ALL.into_iter().filter(|&side| !board.has_fence(cell, side));
            stack.extend(open_sides.map(|side| cell.step(side)));
        }
    }
    cells
}

/// Returns the lines at which a fill from `seed` stops: those with a fence, and those that have another tile
/// or the edge of the board behind them.
pub(crate) fn lines_round_area(board: &Board, seed: Cell) -> Vec<Fence> {
    let sides = area_cells(board, seed).into_iter().flat_map(|cell| Direction::ALL.map(|side| (cell, side)));
    let stops_fill = |&(cell, side): &(Cell, Direction)| {
        let next = cell.step(side);
        board.has_fence(cell, side) || !board.size().contains(next) || board.tile(next) != board.tile(cell)
    };
    sides.filter(stops_fill).map(|(cell, side)| Fence::new(cell, side)).collect()
}

/// Returns a sentence that warns of a side effect of an edit, if it had one that is easy to overlook.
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
    /// Paints `tile` on `cells` and on their mirror images.
    pub fn paint_mirrored(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile, mirror: MirrorMode) {
        let size = self.size();
        for (cell, tile) in cells.into_iter().flat_map(|cell| mirror.mirrored_tiles(cell, tile, size)) {
            self.blueprint_mut().paint(cell, tile);
        }
    }

    /// Paints `tile` on `cells`. If `tile` is not ground, it skips the cells of the goal and the figures.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, tile: Tile) {
        for cell in cells {
            self.blueprint_mut().paint(cell, tile);
        }
    }

    /// Paints `tile` on `seed`, and on every cell that is connected to `seed` by cells with the same tile.
    /// The paint does not cross a fence.
    pub fn fill(&mut self, seed: Cell, tile: Tile) {
        if self.blueprint().board.tile(seed) != tile {
            self.paint(area_cells(&self.blueprint().board, seed), tile);
        }
    }

    /// Adds or removes `fences` and their mirror images. It skips those on the outer edge of the board.
    pub fn set_fences(
        &mut self,
        fences: impl IntoIterator<Item = Fence>,
        is_present: bool,
        mirror: MirrorMode,
    ) {
        let size = self.size();
        let inside = fences.into_iter().filter(|fence| fence.is_inside(size));
        for fence in inside.flat_map(|fence| mirror.mirrored_fences(fence, size)) {
            self.blueprint_mut().board.set_fence(fence, is_present);
        }
    }

    /// Puts the start or the goal on `cell`, and makes that cell ground. The start replaces a companion
    /// there.
    pub fn place_endpoint(&mut self, endpoint: Endpoint, cell: Cell) {
        self.blueprint_mut().set_endpoint(endpoint, cell);
        if endpoint == Endpoint::Start {
            self.remove_companions(|companion| companion == cell);
        }
        self.ensure_ground(cell);
    }

    /// Moves the companion on `from` to `to`, or adds a companion if none is on `from`. Does nothing if a
    /// figure is on `to`.
    pub fn place_companion(&mut self, from: Option<Cell>, to: Cell) {
        let blueprint = self.blueprint_mut();
        if blueprint.start == Some(to) || blueprint.companions.contains(&to) {
            return;
        }
        match blueprint.companions.iter_mut().find(|companion| Some(**companion) == from) {
            Some(companion) => *companion = to,
            None => blueprint.companions.push(to),
        }
        self.ensure_ground(to);
    }

    /// Removes each companion for whose cell `should_remove` is true.
    pub fn remove_companions(&mut self, should_remove: impl Fn(Cell) -> bool) {
        self.blueprint_mut().companions.retain(|&companion| !should_remove(companion));
    }

    fn ensure_ground(&mut self, cell: Cell) {
        let board = &mut self.blueprint_mut().board;
        if !board.tile(cell).is_ground() {
            board.set(cell, board.default_ground());
        }
    }

    /// Adds `lines` empty rows or columns at `edge`, or removes them if `lines` is negative. A start or goal
    /// on a removed line moves to the nearest cell, and a companion there is removed. So is a fence that
    /// ends up on the outer edge.
    pub fn resize(&mut self, edge: Direction, lines: i16) {
        let old = self.blueprint().clone();
        let (rows, cols) = (self.size().rows(), self.size().cols());
        let size = match edge.is_vertical() {
            true => Size::clamped(rows.saturating_add_signed(lines), cols),
            false => Size::clamped(rows, cols.saturating_add_signed(lines)),
        };
        // The old cells move by this many rows and columns.
        let (down, right) = match edge {
            Direction::Up => (size.rows() as i16 - rows as i16, 0),
            Direction::Left => (0, size.cols() as i16 - cols as i16),
            Direction::Down | Direction::Right => (0, 0),
        };
        let shift = |index: u16, by: i16| i32::from(index) + i32::from(by);
        let moved = |Cell { row, col }| size.nearest_cell(shift(row, down), shift(col, right));
        let ground = old.board.default_ground();
        let mut board = Board::from_fn(size, |cell| {
            let source = cell.offset((-down, -right));
            if old.board.size().contains(source) { old.board.tile(source) } else { ground }
        });
        for fence in old.board.fences() {
            board.set_fence(fence.offset((down, right)), true);
        }
        let companions = old.companions.iter().map(|cell| cell.offset((down, right)));
        let companions = companions.filter(|&cell| size.contains(cell)).collect();
        let intended = old.intended.iter().copied().map(moved).collect();
        self.replace(Blueprint { board, companions, intended, ..old.clone() });
        for endpoint in Endpoint::BOTH {
            if let Some(cell) = old.endpoint(endpoint) {
                self.place_endpoint(endpoint, moved(cell));
            }
        }
    }
}
