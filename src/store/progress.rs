//! What the player has achieved, and what they were in the middle of.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::attempt::{AttemptUpdate, SavedAttempt, stored_stops};
use super::endless::EndlessProgress;
use super::versioned_file::{VersionedData, deserialize_as_current_version};
use crate::generator::{Challenge, Day, Mechanic};
use crate::puzzle::{Cell, Cost, Fingerprint, Level, Move, Piece, total_cost};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    #[serde(deserialize_with = "deserialize_as_current_version::<Progress, _>")]
    version: u32,
    pub bookmark: Option<Bookmark>,
    bests: BTreeMap<Fingerprint, BestScore>,
    attempts: BTreeMap<Fingerprint, SavedAttempt>,
    /// The levels whose best route has been shown. Version 1 has none.
    seen: BTreeSet<Fingerprint>,
    /// The daily puzzles that were opened on their day, and solved.
    pub daily: BTreeSet<Day>,
    /// Every file that the editor has saved, so that "My levels" finds those in other folders.
    pub designed: BTreeSet<PathBuf>,
    /// The daily puzzles that were solved afterwards. This and the next three are new in version 3.
    pub late: BTreeSet<Day>,
    /// The routes to the positions that are bookmarked in an attempt.
    waymarks: BTreeMap<Fingerprint, Vec<StoredStops>>,
    pub ladder: EndlessProgress,
    /// What endless puzzles may have.
    pub mechanics: BTreeSet<Mechanic>,
    /// The daily puzzles that were opened on their day, and are not solved yet. New in version 4.
    opened_daily: BTreeSet<Day>,
}

type StoredStops = Vec<(u16, u16)>;

fn stops_to_cells(stops: &StoredStops) -> Vec<Cell> {
    stops.iter().copied().map(Cell::from).collect()
}

impl VersionedData for Progress {
    const VERSION: u32 = 4;
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            bookmark: None,
            bests: BTreeMap::new(),
            attempts: BTreeMap::new(),
            seen: BTreeSet::new(),
            daily: BTreeSet::new(),
            designed: BTreeSet::new(),
            late: BTreeSet::new(),
            waymarks: BTreeMap::new(),
            ladder: EndlessProgress::default(),
            mechanics: Mechanic::ALL.into(),
            opened_daily: BTreeSet::new(),
        }
    }
}

/// How to find the level that was played last. Levels without a file are kept as share codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Bookmark {
    Campaign(String),
    File(PathBuf),
    Shared(String),
    /// An endless puzzle from before version 3, which is not rated.
    Endless(Piece, Challenge, String),
    Ladder(String),
    Daily(Day, String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestScore {
    pub score: Cost,
    pub unaided: bool,
    route: StoredStops,
}

impl BestScore {
    pub fn new(route: &[Move], unaided: bool) -> Self {
        Self { score: total_cost(route), unaided, route: stored_stops(route) }
    }

    /// The moves, if they really win `level` with the score that is claimed.
    pub fn replay(&self, level: &Level) -> Option<Vec<Move>> {
        level.replay_win(&stops_to_cells(&self.route)).filter(|moves| total_cost(moves) == self.score)
    }

    pub fn stops(&self) -> Vec<Cell> {
        stops_to_cells(&self.route)
    }

    pub fn beats(&self, other: &Self) -> bool {
        (self.score, !self.unaided) < (other.score, !other.unaided)
    }
}

/// Progress is saved as changes, not as a whole, so that a save is small and two copies of the game
/// can both add to it. A run of changes that is applied twice has the effect of applying it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ProgressChange {
    Finished(Fingerprint, BestScore),
    /// This best's route does not bear out its score.
    Disproved(Fingerprint, BestScore),
    Attempt(Fingerprint, AttemptUpdate),
    AttemptEnded(Fingerprint),
    Bookmark(Bookmark),
    SawRoute(Fingerprint),
    SolvedDaily(Day),
    /// A path, as text: RON cannot hold one that is not UTF-8.
    Designed(String),
    SolvedLate(Day),
    Waymarks(Fingerprint, Vec<StoredStops>),
    Ladder(EndlessProgress),
    Mechanics(BTreeSet<Mechanic>),
    /// A daily puzzle was opened on its own day.
    OpenedDaily(Day),
}

