//! The description of a level to generate, and the check that it is possible.

use serde::{Deserialize, Serialize};

use super::{KeptRegion, error::ImpossibleReason};
use crate::puzzle::limits::{MAX_COMPANIONS, MAX_LARGE_LEVEL_SIDE, MAX_TABLE_POSITIONS};
use crate::puzzle::{Cell, Cost, Level, Piece, Size, Tile, TileKind, count_placements};
use crate::solver::analysis::DifficultyRange;

/// The most rows or columns of a generated board. On a larger board the limit on work would allow too few
/// steps to be useful.
pub(super) const MAX_SIDE: u16 = 64;
/// The default for [`GenerateRequest::max_work`].
const DEFAULT_MAX_WORK: u64 = 150_000_000;

/// A description of the level to search for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GenerateRequest {
    /// The same seed gives the same level.
    pub seed: u64,
    /// The hero's piece at the start.
    pub piece: Piece,
    /// The board's size.
    pub size: Size,
    /// The exact par. If there is a `difficulty`, this only sets the default of `max_par`.
    pub par: Cost,
    /// The difficulty to reach, with whatever par that takes.
    pub difficulty: Option<DifficultyRange>,
    /// The kinds of tile besides walls. Each will be on the board, and par would change without it.
    pub tiles: Vec<TileKind>,
    /// The number of companions. Par would change without any one of them.
    pub companions: usize,
    /// The highest par that a search for a `difficulty` may use. `None` allows about five times `par`.
    pub max_par: Option<Cost>,
    /// The most moves in a row in which the player has no choice, if that is limited.
    pub max_forced_run: Option<usize>,
    /// How much work the search may do to find a first level, in positions that a simple search would visit.
    pub max_work: u64,
    /// A level to start from. The generator changes it as little as it can.
    pub base_level: Option<Level>,
    /// A part of the board that must stay as it is. Its tiles and companions need not affect par.
    pub kept_region: Option<KeptRegion>,
}

impl GenerateRequest {
    /// Returns a request for a 10×12 level of walls and floor, with a par that suits the piece.
    pub fn new(seed: u64, piece: Piece) -> Self {
        let size = Self::default_size(0);
        Self {
            seed,
            piece,
            size,
            par: Self::default_par(piece, size, 0),
            tiles: Vec::new(),
            companions: 0,
            max_par: None,
            max_forced_run: None,
            max_work: DEFAULT_MAX_WORK,
            base_level: None,
            difficulty: None,
            kept_region: None,
        }
    }

    /// Returns a suitable board size. Each companion multiplies the positions by about the number of cells,
    /// so a board with companions is small.
    pub fn default_size(companions: usize) -> Size {
        match companions {
            0 => Size::clamped(10, 12),
            1 => Size::clamped(7, 7),
            _ => Size::clamped(6, 6),
        }
    }

    /// Returns a par that is not tediously long, but is long enough for `kinds` kinds of tile to matter.
    pub fn default_par(piece: Piece, size: Size, kinds: usize) -> Cost {
        let span = Cost::from(size.rows() + size.cols());
        let plain = match piece {
            Piece::Castle => (span / 3).clamp(3, 20),
            Piece::Wizard => (span / 4).clamp(2, 15),
            Piece::Footman => span.max(4),
        };
        plain + (kinds * 3 / 2) as Cost
    }

    /// Does the same as [`Self::default_par`] for a level that has this number of `companions`.
    pub fn default_par_with_companions(piece: Piece, size: Size, kinds: usize, companions: usize) -> Cost {
        /// A higher par takes too long to search for in a large level.
        const MAX_PAR_OF_LARGE_LEVEL: Cost = 10;
        let par = Self::default_par(piece, size, kinds + 2 * companions);
        if piece.can_slide() && is_large_when_open(size, companions) {
            par.min(MAX_PAR_OF_LARGE_LEVEL)
        } else {
            par
        }
    }

    /// Returns the highest par that the search looks for. A level with a higher par counts as having no
    /// route, which keeps its search short.
    pub(super) fn highest_par_to_try(&self, is_large: bool) -> Cost {
        match self.difficulty {
            Some(_) => self.max_par.unwrap_or(5 * self.par + 4),
            None if is_large => self.par + 1,
            None => 2 * self.par + 4,
        }
    }

