//! A level, which is a blueprint that has been checked and can be played.

use std::{collections::BTreeSet, fmt, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::limits::{MAX_COMPANIONS, MAX_GEMS, MAX_SENTRIES};
use super::numbering::{LevelContents, PositionNumbering};
use super::{Blueprint, Board, Cell, ItemSet, LimitError, Piece, Position, Size, Tile, TileKind};

/// A checked [`Blueprint`]: it has a start and a goal, and is within the limits. It may still be impossible
/// to win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    blueprint: Blueprint,
    start: Cell,
    goal: Cell,
    /// The cells of the gems, in reading order.
    gems: Vec<Cell>,
    /// The cells of the sentries, in reading order.
    sentries: Vec<Cell>,
    distinct_tiles: Vec<Tile>,
    numbering: Arc<PositionNumbering>,
}

/// A level is serialised as its blueprint, and is checked again when it is read.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.blueprint.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Self::new(Blueprint::deserialize(input)?).map_err(serde::de::Error::custom)
    }
}

/// The start or the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Endpoint {
    /// The cell on which the hero starts.
    Start,
    /// The cell on which the hero must stop to win.
    Goal,
}

impl Endpoint {
    /// The start, and then the goal.
    pub(crate) const BOTH: [Self; 2] = [Self::Start, Self::Goal];
}

impl fmt::Display for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Start { "start" } else { "goal" })
    }
}

/// The reason why a [`Blueprint`] is not a valid level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// There is no start, or no goal.
    #[error("the level has no {0}")]
    Missing(Endpoint),
    /// The start or goal is outside the board.
    #[error("the {0} {1} is off the {2} board; rows and columns count from 0")]
    OffBoard(Endpoint, Cell, Size),
    /// The start or goal is on a tile other than floor, rough ground or ice.
    #[error("the {0} {1} must lie on floor, rough ground or ice, not on a {name}",
        name = .2.to_string().to_lowercase())]
    NotOnGround(Endpoint, Cell, Tile),
    /// The level is too large.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A companion is outside the board.
    #[error("the companion {0} is off the {1} board; rows and columns count from 0")]
    CompanionOffBoard(Cell, Size),
    /// A companion is on a tile that it cannot start on.
    #[error("the companion {0} must stand on floor, rough ground or ice, not on a {name}",
        name = .1.to_string().to_lowercase())]
    CompanionNotOnGround(Cell, Tile),
    /// A companion starts on the cell of the hero or of another companion.
    #[error("two figures start on {0}; each companion needs a cell of its own")]
    SharedCell(Cell),
}

impl Level {
    /// Checks `blueprint`, and makes a level of it.
    pub fn new(blueprint: Blueprint) -> Result<Self, LevelError> {
        let board = &blueprint.board;
        let tiles = board.distinct_tiles();
        let gems = find_cells(board, &tiles, TileKind::Gem, MAX_GEMS).map_err(LimitError::Gems)?;
        let sentries =
            find_cells(board, &tiles, TileKind::Sentry, MAX_SENTRIES).map_err(LimitError::Sentries)?;
        let start = check_endpoint(&blueprint, Endpoint::Start)?;
        let goal = check_endpoint(&blueprint, Endpoint::Goal)?;
        check_companions(&blueprint)?;
        let contents = LevelContents::new(&blueprint, &tiles, gems.len(), sentries.len());
        let numbering = Arc::new(PositionNumbering::new(board, contents)?);
        Ok(Self { blueprint, start, goal, gems, sentries, distinct_tiles: tiles, numbering })
    }

    /// Returns the blueprint that the level was made from.
    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// Returns the level's tiles, as they are at the start.
    pub fn board(&self) -> &Board {
        &self.blueprint.board
    }

    /// Returns the position before the first move.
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

    /// Returns the cell on which the hero must stop to win.
    pub fn goal(&self) -> Cell {
        self.goal
    }

    pub(crate) fn size(&self) -> Size {
        self.board().size()
    }

    /// Returns a copy of this level after `edit` has changed its blueprint, if that is still valid.
    pub(crate) fn edited(&self, edit: impl FnOnce(&mut Blueprint)) -> Result<Self, LevelError> {
        let mut blueprint = self.blueprint.clone();
        edit(&mut blueprint);
        Self::new(blueprint)
    }

    /// Returns the cells of the gems, in reading order.
    pub(crate) fn gems(&self) -> &[Cell] {
        &self.gems
    }

    /// Returns the cells of the gems that are not yet collected in `position`.
    pub(crate) fn gems_left(&self, position: Position) -> impl Iterator<Item = Cell> {
        let is_left = move |cell: &Cell| !position.collected_gems.contains(self.gem_at(*cell));
        self.gems.iter().copied().filter(is_left)
    }

    /// Returns the set of only the gem on `cell`. It is empty if no gem is there.
    pub(crate) fn gem_at(&self, cell: Cell) -> ItemSet {
        self.gems.iter().position(|&gem| gem == cell).map_or(ItemSet::EMPTY, ItemSet::single)
    }

