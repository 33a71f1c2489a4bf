//! The penalty of a level that the generator tries, which says how bad it is. It has two parts: for the
//! requirements that the level does not meet, and for its quality as a puzzle. A tile or companion is *idle*
//! if par is the same without it.

use super::LevelSearch;
use super::quality::{self, longest_forced_run};
use crate::puzzle::{Cell, Cost, Figure, Level, Move, Tile, TileKind};
use crate::solver::analysis::{Difficulty, fewest_detours, idle_companions, idle_kinds, is_idle_tile};
use crate::solver::{CostToGo, RivalSearch, is_ice_level};

/// The penalty for each requirement that is not met.
const UNMET_REQUIREMENT_PENALTY: i64 = 120;
const PENALTY_PER_POINT_OFF_PAR: i64 = 50;
const PENALTY_PER_POINT_OFF_DIFFICULTY: i64 = 20;
const NO_ROUTE_PENALTY: i64 = 1 << 40;
/// The penalty for missing any requirement at all. It is higher than any penalty for quality, so the search
/// never leaves a level that meets the request for a level that does not.
const UNMET_REQUEST_PENALTY: i64 = 1 << 20;
/// Allocating table entries for this many positions counts as one unit of work, like visiting one position.
const POSITIONS_ALLOCATED_PER_WORK: u64 = 128;
/// How many times more work a level with a Wizard is. A Wizard has more moves than the other pieces, and far
/// more positions on its best routes.
const WIZARD_WORK_FACTOR: u64 = 3;

/// The work of one move that the simulated player looks at, while a difficulty is measured.
pub(super) const WORK_PER_MOVE_SEEN: u64 = 2;

/// How good a level is for a request.
pub(super) struct Evaluation {
    /// Lower is better.
    pub penalty: i64,
    pub is_request_met: bool,
    /// The cells on a best route, where a change is most likely to matter.
    pub route_cells: Vec<Cell>,
}

/// A penalty that is being added up.
struct Penalty {
    quality: i64,
    requirements: i64,
    /// The total above which the level is rejected.
    limit: i64,
}

impl Penalty {
    fn total(&self) -> i64 {
        self.quality + if self.requirements > 0 { UNMET_REQUEST_PENALTY + self.requirements } else { 0 }
    }

    /// Adds to both parts. Returns `None` if the total is then over the limit, so that `?` ends the
    /// evaluation.
    fn add(&mut self, quality: i64, requirements: i64) -> Option<()> {
        self.quality += quality;
        self.requirements += requirements;
        (self.total() <= self.limit).then_some(())
    }

    /// Adds the penalty for `count` unmet requirements, like [`Self::add`].
    fn add_unmet(&mut self, count: usize) -> Option<()> {
        self.add(0, UNMET_REQUIREMENT_PENALTY * count as i64)
    }

    fn into_evaluation(self, route_cells: Vec<Cell>) -> Evaluation {
        Evaluation { penalty: self.total(), is_request_met: self.requirements == 0, route_cells }
    }
}

