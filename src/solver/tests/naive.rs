//! A second implementation of the rules, written from the manual and sharing no logic with `puzzle`.
//!
//! Its search is slow but simple enough to trust: it tries to move every figure to every cell, and leaves the
//! rest to the `pathfinding` crate. The tests compare the real searches with it. The types here are its own,
//! and not those of the same names in `puzzle`.

use std::collections::BTreeSet;
use std::hash::Hash;

use pathfinding::prelude::{dijkstra, dijkstra_all};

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
    fn is_watched(&self, position: &Position) -> bool {
        self.cells().any(|sentry| self.sees_hero(sentry, position, None))
    }

    /// Returns whether a sentry on `sentry` sees the hero, if it can see through the cell `ignored`.
    pub fn sees_hero(&self, sentry: Cell, position: &Position, ignored: Option<Cell>) -> bool {
        let (rows, cols) = (position.hero.0 - sentry.0, position.hero.1 - sentry.1);
        let mut between = (1..rows.abs().max(cols.abs())).map(|n| along(sentry, position.hero, n));
        let is_open = |cell| {
            Some(cell) == ignored
                || !"#RBN".contains(self.symbol(cell, position)) && !position.companions.contains(&cell)
        };
        match self.symbol(sentry, position) {
            'N' => (rows * cols).abs() == 2,
            'R' => rows * cols == 0 && between.all(is_open) && !self.is_fenced(sentry, position.hero),
            'B' => rows.abs() == cols.abs() && between.all(is_open),
            _ => false,
        }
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

    /// Returns the first cell, the last cell, the next position and the cost of each legal move.
    fn legal_moves(&self, position: &Position) -> Vec<(Cell, Cell, Position, u32)> {
        let mut moves = Vec::new();
        for &from in position.companions.iter().chain([&position.hero]) {
            for end in self.cells() {
                moves
                    .extend(self.try_move(position, from, end).map(|(after, cost)| (from, end, after, cost)));
            }
        }
        moves
    }

    /// Returns whether the hero is on the goal of `level` and no gem is left.
    pub fn is_won(&self, level: &Level, position: &Position) -> bool {
        position.hero == naive_cell(level.goal())
            && self.cells().all(|cell| self.symbol(cell, position) != '*')
    }
}

/// Returns par, or `None` if there is no route.
pub fn par(level: &Level) -> Option<u32> {
    search(level).map(|(par, _)| par)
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

/// Converts the board of `level`, and a position of the real rules.
fn set_up(level: &Level, position: crate::puzzle::Position) -> (Board, Position) {
    let fences = level.board().fences().map(|fence| fence.cells().map(naive_cell)).collect();
    let board = Board(level.board().rows().map(|row| row.chars().collect()).collect(), fences);
    let gems = level.gems().iter().filter(|&&gem| position.collected_gems.contains(level.gem_at(gem)));
    let sentries =
        level.sentries().iter().filter(|&&at| position.taken_sentries.contains(level.sentry_at(at)));
    let position = Position {
        hero: naive_cell(position.cell),
        piece: position.piece.stored_name().chars().next().unwrap(),
        companions: position.companions().map(naive_cell).collect(),
        taken: gems.chain(sentries).copied().map(naive_cell).collect(),
        has_swapped_gates: position.has_swapped_gates,
    };
    (board, position)
}

/// Returns par and the number of positions that cost less, or `None` if there is no route.
pub fn search(level: &Level) -> Option<(u32, u32)> {
    let (board, start) = set_up(level, level.start());
    let reached = dijkstra_all(&start, |before| {
        board.legal_moves(before).into_iter().map(|(_, _, after, cost)| (after, cost))
    });
    let costs = || reached.iter().map(|(position, &(_, cost))| (position, cost)).chain([(&start, 0)]);
    let par = costs().filter(|(position, _)| board.is_won(level, position)).map(|(_, cost)| cost).min()?;
    Some((par, costs().filter(|&(_, cost)| cost < par).count() as u32))
}

/// Returns the lowest cost of the routes from `start` that `accepts` allows, or `None` if there is none.
///
/// Each route has a note, which begins as the default. `update` returns the note after a move, and `accepts`
/// gets the note when the route wins.
pub fn cheapest_accepted_route<Note: Copy + Default + Eq + Hash>(
    level: &Level,
    start: crate::puzzle::Position,
    update: impl Fn(Note, &Board, &Move) -> Note,
    accepts: impl Fn(Note) -> bool,
) -> Option<u32> {
    let (board, start) = set_up(level, start);
    let successors = |(before, note): &(Position, Note)| {
        let moves = if board.is_won(level, before) { Vec::new() } else { board.legal_moves(before) };
        let with_note = |(from, end, after, cost)| {
            let note = update(*note, &board, &Move { before, after: &after, from, end });
            ((after, note), cost)
        };
        moves.into_iter().map(with_note).collect::<Vec<_>>()
    };
    let is_finished = |(position, note): &(Position, Note)| board.is_won(level, position) && accepts(*note);
    Some(dijkstra(&(start, Note::default()), successors, is_finished)?.1)
}
