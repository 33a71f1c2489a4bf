//! Requests for players, who choose a piece and how hard, not a size and a par.

use std::ops::RangeInclusive;

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::error::NotFoundReason;
use super::{GenerateError, GenerateRequest, GeneratorRng, generate};
use crate::puzzle::TileKind::{Gate, Gem, Ice, Moat, OneWay, Rough, Sentry, Shrine};
use crate::puzzle::{Cost, Level, Piece, Size, TileKind};
use crate::solver::CancelToken;

const MAX_TRIES: u32 = 40;

/// How hard a puzzle a player asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    /// One idea.
    #[default]
    Easy,
    /// As on a weekday.
    Medium,
    /// As at the weekend.
    Hard,
}

impl Challenge {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What players call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    const fn min_rivals(self) -> u32 {
        match self {
            Self::Easy => 30,
            Self::Medium => 150,
            Self::Hard => 600,
        }
    }
}

/// The kinds of tile, the companions, and the pars that suit them.
type Preset = (&'static [TileKind], usize, RangeInclusive<Cost>);

fn presets(piece: Piece, challenge: Challenge) -> &'static [Preset] {
    use Challenge::{Easy, Hard, Medium};
    match (piece, challenge) {
        (Piece::Castle, Easy) => &[
            (&[Ice], 1, 5..=7),
            (&[Sentry], 0, 5..=8),
            (&[Ice, Gem], 0, 6..=8),
            (&[Ice, Shrine], 0, 5..=7),
            (&[Sentry], 1, 5..=7),
        ],
        (Piece::Castle, Medium) => &[
            (&[Ice], 1, 8..=11),
            (&[Ice], 2, 7..=9),
            (&[Sentry], 1, 8..=10),
            (&[Ice, Gate], 1, 8..=11),
            (&[Ice, Moat, Gem], 1, 8..=11),
            (&[Ice, Shrine], 1, 8..=10),
            (&[Sentry, OneWay], 0, 9..=12),
        ],
        (Piece::Castle, Hard) => &[
            (&[Ice], 2, 10..=14),
            (&[Sentry], 1, 11..=14),
            (&[Ice, Sentry], 1, 11..=15),
            (&[Ice, Gate], 1, 12..=16),
            (&[Ice, Gem], 2, 10..=13),
            (&[Ice, Sentry, Shrine], 1, 10..=13),
        ],
        (Piece::Wizard, Easy) => &[(&[Sentry], 0, 3..=4), (&[Gate], 1, 3..=5), (&[Sentry], 1, 3..=4)],
        (Piece::Wizard, Medium) => &[
            (&[Sentry], 1, 5..=6),
            (&[Ice, Gate], 1, 5..=7),
            (&[Ice, Sentry], 1, 5..=7),
            (&[Sentry, Shrine], 1, 5..=7),
        ],
        (Piece::Wizard, Hard) => &[
            (&[Sentry], 1, 7..=8),
            (&[Ice, Sentry], 1, 8..=10),
            (&[Ice, Sentry, Shrine], 1, 8..=10),
            (&[Ice, Gate, Gem], 1, 8..=10),
        ],
        (Piece::Footman, Easy) => {
            &[(&[Sentry], 0, 10..=13), (&[Sentry, Rough], 0, 12..=15), (&[Ice, Shrine], 0, 7..=10)]
        }
        (Piece::Footman, Medium) => &[
            (&[Sentry], 1, 12..=15),
            (&[Ice, Gate], 1, 12..=15),
            (&[Sentry, Shrine], 0, 10..=13),
            (&[Ice, Shrine], 1, 9..=12),
        ],
        (Piece::Footman, Hard) => &[
            (&[Sentry], 1, 16..=19),
            (&[Ice, Sentry], 1, 16..=20),
            (&[Ice, Sentry, Shrine], 1, 12..=15),
            (&[Sentry, Gate], 1, 16..=20),
        ],
    }
}

/// A player's wish for a puzzle. The seed decides what is in it, its par and its shape.
#[derive(Clone, Copy, Debug)]
pub struct PresetRequest {
    /// The hero at the start.
    pub piece: Piece,
    /// How hard it is to be.
    pub challenge: Challenge,
    /// The same seed gives the same puzzle.
    pub seed: u64,
}

impl PresetRequest {
    pub(super) fn to_generate_request(self) -> GenerateRequest {
        let Self { piece, challenge, seed } = self;
        let mut dice = GeneratorRng(Rand32::new(!seed));
        let choices = presets(piece, challenge);
        let (tiles, companions, pars) = &choices[dice.below(choices.len() as u32) as usize];
        // Companions are slow to search on a large board, and a Wizard crosses a small one at once.
        let least = 5
            + u16::from(challenge != Challenge::Easy && *companions < 2)
            + u16::from(piece == Piece::Wizard);
        let size = Size::clamped(least + dice.below(2) as u16, least + dice.below(3) as u16);
        GenerateRequest {
            size,
            par: pars.start() + dice.below(pars.end() - pars.start() + 1),
            tiles: tiles.to_vec(),
            companions: *companions,
            min_rivals: challenge.min_rivals(),
            ..GenerateRequest::for_player(seed, piece)
        }
    }

    /// Searches until it has a level.
    pub fn generate(self, cancel: &CancelToken, progress: impl FnMut(f32)) -> Result<Level, GenerateError> {
        generate_with_retries(
            self.seed,
            |seed, _| Self { seed, ..self }.to_generate_request(),
            cancel,
            progress,
        )
    }
}

/// Goes on to other seeds if one finds nothing: a player wants a level. `request` gets a seed, and
/// the number of tries before it.
pub(super) fn generate_with_retries(
    seed: u64,
    request: impl Fn(u64, u32) -> GenerateRequest,
    cancel: &CancelToken,
    mut progress: impl FnMut(f32),
) -> Result<Level, GenerateError> {
    let mut shown: f32 = 0.0;
    let mut outcomes = (0..MAX_TRIES).map(|again| {
        generate(&request(seed.wrapping_add(u64::from(again) << 32), again), cancel, |done| {
            // Each try fills most of what is left of a bar, which so never runs back.
            shown = shown.max(1.0 - 0.3_f32.powf(again as f32 + done));
            progress(shown);
        })
    });
    let decided = outcomes.find(|outcome| !matches!(outcome, Err(GenerateError::NotFound(_))));
    decided.unwrap_or(Err(GenerateError::NotFound(NotFoundReason::Other)))
}
