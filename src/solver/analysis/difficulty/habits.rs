//! The habits of the simulated player, by which it guesses how far a position is from a win.
//!
//! It goes for the nearest gem and then for the goal, likes to take sentries and to pull a lever, and prefers
//! to move the hero. A level is hard if these habits lead away from its best routes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::puzzle::{Cell, Cost, Direction, Figure, Level, Move, Piece, Position, Tile};

/// What the player expects a win to cost, in twelfths of a move. Lower looks better.
pub type Guess = u32;

/// The guess for one move that costs 1.
pub const ONE_MOVE: Guess = 12;
/// What is added for every position that is not won. A win that the player can see is therefore preferred to
/// a position that only looks close to one.
const NOT_WON: Guess = 2 * ONE_MOVE;
/// What is added for each sentry that has not been taken.
const SENTRY_LEFT: Guess = 2 * ONE_MOVE;
/// What is added while the gates are as they were at the start, if there is a lever.
const LEVER_NOT_PULLED: Guess = ONE_MOVE;
/// What is added to the choice of moving a companion.
const COMPANION_MOVE: Guess = ONE_MOVE / 2;

/// Makes the guesses for one level.
pub struct Habits<'a> {
    level: &'a Level,
    /// For the goal and for each gem: its cell, and the [`apparent_distances`] to it.
    targets: Vec<(Cell, Vec<u32>)>,
}

impl<'a> Habits<'a> {
    pub fn new(level: &'a Level) -> Self {
        let cells = std::iter::once(level.goal()).chain(level.gems().iter().copied());
        Self { level, targets: cells.map(|cell| (cell, apparent_distances(level, cell))).collect() }
    }

    /// Returns the guess for a route that pays `cost` to reach `position`, and goes on from there.
    pub fn guess(&self, position: Position, cost: Cost) -> Guess {
        let level = self.level;
        if level.is_won(position) {
            return cost * ONE_MOVE;
        }
        let sentries_left = level.sentries().len() as u32 - position.taken_sentries.count();
        let has_lever_to_pull = level.has_lever() && !position.has_swapped_gates;
        cost * ONE_MOVE
            + NOT_WON
            + self.guess_travel(position)
            + SENTRY_LEFT * sentries_left
            + LEVER_NOT_PULLED * u32::from(has_lever_to_pull)
    }

    /// Returns how far the player looks ahead at most, as a cost, while the hero is `piece`.
    pub fn max_look_ahead(piece: Piece) -> Cost {
        match piece {
            Piece::Castle => 3,
            Piece::Wizard => 2,
            Piece::Footman => 4,
        }
    }

    /// Returns what is added to the guess for choosing `step`, whatever it leads to.
    pub fn choice_penalty(step: Move) -> Guess {
        if step.figure == Figure::Hero { 0 } else { COMPANION_MOVE }
    }

    /// Returns the guess for going to the nearest gem until none is left, and then to the goal.
    fn guess_travel(&self, position: Position) -> Guess {
        let mut gems: Vec<Cell> = self.level.gems_left(position).collect();
        let (mut cell, mut total) = (position.cell, 0);
        // Of two gems that are equally near, the one further from the goal comes first.
        let order = |from, gem| {
            let to_goal = self.guess_between(position.piece, gem, self.level.goal());
            (self.guess_between(position.piece, from, gem), Reverse(to_goal))
        };
        while let Some(nearest) = (0..gems.len()).min_by_key(|&index| order(cell, gems[index])) {
            let gem = gems.swap_remove(nearest);
            total += self.guess_between(position.piece, cell, gem);
            cell = gem;
        }
        total + self.guess_between(position.piece, cell, self.level.goal())
    }

    /// Returns the guess for `piece` to go from the cell `from` to `target`, which is a gem or the goal.
    fn guess_between(&self, piece: Piece, from: Cell, target: Cell) -> Guess {
        let distances = self.targets.iter().find(|(cell, _)| *cell == target);
        let cells = distances.map_or(0, |(_, distances)| distances[self.level.size().index(from)]);
        match piece {
            Piece::Castle => {
                let needs_turn = from.row != target.row && from.col != target.col;
                cells * ONE_MOVE / 4 + ONE_MOVE / 2 * u32::from(needs_turn)
            }
            Piece::Wizard => cells * ONE_MOVE / 3,
            Piece::Footman => cells * ONE_MOVE,
        }
    }
}

/// Returns how many cells away `target` appears to be, for each cell in reading order.
///
/// The player ignores walls and fences, except that it follows a corridor to its ends. A corridor is made of
/// cells that have at most two open sides. A level with a piece that jumps has no corridors.
fn apparent_distances(level: &Level, target: Cell) -> Vec<u32> {
    let (board, size) = (level.board(), level.size());
    let mut distances: Vec<u32> = size.cells().map(|cell| cell.distance(target)).collect();
    if level.pieces().iter().any(|piece| piece.can_jump()) {
        return distances;
    }
    let neighbours = |cell: Cell| {
        let open_sides = Direction::ALL.into_iter().filter(move |&side| !board.has_fence(cell, side));
        open_sides.map(move |side| cell.step(side)).filter(|&next| board.tile(next) != Tile::Wall)
    };
    let is_corridor = |cell| cell != target && neighbours(cell).count() <= 2;
    // This is Dijkstra's search through the corridors, from the cells at their ends.
    let mut is_unvisited: Vec<bool> = size.cells().map(is_corridor).collect();
    let is_end = |&cell: &Cell| {
        board.tile(cell) != Tile::Wall
            && !is_unvisited[size.index(cell)]
            && neighbours(cell).any(|next| is_unvisited[size.index(next)])
    };
    let ends = size.cells().filter(is_end).map(|cell| Reverse((cell.distance(target), cell)));
    let mut queue: BinaryHeap<_> = ends.collect();
    while let Some(Reverse((distance, cell))) = queue.pop() {
        for next in neighbours(cell) {
            if std::mem::take(&mut is_unvisited[size.index(next)]) {
                distances[size.index(next)] = distance + 1;
                queue.push(Reverse((distance + 1, next)));
            }
        }
    }
    distances
}
