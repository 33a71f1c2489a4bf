//! How far a board is from what was asked, and from being a good puzzle.

use super::LevelSearch;
use super::quality::{self, longest_forced_run};
use crate::puzzle::{Cell, Cost, Figure, Level, Move, Tile, TileKind};
use crate::solver::analysis::{Difficulty, fewest_detours, idle_companions, idle_kinds, is_idle_tile};
use crate::solver::{CostToGo, RivalSearch};

/// For each requirement that is not met. It outweighs any matter of taste.
const UNMET_REQUIREMENT_PENALTY: i64 = 120;
const PENALTY_PER_POINT_OFF_PAR: i64 = 50;
const PENALTY_PER_POINT_OFF_DIFFICULTY: i64 = 20;
/// Where the difficulty is asked for, par is at most this many times the usual.
const MAX_PAR_FACTOR_FOR_DIFFICULTY: Cost = 5;
const NO_ROUTE_PENALTY: i64 = 1 << 40;
/// Above every penalty of taste, so that a level that meets the request is never given up.
const UNMET_REQUEST_PENALTY: i64 = 1 << 20;
/// Making room for this many positions is as much work as searching one.
const POSITIONS_ALLOCATED_PER_WORK: u64 = 128;
/// A Wizard has more moves than the others, and far more positions on its best routes.
const WIZARD_WORK_FACTOR: u64 = 3;

#[derive(Clone, Debug)]
pub(super) struct LevelEvaluation {
    /// Lower is better.
    pub penalty: i64,
    pub is_request_met: bool,
    /// The cells on a best route, which is where a change can matter.
    pub route_cells: Vec<Cell>,
}

/// A penalty as it is added up.
#[derive(Clone, Copy)]
struct PenaltySum {
    quality: i64,
    requirements: i64,
    limit: i64,
}

impl PenaltySum {
    fn total(self) -> i64 {
        self.quality + if self.requirements > 0 { UNMET_REQUEST_PENALTY + self.requirements } else { 0 }
    }

    /// `None` once the total is past the bar.
    fn add(&mut self, taste: i64, shortfall: i64) -> Option<()> {
        self.quality += taste;
        self.requirements += shortfall;
        (self.total() <= self.limit).then_some(())
    }

    fn add_unmet(&mut self, count: usize) -> Option<()> {
        self.add(0, UNMET_REQUIREMENT_PENALTY * count as i64)
    }
}

