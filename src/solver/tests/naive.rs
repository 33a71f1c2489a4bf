//! A second implementation of the rules, written from the manual and sharing no logic with `puzzle`.
//!
//! Its search is slow but plainly right: it tries to move every figure to every cell, and repeats until no
//! cost falls. The tests compare the real searches with it.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::Level;

/// A row and a column.
pub type NaiveCell = (i32, i32);

/// All that can change in play. `piece` is the first letter of the piece's name.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct NaivePosition {
    pub hero: NaiveCell,
    pub piece: char,
    pub companions: BTreeSet<NaiveCell>,
    /// The gems and sentries that are gone.
    pub taken: BTreeSet<NaiveCell>,
    pub has_swapped_gates: bool,
}

/// The map characters, row by row.
pub struct NaiveBoard(pub Vec<Vec<char>>);

impl NaiveBoard {
    /// Returns what `cell` acts as in `position`. A gate is floor or a wall, and outside the board is a wall.
    pub fn symbol_at(&self, cell: NaiveCell, position: &NaivePosition) -> char {
        let tile =
            self.0.get(cell.0 as usize).and_then(|line| line.get(cell.1 as usize)).copied().unwrap_or('#');
        match (tile, position.has_swapped_gates) {
            _ if position.taken.contains(&cell) => '.',
            ('+', true) | ('-', false) => '.',
            ('+', false) | ('-', true) => '#',
            (other, _) => other,
        }
    }

