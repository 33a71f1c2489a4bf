//! The player's progress as it is stored: best scores, unfinished attempts, and the level played last.
//!
//! The names of the fields and variants in this file are stored, so they must not change. To rename one in
//! the code, keep its stored name with `#[serde(rename)]`.
//!
//! A level is identified by its [`Fingerprint`], a hash of everything in it that affects play.

mod merging;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::attempt::{AttemptUpdate, SavedAttempt, StoredStops, stops_to_cells, stored_stops};
use super::endless::EndlessProgress;
use super::history::{History, IdeaResult, PuzzleResult};
use super::play_record::{PlayAddition, PlayRecords};
use super::versioned_file::{VersionedData, as_current};
use super::{BestScore, Bookmark, FileId, Lesson};
use crate::generator::{Day, EndlessRequest, Mechanic, Rating};
use crate::puzzle::{Fingerprint, Level, Move};

/// The contents of the progress file. It changes only through [`Self::apply`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Progress {
    #[serde(deserialize_with = "as_current::<Progress, _>")]
    version: u32,
    /// The level that was played last.
    pub bookmark: Option<Bookmark>,
    bests: BTreeMap<Fingerprint, BestScore>,
    /// The unfinished attempt at each level.
    attempts: BTreeMap<Fingerprint, SavedAttempt>,
    /// The levels whose best route has been shown. It is missing in version 1.
    seen: BTreeSet<Fingerprint>,
    /// The daily puzzles that were opened on their day, and solved then or later. They count for the
    /// *streak*, which is the number of such days in a row.
    pub daily: BTreeSet<Day>,
    /// Every file that the editor has saved, so that "My levels" finds those in other folders.
    pub designed: BTreeSet<FileId>,
    /// The daily puzzles that were solved, but were not opened on their day. This field and the next three
    /// are missing before version 3.
    pub late: BTreeSet<Day>,
    /// The route to each checkpoint of a level's attempt.
    #[serde(rename = "waymarks")]
    checkpoints: BTreeMap<Fingerprint, Vec<StoredStops>>,
    #[serde(rename = "ladder")]
    pub endless: EndlessProgress,
    /// The mechanics (pieces, kinds of tile, and companions) that the player allows in endless puzzles.
    /// Whether fences are allowed is not taken from here, but from `forbids_fences`.
    mechanics: BTreeSet<Mechanic>,
    /// The daily puzzles that were opened on their day, and are not solved yet. It is missing before
    /// version 4.
    opened_daily: BTreeSet<Day>,
    /// The lessons that the board no longer shows. It is missing before version 4.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub learnt: BTreeSet<Lesson>,
    /// How each level was played, for replies. It is missing before version 4.
    #[serde(skip_serializing_if = "PlayRecords::is_empty")]
    pub played: PlayRecords,
    /// Whether the player has switched fences off in endless puzzles. It is a field of its own, because files
    /// before version 4 never list fences in `mechanics`, and their players should get fences.
    #[serde(skip_serializing_if = "Not::not")]
    forbids_fences: bool,
    /// The results of recent puzzles, and the rating over time. It is missing before version 4.
    #[serde(skip_serializing_if = "History::is_empty")]
    pub history: History,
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
            checkpoints: BTreeMap::new(),
            endless: EndlessProgress::default(),
            mechanics: Mechanic::ALL.into(),
            opened_daily: BTreeSet::new(),
            learnt: BTreeSet::new(),
            played: PlayRecords::default(),
            forbids_fences: false,
            history: History::default(),
        }
    }
}