    /// Returns whether the levels for this request have too many positions for a table.
    pub(crate) fn is_large(&self) -> bool {
        let has_same_companions = |base: &&Level| base.blueprint().companions.len() == self.companions;
        let base = self.base_level.as_ref().filter(has_same_companions);
        base.map_or_else(|| is_large_when_open(self.size, self.companions), Level::is_large)
    }

    /// Returns whether the board may have only ice, walls and fences. One cell of floor would make a large
    /// level of ice many times slower to solve.
    pub(super) fn must_stay_all_ice(&self) -> bool {
        let is_allowed = |kind: &TileKind| matches!(kind, TileKind::Ice | TileKind::Fence);
        self.is_large() && self.has_tile_kind(TileKind::Ice) && self.tiles.iter().all(is_allowed)
    }

    /// Returns whether the level gets fences in place of walls. A Wizard's level needs walls too.
    pub(super) fn prefers_fences(&self) -> bool {
        self.has_tile_kind(TileKind::Fence) && !self.piece.can_jump()
    }

    /// Returns whether the request asks for `kind`.
    pub(super) fn has_tile_kind(&self, kind: TileKind) -> bool {
        self.tiles.contains(&kind)
    }

    /// Returns whether `cell` is in [`Self::kept_region`], which the generator must not change.
    pub(super) fn is_kept(&self, cell: Cell) -> bool {
        self.kept_region.as_ref().is_some_and(|kept| kept.contains(cell))
    }

    /// Returns the tile of an empty cell, which is floor or ice.
    pub(super) fn open_ground(&self) -> Tile {
        match &self.base_level {
            Some(base) => base.board().default_ground(),
            None if self.has_tile_kind(TileKind::Ice) => Tile::Ice,
            None => Tile::Floor,
        }
    }

    /// Returns an error if this request is clearly impossible.
    pub(super) fn check(&self) -> Result<(), ImpossibleReason> {
        use ImpossibleReason::*;
        let Self { piece, size, par, companions, .. } = *self;
        let kept = self.kept_region.as_ref();
        let has_shrines = self.has_tile_kind(TileKind::Shrine);
        let has_rough_ground = self.has_tile_kind(TileKind::Rough);
        // A generous bound on par. A route has a reason to visit a cell again only if something has changed.
        let visits = if companions > 0 || self.tiles.iter().copied().any(changes_position) { 8 } else { 1 };
        let par_bound = size.area() * visits * if has_rough_ground { 9 } else { 1 };
        Err(if size.rows().max(size.cols()) > MAX_SIDE {
            BoardTooLarge
        } else if companions > MAX_COMPANIONS {
            TooManyCompanions
        } else if self.is_large() && size.rows().max(size.cols()) > MAX_LARGE_LEVEL_SIDE {
            TooManyPositions { companions, size }
        } else if kept.is_some_and(|kept| !size.contains(kept.bottom_right())) {
            KeptRegionOffBoard
        } else if kept.is_some_and(|kept| kept.content.board.size() == size) {
            KeptRegionIsWholeBoard
        } else if kept.is_some_and(|kept| kept.content.companions.len() > companions) {
            KeptRegionHasTooManyCompanions
        } else if par == 0 {
            ZeroPar
        } else if self.tiles.is_empty() && companions == 0 && !piece.can_jump() && par < 3 {
            ParTooLowForDetour(piece)
        } else if size.area() < 3 + self.tiles.len() + companions || par as usize >= par_bound {
            BoardTooSmall(size, par)
        } else if has_rough_ground && !piece.pays_for_rough_ground() && !has_shrines {
            RoughGroundHasNoEffect(piece)
        } else if self.has_tile_kind(TileKind::Ice) && !piece.can_slide() && companions == 0 && !has_shrines {
            IceHasNoEffect(piece)
        } else {
            return Ok(());
        })
    }
}

/// Returns whether a board of `size` without walls has too many positions for a table.
fn is_large_when_open(size: Size, companions: usize) -> bool {
    count_placements(size.area(), companions.min(MAX_COMPANIONS)) > MAX_TABLE_POSITIONS as u128
}

/// Returns whether tiles of this kind can change more of a position than the cell of a figure.
const fn changes_position(kind: TileKind) -> bool {
    match kind {
        TileKind::Gem | TileKind::Gate | TileKind::Shrine | TileKind::Sentry => true,
        TileKind::Wall | TileKind::Moat | TileKind::OneWay | TileKind::Rough | TileKind::Ice => false,
        TileKind::Fence => false,
    }
}
