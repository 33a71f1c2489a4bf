//! A second implementation of the rules, written from the manual and sharing no logic with `puzzle`.
//!
//! Its search is slow but simple enough to trust: it tries to move every figure to every cell, and leaves the
//! rest to the `pathfinding` crate. The tests compare the real searches with it. The types here are its own,
//! and not those of the same names in `puzzle`.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra_all;

use crate::puzzle::Level;

/// A row and a column.
pub type Cell = (i32, i32);

/// All that can change in play. `piece` is the first letter of the piece's name.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub hero: Cell,
    pub piece: char,
    pub companions: BTreeSet<Cell>,
    /// The gems and sentries that are gone.
    pub taken: BTreeSet<Cell>,
    pub has_swapped_gates: bool,
}

/// A move of the figure on `from` to `end`.
pub struct Move<'a> {
    pub before: &'a Position,
    pub after: &'a Position,
    pub from: Cell,
    pub end: Cell,
}

/// The map characters, row by row: `.` floor, `#` wall, `_` ice, `~` moat, `*` gem, `!` lever, `+` shut gate,
/// `-` open gate, `^v<>` one-way tiles, `RBN` sentries (rook, bishop, knight), `CWF` shrines, and digits for
/// rough ground. The second field has the two cells of each fence, in reading order.
pub struct Board(pub Vec<Vec<char>>, BTreeSet<[Cell; 2]>);

impl Board {
    /// Returns what `cell` acts as in `position`. A gate is floor or a wall, and outside the board is a wall.
    pub fn symbol(&self, cell: Cell, position: &Position) -> char {
        let tile = self.0.get(cell.0 as usize).and_then(|line| line.get(cell.1 as usize));
        match (*tile.unwrap_or(&'#'), position.has_swapped_gates) {
            _ if position.taken.contains(&cell) => '.',
            ('+', true) | ('-', false) => '.',
            ('+', false) | ('-', true) => '#',
            (other, _) => other,
        }
    }

