//! A seeded search over boards, steered by the solver.
//!
//! Only whole numbers and a portable random generator decide anything here, and the search is
//! bounded by work rather than time, so a seed gives the same level on every platform.

mod daily;
mod endless;
mod error;
mod evaluation;
mod harder_edits;
mod kept_region;
mod mutation;
mod names;
mod presets;
mod quality;
mod request;
#[cfg(test)]
mod tests;

use oorandom::Rand32;

pub(crate) use daily::Day;
pub(crate) use endless::{EndlessRequest, Mechanic, Rating};
use error::{HighestReached, NotFoundReason};
use evaluation::LevelEvaluation;
pub(crate) use harder_edits::{HarderEdit, suggest_harder_edits};
pub use kept_region::KeptRegion;
pub use presets::{Challenge, PresetRequest};
pub use request::{GenerateError, GenerateRequest};

use crate::puzzle::{Level, Tile};
use crate::solver::CancelToken;

/// Once a level is found, the search takes this much more work to improve it.
const IMPROVEMENT_WORK: u64 = 9_000_000;
/// A tiny board has few arrangements, so the search gives up sooner. Its work is at most this much,
/// times the cube of the number of cells.
const WORK_PER_CUBED_CELL_COUNT: u64 = 10_000;
/// Steps without a better level after which the search starts again from a new board.
const MAX_STEPS_WITHOUT_IMPROVEMENT: u32 = 2500;

/// Searches for a level that meets `request`. `progress` hears how far along it is, from 0 to 1.
pub fn generate(
    request: &GenerateRequest,
    cancel: &CancelToken,
    mut progress: impl FnMut(f32),
) -> Result<Level, GenerateError> {
    request.check()?;
    let mut dice = GeneratorRng(Rand32::new(request.seed));
    let mut search = LevelSearch { request, cancel, work_done: 0, highest: HighestReached::default() };
    let mut best: Option<(Level, LevelEvaluation)> = None;
    let mut limit =
        request.max_work.min(WORK_PER_CUBED_CELL_COUNT.saturating_mul((request.size.area() as u64).pow(3)));

    while search.work_done < limit && !cancel.is_cancelled() {
        search.work_done += request.size.area() as u64;
        let Some(mut current) = mutation::initial_level(request, &mut dice) else { continue };
        let Some(mut appraisal) = search.evaluate(&current, i64::MAX) else { continue };
        let (mut lowest, mut stalled) = (appraisal.penalty, 0);
        while stalled < MAX_STEPS_WITHOUT_IMPROVEMENT && search.work_done < limit && !cancel.is_cancelled() {
            stalled += 1;
            search.work_done += request.size.area() as u64;
            let Some(candidate) = mutation::mutate(&current, &appraisal.route_cells, request, &mut dice)
            else {
                continue;
            };
            // Now and then taking a slightly worse board lets the search out of a dead end.
            let bar = appraisal.penalty + dice.penalty_tolerance(appraisal.is_request_met);
            let Some(verdict) = search.evaluate(&candidate, bar) else { continue };
            current = candidate;
            appraisal = verdict;
            if appraisal.penalty < lowest {
                lowest = appraisal.penalty;
                stalled = 0;
            }
            if appraisal.is_request_met
                && best.as_ref().is_none_or(|(_, best)| appraisal.penalty < best.penalty)
            {
                if best.is_none() {
                    limit = search.work_done + IMPROVEMENT_WORK;
                }
                best = Some((current.clone(), appraisal.clone()));
            }
            progress(search.work_done as f32 / limit as f32);
        }
    }

    let not_found = GenerateError::NotFound(NotFoundReason::new(request, search.highest));
    let Some((level, appraisal)) = best else {
        return Err(if cancel.is_cancelled() { GenerateError::Cancelled } else { not_found });
    };
    let name = request
        .base_level
        .as_ref()
        .map_or_else(|| names::random_name(&mut dice), |shape| shape.blueprint().name.clone());
    search
        .remove_needless_tiles(level, appraisal.penalty)
        .edited(|plan| plan.name = name)
        .map_err(|_| not_found)
}

struct LevelSearch<'a> {
    request: &'a GenerateRequest,
    cancel: &'a CancelToken,
    work_done: u64,
    highest: HighestReached,
}

impl LevelSearch<'_> {
    /// Takes away, one cell at a time, whatever the level looks and plays better without.
    fn remove_needless_tiles(&mut self, mut level: Level, mut penalty: i64) -> Level {
        let limit = self.work_done + IMPROVEMENT_WORK / 4;
        for tile in [Tile::Wall, self.request.open_ground()] {
            for cell in level.size().cells() {
                if level.board().tile(cell) == tile || self.request.is_kept(cell) || self.work_done > limit {
                    continue;
                }
                let Ok(candidate) = level.edited(|plan| plan.board.set(cell, tile)) else { continue };
                if let Some(verdict) =
                    self.evaluate(&candidate, penalty - 1).filter(|verdict| verdict.is_request_met)
                {
                    level = candidate;
                    penalty = verdict.penalty;
                }
            }
        }
        level
    }
}

struct GeneratorRng(Rand32);

impl GeneratorRng {
    fn below(&mut self, bound: u32) -> u32 {
        self.0.rand_range(0..bound.max(1))
    }

    fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == 0
    }

    /// One of `choices`, which must not be empty.
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }

    /// How much worse a board may be and still be taken: mostly a little, rarely a lot.
    fn penalty_tolerance(&mut self, is_polishing: bool) -> i64 {
        let step = if is_polishing { 2 } else { 10 };
        i64::from(self.0.rand_u32().trailing_zeros()) * step
    }
}