impl ProgressChange {
    pub fn checkpoints(level: Fingerprint, routes: &[Vec<Move>]) -> Self {
        Self::Waymarks(level, routes.iter().map(|route| stored_stops(route)).collect())
    }
}

impl Progress {
    /// The best score on `level`. One whose route does not bear it out does not count.
    pub fn best(&self, level: &Level, fingerprint: &Fingerprint) -> Option<&BestScore> {
        self.bests.get(fingerprint).filter(|best| best.replay(level).is_some())
    }

    pub fn attempt(&self, fingerprint: &Fingerprint) -> Option<&SavedAttempt> {
        self.attempts.get(fingerprint)
    }

    /// Those whose routes are legal, and leave something to play.
    pub fn checkpoints(&self, level: &Level, fingerprint: &Fingerprint) -> Vec<Vec<Move>> {
        let routes = self.waymarks.get(fingerprint).into_iter().flatten();
        let legal = routes.filter_map(|stops| level.replay(&stops_to_cells(stops)).ok());
        legal.filter(|route| !level.is_won(level.position_after(route))).collect()
    }

    pub fn has_seen_route(&self, fingerprint: &Fingerprint) -> bool {
        self.seen.contains(fingerprint)
    }

    /// Whether the puzzle of `day` was opened on that day, so that solving it counts for the streak.
    pub fn counts_for_streak(&self, day: Day) -> bool {
        self.opened_daily.contains(&day) || self.daily.contains(&day)
    }

    /// The changes that record a win of `level`.
    pub fn changes_for_win(&self, level: &Level, best: BestScore) -> Vec<ProgressChange> {
        let fingerprint = level.fingerprint();
        let false_claim = self.bests.get(&fingerprint).filter(|old| old.replay(level).is_none());
        let mut changes = Vec::from_iter(
            false_claim.map(|old| ProgressChange::Disproved(fingerprint.clone(), old.clone())),
        );
        changes.push(ProgressChange::Finished(fingerprint, best));
        changes
    }

    pub fn apply(&mut self, change: ProgressChange) {
        match change {
            ProgressChange::Finished(level, best) => {
                if self.bests.get(&level).is_none_or(|old| best.beats(old)) {
                    self.bests.insert(level, best);
                }
            }
            ProgressChange::Disproved(level, claim) => {
                if self.bests.get(&level) == Some(&claim) {
                    self.bests.remove(&level);
                }
            }
            ProgressChange::Attempt(level, amendment) => {
                self.attempts.entry(level).or_default().apply_update(amendment)
            }
            ProgressChange::AttemptEnded(level) => {
                self.attempts.remove(&level);
                self.waymarks.remove(&level);
            }
            ProgressChange::Bookmark(bookmark) => self.bookmark = Some(bookmark),
            ProgressChange::SawRoute(level) => _ = self.seen.insert(level),
            ProgressChange::OpenedDaily(day) if self.daily.contains(&day) => {}
            ProgressChange::OpenedDaily(day) => _ = self.opened_daily.insert(day),
            ProgressChange::SolvedDaily(day) => {
                self.daily.insert(day);
                self.opened_daily.remove(&day);
            }
            ProgressChange::Designed(path) => _ = self.designed.insert(path.into()),
            ProgressChange::SolvedLate(day) => _ = self.late.insert(day),
            ProgressChange::Waymarks(level, routes) if routes.is_empty() => _ = self.waymarks.remove(&level),
            ProgressChange::Waymarks(level, routes) => _ = self.waymarks.insert(level, routes),
            ProgressChange::Ladder(ladder) if ladder.rated >= self.ladder.rated => self.ladder = ladder,
            ProgressChange::Ladder(_) => {}
            ProgressChange::Mechanics(mechanics) => self.mechanics = mechanics,
        }
    }
}
