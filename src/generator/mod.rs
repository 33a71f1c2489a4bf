//! The level generator: a random search over boards, which the solver guides.
//!
//! The search starts from a random level and makes small random changes (`mutation`). Each changed level gets
//! a *penalty*, a number that says how bad it is (`evaluation` and `quality`). The change is kept unless it
//! raises the penalty by much. When the penalty has not fallen for a long time, the search starts again from
//! a new level.
//!
//! A seed gives the same level on every platform. For that reason only portable arithmetic and a portable
//! random number generator decide anything here, and the search is limited by *work* and not by time. One
//! unit of work is about one position that a simple search would visit. Any change to the order in which
//! random numbers are drawn changes the levels.

// A new tile or piece must cause a compiler error in each match, so no match may have a wildcard.
#![warn(clippy::wildcard_enum_match_arm)]

mod daily;
mod endless;
mod error;
mod evaluation;
mod fences;
mod kept_region;
mod list_making;
mod mutation;
mod names;
mod puzzle_list;
mod quality;
mod rating;
mod request;
mod suggestions;
#[cfg(test)]
mod tests;

pub(crate) use daily::Day;
pub use endless::EndlessRequest;
pub(crate) use endless::Mechanic;
pub use error::GenerateError;
use error::{GenerateResult, NotFoundReason};
pub use kept_region::KeptRegion;
pub use list_making::{make_daily_list, make_endless_reserve};
pub(crate) use puzzle_list::RatedPuzzle;
pub(crate) use rating::EndlessStart;
pub use rating::Rating;
pub use request::GenerateRequest;
pub(crate) use suggestions::{
    Aim, Edit, NoSuggestions, Suggestion, SuggestionRequest, edits_in_words, suggest, why_no_suggestions,
};

use crate::puzzle::{Cell, Cost, Level, Size, Tile};
use crate::solver::CancelToken;

/// The further work that the search spends on improving the level, once it has met the request.
const IMPROVEMENT_WORK: u64 = 9_000_000;
/// How many times more work a large level may take, because each step of the search takes longer.
const LARGE_LEVEL_WORK_FACTOR: u64 = 4;
/// The work to find a first level is at most this number times the cube of the number of cells. A tiny board
/// has few arrangements, so the search gives up sooner.
const WORK_PER_CUBED_CELL_COUNT: u64 = 10_000;
/// The number of steps without a lower penalty after which the search starts again from a new level.
const MAX_STEPS_WITHOUT_IMPROVEMENT: u32 = 2500;

/// Searches for a level that meets `request`. Calls `progress` with the fraction of the work that is done,
/// from 0 to 1.
pub fn generate(
    request: &GenerateRequest,
    cancel: &CancelToken,
    mut progress: impl FnMut(f32),
) -> GenerateResult {
    request.check().map_err(GenerateError::Impossible)?;
    let mut rng = Rng::new(request.seed);
    let mut search = LevelSearch { request, cancel, work_done: 0, highest_par: 0, highest_difficulty: 0 };
    // The best level that meets the request, with its penalty.
    let mut best: Option<(Level, i64)> = None;
    let area = request.size.area() as u64;
    let scale = if request.is_large() { LARGE_LEVEL_WORK_FACTOR } else { 1 };
    let mut limit = (request.max_work * scale).min(WORK_PER_CUBED_CELL_COUNT.saturating_mul(area.pow(3)));

    while search.work_done < limit && !cancel.is_cancelled() {
        search.work_done += area;
        let Some(mut current) = mutation::initial_level(request, &mut rng) else { continue };
        let Some(mut evaluation) = search.evaluate(&current, i64::MAX) else { continue };
        let (mut lowest, mut steps) = (evaluation.penalty, 0);
        while steps < MAX_STEPS_WITHOUT_IMPROVEMENT && search.work_done < limit && !cancel.is_cancelled() {
            steps += 1;
            search.work_done += area;
            let route = &evaluation.route_cells;
            let Some(candidate) = mutation::mutate(&current, route, request, &mut rng) else { continue };
            // Sometimes accepting a worse level lets the search leave a local minimum.
            let max_penalty = evaluation.penalty + rng.penalty_tolerance(evaluation.is_request_met);
            let Some(accepted) = search.evaluate(&candidate, max_penalty) else { continue };
            current = candidate;
            evaluation = accepted;
            if evaluation.penalty < lowest {
                lowest = evaluation.penalty;
                steps = 0;
            }
            if evaluation.is_request_met && best.as_ref().is_none_or(|best| evaluation.penalty < best.1) {
                if best.is_none() {
                    limit = search.work_done + IMPROVEMENT_WORK * scale;
                }
                best = Some((current.clone(), evaluation.penalty));
            }
            progress(search.work_done as f32 / limit as f32);
        }
    }

    let not_found = GenerateError::NotFound(search.not_found_reason());
    let Some((level, penalty)) = best else {
        return Err(if cancel.is_cancelled() { GenerateError::Cancelled } else { not_found });
    };
    let base_name = request.base_level.as_ref().map(|base| base.blueprint().name.clone());
    let name = base_name.unwrap_or_else(|| names::random_name(&mut rng));
    let level = search.remove_needless_tiles(level, penalty);
    level.edited(|blueprint| blueprint.name = name).map_err(|_| not_found)
}

