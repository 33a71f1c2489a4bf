//! A blueprint, which is a level as it is written down and may be unfinished.

use std::{cmp::Reverse, collections::VecDeque};

use serde::{Deserialize, Serialize};

use super::limits::MAX_COMPANIONS;
use super::{Board, Cell, Direction, Endpoint, Land, Piece, Tile};

/// Everything that a level file holds. Nothing in it is checked: the editor saves unfinished
/// work in this form. [`Level::new`](super::Level::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Blueprint {
    /// The title that players see.
    pub name: String,
    /// Who made the level. May be empty.
    pub author: String,
    /// A line of text for the player about what the level teaches. May be empty.
    pub teaching: String,
    /// The designer's own hint, which is shown only when the player asks for a hint. May be empty.
    pub hint: String,
    /// The land in which the level is drawn, if the designer has chosen one.
    pub(crate) scenery: Option<Land>,
    /// The hero's piece at the start.
    pub piece: Piece,
    /// The cell on which the hero starts.
    pub start: Option<Cell>,
    /// The cell on which the hero must stop to win.
    pub goal: Option<Cell>,
    /// The cell on which each companion starts.
    pub companions: Vec<Cell>,
    /// The tiles and the fences.
    pub board: Board,
    /// The designer's intended route, as [`Level::replay`](super::Level::replay) takes it. May be empty.
    pub intended: Vec<Cell>,
}

impl Blueprint {
    /// Creates a Castle level on `board`, with no name, start or goal.
    pub fn new(board: Board) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            teaching: String::new(),
            hint: String::new(),
            scenery: None,
            piece: Piece::Castle,
            start: None,
            goal: None,
            companions: Vec::new(),
            board,
            intended: Vec::new(),
        }
    }

    /// Returns this level with the *details* of `other`: its name, author, texts and scenery. They do not
    /// affect play.
    pub(crate) fn with_details_of(self, other: &Self) -> Self {
        let Self { name, author, teaching, hint, scenery, .. } = other.clone();
        Self { name, author, teaching, hint, scenery, ..self }
    }

    /// Returns this level with a name that says that it is a copy.
    pub(crate) fn renamed_as_copy(self) -> Self {
        Self { name: format!("{} (copy)", self.name), ..self }
    }

    /// Returns the cell of the start or of the goal, if it is placed.
    pub(crate) fn endpoint(&self, endpoint: Endpoint) -> Option<Cell> {
        match endpoint {
            Endpoint::Start => self.start,
            Endpoint::Goal => self.goal,
        }
    }

    /// Puts the start or the goal on `cell`, whatever tile is there.
    pub(crate) fn set_endpoint(&mut self, endpoint: Endpoint, cell: Cell) {
        match endpoint {
            Endpoint::Start => self.start = Some(cell),
            Endpoint::Goal => self.goal = Some(cell),
        }
    }

    /// Returns the endpoint that is on `cell`. If both are there, it returns the start.
    pub(crate) fn endpoint_at(&self, cell: Cell) -> Option<Endpoint> {
        Endpoint::BOTH.into_iter().find(|&endpoint| self.endpoint(endpoint) == Some(cell))
    }

    /// Returns whether the start, the goal or a companion is on `cell`, whose tile must then be *ground*:
    /// floor, rough ground or ice.
    pub(crate) fn needs_ground(&self, cell: Cell) -> bool {
        self.endpoint_at(cell).is_some() || self.companions.contains(&cell)
    }

    /// Puts `tile` on `cell`, unless that would leave the start, the goal or a companion without ground.
    pub(crate) fn paint(&mut self, cell: Cell, tile: Tile) {
        if tile.is_ground() || !self.needs_ground(cell) {
            self.board.set(cell, tile);
        }
    }

    /// Fills in a missing start or goal with connected cells that are far apart, and returns a sentence that
    /// says so. Returns `None` if nothing is missing, or if both are missing and the board has no ground.
    pub(crate) fn pick_missing_endpoints(&mut self) -> Option<String> {
        let farthest = |from| flood_fill(self, from, &mut vec![false; self.board.size().area()]).0;
        let (start, goal) = match (self.start, self.goal) {
            (Some(_), Some(_)) => return None,
            (Some(start), None) => (start, farthest(start)),
            (None, Some(goal)) => (farthest(goal), goal),
            (None, None) => {
                let edge = self.edge_of_largest_region()?;
                let other = farthest(edge);
                (edge.min(other), edge.max(other))
            }
        };
        Some(match (self.start.replace(start), self.goal.replace(goal)) {
            (Some(_), _) => format!("No goal was given, so the level runs from {start} to {goal}."),
            (_, Some(_)) => format!("No start was given, so the level runs from {start} to {goal}."),
            (None, None) => format!("No start or goal was given, so the level runs from {start} to {goal}."),
        })
    }

    /// Returns a cell at a far end of the largest connected area of [walkable](Tile::is_walkable) cells, if
    /// there is any ground.
    fn edge_of_largest_region(&self) -> Option<Cell> {
        let mut seen = vec![false; self.board.size().area()];
        let new_region = |(index, (cell, tile)): (usize, (Cell, Tile))| {
            (tile.is_ground() && !seen[index]).then(|| flood_fill(self, cell, &mut seen))
        };
        let regions = self.board.tiles().enumerate().filter_map(new_region);
        // Unlike `max_by_key`, this picks the first of several regions that have the same area.
        regions.min_by_key(|&(_, area)| Reverse(area)).map(|(edge, _)| edge)
    }
}

/// Visits the walkable cells that are connected to `from`, nearest first, and marks them in `seen`. Returns
/// the farthest cell that could be a start or a goal, and the number of cells visited.
fn flood_fill(blueprint: &Blueprint, from: Cell, seen: &mut [bool]) -> (Cell, usize) {
    let Blueprint { board, companions, .. } = blueprint;
    let (mut farthest, mut area) = (from, 0);
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        let tile = board.tile(cell);
        if !tile.is_walkable() || std::mem::replace(&mut seen[board.size().index(cell)], true) {
            continue;
        }
        area += 1;
        if tile.is_ground() && !companions.iter().take(MAX_COMPANIONS).any(|&other| other == cell) {
            farthest = cell;
        }
        let open_sides = Direction::ALL.into_iter().filter(|&side| !board.has_fence(cell, side));
        queue.extend(open_sides.map(|side| cell.step(side)));
    }
    (farthest, area)
}