    /// Returns the set of all the level's gems.
    pub(crate) fn all_gems(&self) -> ItemSet {
        ItemSet::full(self.gems.len())
    }

    /// Returns the cells of the sentries, in reading order.
    pub(crate) fn sentries(&self) -> &[Cell] {
        &self.sentries
    }

    /// Returns the set of only the sentry on `cell`. It is empty if no sentry is there.
    pub(crate) fn sentry_at(&self, cell: Cell) -> ItemSet {
        self.sentries.iter().position(|&sentry| sentry == cell).map_or(ItemSet::EMPTY, ItemSet::single)
    }

    /// Returns the tile on `cell` in `position`, where a sentry that the hero has taken (removed) has become
    /// floor. A gate is returned in its starting state, and a collected gem is still a gem.
    #[inline]
    pub(crate) fn tile_at(&self, position: Position, cell: Cell) -> Tile {
        let tile = self.board().tile(cell);
        let is_sentry = matches!(tile, Tile::Sentry(_));
        if is_sentry && position.taken_sentries.contains(self.sentry_at(cell)) { Tile::Floor } else { tile }
    }

    pub(crate) fn has_companions(&self) -> bool {
        !self.blueprint.companions.is_empty()
    }

    /// Returns the pieces that the hero can be: the starting piece and those of the shrines.
    pub(crate) fn pieces(&self) -> &[Piece] {
        &self.numbering.contents.pieces
    }

    pub(crate) fn has_tile_kind(&self, kind: TileKind) -> bool {
        (kind == TileKind::Fence && self.board().has_fences())
            || self.distinct_tiles.iter().any(|tile| tile.kind() == Some(kind))
    }

    /// Returns each kind of tile that is on the board, once and in order.
    pub(crate) fn tile_kinds(&self) -> impl Iterator<Item = TileKind> {
        let kinds = self.distinct_tiles.iter().filter_map(|tile| tile.kind());
        kinds.chain(self.board().has_fences().then_some(TileKind::Fence)).collect::<BTreeSet<_>>().into_iter()
    }

    /// Returns each tile that is on the board, once.
    pub(crate) fn distinct_tiles(&self) -> &[Tile] {
        &self.distinct_tiles
    }

    /// Returns whether the level is *plain*: it has no companions, and only floor, walls and rough ground. It
    /// may have fences.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_companions() && self.distinct_tiles.iter().all(|tile| tile.is_plain())
    }

    pub(crate) fn has_lever(&self) -> bool {
        self.numbering.contents.has_lever
    }

    /// Returns the values that `Position::has_swapped_gates` can have in this level.
    pub(crate) fn gate_states(&self) -> &'static [bool] {
        if self.has_lever() { &[false, true] } else { &[false] }
    }

    /// Returns the numbering of this level's positions.
    pub(crate) fn numbering(&self) -> &PositionNumbering {
        &self.numbering
    }

    /// Returns whether the level is *large*: it has too many positions for a table with an entry for each.
    /// Its board is then at most 32 × 32.
    pub(crate) fn is_large(&self) -> bool {
        self.numbering.is_large()
    }

    /// Returns the length of a table that has an entry for each position. For a large level it is too high to
    /// allocate.
    pub(crate) fn position_count(&self) -> usize {
        self.numbering.count()
    }

    /// Returns a number that no other position of this level has. It is less than [`Self::position_count`].
    #[inline]
    pub(crate) fn position_number(&self, position: Position) -> u64 {
        self.numbering.number(position)
    }

    /// Returns the position that has this number. This is the inverse of [`Self::position_number`].
    pub(crate) fn position_from_number(&self, number: u64) -> Position {
        self.numbering.position_from_number(number)
    }
}

/// Returns the cells that have a tile of `kind`. If there are more than `limit`, the error is their number.
/// `tiles` are the board's distinct tiles, which can save a scan of the board.
fn find_cells(board: &Board, tiles: &[Tile], kind: TileKind, limit: usize) -> Result<Vec<Cell>, usize> {
    if tiles.iter().all(|tile| tile.kind() != Some(kind)) {
        return Ok(Vec::new());
    }
    let cells = || board.tiles().filter(|(_, tile)| tile.kind() == Some(kind)).map(|(cell, _)| cell);
    let found: Vec<Cell> = cells().take(limit + 1).collect();
    if found.len() > limit { Err(cells().count()) } else { Ok(found) }
}

/// Checks that there are not too many companions, and that each is on floor, rough ground or ice, and shares
/// its cell with no other companion and not with the hero.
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

/// Returns the cell of the start or of the goal, if it is placed on the board and on ground.
fn check_endpoint(blueprint: &Blueprint, endpoint: Endpoint) -> Result<Cell, LevelError> {
    let cell = blueprint.endpoint(endpoint).ok_or(LevelError::Missing(endpoint))?;
    let (size, tile) = (blueprint.board.size(), blueprint.board.tile(cell));
    if !size.contains(cell) {
        Err(LevelError::OffBoard(endpoint, cell, size))
    } else if !tile.is_ground() {
        Err(LevelError::NotOnGround(endpoint, cell, tile))
    } else {
        Ok(cell)
    }
}