/// The state of one call of [`generate`].
struct LevelSearch<'a> {
    request: &'a GenerateRequest,
    cancel: &'a CancelToken,
    work_done: u64,
    /// The highest par of all the levels that were tried, whatever else was wrong with them.
    highest_par: Cost,
    /// The highest difficulty of those levels, in points. It is 0 unless the request has a difficulty.
    highest_difficulty: u32,
}

impl LevelSearch<'_> {
    /// Returns why the search has found nothing, by comparing what it reached with the request.
    fn not_found_reason(&self) -> NotFoundReason {
        let highest = self.highest_difficulty;
        match self.request.difficulty.map(|range| range.min) {
            Some(wanted) if highest < wanted => NotFoundReason::Difficulty { highest, wanted },
            None if self.highest_par < self.request.par => NotFoundReason::Par(self.highest_par),
            Some(_) | None => NotFoundReason::Other,
        }
    }

    /// Tries each cell as a wall and then as empty ground, and keeps each change that lowers the penalty.
    fn remove_needless_tiles(&mut self, mut level: Level, mut penalty: i64) -> Level {
        let limit = self.work_done + IMPROVEMENT_WORK / 4;
        for tile in [Tile::Wall, self.request.open_ground()] {
            for cell in level.size().cells() {
                let can_change = level.board().tile(cell) != tile && !self.request.is_kept(cell);
                if can_change
                    && self.work_done <= limit
                    && let Ok(candidate) = level.edited(|blueprint| blueprint.board.set(cell, tile))
                    && let Some(evaluation) = self.evaluate(&candidate, penalty - 1)
                    && evaluation.is_request_met
                {
                    level = candidate;
                    penalty = evaluation.penalty;
                }
            }
        }
        level
    }
}

/// The generator's source of random numbers, which is the same on every platform.
struct Rng(oorandom::Rand32);

impl Rng {
    fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// Returns a random cell of a board of `size`.
    fn cell(&mut self, size: Size) -> Cell {
        size.cell(self.below(size.area() as u32) as usize)
    }

    /// Returns a random size with up to one more row, and up to two more columns, than `min_side`.
    fn size(&mut self, min_side: u16) -> Size {
        Size::clamped(min_side + self.below(2) as u16, min_side + self.below(3) as u16)
    }

    /// Returns a random number that is less than `bound`, or 0 if `bound` is 0.
    fn below(&mut self, bound: u32) -> u32 {
        self.0.rand_range(0..bound.max(1))
    }

    /// Returns true with a chance of 1 in `odds`.
    fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    /// Returns a random item of `choices`, which must not be empty.
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// Returns by how much the penalty may rise in one step. The amount is a random multiple of a fixed step.
    /// Each multiple is half as likely as the one below it, and the amounts are smaller once the request is
    /// met.
    fn penalty_tolerance(&mut self, is_request_met: bool) -> i64 {
        let step = if is_request_met { 2 } else { 10 };
        i64::from(self.0.rand_u32().trailing_zeros()) * step
    }
}