/// One change to [`Progress`], which is one line of the journal (the file of recent changes).
///
/// Progress is saved as changes, so that a save is small and two copies of the game can both add to it.
/// Applying a series of changes twice must have the same effect as applying it once, because that happens
/// after a crash while the journal is merged into the progress file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ProgressChange {
    /// A level was won. The result is kept if it beats the stored one.
    Finished(Fingerprint, BestScore),
    /// A stored best score is removed, because its route does not win with its score.
    Disproved(Fingerprint, BestScore),
    /// The unfinished attempt at a level has changed.
    Attempt(Fingerprint, AttemptUpdate),
    /// The attempt at a level is over, so it and its checkpoints are removed.
    AttemptEnded(Fingerprint),
    /// A level was started.
    Bookmark(Bookmark),
    /// The best route of a level was shown.
    SawRoute(Fingerprint),
    /// A daily puzzle was solved, and counts for the streak.
    SolvedDaily(Day),
    /// The editor saved a file. [`FileId::can_be_stored`] must be true of it.
    Designed(FileId),
    /// A daily puzzle was solved, but does not count for the streak, because it was not opened on its day.
    SolvedLate(Day),
    /// Replaces the checkpoints of a level's attempt.
    #[serde(rename = "Waymarks")]
    Checkpoints(Fingerprint, Vec<StoredStops>),
    /// Replaces the progress in Endless, unless the stored one has counted more results.
    #[serde(rename = "Ladder")]
    Endless(EndlessProgress),
    /// The player chose the mechanics for endless puzzles.
    Mechanics(BTreeSet<Mechanic>),
    /// A daily puzzle was opened on its own day.
    OpenedDaily(Day),
    /// The player has used the thing that a lesson is about.
    Learnt(Lesson),
    /// A level was opened for the first time, or was played some more.
    Played(Fingerprint, PlayAddition),
    /// A level was won for the first time, by this route.
    FirstWin(Fingerprint, StoredStops),
    /// The player switched fences off in endless puzzles, or on again.
    ForbidFences(bool),
    /// A puzzle has got its first result.
    Result(PuzzleResult),
    /// The solver has worked out which ideas the result of a level found.
    Ideas(Fingerprint, Vec<IdeaResult>),
    /// A level needs no more practice.
    Practised(Fingerprint),
    /// The progress from another device was imported.
    Imported(Box<Progress>),
}

impl ProgressChange {
    /// Returns the change that stores `route` as the one that first won `level`.
    pub fn first_win(level: Fingerprint, route: &[Move]) -> Self {
        Self::FirstWin(level, stored_stops(route))
    }

    /// Returns the change that stores `routes` as the checkpoints of `level`.
    pub fn checkpoints(level: Fingerprint, routes: &[Vec<Move>]) -> Self {
        Self::Checkpoints(level, routes.iter().map(|route| stored_stops(route)).collect())
    }
}

impl Progress {
    /// Returns the best score on `level`, unless its route does not win with that score.
    pub fn best(&self, level: &Level, fingerprint: &Fingerprint) -> Option<&BestScore> {
        self.bests.get(fingerprint).filter(|best| best.replay(level).is_some())
    }

    /// Returns the unfinished attempt at a level.
    pub fn attempt(&self, fingerprint: &Fingerprint) -> Option<&SavedAttempt> {
        self.attempts.get(fingerprint)
    }

    /// Returns whether `level` has an unfinished attempt with at least one move.
    pub fn is_in_progress(&self, level: &Level, fingerprint: &Fingerprint) -> bool {
        self.attempt(fingerprint).is_some_and(|saved| !saved.resume(level.clone()).route().is_empty())
    }

    /// Returns the route to each checkpoint of `level`. Routes that are illegal or that win are left out.
    pub fn checkpoints(&self, level: &Level, fingerprint: &Fingerprint) -> Vec<Vec<Move>> {
        let routes = self.checkpoints.get(fingerprint).into_iter().flatten();
        let legal = routes.filter_map(|stops| level.replay(&stops_to_cells(stops)).ok());
        legal.filter(|route| !level.is_won(level.position_after(route))).collect()
    }

    /// Returns whether the best route of a level has ever been shown.
    pub fn has_seen_route(&self, fingerprint: &Fingerprint) -> bool {
        self.seen.contains(fingerprint)
    }

    /// Returns whether the puzzle of `day` was opened on that day, so that solving it counts for the streak.
    pub fn counts_for_streak(&self, day: Day) -> bool {
        self.opened_daily.contains(&day) || self.daily.contains(&day)
    }

    /// Returns whether a best score is stored for a level. Unlike [`Self::best`], this does not check it.
    pub fn has_best(&self, fingerprint: &Fingerprint) -> bool {
        self.bests.contains_key(fingerprint)
    }

    /// Returns whether `score` is the first one on a level, or beats the stored one.
    fn is_improved_by(&self, fingerprint: &Fingerprint, score: &BestScore) -> bool {
        self.bests.get(fingerprint).is_none_or(|stored| score.beats(stored))
    }