    fn cells(&self) -> impl Iterator<Item = NaiveCell> + use<> {
        let (rows, cols) = (self.0.len() as i32, self.0[0].len() as i32);
        (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
    }

    /// Returns whether a sentry sees the hero.
    pub fn is_watched(&self, position: &NaivePosition) -> bool {
        self.cells().any(|sentry| {
            let (rows, cols) = (position.hero.0 - sentry.0, position.hero.1 - sentry.1);
            let mut between = (1..rows.abs().max(cols.abs()))
                .map(|n| (sentry.0 + n * rows.signum(), sentry.1 + n * cols.signum()));
            let is_open = |cell| {
                !"#RBN".contains(self.symbol_at(cell, position)) && !position.companions.contains(&cell)
            };
            match self.symbol_at(sentry, position) {
                'N' => (rows * cols).abs() == 2,
                'R' => rows * cols == 0 && between.all(is_open),
                'B' => rows.abs() == cols.abs() && between.all(is_open),
                _ => false,
            }
        })
    }

    /// Returns the cells that the figure on `from` touches on its way to `end`, or `None` if it cannot go
    /// there. The rule for stopping on ice is not checked.
    fn touched_cells(
        &self,
        position: &NaivePosition,
        from: NaiveCell,
        end: NaiveCell,
    ) -> Option<Vec<NaiveCell>> {
        let piece = if from == position.hero { position.piece } else { 'C' };
        let (rows, cols) = (end.0 - from.0, end.1 - from.1);
        let length = rows.abs() + cols.abs();
        let is_line = (rows == 0) != (cols == 0) && (piece == 'C' || length == 1);
        let is_jump = piece == 'W' && length > 1 && rows.abs() <= 2 && cols.abs() <= 2;
        let touched: Vec<NaiveCell> = match (is_line, is_jump) {
            (true, _) => {
                (0..=length).map(|n| (from.0 + n * rows.signum(), from.1 + n * cols.signum())).collect()
            }
            (_, true) => vec![from, end],
            _ => return None,
        };
        let arrow = match (rows.signum(), cols.signum()) {
            (-1, _) => '^',
            (1, _) => 'v',
            (_, -1) => '<',
            _ => '>',
        };
        let blocks = |&cell: &NaiveCell| {
            let tile = self.symbol_at(cell, position);
            tile == '#'
                || "^v<>".contains(tile) && (is_jump || tile != arrow)
                || "RBN".contains(tile) && (cell != end || from != position.hero)
                || cell != from && (cell == position.hero || position.companions.contains(&cell))
        };
        (self.symbol_at(end, position) != '~' && !touched.iter().any(blocks)).then_some(touched)
    }

    /// Returns the position after the figure on `from` moves to `end`, and the cost. `None` if that is
    /// illegal.
    fn try_move(
        &self,
        position: &NaivePosition,
        from: NaiveCell,
        end: NaiveCell,
    ) -> Option<(NaivePosition, u32)> {
        let touched = self.touched_cells(position, from, end)?;
        let (is_hero, tile) = (from == position.hero, self.symbol_at(end, position));
        let piece = if is_hero { position.piece } else { 'C' };
        let direction = ((end.0 - from.0).signum(), (end.1 - from.1).signum());
        let mut later = (1..self.0.len().max(self.0[0].len()) as i32)
            .map(|n| (end.0 + n * direction.0, end.1 + n * direction.1));
        if piece == 'C' && tile == '_' && later.any(|cell| self.touched_cells(position, from, cell).is_some())
        {
            return None;
        }
        let mut next = position.clone();
        next.has_swapped_gates ^= tile == '!';
        if is_hero {
            next.hero = end;
            next.taken
                .extend(touched.into_iter().filter(|&cell| "*RBN".contains(self.symbol_at(cell, position))));
            next.piece = if "CWF".contains(tile) { tile } else { piece };
        } else {
            next.companions.remove(&from);
            next.companions.insert(end);
        }
        let cost = match piece {
            'W' => u32::from((end.0 - from.0).abs() + (end.1 - from.1).abs() > 1),
            'F' => tile.to_digit(10).unwrap_or(1),
            _ => 1,
        };
        (!self.is_watched(&next)).then_some((next, cost))
    }
}

/// Returns par, or `None` if there is no route.
pub fn par(level: &Level) -> Option<u32> {
    par_and_rivals(level).map(|(par, _)| par)
}

/// Returns par and the number of positions that cost less.
pub fn par_and_rivals(level: &Level) -> Option<(u32, u32)> {
    search(level, |_, _, _| false)
}

/// Returns par without the moves that `forbids` accepts. `forbids` receives the positions before and after a
/// move, and the cells where the move begins and ends.
pub fn par_without(
    level: &Level,
    forbids: impl Fn(&NaiveBoard, [&NaivePosition; 2], [NaiveCell; 2]) -> bool,
) -> Option<u32> {
    search(level, forbids).map(|(par, _)| par)
}

pub fn naive_cell(cell: crate::puzzle::Cell) -> NaiveCell {
    (i32::from(cell.row), i32::from(cell.col))
}

fn search(
    level: &Level,
    forbids: impl Fn(&NaiveBoard, [&NaivePosition; 2], [NaiveCell; 2]) -> bool,
) -> Option<(u32, u32)> {
    let blueprint = level.blueprint();
    let board = NaiveBoard(blueprint.board.rows().map(|row| row.chars().collect()).collect());
    let start = NaivePosition {
        hero: naive_cell(blueprint.start?),
        piece: blueprint.piece.stored_name().chars().next()?,
        companions: blueprint.companions.iter().copied().map(naive_cell).collect(),
        taken: BTreeSet::new(),
        has_swapped_gates: false,
    };
    let mut costs = BTreeMap::from([(start.clone(), 0)]);
    let mut changed = std::collections::VecDeque::from([start]);
    while let Some(position) = changed.pop_front() {
        for &from in position.companions.iter().chain([&position.hero]) {
            let allowed = |end| {
                board
                    .try_move(&position, from, end)
                    .filter(|(next, _)| !forbids(&board, [&position, next], [from, end]))
            };
            for (next, cost) in board.cells().filter_map(allowed) {
                let total = costs[&position] + cost;
                if costs.get(&next).is_none_or(|&known| total < known) {
                    costs.insert(next.clone(), total);
                    changed.push_back(next);
                }
            }
        }
    }
    let is_won = |position: &NaivePosition| {
        position.hero == naive_cell(level.goal())
            && board.cells().all(|cell| board.symbol_at(cell, position) != '*')
    };
    let par = costs.iter().filter(|(position, _)| is_won(position)).map(|(_, &cost)| cost).min()?;
    Some((par, costs.values().filter(|&&cost| cost < par).count() as u32))
}