impl LevelSearch<'_> {
    /// Goes from the cheap tests to the dear ones. `None` as soon as the penalty is past `bar`.
    pub(super) fn evaluate(&mut self, level: &Level, bar: i64) -> Option<LevelEvaluation> {
        let (request, cancel) = (self.request, self.cancel);
        let mut tally = PenaltySum { quality: 0, requirements: 0, limit: bar };
        let missing = request.tiles.iter().filter(|&&kind| !is_present(level, kind)).count() as i64;
        tally.add(quality::clutter_penalty(level, request), (UNMET_REQUIREMENT_PENALTY + 10) * missing)?;

        // A par far over the one that is wanted is no better a start than no route at all.
        let longest =
            request.par * if request.difficulty.is_some() { MAX_PAR_FACTOR_FOR_DIFFICULTY } else { 2 };
        RivalSearch::run(level, longest + 4, cancel, |census| {
            let effort = search_work(level, census.rivals);
            self.work_done += effort;
            let Some(par) = census.par else {
                tally.add(0, NO_ROUTE_PENALTY)?;
                return Some(LevelEvaluation {
                    penalty: tally.total(),
                    is_request_met: false,
                    route_cells: Vec::new(),
                });
            };
            self.highest.par = self.highest.par.max(par);
            let narrowness = quality::few_rivals_penalty(census.rivals);
            let too_narrow = (narrowness - quality::few_rivals_penalty(request.min_rivals)).max(0);
            let too_narrow = too_narrow.max(i64::from(census.rivals < request.min_rivals));
            let off_par = if request.difficulty.is_some() { 0 } else { par.abs_diff(request.par) };
            tally.add(narrowness, PENALTY_PER_POINT_OFF_PAR * i64::from(off_par) + too_narrow)?;

            let table = census.best_routes(cancel);
            let route: Vec<Move> = table.route(level.start()).collect();
            self.work_done += effort / 2;
            if let Some(wanted) = request.difficulty.map(|band| band.points()) {
                self.work_done += effort;
                let points = Difficulty::new(&table, cancel)?.points();
                self.highest.difficulty = self.highest.difficulty.max(points);
                let off = points.abs_diff(points.clamp(*wanted.start(), *wanted.end()));
                tally.add(0, PENALTY_PER_POINT_OFF_DIFFICULTY * i64::from(off))?;
            }
            self.add_route_penalties(&table, &route, &mut tally)?;
            self.add_idle_penalties(level, par, effort, &mut tally)?;
            let trail = route.iter().flat_map(|step| step.path()).collect();
            Some(LevelEvaluation {
                penalty: tally.total(),
                is_request_met: tally.requirements == 0,
                route_cells: trail,
            })
        })
    }

    fn add_route_penalties(&self, table: &CostToGo, route: &[Move], tally: &mut PenaltySum) -> Option<()> {
        let (level, request) = (table.level(), self.request);
        let moves_as =
            |piece| route.iter().any(|step| step.figure == Figure::Hero && step.from.piece == piece);
        let leaves_a_piece_out =
            request.has_tile_kind(TileKind::Shrine) && !level.pieces().iter().copied().all(moves_as);
        let forced =
            request.max_forced_run.map_or(0, |most| longest_forced_run(level, route).saturating_sub(most));
        tally.add(
            0,
            UNMET_REQUIREMENT_PENALTY / 2 * i64::from(leaves_a_piece_out)
                + UNMET_REQUIREMENT_PENALTY / 4 * forced as i64,
        )?;
        tally.add_unmet(usize::from(fewest_detours(table, self.cancel) == Some(0)))?;
        tally.add(quality::route_penalty(table, route, self.cancel), 0)
    }

    /// Solves the level again without each thing that has to matter.
    fn add_idle_penalties(
        &mut self,
        level: &Level,
        par: Cost,
        effort: u64,
        tally: &mut PenaltySum,
    ) -> Option<()> {
        let request = self.request;
        self.work_done += effort / 4 * level.blueprint().companions.len() as u64;
        tally.add_unmet(
            idle_companions(level, par, self.cancel).filter(|&cell| !request.is_kept(cell)).count(),
        )?;
        for (cell, _) in level.board().tiles().filter(|&(cell, tile)| {
            matches!(tile, Tile::Lever | Tile::Sentry(_) | Tile::Shrine(_)) && !request.is_kept(cell)
        }) {
            self.work_done += effort / 2;
            tally.add_unmet(usize::from(is_idle_tile(level, par, cell, self.cancel)))?;
        }
        self.work_done += effort / 2 * level.tile_kinds().count() as u64;
        let idle = idle_kinds(level, par, self.cancel);
        let is_only_kept = |kind| {
            !request.has_tile_kind(kind)
                && request.kept_region.as_ref().is_some_and(|kept| kept.has_kind(kind))
        };
        tally.add_unmet(idle.iter().filter(|&&kind| is_present(level, kind) && !is_only_kept(kind)).count())
    }
}

/// The work of one search. It goes by facts of the level alone, so that a faster solver finds the same levels.
fn search_work(level: &Level, rivals: u32) -> u64 {
    let figures = level.start().figures().count() as u64;
    let searched = level.position_count() as u64 / POSITIONS_ALLOCATED_PER_WORK + u64::from(rivals) * figures;
    (level.size().area() as u64 + searched) * if level.has_free_steps() { WIZARD_WORK_FACTOR } else { 1 }
}

/// A lever with no gate, or a gate with no lever, does not bring the idea.
fn is_present(level: &Level, kind: TileKind) -> bool {
    let has_both =
        || level.has_lever() && level.distinct_tiles().iter().any(|tile| matches!(tile, Tile::Gate(_)));
    level.has_tile_kind(kind) && (kind != TileKind::Gate || has_both())
}
