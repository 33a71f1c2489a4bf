//! The *lands*, which are the game's visual themes. `art` has their colours.

use serde::{Deserialize, Serialize};

use super::{Blueprint, Level, Piece, Tile, TileKind};

/// A visual theme for a board and its backdrop. It does not affect play. Designers know it as the level's
/// *scenery*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Land {
    #[serde(alias = "meadow")]
    Meadow,
    #[serde(alias = "lake")]
    Lake,
    /// The land of stone walls, which is the default.
    #[default]
    #[serde(alias = "marches")]
    Marches,
    #[serde(alias = "wood")]
    Wood,
    #[serde(alias = "peaks")]
    Peaks,
    #[serde(alias = "fen")]
    Fen,
    #[serde(alias = "keep")]
    Keep,
}

impl Land {
    pub const ALL: [Self; 7] =
        [Self::Meadow, Self::Lake, Self::Marches, Self::Wood, Self::Peaks, Self::Fen, Self::Keep];

    /// Returns the land's name in level files and share codes, which must never change.
    pub const fn stored_name(self) -> &'static str {
        match self {
            Self::Meadow => "Meadow",
            Self::Lake => "Lake",
            Self::Marches => "Marches",
            Self::Wood => "Wood",
            Self::Peaks => "Peaks",
            Self::Fen => "Fen",
            Self::Keep => "Keep",
        }
    }

    /// Returns the land of a level that is in no chapter of the campaign: the one that its designer chose, or
    /// else one that suits its tiles and its piece.
    pub fn for_level(level: &Level) -> Self {
        let has_kind = |kind| level.has_tile_kind(kind);
        level
            .blueprint()
            .scenery
            .unwrap_or_else(|| Self::suited_to(level.blueprint(), has_kind, level.has_lever()))
    }

    /// Does what [`Self::for_level`] does, for a level that may be unfinished. It reads the whole board.
    pub fn for_blueprint(blueprint: &Blueprint) -> Self {
        blueprint.scenery.unwrap_or_else(|| {
            let tiles = blueprint.board.distinct_tiles();
            let has_kind = |kind| tiles.iter().any(|tile| tile.kind() == Some(kind));
            Self::suited_to(blueprint, has_kind, tiles.contains(&Tile::Lever))
        })
    }

    fn suited_to(blueprint: &Blueprint, has_kind: impl Fn(TileKind) -> bool, has_lever: bool) -> Self {
        let is_icy = has_kind(TileKind::Ice) && blueprint.board.default_ground() == Tile::Ice;
        match blueprint.piece {
            _ if is_icy && has_kind(TileKind::Sentry) => Self::Peaks,
            _ if is_icy => Self::Lake,
            Piece::Wizard => Self::Wood,
            Piece::Footman => Self::Fen,
            Piece::Castle if has_lever => Self::Keep,
            Piece::Castle if has_kind(TileKind::Sentry) => Self::Marches,
            Piece::Castle => Self::Meadow,
        }
    }
}
