//! A level that is known to be playable, and the numbering of its positions.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::limits::{MAX_GEMS, MAX_POSITIONS};
use super::{Blueprint, Board, Cell, Gems, LimitError, Piece, Position, Size, Tile, TileKind};

/// A checked [`Blueprint`]: it has a start and a goal, and is within the limits.
/// It may still have no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    blueprint: Blueprint,
    start: Cell,
    goal: Cell,
    gems: Vec<Cell>,
    palette: Vec<Tile>,
    pieces: Vec<Piece>,
    has_lever: bool,
}

/// The start or the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// Where the piece begins.
    Start,
    /// Where it must come to rest.
    Goal,
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Start { "start" } else { "goal" })
    }
}

/// Why a [`Blueprint`] is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// There is no start, or no goal.
    #[error("the level has no {0}")]
    Missing(Endpoint),
    /// The start or goal is outside the board.
    #[error("the {0} {1} is off the {2} board; rows and columns count from 0")]
    OffBoard(Endpoint, Cell, Size),
    /// The start or goal is on a tile that cannot hold it.
    #[error("the {0} {1} must lie on floor or rough ground, not on a {name}", name = .2.to_string().to_lowercase())]
    NotOnGround(Endpoint, Cell, Tile),
    /// The level is too large.
    #[error(transparent)]
    Limit(#[from] LimitError),
}

/// Identifies what is played, whatever the level is called and wherever it is kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fingerprint(String);

impl Level {
    /// Checks `blueprint`.
    pub fn new(blueprint: Blueprint) -> Result<Self, LevelError> {
        let board = &blueprint.board;
        let palette = board.palette();
        let gems = if palette.contains(&Tile::Gem) { find_gems(board)? } else { Vec::new() };
        let in_play = |piece: &Piece| *piece == blueprint.piece || palette.contains(&Tile::Shrine(*piece));
        let level = Self {
            start: check_endpoint(&blueprint, Endpoint::Start)?,
            goal: check_endpoint(&blueprint, Endpoint::Goal)?,
            gems,
            pieces: Piece::ALL.into_iter().filter(in_play).collect(),
            has_lever: palette.contains(&Tile::Lever),
            palette,
            blueprint,
        };
        match level.position_count() {
            0..=MAX_POSITIONS => Ok(level),
            positions => Err(LimitError::Positions(positions).into()),
        }
    }

    /// What it was made from.
    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// Its tiles.
    pub fn board(&self) -> &Board {
        &self.blueprint.board
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        Position { cell: self.start, piece: self.blueprint.piece, gems: Gems::NONE, swapped: false }
    }

    /// Where the piece must come to rest.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    pub(crate) fn size(&self) -> Size {
        self.board().size()
    }

    /// The same level with one thing changed.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut Blueprint)) -> Result<Self, LevelError> {
        let mut blueprint = self.blueprint.clone();
        edit(&mut blueprint);
        Self::new(blueprint)
    }

    /// Where the gems lie, in reading order.
    pub(crate) fn gems(&self) -> &[Cell] {
        &self.gems
    }

    /// The gems that are not yet picked up at `position`.
    pub(crate) fn gems_left(&self, position: Position) -> impl Iterator<Item = Cell> {
        let left = move |cell: &Cell| !position.gems.contains(self.gem_at(*cell));
        self.gems.iter().copied().filter(left)
    }

    pub(crate) fn gem_at(&self, cell: Cell) -> Gems {
        self.gems.iter().position(|&gem| gem == cell).map_or(Gems::NONE, Gems::only)
    }

    pub(crate) fn all_gems(&self) -> Gems {
        Gems::first(self.gems.len())
    }

    /// The starting piece and those that shrines offer.
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(crate) fn has(&self, kind: TileKind) -> bool {
        self.palette.iter().any(|tile| tile.kind() == Some(kind))
    }

    /// The kinds of tile on the board.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = TileKind> {
        self.palette.iter().filter_map(|tile| tile.kind()).collect::<BTreeSet<_>>().into_iter()
    }

    /// The different tiles on the board.
    pub(crate) fn palette(&self) -> &[Tile] {
        &self.palette
    }

    /// Whether there is nothing but floor, walls and rough ground.
    pub(crate) fn is_plain(&self) -> bool {
        self.palette.iter().all(|tile| tile.is_plain())
    }

    /// The values that `Position::swapped` can take.
    pub(crate) fn gate_states(&self) -> &'static [bool] {
        if self.has_lever { &[false, true] } else { &[false] }
    }

    pub(crate) fn position_count(&self) -> usize {
        (self.size().area() * self.pieces.len()) << (self.gems.len() + usize::from(self.has_lever))
    }

    /// A number below [`Self::position_count`], for tables indexed by position.
    #[inline]
    pub(crate) fn index(&self, position: Position) -> usize {
        let piece = self.pieces.iter().filter(|&&piece| piece < position.piece).count();
        let slot = self.size().index(position.cell) * self.pieces.len() + piece;
        let slot = slot << usize::from(self.has_lever) | usize::from(position.swapped);
        slot << self.gems.len() | usize::from(position.gems.0)
    }

    /// The inverse of [`Self::index`].
    pub(crate) fn position(&self, index: usize) -> Position {
        let gates = index >> self.gems.len();
        let slot = gates >> usize::from(self.has_lever);
        Position {
            cell: self.size().cell(slot / self.pieces.len()),
            piece: self.pieces[slot % self.pieces.len()],
            gems: Gems(index as u8 & self.all_gems().0),
            swapped: self.has_lever && gates & 1 == 1,
        }
    }

    /// Stored progress is keyed by this, so what goes into the hash must never change.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let mut hash = Xxh3::new();
        let (size, start, goal) = (self.size(), self.start, self.goal);
        for number in [size.rows(), size.cols(), start.row, start.col, goal.row, goal.col] {
            hash.update(&number.to_le_bytes());
        }
        hash.update(self.blueprint.piece.stored_name().as_bytes());
        hash.update(self.board().symbols());
        Fingerprint(format!("{:032x}", hash.digest128()))
    }
}

fn find_gems(board: &Board) -> Result<Vec<Cell>, LimitError> {
    let gems = || board.tiles().filter(|&(_, tile)| tile == Tile::Gem).map(|(cell, _)| cell);
    let found: Vec<Cell> = gems().take(MAX_GEMS + 1).collect();
    if found.len() > MAX_GEMS { Err(LimitError::Gems(gems().count())) } else { Ok(found) }
}

fn check_endpoint(blueprint: &Blueprint, which: Endpoint) -> Result<Cell, LevelError> {
    let cell = blueprint.endpoint(which).ok_or(LevelError::Missing(which))?;
    let size = blueprint.board.size();
    let tile = blueprint.board.tile(cell);
    if !size.contains(cell) {
        Err(LevelError::OffBoard(which, cell, size))
    } else if !tile.is_ground() {
        Err(LevelError::NotOnGround(which, cell, tile))
    } else {
        Ok(cell)
    }
}
