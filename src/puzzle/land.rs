//! The *lands*, which are the game's visual themes. `art` has their colours.

use serde::Deserialize;

use super::{Blueprint, Level, Piece, Tile};

/// A visual theme for a board and its backdrop. It does not affect play. Designers know it as the level's
/// *scenery*.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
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

    /// Returns the land of a level that is in no chapter of the campaign.
    pub fn for_level(level: &Level) -> Self {
        Self::for_blueprint(level.blueprint())
    }

    /// Returns the land that the designer chose, or else one that suits the tiles and the piece.
    pub fn for_blueprint(blueprint: &Blueprint) -> Self {
        if let Some(chosen) = blueprint.scenery {
            return chosen;
        }
        let tiles = blueprint.board.distinct_tiles();
        let is_icy = tiles.contains(&Tile::Ice) && blueprint.board.default_ground() == Tile::Ice;
        let has_sentry = tiles.iter().any(|tile| matches!(tile, Tile::Sentry(_)));
        match blueprint.piece {
            _ if is_icy && has_sentry => Self::Peaks,
            _ if is_icy => Self::Lake,
            Piece::Wizard => Self::Wood,
            Piece::Footman => Self::Fen,
            Piece::Castle if tiles.contains(&Tile::Lever) => Self::Keep,
            Piece::Castle if has_sentry => Self::Marches,
            Piece::Castle => Self::Meadow,
        }
    }
}
