//! The player's history: the first result of each recent puzzle, and every change of the rating in Endless.
//!
//! The names of the fields and variants in this file are stored, so they must not change.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::attempt::{StoredStops, stops_to_cells, stored_stops};
use crate::format::share;
use crate::generator::{Day, Rating};
use crate::puzzle::{Cost, Fingerprint, Level, Move};
use crate::solver::IdeaTopic;

/// The number of results that are kept. A further result removes the oldest.
pub(super) const MAX_RESULTS: usize = 200;

/// What is remembered about the puzzles that were played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct History {
    /// The recent results, oldest first.
    results: Vec<PuzzleResult>,
    /// Every change of the rating, by the number of its result. These stay when the result is removed.
    ratings: BTreeMap<u32, RatingChange>,
    /// The levels that practice no longer offers.
    practised: BTreeSet<Fingerprint>,
}

/// How the player did on a puzzle the first time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PuzzleResult {
    /// A later result has a higher number.
    number: u32,
    pub level: Fingerprint,
    /// The share code, which is the whole level as text.
    code: String,
    /// The day on which it was played.
    pub day: Day,
    pub origin: PuzzleOrigin,
    pub outcome: Outcome,
    /// The route that won. It is empty after a restart or a skip.
    route: StoredStops,
    /// The change that the result made to the rating, if it was rated.
    pub rating: Option<RatingChange>,
    /// Which ideas were found. It is `None` until the solver has looked.
    pub ideas: Option<Vec<IdeaResult>>,
}

/// Where the player got a puzzle from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PuzzleOrigin {
    Campaign,
    Endless,
    Daily,
    /// It is a turned or mirrored copy of this level.
    Practice(Fingerprint),
    /// A file, a pack or a share code.
    Other,
}

/// What kind of result a puzzle got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Outcome {
    /// It won at par, without help. This is the only success.
    Par,
    ParWithHelp,
    /// It won with this much more than par.
    OverPar(Cost),
    /// The player began again. Only an endless puzzle has this outcome, or the next.
    Restarted,
    Skipped,
}

/// The player's rating before and after one endless puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RatingChange {
    pub day: Day,
    pub before: Rating,
    pub after: Rating,
}

/// One idea of a puzzle, which is something that every best route does, and whether the player did it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct IdeaResult {
    pub topic: IdeaTopic,
    pub is_found: bool,
}

/// How many ideas of one topic the player has found and missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct IdeaCount {
    pub found: u32,
    pub missed: u32,
}

impl PuzzleResult {
    /// Creates the result that comes next in `history`. `route` is the winning route, or empty.
    pub fn new(
        history: &History,
        level: &Level,
        day: Day,
        origin: PuzzleOrigin,
        outcome: Outcome,
        route: &[Move],
    ) -> Self {
        Self {
            number: history.results.last().map_or(0, |last| last.number.saturating_add(1)),
            level: level.fingerprint(),
            code: share::encode_level(level, None),
            day,
            origin,
            outcome,
            route: stored_stops(route),
            rating: None,
            ideas: None,
        }
    }

    /// Decodes the level. Returns `None` if the stored code is damaged.
    pub fn read_level(&self) -> Option<Level> {
        share::decode_level(&self.code)
    }

    /// Returns the moves that won `level`, if the result is a win.
    pub fn winning_route(&self, level: &Level) -> Option<Vec<Move>> {
        level.replay_win(&stops_to_cells(&self.route))
    }
}

impl History {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Returns the recent results, oldest first.
    pub fn results(&self) -> &[PuzzleResult] {
        &self.results
    }

    /// Returns the result of `level`, if it is among the recent ones.
    pub fn result_of(&self, level: &Fingerprint) -> Option<&PuzzleResult> {
        self.results.iter().find(|result| result.level == *level)
    }

    /// Returns every change of the rating, oldest first.
    pub fn rating_changes(&self) -> impl ExactSizeIterator<Item = RatingChange> {
        self.ratings.values().copied()
    }

    /// Returns whether `level` has been practised enough, so that it is not offered again.
    pub fn is_practised(&self, level: &Fingerprint) -> bool {
        self.practised.contains(level)
    }

    /// Returns how many of the recent results are from practising `level`.
    pub fn practice_count(&self, level: &Fingerprint) -> usize {
        let is_practice = |origin: &PuzzleOrigin| matches!(origin, PuzzleOrigin::Practice(of) if of == level);
        self.results.iter().filter(|result| is_practice(&result.origin)).count()
    }

    /// Counts the ideas that were found and missed in the recent results.
    pub fn idea_counts(&self) -> BTreeMap<IdeaTopic, IdeaCount> {
        let mut counts = BTreeMap::<_, IdeaCount>::new();
        for idea in self.results.iter().filter_map(|result| result.ideas.as_ref()).flatten() {
            let count = counts.entry(idea.topic).or_default();
            count.found += u32::from(idea.is_found);
            count.missed += u32::from(!idea.is_found);
        }
        counts
    }

    /// Adds `result`, unless its level has a result already.
    pub(super) fn add(&mut self, result: PuzzleResult) {
        if self.result_of(&result.level).is_some() {
            return;
        }
        self.ratings.extend(result.rating.map(|change| (result.number, change)));
        let index = self.results.partition_point(|other| other.number <= result.number);
        self.results.insert(index, result);
        self.results.drain(..self.results.len().saturating_sub(MAX_RESULTS));
    }

    /// Adds the results and the changes of the rating that only `other` has, in the order of their days.
    pub(super) fn merge(&mut self, other: Self) {
        let mut ratings = Vec::from_iter(self.rating_changes());
        ratings
            .extend(other.rating_changes().filter(|change| !self.ratings.values().any(|own| own == change)));
        ratings.sort_by_key(|change| change.day);
        self.ratings = (0..).zip(ratings).collect();

        // Results that were removed from a full history must not come back in the place of later ones.
        let oldest_kept_day =
            self.results.first().filter(|_| self.results.len() == MAX_RESULTS).map(|first| first.day);
        let is_new = |result: &PuzzleResult| {
            self.result_of(&result.level).is_none() && Some(result.day) > oldest_kept_day
        };
        let new_results = Vec::from_iter(other.results.into_iter().filter(is_new));
        self.results.extend(new_results);
        self.results.sort_by_key(|result| result.day);
        self.results.drain(..self.results.len().saturating_sub(MAX_RESULTS));
        // Number the results above every key in `ratings`, so that the next result overwrites none of those.
        for (number, result) in (self.ratings.len() as u32..).zip(&mut self.results) {
            result.number = number;
        }
        self.practised.extend(other.practised);
    }

    pub(super) fn set_ideas(&mut self, level: &Fingerprint, ideas: Vec<IdeaResult>) {
        if let Some(result) = self.results.iter_mut().find(|result| result.level == *level) {
            result.ideas = Some(ideas);
        }
    }

    pub(super) fn set_practised(&mut self, level: Fingerprint) {
        self.practised.insert(level);
    }
}
