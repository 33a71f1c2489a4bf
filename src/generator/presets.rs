//! Preset puzzles, for which a player chooses only a piece and how hard the puzzle is.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{GenerateError, GenerateRequest, GenerateResult, NotFoundReason, Rng, generate};
use crate::puzzle::TileKind::{Gate, Gem, Ice, Moat, OneWay, Rough, Sentry, Shrine};
use crate::puzzle::{Cost, Piece, TileKind};
use crate::solver::CancelToken;

/// The most seeds that [`generate_with_retries`] tries.
const MAX_TRIES: u32 = 40;

/// How hard a puzzle a player asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Challenge {
    /// A puzzle with a low par and few kinds of tile.
    #[default]
    Easy,
    /// As hard as the daily puzzle on a weekday.
    Medium,
    /// As hard as the daily puzzle at the weekend.
    Hard,
}

impl Challenge {
    /// Every challenge, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Returns the least number of *rivals* for a puzzle of this challenge. Those are the positions that can
    /// be reached for less than par.
    const fn min_rivals(self) -> u32 {
        match self {
            Self::Easy => 30,
            Self::Medium => 150,
            Self::Hard => 600,
        }
    }
}

/// One sort of puzzle: its kinds of tile, its number of companions, and the range of pars that suits them.
type Preset = (&'static [TileKind], usize, RangeInclusive<Cost>);

/// Returns the presets from which a puzzle for this piece and challenge is picked.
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

/// A player's request for a puzzle. The seed decides its tiles, its par and its size.
#[derive(Clone, Copy, Debug)]
pub struct PresetRequest {
    /// The hero's piece at the start.
    pub piece: Piece,
    /// How hard the puzzle is.
    pub challenge: Challenge,
    /// The same seed gives the same puzzle.
    pub seed: u64,
}

impl PresetRequest {
    /// Picks a preset, a size and a par with the seed.
    pub(super) fn to_generate_request(self) -> GenerateRequest {
        let Self { piece, challenge, seed } = self;
        let mut rng = Rng::new(!seed);
        let choices = presets(piece, challenge);
        let (tiles, companions, pars) = &choices[rng.below(choices.len() as u32) as usize];
        // Companions are slow to search on a large board, and a Wizard crosses a small board too quickly.
        let is_larger = challenge != Challenge::Easy && *companions < 2;
        GenerateRequest {
            size: rng.size(5 + u16::from(is_larger) + u16::from(piece.can_jump())),
            par: pars.start() + rng.below(pars.end() - pars.start() + 1),
            tiles: tiles.to_vec(),
            companions: *companions,
            min_rivals: challenge.min_rivals(),
            ..GenerateRequest::for_player(seed, piece)
        }
    }

    /// Generates the puzzle, and tries other seeds if this seed finds no level.
    pub fn generate(self, cancel: &CancelToken, progress: impl FnMut(f32)) -> GenerateResult {
        let request = |seed, _| Self { seed, ..self }.to_generate_request();
        generate_with_retries(self.seed, request, cancel, progress)
    }
}

/// Generates a level, and tries further seeds while the search finds nothing. `request` makes the request for
/// each try, from its seed and the number of earlier tries.
pub(super) fn generate_with_retries(
    seed: u64,
    request: impl Fn(u64, u32) -> GenerateRequest,
    cancel: &CancelToken,
    mut progress: impl FnMut(f32),
) -> GenerateResult {
    let mut shown: f32 = 0.0;
    let mut outcomes = (0..MAX_TRIES).map(|tries| {
        generate(&request(seed.wrapping_add(u64::from(tries) << 32), tries), cancel, |done| {
            // Each try fills 70 % of the rest of the progress bar, so the bar never goes back.
            shown = shown.max(1.0 - 0.3_f32.powf(tries as f32 + done));
            progress(shown);
        })
    });
    let decided = outcomes.find(|outcome| !matches!(outcome, Err(GenerateError::NotFound(_))));
    decided.unwrap_or(Err(GenerateError::NotFound(NotFoundReason::Other)))
}
