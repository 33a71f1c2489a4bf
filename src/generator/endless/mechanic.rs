//! The things that a player can allow in endless puzzles.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Level, Piece, TileKind};

/// A piece, a kind of tile or companions, which a player can allow in endless puzzles. The names are stored
/// in progress files, so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Mechanic {
    Castle,
    Wizard,
    Footman,
    Ice,
    Companions,
    Sentries,
    Levers,
    Gems,
    Shrines,
    Moats,
    OneWays,
    /// Rough ground, which players know as mud.
    Mud,
    Fences,
}

impl Mechanic {
    /// Every mechanic. A test checks that none is missing, and that each piece and special tile has one.
    pub const ALL: [Self; 13] = {
        use Mechanic::*;
        [
            Castle, Wizard, Footman, Ice, Companions, Fences, Sentries, Levers, Gems, Shrines, Moats,
            OneWays, Mud,
        ]
    };

    /// Returns the piece that this mechanic stands for, if it is a piece.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Castle => Some(Piece::Castle),
            Self::Wizard => Some(Piece::Wizard),
            Self::Footman => Some(Piece::Footman),
            Self::Ice | Self::Companions | Self::Sentries | Self::Levers | Self::Gems => None,
            Self::Shrines | Self::Moats | Self::OneWays | Self::Mud | Self::Fences => None,
        }
    }

    /// Returns the kind of tile that this mechanic stands for, if it is a tile.
    pub const fn tile_kind(self) -> Option<TileKind> {
        Some(match self {
            Self::Castle | Self::Wizard | Self::Footman | Self::Companions => return None,
            Self::Ice => TileKind::Ice,
            Self::Sentries => TileKind::Sentry,
            Self::Levers => TileKind::Gate,
            Self::Gems => TileKind::Gem,
            Self::Shrines => TileKind::Shrine,
            Self::Moats => TileKind::Moat,
            Self::OneWays => TileKind::OneWay,
            Self::Mud => TileKind::Rough,
            Self::Fences => TileKind::Fence,
        })
    }

    /// Returns the relative chance that this mechanic is picked. The mechanics that most often lead to an
    /// interesting level have the highest.
    pub(super) const fn weight(self) -> usize {
        match self {
            Self::Castle | Self::Ice => 6,
            Self::Companions | Self::Fences | Self::Sentries => 4,
            Self::Levers | Self::Wizard | Self::Footman | Self::Gems => 2,
            Self::Shrines | Self::Moats | Self::OneWays | Self::Mud => 1,
        }
    }

    /// Returns whether `level` has this mechanic. Of the pieces, only the one that the hero starts as counts.
    pub fn is_in(self, level: &Level) -> bool {
        self.piece() == Some(level.start().piece)
            || self.tile_kind().is_some_and(|kind| level.has_tile_kind(kind))
            || (self == Self::Companions && level.has_companions())
    }
}
