//! How far a board is from what was asked, and from being a good puzzle.

use super::Search;
use super::taste::{self, longest_forced_run};
use crate::puzzle::{Cell, Cost, Figure, Level, Move, Tile, TileKind};
use crate::solver::analysis::{Difficulty, fewest_detours, idle_companions, idle_kinds, is_idle_tile};
use crate::solver::{Census, CostToGo};

/// For each requirement that is not met. It outweighs any matter of taste.
const UNMET: i64 = 120;
const PER_POINT_OFF_PAR: i64 = 50;
const PER_POINT_OFF_DIFFICULTY: i64 = 20;
/// Where the difficulty is asked for, par is at most this many times the usual.
const LONGEST_FOR_A_DIFFICULTY: Cost = 5;
const NO_ROUTE: i64 = 1 << 40;
/// Above every penalty of taste, so that a level that meets the request is never given up.
const NOT_YET: i64 = 1 << 20;
/// Making room for this many positions is as much work as searching one.
const POSITIONS_CLEARED: u64 = 128;
/// A Wizard has more moves than the others, and far more positions on its best routes.
const WIZARDS_TOIL: u64 = 3;

#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    /// Lower is better.
    pub penalty: i64,
    pub meets_request: bool,
    /// The cells on a best route, which is where a change can matter.
    pub trail: Vec<Cell>,
}

/// A penalty as it is added up.
#[derive(Clone, Copy)]
struct Tally {
    taste: i64,
    shortfall: i64,
    bar: i64,
}

impl Tally {
    fn total(self) -> i64 {
        self.taste + if self.shortfall > 0 { NOT_YET + self.shortfall } else { 0 }
    }

    /// `None` once the total is past the bar.
    fn add(&mut self, taste: i64, shortfall: i64) -> Option<()> {
        self.taste += taste;
        self.shortfall += shortfall;
        (self.total() <= self.bar).then_some(())
    }

    fn add_unmet(&mut self, count: usize) -> Option<()> {
        self.add(0, UNMET * count as i64)
    }
}

impl Search<'_> {
    /// Goes from the cheap tests to the dear ones. `None` as soon as the penalty is past `bar`.
    pub(super) fn appraise(&mut self, level: &Level, bar: i64) -> Option<Appraisal> {
        let (request, cancel) = (self.request, self.cancel);
        let mut tally = Tally { taste: 0, shortfall: 0, bar };
        let missing = request.tiles.iter().filter(|&&kind| !is_present(level, kind)).count() as i64;
        tally.add(taste::untidiness(level, request), (UNMET + 10) * missing)?;

        // A par far over the one that is wanted is no better a start than no route at all.
        let longest = request.par * if request.difficulty.is_some() { LONGEST_FOR_A_DIFFICULTY } else { 2 };
        Census::take(level, longest + 4, cancel, |census| {
            let effort = effort(level, census.rivals);
            self.work += effort;
            let Some(par) = census.par else {
                tally.add(0, NO_ROUTE)?;
                return Some(Appraisal { penalty: tally.total(), meets_request: false, trail: Vec::new() });
            };
            self.highest.par = self.highest.par.max(par);
            let narrowness = taste::narrowness(census.rivals);
            let too_narrow = (narrowness - taste::narrowness(request.least_rivals)).max(0);
            let too_narrow = too_narrow.max(i64::from(census.rivals < request.least_rivals));
            let off_par = if request.difficulty.is_some() { 0 } else { par.abs_diff(request.par) };
            tally.add(narrowness, PER_POINT_OFF_PAR * i64::from(off_par) + too_narrow)?;

            let table = census.best_routes(cancel);
            let route: Vec<Move> = table.route(level.start()).collect();
            self.work += effort / 2;
            if let Some(wanted) = request.difficulty.map(|band| band.points()) {
                self.work += effort;
                let points = Difficulty::new(&table, cancel)?.points();
                self.highest.difficulty = self.highest.difficulty.max(points);
                let off = points.abs_diff(points.clamp(*wanted.start(), *wanted.end()));
                tally.add(0, PER_POINT_OFF_DIFFICULTY * i64::from(off))?;
            }
            self.judge_route(&table, &route, &mut tally)?;
            self.judge_parts(level, par, effort, &mut tally)?;
            let trail = route.iter().flat_map(|step| step.path()).collect();
            Some(Appraisal { penalty: tally.total(), meets_request: tally.shortfall == 0, trail })
        })
    }

    fn judge_route(&self, table: &CostToGo, route: &[Move], tally: &mut Tally) -> Option<()> {
        let (level, request) = (table.level(), self.request);
        let moves_as =
            |piece| route.iter().any(|step| step.figure == Figure::Hero && step.from.piece == piece);
        let leaves_a_piece_out =
            request.wants(TileKind::Shrine) && !level.pieces().iter().copied().all(moves_as);
        let forced = request
            .longest_forced_run
            .map_or(0, |most| longest_forced_run(level, route).saturating_sub(most));
        tally.add(0, UNMET / 2 * i64::from(leaves_a_piece_out) + UNMET / 4 * forced as i64)?;
        tally.add_unmet(usize::from(fewest_detours(table, self.cancel) == Some(0)))?;
        tally.add(taste::dullness(table, route, self.cancel), 0)
    }

    /// Solves the level again without each thing that has to matter.
    fn judge_parts(&mut self, level: &Level, par: Cost, effort: u64, tally: &mut Tally) -> Option<()> {
        let request = self.request;
        self.work += effort / 4 * level.blueprint().companions.len() as u64;
        tally.add_unmet(
            idle_companions(level, par, self.cancel).filter(|&cell| !request.keeps(cell)).count(),
        )?;
        for (cell, _) in level.board().tiles().filter(|&(cell, tile)| {
            matches!(tile, Tile::Lever | Tile::Sentry(_) | Tile::Shrine(_)) && !request.keeps(cell)
        }) {
            self.work += effort / 2;
            tally.add_unmet(usize::from(is_idle_tile(level, par, cell, self.cancel)))?;
        }
        self.work += effort / 2 * level.kinds().count() as u64;
        let idle = idle_kinds(level, par, self.cancel);
        let is_only_kept =
            |kind| !request.wants(kind) && request.kept.as_ref().is_some_and(|kept| kept.has(kind));
        tally.add_unmet(idle.iter().filter(|&&kind| is_present(level, kind) && !is_only_kept(kind)).count())
    }
}

/// The work of one search. It goes by facts of the level alone, so that a faster solver finds the same levels.
fn effort(level: &Level, rivals: u32) -> u64 {
    let figures = level.start().figures().count() as u64;
    let searched = level.position_count() as u64 / POSITIONS_CLEARED + u64::from(rivals) * figures;
    (level.size().area() as u64 + searched) * if level.has_free_steps() { WIZARDS_TOIL } else { 1 }
}

/// A lever with no gate, or a gate with no lever, does not bring the idea.
fn is_present(level: &Level, kind: TileKind) -> bool {
    let has_both = || level.has_lever() && level.palette().iter().any(|tile| matches!(tile, Tile::Gate(_)));
    level.has(kind) && (kind != TileKind::Gate || has_both())
}
