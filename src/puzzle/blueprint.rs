//! A level as it is written down, finished or not.

use std::collections::VecDeque;

use super::limits::MAX_COMPANIONS;
use super::{Board, Cell, Direction, Endpoint, Piece, Tile};

/// Everything that a level file holds. Nothing in it is checked: the editor saves unfinished
/// work in this form. [`Level::new`](super::Level::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blueprint {
    /// The title that players see.
    pub name: String,
    /// Who made it. May be empty.
    pub author: String,
    /// A line that introduces the level's idea. May be empty.
    pub teaching: String,
    /// The piece at the start.
    pub piece: Piece,
    /// Where the piece begins.
    pub start: Option<Cell>,
    /// Where it must come to rest.
    pub goal: Option<Cell>,
    /// Where each companion begins.
    pub companions: Vec<Cell>,
    /// The tiles.
    pub board: Board,
    /// The designer's intended route, as [`Level::replay`](super::Level::replay) takes it. May be empty.
    pub intended: Vec<Cell>,
}

impl Blueprint {
    /// A nameless Castle level on `board`, with no start or goal yet.
    pub fn new(board: Board) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            teaching: String::new(),
            piece: Piece::Castle,
            start: None,
            goal: None,
            companions: Vec::new(),
            board,
            intended: Vec::new(),
        }
    }

    pub(crate) fn endpoint(&self, which: Endpoint) -> Option<Cell> {
        match which {
            Endpoint::Start => self.start,
            Endpoint::Goal => self.goal,
        }
    }

    pub(crate) fn set_endpoint(&mut self, which: Endpoint, cell: Cell) {
        match which {
            Endpoint::Start => self.start = Some(cell),
            Endpoint::Goal => self.goal = Some(cell),
        }
    }

    /// The start, if both are on `cell`.
    pub(crate) fn endpoint_at(&self, cell: Cell) -> Option<Endpoint> {
        [Endpoint::Start, Endpoint::Goal].into_iter().find(|&which| self.endpoint(which) == Some(cell))
    }

    /// Whether the start, the goal or a companion is on `cell`, which must then stay ground.
    pub(crate) fn needs_ground(&self, cell: Cell) -> bool {
        self.endpoint_at(cell).is_some() || self.companions.contains(&cell)
    }

    /// Fills in a missing start or goal with far-apart connected cells, and says what it chose.
    pub(crate) fn pick_missing_endpoints(&mut self) -> Option<String> {
        let farthest = |from| flood_fill(self, from, &mut self.unvisited_cells()).0;
        let (start, goal, missing) = match (self.start, self.goal) {
            (Some(_), Some(_)) => return None,
            (Some(start), None) => (start, farthest(start), "goal"),
            (None, Some(goal)) => (farthest(goal), goal, "start"),
            (None, None) => {
                let edge = self.edge_of_largest_region()?;
                let other = farthest(edge);
                (edge.min(other), edge.max(other), "start or goal")
            }
        };
        self.start = Some(start);
        self.goal = Some(goal);
        Some(format!("No {missing} was given, so the level runs from {start} to {goal}."))
    }

    fn unvisited_cells(&self) -> Vec<bool> {
        vec![false; self.board.size().area()]
    }

    fn edge_of_largest_region(&self) -> Option<Cell> {
        let mut seen = self.unvisited_cells();
        let mut largest: Option<(Cell, usize)> = None;
        for (index, (cell, tile)) in self.board.tiles().enumerate() {
            if tile.is_ground() && !seen[index] {
                let region = flood_fill(self, cell, &mut seen);
                if largest.is_none_or(|(_, area)| region.1 > area) {
                    largest = Some(region);
                }
            }
        }
        largest.map(|(edge, _)| edge)
    }
}

/// Walks the tiles that any piece can cross both ways. Gives the farthest cell that could be a
/// start or goal, and the number of cells met.
fn flood_fill(plan: &Blueprint, from: Cell, seen: &mut [bool]) -> (Cell, usize) {
    let (board, size) = (&plan.board, plan.board.size());
    let (mut farthest, mut area) = (from, 0);
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        let tile = board.tile(cell);
        let walkable = tile.is_ground() || matches!(tile, Tile::Gem | Tile::Shrine(_));
        if !walkable || std::mem::replace(&mut seen[size.index(cell)], true) {
            continue;
        }
        area += 1;
        if tile.is_ground() && !plan.companions.iter().take(MAX_COMPANIONS).any(|&taken| taken == cell) {
            farthest = cell;
        }
        queue.extend(Direction::ALL.map(|direction| cell.step(direction)));
    }
    (farthest, area)
}
