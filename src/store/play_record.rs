//! What the game records about how each level was played, so that a reply can tell the level's designer.
//!
//! The names of the fields in this file are stored, so they must not change.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::attempt::{StoredStops, stops_to_cells};
use crate::format::share::PlayTotals;
use crate::puzzle::{Fingerprint, Level, Move};

/// How many runs of the game [`PlayRecords`] remembers. The journal is compacted when the game starts, so it
/// never has changes from so many.
const MAX_REMEMBERED_RUNS: usize = 16;

/// A random number that identifies one run of the game, from its start to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct RunId(pub u32);

/// An amount to add to the totals of a level.
///
/// It is an amount and not a new total, so that two copies of the game add up. Its run and number make sure
/// that it is added only once, even if the journal is applied twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayAddition {
    run: RunId,
    /// Its number among the additions of its run, counted from 1.
    number: u32,
    amount: PlayTotals,
}

/// The totals and the first finished routes of all levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PlayRecords {
    totals: BTreeMap<Fingerprint, PlayTotals>,
    first_routes: BTreeMap<Fingerprint, StoredStops>,
    /// The number of the last addition of each recent run. The most recent run is last.
    last_additions: Vec<(RunId, u32)>,
}

impl PlayRecords {
    /// Returns the totals of a level, or `None` if they have not been recorded since it was first opened.
    pub fn totals(&self, fingerprint: &Fingerprint) -> Option<PlayTotals> {
        self.totals.get(fingerprint).copied()
    }

    /// Returns the route with which `level` was first won, if that was recorded and really wins.
    pub fn first_route(&self, level: &Level, fingerprint: &Fingerprint) -> Option<Vec<Move>> {
        level.replay_win(&stops_to_cells(self.first_routes.get(fingerprint)?))
    }

    /// Returns the next addition of `run`. It must be applied before another one is made.
    pub fn next_addition(&self, run: RunId, amount: PlayTotals) -> PlayAddition {
        PlayAddition { run, number: self.last_number(run).saturating_add(1), amount }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds to the totals of `level`, unless this addition has been made already.
    pub(super) fn add(&mut self, level: Fingerprint, PlayAddition { run, number, amount }: PlayAddition) {
        if number <= self.last_number(run) {
            return;
        }
        let totals = self.totals.entry(level).or_default();
        *totals = totals.plus(amount);
        self.last_additions.retain(|&(other, _)| other != run);
        self.last_additions.push((run, number));
        if self.last_additions.len() > MAX_REMEMBERED_RUNS {
            self.last_additions.remove(0);
        }
    }

    /// Stores the first route of `level`, unless it has one.
    pub(super) fn keep_first_route(&mut self, level: Fingerprint, route: StoredStops) {
        self.first_routes.entry(level).or_insert(route);
    }

    /// Adds the records from another device. Those may include the play on this one, so the higher of two
    /// totals is kept, and not their sum.
    pub(super) fn merge(&mut self, other: Self) {
        for (level, PlayTotals { seconds, attempts, hints }) in other.totals {
            let own = self.totals.entry(level).or_default();
            own.seconds = own.seconds.max(seconds);
            own.attempts = own.attempts.max(attempts);
            own.hints = own.hints.max(hints);
        }
        for (level, route) in other.first_routes {
            self.keep_first_route(level, route);
        }
    }

    fn last_number(&self, run: RunId) -> u32 {
        self.last_additions.iter().find(|&&(other, _)| other == run).map_or(0, |&(_, number)| number)
    }
}
