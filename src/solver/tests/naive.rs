//! The rules again, straight from the manual and sharing nothing with `puzzle`, with the slowest
//! search that is obviously right.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::Level;

type Spot = (i32, i32);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    at: Spot,
    piece: char,
    gems: BTreeSet<Spot>,
    swapped: bool,
}

struct Map(Vec<Vec<char>>);

impl Map {
    fn at(&self, (row, col): Spot, swapped: bool) -> char {
        match self.0.get(row as usize).and_then(|line| line.get(col as usize)).copied().unwrap_or('#') {
            '+' => {
                if swapped {
                    '.'
                } else {
                    '#'
                }
            }
            '-' => {
                if swapped {
                    '#'
                } else {
                    '.'
                }
            }
            other => other,
        }
    }

    /// The state after moving by `(rows, cols)`, and the cost.
    fn try_move(&self, state: &State, (rows, cols): Spot) -> Option<(State, u32)> {
        let tile = |spot| self.at(spot, state.swapped);
        let end = (state.at.0 + rows, state.at.1 + cols);
        let length = rows.abs() + cols.abs();
        let is_line = (rows == 0) != (cols == 0) && (state.piece == 'C' || length == 1);
        let is_jump = state.piece == 'W' && length > 1 && rows.abs() <= 2 && cols.abs() <= 2;
        let touched: Vec<Spot> = match (is_line, is_jump) {
            (true, _) => (0..=length)
                .map(|n| (state.at.0 + n * rows.signum(), state.at.1 + n * cols.signum()))
                .collect(),
            (_, true) => vec![state.at, end],
            _ => return None,
        };
        let arrow = if rows < 0 {
            '^'
        } else if rows > 0 {
            'v'
        } else if cols < 0 {
            '<'
        } else {
            '>'
        };
        let blocks = |c: char| c == '#' || "^v<>".contains(c) && (is_jump || c != arrow);
        if tile(end) == '~' || touched.iter().any(|&spot| blocks(tile(spot))) {
            return None;
        }
        let mut next = State { at: end, ..state.clone() };
        next.gems.extend(touched.into_iter().filter(|&spot| tile(spot) == '*'));
        next.swapped ^= tile(end) == '!';
        if "CWF".contains(tile(end)) {
            next.piece = tile(end);
        }
        let cost = match state.piece {
            'W' => u32::from(is_jump),
            'F' => tile(end).to_digit(10).unwrap_or(1),
            _ => 1,
        };
        Some((next, cost))
    }
}

pub fn par(level: &Level) -> Option<u32> {
    let map = Map(level.board().rows().map(|row| row.chars().collect()).collect());
    let gems = map.0.iter().flatten().filter(|&&c| c == '*').count();
    let spot = |cell: crate::puzzle::Cell| (i32::from(cell.row), i32::from(cell.col));
    let piece = level.start().piece.stored_name().chars().next().unwrap();
    let start = State { at: spot(level.start().cell), piece, gems: BTreeSet::new(), swapped: false };
    let reach = map.0.len().max(map.0[0].len()) as i32;

    let mut costs = BTreeMap::from([(start.clone(), 0)]);
    let mut changed = std::collections::VecDeque::from([start]);
    while let Some(state) = changed.pop_front() {
        for by in (-reach..=reach).flat_map(|rows| (-reach..=reach).map(move |cols| (rows, cols))) {
            let Some((next, cost)) = map.try_move(&state, by) else { continue };
            let total = costs[&state] + cost;
            if costs.get(&next).is_none_or(|&known| total < known) {
                costs.insert(next.clone(), total);
                changed.push_back(next);
            }
        }
    }
    let wins =
        costs.into_iter().filter(|(state, _)| state.at == spot(level.goal()) && state.gems.len() == gems);
    wins.map(|(_, cost)| cost).min()
}
