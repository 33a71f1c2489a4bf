//! Generating the lists of puzzles. The game never does this: `scripts/puzzle-lists` does.

use rayon::prelude::*;

use super::{EndlessRequest, RatedPuzzle, Rating};
use crate::solver::analysis::count_best_routes;
use crate::solver::{CancelToken, CostToGo, IdeaTopic, find_first_idea};

/// The number of weeks in the list of daily puzzles. It is a little over a year.
const WEEKS: u64 = 53;
/// The difficulty of each day's puzzle in points, from Monday to Sunday.
const POINTS_BY_WEEKDAY: [u32; 7] = [14, 21, 28, 35, 43, 52, 62];
/// The number of acceptable puzzles from which each daily puzzle is chosen.
const CANDIDATES_PER_DAY: usize = 2;
/// The number of puzzles in the reserve for each point of difficulty.
const RESERVE_PUZZLES_PER_POINT: u64 = 3;
/// An acceptable puzzle has at most this many best routes for each figure. The same moves of several figures
/// in another order count as another route.
const MAX_ROUTES_PER_FIGURE: u64 = 4;
/// Each puzzle of a list has this many seeds for its candidates, which no other puzzle uses.
const SEEDS_PER_PUZZLE: u64 = 1000;

/// Returns the text of the list of daily puzzles. Calls `made` with each line.
pub fn make_daily_list(made: impl Fn(&str) + Sync) -> String {
    let points = (0..WEEKS).flat_map(|_| POINTS_BY_WEEKDAY);
    make_list(points.collect(), CANDIDATES_PER_DAY, 0, made)
}

/// Returns the text of the reserve of Endless. Calls `made` with each line.
pub fn make_endless_reserve(made: impl Fn(&str) + Sync) -> String {
    let points = (0..RESERVE_PUZZLES_PER_POINT).flat_map(|_| 1..=Rating::HARDEST.difficulty_points());
    make_list(points.collect(), 1, WEEKS * 7, made)
}

/// Returns a list with a puzzle for each difficulty in `points`, which is the best of `candidates`. The
/// puzzles are numbered from `first_number`, and the number decides a puzzle's seeds.
fn make_list(points: Vec<u32>, candidates: usize, first_number: u64, made: impl Fn(&str) + Sync) -> String {
    let lines = points.into_par_iter().enumerate().with_max_len(1).filter_map(|(index, points)| {
        let first_seed = (first_number + index as u64) * SEEDS_PER_PUZZLE;
        let seeds = first_seed..first_seed + SEEDS_PER_PUZZLE;
        let acceptable =
            seeds.filter_map(|seed| Candidate::generate(Rating::from_difficulty_points(points), seed));
        let best = acceptable.take(candidates).min_by_key(|candidate| candidate.flaws)?;
        Some(best.puzzle.to_line())
    });
    lines.inspect(|line| made(line)).collect()
}

/// A puzzle that is good enough for a list.
struct Candidate {
    puzzle: RatedPuzzle,
    flaws: Flaws,
}

/// What makes one candidate worse than another. The first field matters most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// Whether its idea is only about where to go.
    has_plain_idea: bool,
    best_routes: u64,
}

impl Candidate {
    /// Generates a puzzle of about this `rating`. Returns `None` unless it has an idea that the game can
    /// state, and few best routes.
    fn generate(rating: Rating, seed: u64) -> Option<Self> {
        let cancel = &CancelToken::default();
        let puzzle = EndlessRequest::new(rating).generate_once(seed, cancel, |_| {}).ok()?;
        let table = CostToGo::table_if_quick(&puzzle.level, cancel);
        let best_routes = count_best_routes(&table, cancel).number()?;
        let has_plain_idea = find_first_idea(&table, cancel)?.topic == IdeaTopic::Route;
        let max_routes = MAX_ROUTES_PER_FIGURE * puzzle.level.start().figures().count() as u64;
        (best_routes <= max_routes).then_some(Self { puzzle, flaws: Flaws { has_plain_idea, best_routes } })
    }
}
