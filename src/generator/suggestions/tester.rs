//! The tests of edited levels against a request, within a limited amount of work.

use super::edit::apply_edits;
use super::solving::{Measures, SolvedLevel, WORK_PER_SECOND, WorkCounter, building_work, par_search_work};
use super::{Aim, Edit, NoSuggestions, Suggestion, SuggestionRequest};
use crate::puzzle::{Cell, Cost, Level, total_cost};
use crate::solver::analysis::{IntendedRouteStatus, is_quick_to_solve};
use crate::solver::{CancelToken, Distance, Effort, has_par, par};

/// The work after which every search ends.
const MAX_WORK: u64 = 6 * WORK_PER_SECOND;
/// A level is too slow if [`MAX_WORK`] is not enough to solve it this many times.
const MIN_SOLVE_COUNT: u64 = 12;
/// The most cells of a board that gets suggestions. On a larger one, even listing the changes takes long.
const MAX_CELLS: usize = 256 * 256;

/// Tests edited copies of the level of one request.
pub(super) struct LevelTester<'a> {
    pub request: &'a SuggestionRequest,
    /// The measures of the level before any edit.
    pub original: Measures,
    /// Whether the level has an intended route that wins, and that must still win after the edits.
    pub keeps_route: bool,
    work: WorkCounter<'a>,
}

impl<'a> LevelTester<'a> {
    /// Solves the level of `request`. Fails if that shows that there can be no suggestions.
    pub fn new(request: &'a SuggestionRequest, cancel: &'a CancelToken) -> Result<Self, NoSuggestions> {
        let level = &request.level;
        if level.size().area() > MAX_CELLS || !is_quick_to_solve(level, cancel) {
            return Err(NoSuggestions::TooSlow);
        }
        let Distance::Exactly(par) = par(level, Effort::Tiny, cancel) else {
            return Err(NoSuggestions::NoRoute);
        };
        let closes_shortcut = request.aim == Aim::CloseShortcut;
        let kept_cost = match IntendedRouteStatus::new(level) {
            IntendedRouteStatus::None if closes_shortcut => return Err(NoSuggestions::NoIntendedRoute),
            IntendedRouteStatus::Broken(..) if closes_shortcut => {
                return Err(NoSuggestions::IntendedRouteBroken);
            }
            IntendedRouteStatus::Wins(moves) if closes_shortcut && total_cost(&moves) == par => {
                return Err(NoSuggestions::NoShortcut);
            }
            IntendedRouteStatus::Wins(moves) if closes_shortcut || request.keeps_route => {
                Some(total_cost(&moves))
            }
            IntendedRouteStatus::None | IntendedRouteStatus::Broken(..) | IntendedRouteStatus::Wins(_) => {
                None
            }
        };
        let mut work = WorkCounter { cancel, done: 0 };
        let mut solved = work.solve(level, par..=par, kept_cost).ok_or(NoSuggestions::TooSlow)?;
        if request.aim == Aim::OneBestRoute && solved.measures.route_count() == 1 {
            return Err(NoSuggestions::AlreadyOneBestRoute);
        } else if !level.is_large() && work.done > MAX_WORK / MIN_SOLVE_COUNT {
            return Err(NoSuggestions::TooSlow);
        }
        work.measure_difficulty(&mut solved);
        Ok(Self { request, original: solved.measures, keeps_route: kept_cost.is_some(), work })
    }

