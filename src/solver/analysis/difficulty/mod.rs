//! The measure of a level's difficulty.
//!
//! It adds the length, the detours and the surprise of a best route, and multiplies the sum by a weight that
//! grows with the number of rivals. The fields of [`Difficulty`] define these four words, and
//! `docs/designing.md` says more. The measure has not been compared with the results of real players.
//!
//! A Wizard's steps are *free*: they cost 0. Every other move is *paid*.

use std::collections::VecDeque;
use std::fmt;

use super::position_map::PositionMap;
use crate::puzzle::{Figure, Level, Move, Piece, Position, SlideControl};
use crate::solver::{CancelToken, CostToGo, count_rivals};

/// How many times likelier the simulated player is to choose a move towards its target than another move.
const TOWARDS_TARGET_WEIGHT: u32 = 4;

/// The four measurements from which a level's difficulty is calculated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    /// The number of paid moves in a best route. A Footman's consecutive steps in one direction count as one.
    pub length: u32,
    /// The number of paid moves that lead away from the goal or move a companion: see [`fewest_detours`].
    pub detours: u32,
    /// How unlikely a best route is to be guessed: a simulated player makes par about once in `2^surprise`
    /// tries.
    pub surprise: u32,
    /// The number of positions that can be reached for less than par.
    pub rivals: u32,
}

impl Difficulty {
    /// The number of units in one point. A level with 1,024 rivals has this [`Self::weight`], so its points
    /// are simply the sum of the other measurements.
    pub const UNITS_PER_POINT: u32 = 20;

    /// Measures the level that `table` was built for, which takes several searches. Returns `None` if it has
    /// no route, or is a large level with too many rivals to count.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        let rivals = count_rivals(table.level(), table.search_par(cancel).exact()?, cancel)?;
        Self::with_rivals(table, rivals, cancel)
    }

    /// Like [`Self::new`], for a caller that has counted the `rivals` already. That saves the longest search.
    pub fn with_rivals(table: &CostToGo, rivals: u32, cancel: &CancelToken) -> Option<Self> {
        let detours = fewest_detours(table, cancel)?;
        let route: Vec<Move> = table.route(table.level().start()).collect();
        let same_run = |a: &Move, b: &Move| {
            [a, b].iter().all(|step| step.from.piece_of(step.figure) == Piece::Footman) && a.kind == b.kind
        };
        let length = route.chunk_by(same_run).filter(|run| run[0].cost > 0).count() as u32;
        Some(Self { length, detours, surprise: surprise(table, &route, cancel), rivals })
    }

    /// Returns the factor for the sum of the other measurements, in twentieths. The factor is a tenth of log₂
    /// of the rivals.
    pub fn weight(self) -> u32 {
        u64::from(self.rivals.max(2)).pow(2).ilog2()
    }

    /// Returns the difficulty as it is shown, rounded up to whole points.
    pub fn points(self) -> u32 {
        self.units().div_ceil(Self::UNITS_PER_POINT)
    }

    /// Returns the difficulty in twentieths of a point, for comparing two levels that differ little.
    pub fn units(self) -> u32 {
        (self.length + self.detours + self.surprise) * self.weight()
    }

    /// Returns the named range that the points are in.
    pub fn band(self) -> DifficultyBand {
        let band = DifficultyBand::ALL.into_iter().find(|band| band.points().contains(&self.points()));
        band.unwrap_or(DifficultyBand::Fiendish)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.points(), self.band())
    }
}

/// A named range of difficulty. Its name in JSON comes from serde, and must not change. `Display` gives the
/// word for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum DifficultyBand {
    Gentle,
    Easy,
    Medium,
    Hard,
    Fiendish,
}

impl DifficultyBand {
    /// Every band, from the easiest to the hardest.
    pub(crate) const ALL: [Self; 5] = [Self::Gentle, Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// Returns its name on the command line.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        }
    }

    /// Returns the range of points that the band covers.
    pub(crate) const fn points(self) -> std::ops::RangeInclusive<u32> {
        match self {
            Self::Gentle => 0..=9,
            Self::Easy => 10..=21,
            Self::Medium => 22..=35,
            Self::Hard => 36..=51,
            Self::Fiendish => 52..=u32::MAX,
        }
    }
}

