//! What the player has achieved, and what they were in the middle of.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Deserializer, Serialize};

use super::shelf::Stored;
use crate::generator::{Challenge, Day};
use crate::puzzle::{Attempt, Cell, Cost, Fingerprint, Level, Move, Piece, Turn, total_cost};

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

fn stops(moves: &[Move]) -> Vec<(u16, u16)> {
    moves.iter().map(|step| step.to.cell.into()).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum SavedTurn {
    Play(Vec<(u16, u16)>),
    TakeBack(usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
    turns: Vec<SavedTurn>,
    cursor: usize,
    pub aided: bool,
}

impl SavedAttempt {
    pub fn new(attempt: &Attempt, aided: bool) -> Self {
        let (turns, cursor) = attempt.history();
        let save = |turn: &Turn| match turn {
            Turn::Play(moves) => SavedTurn::Play(stops(moves)),
            Turn::TakeBack(moves) => SavedTurn::TakeBack(moves.len()),
        };
        Self { turns: turns.iter().map(save).collect(), cursor, aided }
    }

    /// Plays the turns through the rules, as far as they are legal: no file can make an illegal state.
    pub fn resume(&self, level: Level) -> Attempt {
        let mut attempt = Attempt::new(level);
        for turn in &self.turns {
            match turn {
                SavedTurn::TakeBack(moves) => attempt.rewind_to(attempt.route().len().saturating_sub(*moves)),
                SavedTurn::Play(stops) => {
                    let stops: Vec<Cell> = stops.iter().copied().map(Cell::from).collect();
                    let Ok(moves) = attempt.level().replay_from(attempt.position(), &stops) else { break };
                    attempt.play(moves);
                }
            }
        }
        while attempt.history().1 > self.cursor {
            attempt.undo();
        }
        attempt
    }
}

/// Progress is saved as changes, not as a whole, so that two copies of the game can both add to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Finished(Level, Best),
    Attempt(Fingerprint, Option<SavedAttempt>),
    Bookmark(Bookmark),
    SawRoute(Fingerprint),
    SolvedDaily(Day),
    Designed(PathBuf),
}

impl Change {
    /// Whether there is no need to apply `earlier` before this.
    pub(super) fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Attempt(level, _), Self::Attempt(same, _)) => level == same,
            (Self::Bookmark(_), Self::Bookmark(_)) => true,
            _ => false,
        }
    }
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

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Finished(level, best) => {
                let fingerprint = level.fingerprint();
                if self.best(&level, &fingerprint).is_none_or(|old| best.beats(old)) {
                    self.bests.insert(fingerprint, best);
                }
            }
            Change::Attempt(fingerprint, Some(attempt)) => _ = self.attempts.insert(fingerprint, attempt),
            Change::Attempt(fingerprint, None) => _ = self.attempts.remove(&fingerprint),
            Change::Bookmark(bookmark) => self.bookmark = Some(bookmark),
            // RON cannot hold a path that is not UTF-8.
            Change::Designed(path) => self.designed.extend(path.to_str().map(PathBuf::from)),
            Change::SawRoute(fingerprint) => _ = self.seen.insert(fingerprint),
            Change::SolvedDaily(day) => _ = self.daily.insert(day),
        }
    }
}