    /// Returns whether a fence crosses the straight line between two cells of one row or column.
    pub fn is_fenced(&self, from: Cell, to: Cell) -> bool {
        let (first, last) = (from.min(to), from.max(to));
        (0..distance(first, last))
            .any(|n| self.1.contains(&[along(first, last, n), along(first, last, n + 1)]))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = (self.0.len() as i32, self.0[0].len() as i32);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// Returns whether a sentry sees the hero.
    pub fn is_watched(&self, position: &Position) -> bool {
        self.cells().any(|sentry| {
            let (rows, cols) = (position.hero.0 - sentry.0, position.hero.1 - sentry.1);
            let mut between = (1..rows.abs().max(cols.abs())).map(|n| along(sentry, position.hero, n));
            let is_open =
                |cell| !"#RBN".contains(self.symbol(cell, position)) && !position.companions.contains(&cell);
            match self.symbol(sentry, position) {
                'N' => (rows * cols).abs() == 2,
                'R' => rows * cols == 0 && between.all(is_open) && !self.is_fenced(sentry, position.hero),
                'B' => rows.abs() == cols.abs() && between.all(is_open),
                _ => false,
            }
        })
    }

    /// Returns the cells that the figure on `from` touches on its way to `end`, or `None` if it cannot go
    /// there. The rule for stopping on ice is not checked.
    fn path(&self, position: &Position, from: Cell, end: Cell) -> Option<Vec<Cell>> {
        let piece = if from == position.hero { position.piece } else { 'C' };
        let (rows, cols, length) = (end.0 - from.0, end.1 - from.1, distance(from, end));
        let is_line =
            (rows == 0) != (cols == 0) && (piece == 'C' || length == 1) && !self.is_fenced(from, end);
        let is_jump = piece == 'W' && length > 0 && !is_line && rows.abs() <= 2 && cols.abs() <= 2;
        let touched = match (is_line, is_jump) {
            (true, _) => (0..=length).map(|n| along(from, end, n)).collect(),
            (_, true) => vec![from, end],
            _ => return None,
        };
        let arrow = match (rows.signum(), cols.signum()) {
            (-1, _) => '^',
            (1, _) => 'v',
            (_, -1) => '<',
            _ => '>',
        };
        let blocks = |&cell: &Cell| {
            let tile = self.symbol(cell, position);
            tile == '#'
                || "^v<>".contains(tile) && (is_jump || tile != arrow)
                || "RBN".contains(tile) && (cell != end || from != position.hero)
                || cell != from && (cell == position.hero || position.companions.contains(&cell))
        };
        (self.symbol(end, position) != '~' && !touched.iter().any(blocks)).then_some(touched)
    }

    /// Returns the position after the figure on `from` moves to `end`, and the cost. `None` if that is
    /// illegal.
    fn try_move(&self, position: &Position, from: Cell, end: Cell) -> Option<(Position, u32)> {
        let touched = self.path(position, from, end)?;
        let (is_hero, tile) = (from == position.hero, self.symbol(end, position));
        let piece = if is_hero { position.piece } else { 'C' };
        let (length, side) = (distance(from, end), self.0.len().max(self.0[0].len()) as i32);
        let mut later = (1..side).map(|n| along(from, end, length + n));
        if piece == 'C' && tile == '_' && later.any(|cell| self.path(position, from, cell).is_some()) {
            return None;
        }
        let mut next = position.clone();
        next.has_swapped_gates ^= tile == '!';
        if is_hero {
            next.hero = end;
            next.taken.extend(touched.iter().filter(|&&cell| "*RBN".contains(self.symbol(cell, position))));
            next.piece = if "CWF".contains(tile) { tile } else { piece };
        } else {
            next.companions.remove(&from);
            next.companions.insert(end);
        }
        let cost = match piece {
            'W' => u32::from(length > 1 || self.is_fenced(from, end)),
            'F' => tile.to_digit(10).unwrap_or(1),
            _ => 1,
        };
        (!self.is_watched(&next)).then_some((next, cost))
    }
}

/// Returns par, or `None` if there is no route.
pub fn par(level: &Level) -> Option<u32> {
    search(level, |_, _| false).map(|(par, _)| par)
}

/// Returns the cell that is `steps` from `from`, on the straight or diagonal line towards `to`.
pub fn along(from: Cell, to: Cell, steps: i32) -> Cell {
    (from.0 + steps * (to.0 - from.0).signum(), from.1 + steps * (to.1 - from.1).signum())
}

/// Returns the distance in rows plus the distance in columns between two cells.
pub fn distance(from: Cell, to: Cell) -> i32 {
    (to.0 - from.0).abs() + (to.1 - from.1).abs()
}

/// Converts a cell of the real rules.
pub fn naive_cell(cell: crate::puzzle::Cell) -> Cell {
    (i32::from(cell.row), i32::from(cell.col))
}

/// Returns par and the number of positions that cost less, without the moves for which `forbids` returns
/// `true`.
pub fn search(level: &Level, forbids: impl Fn(&Board, Move) -> bool) -> Option<(u32, u32)> {
    let blueprint = level.blueprint();
    let fences = blueprint.board.fences().map(|fence| fence.cells().map(naive_cell)).collect();
    let board = Board(blueprint.board.rows().map(|row| row.chars().collect()).collect(), fences);
    let start = Position {
        hero: naive_cell(blueprint.start?),
        piece: blueprint.piece.stored_name().chars().next()?,
        companions: blueprint.companions.iter().copied().map(naive_cell).collect(),
        taken: BTreeSet::new(),
        has_swapped_gates: false,
    };
    let reached = dijkstra_all(&start, |before| {
        let mut moves = Vec::new();
        for &from in before.companions.iter().chain([&before.hero]) {
            for end in board.cells() {
                let legal = board.try_move(before, from, end);
                moves.extend(legal.filter(|(after, _)| !forbids(&board, Move { before, after, from, end })));
            }
        }
        moves
    });
    let costs = || reached.iter().map(|(position, &(_, cost))| (position, cost)).chain([(&start, 0)]);
    let is_won = |position: &Position| {
        position.hero == naive_cell(level.goal())
            && board.cells().all(|cell| board.symbol(cell, position) != '*')
    };
    let par = costs().filter(|(position, _)| is_won(position)).map(|(_, cost)| cost).min()?;
    Some((par, costs().filter(|&(_, cost)| cost < par).count() as u32))
}
