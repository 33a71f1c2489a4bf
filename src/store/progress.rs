//! What the player has achieved, and what they were in the middle of.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize};

use super::attempt::{Amendment, SavedAttempt, stops};
use super::shelf::Stored;
use crate::generator::{Challenge, Day};
use crate::puzzle::{Cell, Cost, Fingerprint, Level, Move, Piece, total_cost};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    #[serde(deserialize_with = "upgraded")]
    version: u32,
    pub bookmark: Option<Bookmark>,
    bests: BTreeMap<Fingerprint, Best>,
    attempts: BTreeMap<Fingerprint, SavedAttempt>,
    /// The levels whose best route has been shown. Version 1 has none.
    seen: BTreeSet<Fingerprint>,
    pub daily: BTreeSet<Day>,
    /// Every file that the editor has saved, so that "My levels" finds those in other folders.
    pub designed: BTreeSet<PathBuf>,
}

impl Stored for Progress {
    const VERSION: u32 = 2;
}

/// Every earlier version reads as the current one, and is written back as that.
fn upgraded<'de, D: Deserializer<'de>>(stored: D) -> Result<u32, D::Error> {
    u32::deserialize(stored).map(|_| Progress::VERSION)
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
        }
    }
}

/// How to find the level that was played last. Levels without a file are kept as share codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Bookmark {
    Campaign(String),
    File(PathBuf),
    Shared(String),
    Endless(Piece, Challenge, String),
    Daily(Day, String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub score: Cost,
    pub unaided: bool,
    route: Vec<(u16, u16)>,
}

impl Best {
    pub fn new(route: &[Move], unaided: bool) -> Self {
        Self { score: total_cost(route), unaided, route: stops(route) }
    }

    /// The moves, if they really win `level` with the score that is claimed.
    pub fn replay(&self, level: &Level) -> Option<Vec<Move>> {
        let stops: Vec<Cell> = self.route.iter().copied().map(Cell::from).collect();
        level.replay_win(&stops).filter(|moves| total_cost(moves) == self.score)
    }

    pub fn beats(&self, other: &Self) -> bool {
        (self.score, !self.unaided) < (other.score, !other.unaided)
    }
}

/// Progress is saved as changes, not as a whole, so that a save is small and two copies of the game
/// can both add to it. A run of changes that is applied twice has the effect of applying it once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Change {
    Finished(Fingerprint, Best),
    /// This best's route does not bear out its score.
    Disproved(Fingerprint, Best),
    Attempt(Fingerprint, Amendment),
    AttemptEnded(Fingerprint),
    Bookmark(Bookmark),
    SawRoute(Fingerprint),
    SolvedDaily(Day),
    /// A path, as text: RON cannot hold one that is not UTF-8.
    Designed(String),
}

impl Progress {
    /// The best score on `level`. One whose route does not bear it out does not count.
    pub fn best(&self, level: &Level, fingerprint: &Fingerprint) -> Option<&Best> {
        self.bests.get(fingerprint).filter(|best| best.replay(level).is_some())
    }

    pub fn attempt(&self, fingerprint: &Fingerprint) -> Option<&SavedAttempt> {
        self.attempts.get(fingerprint)
    }

    pub fn has_seen_route(&self, fingerprint: &Fingerprint) -> bool {
        self.seen.contains(fingerprint)
    }

    /// The changes that record a win of `level`.
    pub fn win(&self, level: &Level, best: Best) -> Vec<Change> {
        let fingerprint = level.fingerprint();
        let false_claim = self.bests.get(&fingerprint).filter(|old| old.replay(level).is_none());
        let mut changes =
            Vec::from_iter(false_claim.map(|old| Change::Disproved(fingerprint.clone(), old.clone())));
        changes.push(Change::Finished(fingerprint, best));
        changes
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Finished(level, best) => {
                if self.bests.get(&level).is_none_or(|old| best.beats(old)) {
                    self.bests.insert(level, best);
                }
            }
            Change::Disproved(level, claim) => {
                if self.bests.get(&level) == Some(&claim) {
                    self.bests.remove(&level);
                }
            }
            Change::Attempt(level, amendment) => self.attempts.entry(level).or_default().amend(amendment),
            Change::AttemptEnded(level) => _ = self.attempts.remove(&level),
            Change::Bookmark(bookmark) => self.bookmark = Some(bookmark),
            Change::SawRoute(level) => _ = self.seen.insert(level),
            Change::SolvedDaily(day) => _ = self.daily.insert(day),
            Change::Designed(path) => _ = self.designed.insert(path.into()),
        }
    }
}