impl LevelSearch<'_> {
    /// Scores `level`, and adds the work for that to `work_done`. Returns `None` as soon as the penalty is
    /// over `limit`, so the fast tests come before the slow tests.
    pub(super) fn evaluate(&mut self, level: &Level, limit: i64) -> Option<Evaluation> {
        let (request, cancel) = (self.request, self.cancel);
        let mut sum = Penalty { quality: 0, requirements: 0, limit };
        let missing = request.tiles.iter().filter(|&&kind| !is_present(level, kind)).count() as i64;
        sum.add(quality::clutter_penalty(level, request), (UNMET_REQUIREMENT_PENALTY + 10) * missing)?;

        let search = RivalSearch::new(level, request.highest_par_to_try(level.is_large()), cancel);
        let work = search_work(level, search.rivals);
        self.work_done += work;
        let Some(par) = search.par else {
            sum.add(0, NO_ROUTE_PENALTY)?;
            return Some(sum.into_evaluation(Vec::new()));
        };
        self.highest_par = self.highest_par.max(par);
        let rivals_penalty = quality::few_rivals_penalty(search.rivals);
        let off_par = if request.difficulty.is_some() { 0 } else { par.abs_diff(request.par) };
        sum.add(rivals_penalty, PENALTY_PER_POINT_OFF_PAR * i64::from(off_par))?;

        let table = search.best_routes(cancel);
        let route: Vec<Move> = table.route(level.start()).collect();
        self.work_done += work / 2;
        if let Some(wanted) = request.difficulty {
            let (difficulty, moves_seen) = Difficulty::with_work(&table, cancel)?;
            self.work_done += moves_seen * WORK_PER_MOVE_SEEN;
            self.highest_difficulty = self.highest_difficulty.max(difficulty.points());
            sum.add(
                0,
                PENALTY_PER_POINT_OFF_DIFFICULTY * i64::from(wanted.distance_to(difficulty.points())),
            )?;
        }
        self.add_route_penalties(&table, &route, &mut sum)?;
        self.add_idle_penalties(level, par, work, &mut sum)?;
        Some(sum.into_evaluation(route.iter().flat_map(|step| step.path()).collect()))
    }

    /// Adds the penalties for a best route that leaves a piece unused, has too many moves in a row without a
    /// choice, or needs no detour (see [`fewest_detours`]). Also adds the penalty for the route's quality.
    fn add_route_penalties(&self, table: &CostToGo, route: &[Move], sum: &mut Penalty) -> Option<()> {
        let (level, request) = (table.level(), self.request);
        let is_used =
            |piece| route.iter().any(|step| step.figure == Figure::Hero && step.from.piece == piece);
        let has_shrines = request.has_tile_kind(TileKind::Shrine);
        let has_unused_piece = has_shrines && !level.pieces().iter().copied().all(is_used);
        let excess = request.max_forced_run.map(|most| longest_forced_run(level, route).saturating_sub(most));
        sum.add(0, UNMET_REQUIREMENT_PENALTY / 2 * i64::from(has_unused_piece))?;
        sum.add(0, UNMET_REQUIREMENT_PENALTY / 4 * excess.unwrap_or(0) as i64)?;
        sum.add_unmet(usize::from(fewest_detours(table, self.cancel) == Some(0)))?;
        sum.add(quality::route_penalty(table, route, self.cancel), 0)
    }

    /// Adds a penalty for each idle companion, lever, shrine, sentry and kind of tile, by solving the level
    /// again without it. `work` is the work of one search.
    fn add_idle_penalties(&mut self, level: &Level, par: Cost, work: u64, sum: &mut Penalty) -> Option<()> {
        let request = self.request;
        self.work_done += work / 4 * level.blueprint().companions.len() as u64;
        let must_matter = |cell: &Cell| !request.is_kept(*cell);
        sum.add_unmet(idle_companions(level, par, self.cancel).filter(must_matter).count())?;
        let with_stop_effect = level.board().tiles().filter(|(_, tile)| tile.has_stop_effect());
        for cell in with_stop_effect.map(|(cell, _)| cell).filter(must_matter) {
            self.work_done += work / 2;
            sum.add_unmet(usize::from(is_idle_tile(level, par, cell, self.cancel)))?;
        }
        self.work_done += work / 2 * level.tile_kinds().count() as u64;
        let idle = idle_kinds(level, par, self.cancel);
        let kept = request.kept_region.as_ref();
        let only_kept = |kind| !request.has_tile_kind(kind) && kept.is_some_and(|kept| kept.has_kind(kind));
        sum.add_unmet(idle.iter().filter(|&&kind| is_present(level, kind) && !only_kept(kind)).count())
    }
}

/// Returns the work of solving `level` once. `rivals` is the number of positions that can be reached for less
/// than par. Unless the level is large, the result depends only on facts about the level, so that a faster
/// solver generates the same levels.
pub(super) fn search_work(level: &Level, rivals: u32) -> u64 {
    if level.is_large() {
        // The guided search first makes a table for each pair of cells, and is slower for each position.
        let work_per_position = if is_ice_level(level) { 8 } else { 64 };
        return level.size().area().pow(2) as u64 / 4 + u64::from(rivals) * work_per_position;
    }
    let figures = level.start().figures().count() as u64;
    let searched = level.position_count() as u64 / POSITIONS_ALLOCATED_PER_WORK + u64::from(rivals) * figures;
    (level.size().area() as u64 + searched) * if level.has_free_steps() { WIZARD_WORK_FACTOR } else { 1 }
}

/// Returns whether `level` has tiles of `kind`. Levers and gates count only if it has both.
fn is_present(level: &Level, kind: TileKind) -> bool {
    let has_gate = || level.distinct_tiles().iter().any(|tile| matches!(tile, Tile::Gate(_)));
    level.has_tile_kind(kind) && (kind != TileKind::Gate || (level.has_lever() && has_gate()))
}
