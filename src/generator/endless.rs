//! Endless puzzles that follow the player's rating, and have in them what the player chose.

use std::collections::BTreeSet;
use std::fmt;

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::presets::generate_with_retries;
use super::{GenerateError, GenerateRequest, GeneratorRng};
use crate::puzzle::{Cost, Level, Piece, Size, TileKind};
use crate::solver::CancelToken;

/// How hard a puzzle the player gets. It is not calibrated on people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rating(pub u32);

impl Rating {
    pub const MIN: Self = Self(100);
    pub const INITIAL: Self = Self(200);
    /// Puzzles get no harder above this, though the rating goes on.
    pub const HARDEST: Self = Self(1000);

    /// The number that is as far from `easiest` to `hardest` as this is up the ladder.
    fn interpolate(self, easiest: u32, hardest: u32) -> u32 {
        let climbed = self.clamp(Self::MIN, Self::HARDEST).0 - Self::MIN.0;
        easiest + (hardest - easiest) * climbed / (Self::HARDEST.0 - Self::MIN.0)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Something that a puzzle may have. Progress files hold these names.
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
    Mud,
}

impl Mechanic {
    pub const ALL: [Self; 12] = {
        use Mechanic::*;
        [Castle, Wizard, Footman, Ice, Companions, Sentries, Levers, Gems, Shrines, Moats, OneWays, Mud]
    };

    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::Castle => Some(Piece::Castle),
            Self::Wizard => Some(Piece::Wizard),
            Self::Footman => Some(Piece::Footman),
            _ => None,
        }
    }

    const fn tile_kind(self) -> Option<TileKind> {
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

    /// How likely it is to be picked. Those that make a level need an idea come most often.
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

/// What the next endless puzzle is to be like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EndlessRequest {
    pub rating: Rating,
    pub mechanics: BTreeSet<Mechanic>,
}

impl EndlessRequest {
    /// Each try that finds nothing is followed by one for a little less.
    pub fn generate(
        &self,
        seed: u64,
        cancel: &CancelToken,
        progress: impl FnMut(f32),
    ) -> Result<Level, GenerateError> {
        const EASED_A_TRY: u32 = 25;
        let request = |seed, again: u32| {
            self.to_generate_request(
                Rating(self.rating.min(Rating::HARDEST).0.saturating_sub(again * EASED_A_TRY)),
                seed,
            )
        };
        generate_with_retries(seed, request, cancel, progress)
    }

    pub(super) fn to_generate_request(&self, rating: Rating, seed: u64) -> GenerateRequest {
        let mut dice = GeneratorRng(Rand32::new(!seed));
        let piece = self.pick_mechanic(&mut dice, |mechanic| mechanic.piece().is_some());
        let piece = piece.and_then(Mechanic::piece).unwrap_or_default();
        // Nothing else makes a small board so deep, so high up most puzzles have companions.
        let is_deep =
            self.mechanics.contains(&Mechanic::Companions) && dice.below(100) < rating.interpolate(0, 80);
        let mut picked = Vec::from_iter(is_deep.then_some(Mechanic::Companions));
        for _ in picked.len() as u32..(rating.interpolate(12, 30) + dice.below(10)) / 10 {
            let has_slider = piece.can_slide() || picked.contains(&Mechanic::Companions);
            let fits = |mechanic: Mechanic| match mechanic {
                Mechanic::Ice => has_slider,
                Mechanic::Mud => piece == Piece::Footman,
                _ => mechanic.piece().is_none(),
            };
            picked.extend(
                self.pick_mechanic(&mut dice, |mechanic| fits(mechanic) && !picked.contains(&mechanic)),
            );
        }
        let has = |mechanic| picked.contains(&mechanic);
        let is_crowded =
            picked.len() == 2 && has(Mechanic::Ice) && piece.can_slide() && dice.below(1000) < rating.0;
        let companions = usize::from(has(Mechanic::Companions)) * (1 + usize::from(is_crowded));
        // Companions are slow to search on a large board, and a Wizard crosses a small one at once.
        let side = u16::from(piece == Piece::Wizard)
            + match companions {
                0 => rating.interpolate(5, 8) as u16,
                1 => rating.interpolate(5, 6) as u16,
                _ => 5,
            };
        let par: Cost = match piece {
            Piece::Castle => rating.interpolate(4, 14),
            Piece::Wizard => rating.interpolate(3, 8),
            Piece::Footman => rating.interpolate(9, 19) + 3 * Cost::from(has(Mechanic::Mud)),
        };
        GenerateRequest {
            size: Size::clamped(side + dice.below(2) as u16, side + dice.below(3) as u16),
            par: par + dice.below(2),
            tiles: picked.iter().filter_map(|mechanic| mechanic.tile_kind()).collect(),
            companions,
            min_rivals: if companions > 0 { rating.interpolate(20, 600) } else { 0 },
            ..GenerateRequest::for_player(seed, piece)
        }
    }

    fn pick_mechanic(&self, dice: &mut GeneratorRng, fits: impl Fn(Mechanic) -> bool) -> Option<Mechanic> {
        let fitting = self.mechanics.iter().copied().filter(|&mechanic| fits(mechanic));
        let lots: Vec<Mechanic> = fitting.flat_map(|mechanic| vec![mechanic; mechanic.weight()]).collect();
        (!lots.is_empty()).then(|| dice.pick(&lots))
    }
}