impl fmt::Display for DifficultyBand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

/// Returns the fewest detours that a best route makes, or `None` if the best routes are not known. A detour
/// is a paid move that takes the hero further from the goal, or that a companion makes.
///
/// This is a 0-1 breadth-first search over the best moves, in which a detour costs 1.
pub(crate) fn fewest_detours(table: &CostToGo, cancel: &CancelToken) -> Option<u32> {
    let level = table.level();
    if !table.search_best_routes(level.start(), cancel) {
        return None;
    }
    table.par().exact()?;
    // The counts are stored with their bits inverted, so that "not reached" is 0 and untouched memory is
    // never allocated.
    let mut fewest = PositionMap::<u32>::new(level);
    *fewest.entry(level.start()) = !0;
    let mut deque = VecDeque::from([(level.start(), 0)]);
    while let Some((position, detours)) = deque.pop_front().filter(|_| !cancel.is_cancelled()) {
        if level.is_won(position) {
            return Some(detours);
        }
        if detours > !*fewest.entry(position) {
            continue;
        }
        table.visit_best_moves(position, |step| {
            let leads_away = step.figure != Figure::Hero
                || step.to.cell.distance(level.goal()) > position.cell.distance(level.goal());
            let total = detours + u32::from(step.cost > 0 && leads_away);
            let known = fewest.entry(step.to);
            if total < !*known {
                *known = !total;
                let entry = (step.to, total);
                if total > detours { deque.push_back(entry) } else { deque.push_front(entry) }
            }
        });
    }
    None
}

/// Returns how unlikely a simulated player is to make par, as the rounded -log₂ of the chance.
///
/// The player chooses moves at random, favours those towards the nearest gem or else the goal, and never
/// returns to a position. At each paid move of `route`, this takes the chance that the player chooses a move
/// after which par is still possible, and it multiplies those chances.
fn surprise(table: &CostToGo, route: &[Move], cancel: &CancelToken) -> u32 {
    let level = table.level();
    let mut visited = PositionMap::new(level);
    // The whole chance is `chance / 2^halvings`. Only operations that IEEE 754 defines exactly are used, so
    // that the generator gets the same result on every platform.
    let (mut chance, mut halvings) = (1.0_f64, 0);
    let is_paid = |step: &Move| step.cost > 0;
    // Each part is one paid move, after the free steps that lead to it.
    for part in route.split_inclusive(is_paid).filter(|part| part.iter().any(is_paid)) {
        let (mut best_weight, mut total_weight) = (0, 0);
        for position in free_region(level, part[0].from, &mut visited, cancel) {
            if cancel.is_cancelled() {
                return 0;
            }
            let nearest_gem = level.gems_left(position).min_by_key(|gem| gem.distance(position.cell));
            let target = nearest_gem.unwrap_or(level.goal());
            level.visit_moves(position, |step| {
                if !*visited.entry(step.to) {
                    let heads_there = step.to.cell.distance(target) < position.cell.distance(target);
                    let weight = if heads_there { TOWARDS_TARGET_WEIGHT } else { 1 };
                    total_weight += weight;
                    if table.known(step.to).exact().map(|rest| rest + step.cost)
                        == table.known(part[0].from).exact()
                    {
                        best_weight += weight;
                    }
                }
                SlideControl::Continue
            });
        }
        chance *= f64::from(best_weight.max(1)) / f64::from(total_weight.max(1));
        while chance < std::f64::consts::FRAC_1_SQRT_2 {
            chance *= 2.0;
            halvings += 1;
        }
    }
    halvings
}

/// Returns `from` and the unvisited positions that free steps lead to, and marks them in `visited`.
fn free_region(
    level: &Level,
    from: Position,
    visited: &mut PositionMap<bool>,
    cancel: &CancelToken,
) -> Vec<Position> {
    *visited.entry(from) = true;
    let mut region = vec![from];
    let mut walked = 0;
    while let Some(&position) = region.get(walked).filter(|_| !cancel.is_cancelled()) {
        walked += 1;
        level.visit_moves(position, |step| {
            if step.cost == 0 && !std::mem::replace(visited.entry(step.to), true) {
                region.push(step.to);
            }
            SlideControl::Continue
        });
    }
    region
}