    pub fn cancel(&self) -> &'a CancelToken {
        self.work.cancel
    }

    pub fn work_done(&self) -> u64 {
        self.work.done
    }

    /// Returns the value of [`Self::work_done`] at which half of the remaining work is used.
    pub fn half_of_remaining_work(&self) -> u64 {
        self.work.done.midpoint(MAX_WORK)
    }

    /// Returns whether the work has reached `limit`, or the search must end.
    pub fn has_reached(&self, limit: u64) -> bool {
        self.work.done >= limit.min(MAX_WORK) || self.work.cancel.is_cancelled()
    }

    /// Returns whether all the work is used, or the search is cancelled.
    pub fn must_stop(&self) -> bool {
        self.has_reached(MAX_WORK)
    }

    /// Returns the level after `edits`. Returns `None` if it is invalid, or has a new flaw that can be seen
    /// without solving it.
    pub fn edited_level(&mut self, edits: &[Edit]) -> Option<Level> {
        let original = &self.request.level;
        self.work.done += building_work(original);
        let level = apply_edits(original, edits)?;
        let is_new = |has_flaw: fn(&Level) -> bool| has_flaw(&level) && !has_flaw(original);
        let has_new_flaw = is_new(Level::is_large)
            || is_new(|level| level.start().figure_at(level.goal()).is_some())
            || is_new(|level| level.check_unwatched(level.start()).is_err());
        (!has_new_flaw).then_some(level)
    }

    /// Returns the cost of the route through `stops`, or `None` if it does not win `level`.
    pub fn route_cost(&mut self, level: &Level, stops: &[Cell]) -> Option<Cost> {
        self.work.done += 2 * stops.len() as u64;
        level.replay_win(stops).map(|moves| total_cost(&moves))
    }

    /// Solves an edited level. Returns `None` if its par does not suit the aim, if the intended route is not
    /// kept although it must be, or if the search is cancelled.
    pub fn solve(&mut self, level: &Level) -> Option<SolvedLevel> {
        let old_par = self.original.par;
        let (mut min_par, mut max_par) = match self.request.aim {
            Aim::Harder | Aim::OneBestRoute => (old_par, highest_useful_par(old_par)),
            Aim::CloseShortcut => (0, Cost::MAX),
            Aim::RemoveUnneeded => (old_par, old_par),
        };
        let mut kept_cost = None;
        if self.keeps_route {
            let cost = self.route_cost(level, &level.blueprint().intended)?;
            min_par = min_par.max(cost.saturating_sub(self.original.intended_over_par));
            max_par = max_par.min(cost);
            kept_cost = Some(cost);
        }
        self.work.solve(level, min_par..=max_par, kept_cost)
    }

    /// Makes the level after `edits`, and solves it like [`Self::solve`].
    pub fn solve_edited(&mut self, edits: &[Edit]) -> Option<SolvedLevel> {
        let level = self.edited_level(edits)?;
        self.solve(&level)
    }

    /// Fills in the difficulty of `solved`, unless even the original level was too large for that.
    pub fn measure_difficulty(&mut self, solved: &mut SolvedLevel) {
        if self.original.difficulty.is_some() && solved.measures.difficulty.is_none() {
            self.work.measure_difficulty(solved);
        }
    }

    /// Returns whether `level`, which has these `measures`, has the same par after `edit`.
    pub fn keeps_par(&mut self, level: &Level, measures: Measures, edit: Edit) -> bool {
        self.count_par_searches(1, level, measures);
        let has_same_par = |edited: Level| has_par(&edited, measures.par, Effort::Tiny, self.work.cancel);
        apply_edits(level, &[edit]).is_some_and(has_same_par)
    }

    /// Adds the work of `count` searches for only the par of a level like `level`.
    pub fn count_par_searches(&mut self, count: usize, level: &Level, measures: Measures) {
        self.work.done += count as u64 * par_search_work(level, measures.rivals);
    }

    /// Returns the suggestion of `edits`, which make the level `solved`. Returns `None` if it is cancelled.
    pub fn suggestion(&mut self, edits: Vec<Edit>, mut solved: SolvedLevel) -> Option<Suggestion> {
        self.measure_difficulty(&mut solved);
        let Measures { par, best_routes, difficulty, .. } = solved.measures;
        let level = solved.table.level().clone();
        (!self.work.cancel.is_cancelled()).then_some(Suggestion {
            edits,
            level,
            par,
            best_routes,
            difficulty,
        })
    }
}

/// Returns the highest par that an edited level may have. To prove that a level has no route takes longest,
/// so a par that is far above `old_par` counts as no route.
fn highest_useful_par(old_par: Cost) -> Cost {
    2 * old_par + 9
}
