//! The components of the round (the entity for the level in play), and the [`Round`] query that reads them.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::format::ReadError;
use crate::game::library::LevelSource;
use crate::game::solver_jobs::LowerBoundSoFar;
use crate::puzzle::{Attempt, Cost, Fingerprint, Level, Move};
use crate::solver::{Distance, SharedCosts};
use crate::store::{HelpUsed, Progress, Settings};
use crate::wording::{format_score, score_nouns};

/// A hash of everything in the level that affects play. The level's progress is saved under this key.
#[derive(Component, Deref)]
pub(crate) struct LevelFingerprint(pub(super) Fingerprint);

/// The player's attempt at the level: the moves so far, with their undo history. Other features change it by
/// triggering [`super::TakeTurn`].
#[derive(Component, Deref)]
pub(crate) struct CurrentAttempt(pub(super) Attempt);

/// How much help the attempt has had.
#[derive(Component, Clone, Copy)]
pub struct AttemptHelp(pub HelpUsed);

/// The player's best score before this attempt. It is missing if the level has never been finished.
#[derive(Component, Clone, Copy, Deref)]
pub struct PreviousBest(pub Cost);

/// The winning route of the person who shared the level, if the share code had one.
#[derive(Component, Deref)]
pub struct SendersRoute(pub(super) Vec<Move>);

/// Marks a round whose attempt was not just played, but is the stored best route, opened for review.
#[derive(Component)]
pub struct ReviewingStoredBest;

/// How many of the attempt's turns, counted from the first, are already saved. A turn is what one Undo takes
/// back.
#[derive(Component)]
pub struct StoredTurnCount(pub usize);

/// The level's par. It is often known long before the [`LevelCostTable`] is ready.
#[derive(Component, Clone, Copy)]
pub struct Par(pub Cost);

/// The cost table of the level: it answers how far any position is from a win.
///
/// Hints, the warning of a dead end and the review all use it. This component is missing until the search for
/// par has ended, and the level can be played before then.
#[derive(Component, Deref, Serialize, Deserialize)]
pub struct LevelCostTable {
    #[deref]
    pub(super) costs: SharedCosts,
    /// The error to show if the level was loaded from a file and turns out to have no route.
    pub(super) load_error: Option<ReadError>,
}

/// A read-only query for the level in play. At most one entity matches it.
#[derive(QueryData)]
pub(crate) struct Round {
    pub entity: Entity,
    pub fingerprint: &'static LevelFingerprint,
    pub source: &'static LevelSource,
    pub attempt: &'static CurrentAttempt,
    pub help: &'static AttemptHelp,
    par: Option<&'static Par>,
    pub table: Option<&'static LevelCostTable>,
    par_so_far: Option<&'static LowerBoundSoFar<LevelCostTable>>,
    pub previous_best: Option<&'static PreviousBest>,
    pub senders_route: Option<&'static SendersRoute>,
    pub is_reviewing_stored_best: Has<ReviewingStoredBest>,
}

impl RoundItem<'_, '_> {
    /// Returns the level that is being played.
    pub fn level(&self) -> &Level {
        self.attempt.level()
    }

    /// Returns the level's par, or `None` if it is not known yet or the level has no route.
    pub fn par(&self) -> Option<Cost> {
        self.par.map(|par| par.0).or_else(|| self.table?.par().exact())
    }

    /// Returns all that is known about par, or `None` if nothing is known yet.
    pub fn par_distance(&self) -> Option<Distance> {
        let so_far = self.par_so_far.map(|bound| Distance::AtLeast(bound.0));
        self.par().map(Distance::Exactly).or(self.table.map(|table| table.par())).or(so_far)
    }

    /// Returns whether the player has chosen not to see par, and has not finished the level yet.
    pub fn is_par_hidden(&self, settings: &Settings) -> bool {
        settings.hide_par && self.previous_best.is_none()
    }

    /// Returns whether par is not known yet, and the search for it is still running.
    pub fn is_waiting_for_par(&self) -> bool {
        self.par.is_none() && self.table.is_none()
    }

    /// Returns a handle to the cost table that a job can keep, or `None` until the table is ready.
    pub fn shared_table(&self) -> Option<SharedCosts> {
        self.table.map(|table| table.costs.clone())
    }

    /// Returns whether the score so far equals par. It does not check that the level is won.
    pub fn is_at_par(&self) -> bool {
        self.par() == Some(self.attempt.score())
    }

    /// Returns whether it is known that the level cannot be won from the current position.
    pub fn is_dead_end(&self) -> bool {
        self.table.is_some_and(|table| table.known(self.attempt.position()) == Distance::NoRoute)
    }

    /// Returns whether the attempt counts as helped, because of a hint or because the best route was seen.
    pub fn has_had_help(&self) -> bool {
        self.help.0 > HelpUsed::None
    }

    /// Returns whether the level's designer is trying it out, from the editor or from the replies. No attempt
    /// or score is saved then.
    pub fn is_playtest(&self) -> bool {
        self.source.is_playtest()
    }

    /// Returns whether this is the first attempt at an endless puzzle, whose result changes the rating.
    pub fn is_rated(&self, progress: &Progress) -> bool {
        !self.is_playtest() && progress.endless.is_current_puzzle(self.fingerprint)
    }

    /// Returns whether this is the level that is open in the editor.
    pub fn is_from_editor(&self) -> bool {
        *self.source == LevelSource::Playtest
    }

    /// Returns whether a reply to a designer could ever say how this level was played.
    pub(super) fn can_be_in_reply(&self) -> bool {
        !self.is_playtest()
            && !matches!(self.source, LevelSource::Endless | LevelSource::Daily(_) | LevelSource::Practice(_))
    }

    /// Returns the word for what the score counts in this level, in the singular and in the plural.
    pub fn score_nouns(&self) -> (&'static str, &'static str) {
        score_nouns(self.level())
    }

    /// Returns `cost` with its noun, such as "3 moves" or "1 jump".
    pub fn format_cost(&self, cost: Cost) -> String {
        format_score(self.level(), cost)
    }
}
