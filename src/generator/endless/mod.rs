//! Endless mode, which generates one puzzle after another. Their difficulty follows the player's [`Rating`],
//! and the player chooses which pieces and tiles they may use.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

use super::presets::generate_with_retries;
use super::{GenerateRequest, GenerateResult, Rng};
use crate::puzzle::{Cost, Piece, TileKind};
use crate::solver::CancelToken;

/// A number for the player's skill, which sets how hard the next puzzle is. Its scale has not been tested
/// with real players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rating(pub u32);

impl Rating {
    /// The lowest rating.
    pub const MIN: Self = Self(100);
    /// The rating of a new player.
    pub const INITIAL: Self = Self(200);
    /// The rating with the hardest puzzles. A rating can rise further, but the puzzles get no harder.
    pub const HARDEST: Self = Self(1000);

    /// Maps the ratings from [`Self::MIN`] to [`Self::HARDEST`] onto the numbers from `easiest` to `hardest`.
    fn interpolate(self, easiest: u32, hardest: u32) -> u32 {
        let above_min = self.clamp(Self::MIN, Self::HARDEST).0 - Self::MIN.0;
        easiest + (hardest - easiest) * above_min / (Self::HARDEST.0 - Self::MIN.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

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
    /// Rough ground.
    Mud,
}

impl Mechanic {
    /// Every mechanic. A test checks that none is missing, and that each piece and special tile has one.
    /// Endless puzzles have no fences.
    pub const ALL: [Self; 12] = {
        use Mechanic::*;
        [Castle, Wizard, Footman, Ice, Companions, Sentries, Levers, Gems, Shrines, Moats, OneWays, Mud]
    };

    /// Returns the piece that this mechanic stands for, if it is a piece.
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Castle => Some(Piece::Castle),
            Self::Wizard => Some(Piece::Wizard),
            Self::Footman => Some(Piece::Footman),
            Self::Ice | Self::Companions | Self::Sentries | Self::Levers | Self::Gems => None,
            Self::Shrines | Self::Moats | Self::OneWays | Self::Mud => None,
        }
    }

    /// Returns the kind of tile that this mechanic stands for, if it is a tile.
    pub(super) const fn tile_kind(self) -> Option<TileKind> {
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
        })
    }

    /// Returns the relative chance that this mechanic is picked. The mechanics that most often lead to an
    /// interesting level have the highest.
    const fn weight(self) -> usize {
        match self {
            Self::Castle | Self::Ice | Self::Companions => 4,
            Self::Sentries => 3,
            Self::Levers => 2,
            Self::Wizard | Self::Footman | Self::Gems | Self::Shrines => 1,
            Self::Moats | Self::OneWays | Self::Mud => 1,
        }
    }
}

/// A request for the next endless puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EndlessRequest {
    pub rating: Rating,
    /// The mechanics that the puzzle may use.
    pub mechanics: BTreeSet<Mechanic>,
}

impl EndlessRequest {
    /// Generates the puzzle. After each try that finds nothing, it tries again with a slightly lower rating.
    pub fn generate(&self, seed: u64, cancel: &CancelToken, progress: impl FnMut(f32)) -> GenerateResult {
        const RATING_DROP_PER_TRY: u32 = 25;
        let request = |seed, tries: u32| {
            let rating = self.rating.min(Rating::HARDEST).0.saturating_sub(tries * RATING_DROP_PER_TRY);
            self.to_generate_request(Rating(rating), seed)
        };
        generate_with_retries(seed, request, cancel, progress)
    }

    /// Picks the piece, the mechanics, the size and the par with `seed`, to suit `rating`.
    pub(super) fn to_generate_request(&self, rating: Rating, seed: u64) -> GenerateRequest {
        let mut rng = Rng::new(!seed);
        let piece = self.pick_mechanic(&mut rng, |mechanic| mechanic.piece().is_some());
        let piece = piece.and_then(Mechanic::piece).unwrap_or_default();
        // Companions are the best way to make a small board hard, so most puzzles for high ratings have them.
        let needs_companions =
            self.mechanics.contains(&Mechanic::Companions) && rng.below(100) < rating.interpolate(0, 80);
        let mut picked = Vec::from_iter(needs_companions.then_some(Mechanic::Companions));
        // The average rises from 1.2 to 3 mechanics. It is counted in tenths, and adding 0 to 9 tenths at
        // random rounds it up or down.
        let count = (rating.interpolate(12, 30) + rng.below(10)) / 10;
        for _ in picked.len() as u32..count {
            let has_slider = piece.can_slide() || picked.contains(&Mechanic::Companions);
            let fits = |mechanic: Mechanic| match mechanic {
                Mechanic::Castle | Mechanic::Wizard | Mechanic::Footman => false,
                Mechanic::Ice => has_slider,
                Mechanic::Mud => piece.pays_for_rough_ground(),
                Mechanic::Companions | Mechanic::Sentries | Mechanic::Levers | Mechanic::Gems => true,
                Mechanic::Shrines | Mechanic::Moats | Mechanic::OneWays => true,
            };
            picked.extend(self.pick_mechanic(&mut rng, |other| fits(other) && !picked.contains(&other)));
        }
        let has = |mechanic| picked.contains(&mechanic);
        let has_second =
            picked.len() == 2 && has(Mechanic::Ice) && piece.can_slide() && rng.below(1000) < rating.0;
        let companions = usize::from(has(Mechanic::Companions)) * (1 + usize::from(has_second));
        // Companions are slow to search on a large board, and a Wizard crosses a small board too quickly.
        let side = match companions {
            0 => rating.interpolate(5, 8),
            1 => rating.interpolate(5, 6),
            _ => 5,
        };
        let par: Cost = match piece {
            Piece::Castle => rating.interpolate(4, 14),
            Piece::Wizard => rating.interpolate(3, 8),
            Piece::Footman => rating.interpolate(9, 19) + 3 * Cost::from(has(Mechanic::Mud)),
        };
        GenerateRequest {
            size: rng.size(side as u16 + u16::from(piece.can_jump())),
            par: par + rng.below(2),
            tiles: picked.iter().filter_map(|mechanic| mechanic.tile_kind()).collect(),
            companions,
            min_rivals: if companions > 0 { rating.interpolate(20, 600) } else { 0 },
            ..GenerateRequest::for_player(seed, piece)
        }
    }

    /// Picks at random, by weight, an allowed mechanic for which `fits` is true.
    fn pick_mechanic(&self, rng: &mut Rng, fits: impl Fn(Mechanic) -> bool) -> Option<Mechanic> {
        let fitting = self.mechanics.iter().copied().filter(|&mechanic| fits(mechanic));
        let weighted: Vec<_> = fitting.flat_map(|mechanic| vec![mechanic; mechanic.weight()]).collect();
        (!weighted.is_empty()).then(|| rng.pick(&weighted))
    }
}