    /// Returns whether a level has been won, or has a result in the history.
    pub fn has_played(&self, fingerprint: &Fingerprint) -> bool {
        self.has_best(fingerprint) || self.history.result_of(fingerprint).is_some()
    }

    /// Returns the mechanics that the player allows in endless puzzles.
    pub fn mechanics(&self) -> BTreeSet<Mechanic> {
        let is_allowed = |mechanic: &Mechanic| match mechanic {
            Mechanic::Fences => !self.forbids_fences,
            other => self.mechanics.contains(other),
        };
        Mechanic::ALL.into_iter().filter(is_allowed).collect()
    }

    /// Returns the request for an endless puzzle that suits `rating`.
    pub fn endless_request(&self, rating: Rating) -> EndlessRequest {
        EndlessRequest { rating, mechanics: self.mechanics() }
    }

    /// Returns the progress in Endless after a result on its current puzzle.
    ///
    /// Only the results in the history make the steps of the rating smaller. A rating from before the history
    /// was kept rose slowly, so it gets large steps once more.
    pub fn endless_after(&self, is_success: bool) -> EndlessProgress {
        self.endless.after(is_success, self.history.rating_changes().len())
    }

    /// Returns the changes that record a win of `level`.
    pub fn changes_for_win(&self, level: &Level, best: BestScore) -> Vec<ProgressChange> {
        let fingerprint = level.fingerprint();
        let false_claim = self.bests.get(&fingerprint).filter(|old| old.replay(level).is_none());
        let removal = false_claim.map(|old| ProgressChange::Disproved(fingerprint.clone(), old.clone()));
        removal.into_iter().chain([ProgressChange::Finished(fingerprint, best)]).collect()
    }

    pub(super) fn apply_all(&mut self, changes: Vec<ProgressChange>) {
        for change in changes {
            self.apply(change);
        }
    }

    /// Makes one change.
    pub fn apply(&mut self, change: ProgressChange) {
        match change {
            ProgressChange::Finished(level, best) => {
                if self.is_improved_by(&level, &best) {
                    self.bests.insert(level, best);
                }
            }
            ProgressChange::Disproved(level, claim) => {
                if self.bests.get(&level) == Some(&claim) {
                    self.bests.remove(&level);
                }
            }
            ProgressChange::Attempt(level, update) => self.attempts.entry(level).or_default().apply(update),
            ProgressChange::AttemptEnded(level) => {
                self.attempts.remove(&level);
                self.checkpoints.remove(&level);
            }
            ProgressChange::Bookmark(bookmark) => self.bookmark = Some(bookmark),
            ProgressChange::SawRoute(level) => _ = self.seen.insert(level),
            ProgressChange::OpenedDaily(day) if self.daily.contains(&day) => {}
            ProgressChange::OpenedDaily(day) => _ = self.opened_daily.insert(day),
            ProgressChange::SolvedDaily(day) => {
                self.daily.insert(day);
                self.opened_daily.remove(&day);
            }
            ProgressChange::Designed(file) => _ = self.designed.insert(file),
            ProgressChange::SolvedLate(day) => _ = self.late.insert(day),
            ProgressChange::Checkpoints(level, routes) if routes.is_empty() => {
                _ = self.checkpoints.remove(&level)
            }
            ProgressChange::Checkpoints(level, routes) => _ = self.checkpoints.insert(level, routes),
            ProgressChange::Endless(endless) if endless.result_count >= self.endless.result_count => {
                self.endless = endless
            }
            ProgressChange::Endless(_) => {}
            ProgressChange::Learnt(lesson) => _ = self.learnt.insert(lesson),
            ProgressChange::Mechanics(mechanics) => self.mechanics = mechanics,
            ProgressChange::Played(level, addition) => self.played.add(level, addition),
            ProgressChange::FirstWin(level, route) => self.played.keep_first_route(level, route),
            ProgressChange::ForbidFences(is_forbidden) => self.forbids_fences = is_forbidden,
            ProgressChange::Result(result) => self.history.add(result),
            ProgressChange::Ideas(level, ideas) => self.history.set_ideas(&level, ideas),
            ProgressChange::Practised(level) => self.history.set_practised(level),
            ProgressChange::Imported(other) => self.merge(*other),
        }
    }
}
