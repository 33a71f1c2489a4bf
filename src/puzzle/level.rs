//! A level that is known to be playable.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::limits::{MAX_COMPANIONS, MAX_GEMS, MAX_SENTRIES};
use super::numbering::{LevelContents, PositionNumbering};
use super::{Blueprint, Board, Cell, ItemSet, LimitError, Piece, Position, Size, Tile, TileKind};

/// A checked [`Blueprint`]: it has a start and a goal, and is within the limits.
/// It may still have no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    blueprint: Blueprint,
    start: Cell,
    goal: Cell,
    gems: Vec<Cell>,
    sentries: Vec<Cell>,
    distinct_tiles: Vec<Tile>,
    numbering: Arc<PositionNumbering>,
}

/// The start or the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// Where the piece begins.
    Start,
    /// Where it must come to rest.
    Goal,
}

impl Endpoint {
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Goal];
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
    #[error("the {0} {1} must lie on floor, rough ground or ice, not on a {name}", name = .2.to_string().to_lowercase())]
    NotOnGround(Endpoint, Cell, Tile),
    /// The level is too large.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A companion is outside the board.
    #[error("the companion {0} is off the {1} board; rows and columns count from 0")]
    CompanionOffBoard(Cell, Size),
    /// A companion is on a tile that it cannot start on.
    #[error("the companion {0} must stand on floor, rough ground or ice, not on a {name}", name = .1.to_string().to_lowercase())]
    CompanionNotOnGround(Cell, Tile),
    /// A companion starts on the cell of the hero or of another companion.
    #[error("two figures start on {0}; each companion needs a cell of its own")]
    SharedCell(Cell),
}

impl Level {
    /// Checks `blueprint`.
    pub fn new(blueprint: Blueprint) -> Result<Self, LevelError> {
        let board = &blueprint.board;
        let palette = board.distinct_tiles();
        let gems = find_cells_of_kind(board, &palette, TileKind::Gem, MAX_GEMS).map_err(LimitError::Gems)?;
        let sentries = find_cells_of_kind(board, &palette, TileKind::Sentry, MAX_SENTRIES)
            .map_err(LimitError::Sentries)?;
        let start = check_endpoint(&blueprint, Endpoint::Start)?;
        let goal = check_endpoint(&blueprint, Endpoint::Goal)?;
        check_companions(&blueprint)?;
        let in_play = |piece: &Piece| *piece == blueprint.piece || palette.contains(&Tile::Shrine(*piece));
        let cast = LevelContents {
            pieces: Piece::ALL.into_iter().filter(in_play).collect(),
            companion_count: blueprint.companions.len(),
            gem_count: gems.len(),
            sentry_count: sentries.len(),
            has_lever: palette.contains(&Tile::Lever),
        };
        let numbering = Arc::new(PositionNumbering::new(board, cast)?);
        Ok(Self { blueprint, start, goal, gems, sentries, distinct_tiles: palette, numbering })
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
        Position {
            cell: self.start,
            piece: self.blueprint.piece,
            companions: self.blueprint.companions.iter().copied().collect(),
            collected_gems: ItemSet::EMPTY,
            taken_sentries: ItemSet::EMPTY,
            has_swapped_gates: false,
        }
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
        let left = move |cell: &Cell| !position.collected_gems.contains(self.gem_at(*cell));
        self.gems.iter().copied().filter(left)
    }

    pub(crate) fn gem_at(&self, cell: Cell) -> ItemSet {
        self.gems.iter().position(|&gem| gem == cell).map_or(ItemSet::EMPTY, ItemSet::single)
    }

    pub(crate) fn all_gems(&self) -> ItemSet {
        ItemSet::full(self.gems.len())
    }

    /// Where the sentries stand, in reading order.
    pub(crate) fn sentries(&self) -> &[Cell] {
        &self.sentries
    }

    pub(crate) fn sentry_at(&self, cell: Cell) -> ItemSet {
        self.sentries.iter().position(|&sentry| sentry == cell).map_or(ItemSet::EMPTY, ItemSet::single)
    }

    /// The tile on `cell` at `position`, where a sentry that was taken has left floor.
    #[inline]
    pub(crate) fn tile_at(&self, position: Position, cell: Cell) -> Tile {
        let tile = self.board().tile(cell);
        let is_taken =
            matches!(tile, Tile::Sentry(_)) && position.taken_sentries.contains(self.sentry_at(cell));
        if is_taken { Tile::Floor } else { tile }
    }

    pub(crate) fn has_companions(&self) -> bool {
        !self.blueprint.companions.is_empty()
    }

    /// The starting piece and those that shrines offer.
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.numbering.contents().pieces
    }

    pub(crate) fn has_tile_kind(&self, kind: TileKind) -> bool {
        self.distinct_tiles.iter().any(|tile| tile.kind() == Some(kind))
    }

    /// The kinds of tile on the board.
    pub(crate) fn tile_kinds(&self) -> impl Iterator<Item = TileKind> {
        self.distinct_tiles.iter().filter_map(|tile| tile.kind()).collect::<BTreeSet<_>>().into_iter()
    }

    /// The different tiles on the board.
    pub(crate) fn distinct_tiles(&self) -> &[Tile] {
        &self.distinct_tiles
    }

    /// Whether the hero is alone, with nothing but floor, walls and rough ground.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_companions() && self.distinct_tiles.iter().all(|tile| tile.is_plain())
    }

    pub(crate) fn has_lever(&self) -> bool {
        self.numbering.contents().has_lever
    }

    /// The values that `Position::swapped` can take.
    pub(crate) fn gate_states(&self) -> &'static [bool] {
        if self.has_lever() { &[false, true] } else { &[false] }
    }

    pub(crate) fn numbering(&self) -> &PositionNumbering {
        &self.numbering
    }

    /// The length of a table that is indexed by position.
    pub(crate) fn position_count(&self) -> usize {
        self.numbering.count()
    }

    #[inline]
    pub(crate) fn position_index(&self, position: Position) -> usize {
        self.numbering.position_id(position) as usize
    }

    /// The inverse of [`Self::position_index`].
    pub(crate) fn position_from_index(&self, index: usize) -> Position {
        self.numbering.position(index as u32)
    }
}

/// The cells of one kind of tile, or their number if it is over `most`.
fn find_cells_of_kind(
    board: &Board,
    palette: &[Tile],
    kind: TileKind,
    most: usize,
) -> Result<Vec<Cell>, usize> {
    if palette.iter().all(|tile| tile.kind() != Some(kind)) {
        return Ok(Vec::new());
    }
    let cells = || board.tiles().filter(|(_, tile)| tile.kind() == Some(kind)).map(|(cell, _)| cell);
    let found: Vec<Cell> = cells().take(most + 1).collect();
    if found.len() > most { Err(cells().count()) } else { Ok(found) }
}

fn check_companions(blueprint: &Blueprint) -> Result<(), LevelError> {
    let Blueprint { companions, board, start, .. } = blueprint;
    if companions.len() > MAX_COMPANIONS {
        return Err(LimitError::Companions(companions.len()).into());
    }
    for (number, &cell) in companions.iter().enumerate() {
        if !board.size().contains(cell) {
            return Err(LevelError::CompanionOffBoard(cell, board.size()));
        } else if !board.tile(cell).is_ground() {
            return Err(LevelError::CompanionNotOnGround(cell, board.tile(cell)));
        } else if *start == Some(cell) || companions[..number].contains(&cell) {
            return Err(LevelError::SharedCell(cell));
        }
    }
    Ok(())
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
