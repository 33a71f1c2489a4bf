//! The puzzles of Endless, the mode that gives the player one puzzle after another. Their difficulty follows
//! the player's [`Rating`], and the player chooses which pieces and tiles they may use.
//!
//! A puzzle is generated while the player solves the one before it. If it is not ready in time, one is taken
//! from the *reserve*, which is a list of puzzles that comes with the game.

mod mechanic;
mod random_request;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub(crate) use mechanic::Mechanic;
use random_request::random_request;

use super::puzzle_list::{ENDLESS_RESERVE, RatedPuzzle};
use super::{GenerateError, NotFoundReason, Rating, Rng, generate};
use crate::puzzle::{Fingerprint, Level};
use crate::solver::analysis::Difficulty;
use crate::solver::{CancelToken, CostToGo};

/// The most requests that are tried for one puzzle.
const MAX_TRIES: u32 = 40;
/// The number of tries that ask for the whole difficulty.
const TRIES_AT_FULL_DIFFICULTY: u32 = 4;
/// Each later try asks for this many hundredths of the difficulty of the try before. The allowed mechanics
/// may make a hard puzzle impossible.
const PERCENT_AFTER_FAILED_TRY: u32 = 90;
/// A puzzle suits a player if their ratings differ by at most this much.
const MAX_RATING_DIFFERENCE: u32 = 80;

/// A request for the next endless puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndlessRequest {
    /// The player's rating.
    pub(crate) rating: Rating,
    /// The mechanics that the puzzle may use.
    pub(crate) mechanics: BTreeSet<Mechanic>,
}

impl EndlessRequest {
    /// Returns a request that allows every mechanic.
    pub fn new(rating: Rating) -> Self {
        Self { rating, mechanics: Mechanic::ALL.into() }
    }

    /// Generates a puzzle. Calls `progress` with the fraction of the work that is done, from 0 to 1.
    pub fn generate(
        &self,
        seed: u64,
        cancel: &CancelToken,
        mut progress: impl FnMut(f32),
    ) -> Result<RatedPuzzle, GenerateError> {
        let (mut request, mut shown) = (self.clone(), 0.0_f32);
        for tries in 0..MAX_TRIES {
            let outcome = request.generate_once(seed.wrapping_add(u64::from(tries) << 32), cancel, |done| {
                // Each try fills 70 % of the rest of the progress bar, so the bar never goes back.
                shown = shown.max(1.0 - 0.3_f32.powf(tries as f32 + done));
                progress(shown);
            });
            if !matches!(outcome, Err(GenerateError::NotFound(_))) {
                return outcome;
            }
            if tries + 1 >= TRIES_AT_FULL_DIFFICULTY {
                request.rating = Rating::from_difficulty_points(
                    request.rating.difficulty_points() * PERCENT_AFTER_FAILED_TRY / 100,
                );
            }
        }
        Err(GenerateError::NotFound(NotFoundReason::Other))
    }

    /// Makes one try of [`Self::generate`], with one random choice of mechanics and size.
    pub(super) fn generate_once(
        &self,
        seed: u64,
        cancel: &CancelToken,
        progress: impl FnMut(f32),
    ) -> Result<RatedPuzzle, GenerateError> {
        let request = random_request(self.rating.difficulty_points(), &self.mechanics, seed);
        let level = generate(&request, cancel, progress)?;
        let difficulty = Difficulty::new(&CostToGo::table_if_quick(&level, cancel), cancel);
        Ok(RatedPuzzle { rating: Rating::of_puzzle(difficulty.ok_or(GenerateError::Cancelled)?), level })
    }

    /// Returns whether a puzzle with this rating is about as hard as the request asks for.
    pub(crate) fn is_suited_by(&self, puzzle: Rating) -> bool {
        self.rating.min(Rating::HARDEST).0.abs_diff(puzzle.0) <= MAX_RATING_DIFFERENCE
    }

    /// Returns a random puzzle of the reserve that suits the request, or `None` if there is none.
    ///
    /// A puzzle is turned or mirrored if `is_played` says that the player has had it. The puzzles that have
    /// been played in the fewest orientations are taken first.
    pub(crate) fn take_from_reserve(
        &self,
        seed: u64,
        is_played: impl Fn(&Fingerprint) -> bool,
    ) -> Option<RatedPuzzle> {
        let is_allowed = |puzzle: &RatedPuzzle| {
            Mechanic::ALL.iter().all(|it| self.mechanics.contains(it) || !it.is_in(&puzzle.level))
        };
        let suitable = ENDLESS_RESERVE.entries().filter(|entry| self.is_suited_by(entry.rating));
        let suitable: Vec<_> = suitable.filter_map(|entry| entry.puzzle()).filter(is_allowed).collect();
        (0..Level::ORIENTATIONS).find_map(|orientation| {
            let mut unplayed: Vec<_> = suitable.iter().map(|puzzle| puzzle.oriented(orientation)).collect();
            unplayed.retain(|puzzle| !is_played(&puzzle.level.fingerprint()));
            unplayed.get(Rng::new(seed).below(unplayed.len() as u32) as usize).cloned()
        })
    }
}
