//! A seeded search over boards, steered by the solver.
//!
//! Only whole numbers and a portable random generator decide anything here, and the search is
//! bounded by work rather than time, so a seed gives the same level on every platform.

mod appraisal;
mod daily;
mod harder;
mod kept;
mod ladder;
mod mutation;
mod names;
mod presets;
mod request;
mod shortfall;
mod taste;
#[cfg(test)]
mod tests;

use oorandom::Rand32;

use appraisal::Appraisal;
pub(crate) use daily::Day;
pub(crate) use harder::{Suggestion, suggest_harder_edits};
pub use kept::Kept;
pub(crate) use ladder::{Mechanic, Rating, Wish};
pub use presets::{Challenge, Order};
pub use request::{GenerateError, Request};
use shortfall::{Highest, Shortfall};

use crate::puzzle::{Level, Tile};
use crate::solver::Cancel;

/// Once a level is found, the search takes this much more work to improve it.
const POLISH_WORK: u64 = 9_000_000;
/// A tiny board has few arrangements, so the search gives up sooner. Its work is at most this much,
/// times the cube of the number of cells.
const WORK_PER_CUBED_CELL_COUNT: u64 = 10_000;
/// Steps without a better level after which the search starts again from a new board.
const PATIENCE: u32 = 2500;

/// Searches for a level that meets `request`. `progress` hears how far along it is, from 0 to 1.
pub fn generate(
    request: &Request,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Result<Level, GenerateError> {
    request.check()?;
    let mut dice = Dice(Rand32::new(request.seed));
    let mut search = Search { request, cancel, work: 0, highest: Highest::default() };
    let mut best: Option<(Level, Appraisal)> = None;
    let mut limit =
        request.work.min(WORK_PER_CUBED_CELL_COUNT.saturating_mul((request.size.area() as u64).pow(3)));

    while search.work < limit && !cancel.is_cancelled() {
        search.work += request.size.area() as u64;
        let Some(mut current) = mutation::first_level(request, &mut dice) else { continue };
        let Some(mut appraisal) = search.appraise(&current, i64::MAX) else { continue };
        let (mut lowest, mut stalled) = (appraisal.penalty, 0);
        while stalled < PATIENCE && search.work < limit && !cancel.is_cancelled() {
            stalled += 1;
            search.work += request.size.area() as u64;
            let Some(candidate) = mutation::mutate(&current, &appraisal.trail, request, &mut dice) else {
                continue;
            };
            // Now and then taking a slightly worse board lets the search out of a dead end.
            let bar = appraisal.penalty + dice.tolerance(appraisal.meets_request);
            let Some(verdict) = search.appraise(&candidate, bar) else { continue };
            current = candidate;
            appraisal = verdict;
            if appraisal.penalty < lowest {
                lowest = appraisal.penalty;
                stalled = 0;
            }
            if appraisal.meets_request
                && best.as_ref().is_none_or(|(_, best)| appraisal.penalty < best.penalty)
            {
                if best.is_none() {
                    limit = search.work + POLISH_WORK;
                }
                best = Some((current.clone(), appraisal.clone()));
            }
            progress(search.work as f32 / limit as f32);
        }
    }

    let not_found = GenerateError::NotFound(Shortfall::of(request, search.highest));
    let Some((level, appraisal)) = best else {
        return Err(if cancel.is_cancelled() { GenerateError::Cancelled } else { not_found });
    };
    let name =
        request.shape.as_ref().map_or_else(|| names::pick(&mut dice), |shape| shape.blueprint().name.clone());
    search.tidy(level, appraisal.penalty).edited(|plan| plan.name = name).map_err(|_| not_found)
}

struct Search<'a> {
    request: &'a Request,
    cancel: &'a Cancel,
    work: u64,
    highest: Highest,
}

impl Search<'_> {
    /// Takes away, one cell at a time, whatever the level looks and plays better without.
    fn tidy(&mut self, mut level: Level, mut penalty: i64) -> Level {
        let limit = self.work + POLISH_WORK / 4;
        for tile in [Tile::Wall, self.request.ground()] {
            for cell in level.size().cells() {
                if level.board().tile(cell) == tile || self.request.keeps(cell) || self.work > limit {
                    continue;
                }
                let Ok(candidate) = level.edited(|plan| plan.board.set(cell, tile)) else { continue };
                if let Some(verdict) =
                    self.appraise(&candidate, penalty - 1).filter(|verdict| verdict.meets_request)
                {
                    level = candidate;
                    penalty = verdict.penalty;
                }
            }
        }
        level
    }
}

struct Dice(Rand32);

impl Dice {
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
    fn tolerance(&mut self, is_polishing: bool) -> i64 {
        let step = if is_polishing { 2 } else { 10 };
        i64::from(self.0.rand_u32().trailing_zeros()) * step
    }
}
