//! What a generated level must be.

use super::error::NotFoundReason;
use super::kept_region::KeptRegion;
use crate::puzzle::limits::{MAX_COMPANIONS, MAX_POSITIONS};
use crate::puzzle::{Cell, Cost, Level, Piece, Size, Tile, TileKind, count_placements};
use crate::solver::analysis::DifficultyBand;
use crate::text::count_with_noun;

/// Past this the search's work bound leaves it too few tries to be of use.
const MAX_SIDE: u16 = 64;
/// Work is counted in positions that a plain search would visit.
const DEFAULT_MAX_WORK: u64 = 150_000_000;

/// The level to search for.
#[derive(Clone, Debug)]
pub struct GenerateRequest {
    /// The same seed gives the same level.
    pub seed: u64,
    /// The piece at the start.
    pub piece: Piece,
    /// The board's size.
    pub size: Size,
    /// The exact par, unless there is a `difficulty`.
    pub par: Cost,
    /// The difficulty to reach, with whatever par that takes.
    pub difficulty: Option<DifficultyBand>,
    /// The kinds of tile besides walls. Each will be there, and will matter.
    pub tiles: Vec<TileKind>,
    /// How many companions it has. Each will matter.
    pub companions: usize,
    /// The fewest positions that can be reached for less than par.
    pub min_rivals: u32,
    /// The most moves in a row that may leave the player no choice.
    pub max_forced_run: Option<usize>,
    /// How much work the search may take to find any such level.
    pub max_work: u64,
    /// A designed level to sharpen, with as few changes as will do.
    pub base_level: Option<Level>,
    /// A part of the board that is to stay as it is. What is in it need not matter.
    pub kept_region: Option<KeptRegion>,
}

/// Why no level came.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// No such level exists.
    #[error("no such level can be made: {0}")]
    Impossible(String),
    /// The search used up its work.
    #[error("no such level was found. {0}")]
    NotFound(NotFoundReason),
    /// The search was told to stop.
    #[error("the search was cancelled")]
    Cancelled,
}

impl GenerateRequest {
    /// A 10×12 level of walls and floor, with a par that suits the piece.
    pub fn new(seed: u64, piece: Piece) -> Self {
        let size = Self::default_size(0);
        Self {
            seed,
            piece,
            size,
            par: Self::default_par(piece, size, 0),
            tiles: Vec::new(),
            companions: 0,
            min_rivals: 0,
            max_forced_run: None,
            max_work: DEFAULT_MAX_WORK,
            base_level: None,
            difficulty: None,
            kept_region: None,
        }
    }

    pub(super) fn for_player(seed: u64, piece: Piece) -> Self {
        /// Two moves without a choice are a short run-up. More are a chain.
        const LONGEST_FORCED_RUN: usize = 2;
        /// A request that is slow to meet is given up early, as another seed brings another request.
        const WORK_A_TRY: u64 = 10_000_000;
        Self { max_forced_run: Some(LONGEST_FORCED_RUN), max_work: WORK_A_TRY, ..Self::new(seed, piece) }
    }

    /// Each companion multiplies the positions by about the number of cells, so they get a small board.
    pub fn default_size(companions: usize) -> Size {
        match companions {
            0 => Size::clamped(10, 12),
            1 => Size::clamped(7, 7),
            _ => Size::clamped(6, 6),
        }
    }

    /// A par that is no chore, and leaves room for each of so many kinds of tile to matter.
    pub fn default_par(piece: Piece, size: Size, kinds: usize) -> Cost {
        let span = Cost::from(size.rows() + size.cols());
        let plain = match piece {
            Piece::Castle => (span / 3).clamp(3, 20),
            Piece::Wizard => (span / 4).clamp(2, 15),
            Piece::Footman => span.max(4),
        };
        plain + (kinds * 3 / 2) as Cost
    }

    pub(super) fn has_tile_kind(&self, kind: TileKind) -> bool {
        self.tiles.contains(&kind)
    }

    pub(super) fn is_kept(&self, cell: Cell) -> bool {
        self.kept_region.as_ref().is_some_and(|kept| kept.contains(cell))
    }

    /// What the board is made of where nothing else lies.
    pub(super) fn open_ground(&self) -> Tile {
        match &self.base_level {
            Some(shape) => shape.board().default_ground(),
            None if self.has_tile_kind(TileKind::Ice) => Tile::Ice,
            None => Tile::Floor,
        }
    }

    /// Refuses at once what no search could find.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let has_footman = self.piece == Piece::Footman || self.has_tile_kind(TileKind::Shrine);
        let has_slider =
            self.piece.can_slide() || self.companions > 0 || self.has_tile_kind(TileKind::Shrine);
        let revisits = if self.companions > 0
            || [TileKind::Gem, TileKind::Gate, TileKind::Shrine, TileKind::Sentry]
                .iter()
                .any(|&kind| self.has_tile_kind(kind))
        {
            8
        } else {
            1
        };
        let dearest = if self.has_tile_kind(TileKind::Rough) { 9 } else { 1 };
        let reason = if self.size.rows().max(self.size.cols()) > MAX_SIDE {
            format!("the generator's boards are at most {MAX_SIDE} × {MAX_SIDE}")
        } else if self.companions > MAX_COMPANIONS {
            format!("a level has at most {MAX_COMPANIONS} companions")
        } else if self.base_level.is_none()
            && count_placements(self.size.area(), self.companions) > MAX_POSITIONS as u128
        {
            format!(
                "with {} an open {} board is past the limit of 2^24 positions",
                count_with_noun(self.companions, "companion"),
                self.size
            )
        } else if let Some(misfit) = self.kept_region.as_ref().and_then(|kept| self.check_kept_region(kept)) {
            misfit.to_owned()
        } else if self.par == 0 {
            "a detour is a paid move, so par must be at least 1".to_owned()
        } else if self.tiles.is_empty() && self.companions == 0 && self.piece != Piece::Wizard && self.par < 3
        {
            format!("among plain walls a {} needs at least three moves for a detour", self.piece)
        } else if self.size.area() < 3 + self.tiles.len() + self.companions
            || self.par as usize >= self.size.area() * revisits * dearest
        {
            format!("a {} board is too small for par {} and these tiles", self.size, self.par)
        } else if self.has_tile_kind(TileKind::Rough) && !has_footman {
            format!("rough ground means nothing to a {}; ask for a Footman or for shrines", self.piece)
        } else if self.has_tile_kind(TileKind::Ice) && !has_slider {
            format!("ice means nothing to a {}; ask for a Castle, shrines or companions", self.piece)
        } else {
            return Ok(());
        };
        Err(GenerateError::Impossible(reason))
    }

    fn check_kept_region(&self, kept: &KeptRegion) -> Option<&'static str> {
        let size = kept.content.board.size();
        if !self.size.contains(kept.to_board(Cell::new(size.rows() - 1, size.cols() - 1))) {
            Some("the selection that is kept does not lie on a board of this size")
        } else if size == self.size {
            Some("the selection that is kept is the whole board, which leaves nothing to search")
        } else if kept.content.companions.len() > self.companions {
            Some("the selection that is kept has more companions than are asked for")
        } else {
            None
        }
    }
}
