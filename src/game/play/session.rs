//! The level being played: the attempt, what the solver knows of it, and the state of the controls.

use std::sync::Arc;

use bevy::prelude::*;

use super::hints::Rung;
use crate::game::library::Source;
use crate::game::platform::{Pending, Workers};
use crate::puzzle::{Attempt, Cell, Cost, Direction, Fingerprint, Level, Move, Piece, Reach, Refusal};
use crate::solver::{CostToGo, Hint};
use crate::text::counted;

#[derive(Resource)]
pub struct Session {
    pub source: Source,
    pub fingerprint: Fingerprint,
    attempt: Attempt,
    /// Whether a hint, or an earlier sight of the best route, has helped this attempt.
    pub is_aided: bool,
    /// Whether a hint has shown which way to go.
    pub is_guided: bool,
    /// Whether the attempt is a stored best that was opened for review.
    pub is_from_store: bool,
    /// The best score before this attempt.
    pub best: Option<Cost>,
    /// The route of whoever shared the level.
    pub challenge: Option<Vec<Move>>,
    is_unsaved: bool,

    table: Pending<Arc<CostToGo>>,
    /// `None` until it is asked for the current position.
    reach: Option<Pending<Reach>>,
    hint: Option<Hint>,

    pub(super) rung: Option<Rung>,
    /// The way of a keyboard slide that another press would extend.
    pub(super) sliding: Option<Direction>,
    pub(super) aim: Option<Cell>,
    pub(super) refusal: Option<Refusal>,
    pub(super) seconds_won: Option<f32>,
}

impl Session {
    pub(super) fn new(level: Level, source: Source, workers: &Workers) -> Self {
        Self {
            source,
            fingerprint: level.fingerprint(),
            table: workers.search(&level, |level, cancel| Arc::new(CostToGo::cancellable(level, cancel))),
            // A level whose start is its goal is won before any move.
            is_unsaved: level.is_won(level.start()),
            attempt: Attempt::new(level),
            is_aided: false,
            is_guided: false,
            is_from_store: false,
            best: None,
            challenge: None,
            reach: None,
            hint: None,
            rung: None,
            sliding: None,
            aim: None,
            refusal: None,
            seconds_won: None,
        }
    }

    pub(super) fn resume(&mut self, attempt: Attempt, is_aided: bool) {
        (self.attempt, self.is_aided) = (attempt, is_aided);
        // The store does not say how far the hints went.
        self.is_guided = is_aided;
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The one way to change the attempt, so that nothing worked out for the old position survives.
    pub fn change(&mut self, change: impl FnOnce(&mut Attempt)) {
        change(&mut self.attempt);
        (self.reach, self.hint, self.rung, self.seconds_won) = (None, None, None, None);
        (self.sliding, self.aim, self.refusal) = (None, None, None);
        (self.is_unsaved, self.is_from_store) = (true, false);
    }

    pub(super) fn accept_aid(&mut self) {
        (self.is_aided, self.is_unsaved) = (true, true);
        self.is_guided |= self.rung > Some(Rung::Status);
    }

    /// Whether hints have shown a best route: all at once, or by leading the player along one.
    pub(super) fn has_shown_route(&self) -> bool {
        self.rung == Some(Rung::Route) && !self.is_dead_end()
            || self.is_guided && self.attempt.is_won() && self.is_at_par()
    }

    pub(super) fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.is_unsaved)
    }

    pub(super) fn refresh(&mut self, workers: &Workers) {
        let position = self.attempt.position();
        self.reach.get_or_insert_with(|| {
            workers.search(self.attempt.level(), move |level, _| Reach::new(level, position))
        });
        self.work_out_hint();
    }

    /// A hint is made only when it is asked for, or to find the way out of a dead end.
    pub(super) fn work_out_hint(&mut self) {
        if self.hint.is_none() && (self.rung.is_some() || self.is_dead_end()) {
            self.hint = self.table().map(|table| Hint::new(table, self.attempt.route()));
        }
    }

    pub fn table(&self) -> Option<&Arc<CostToGo>> {
        self.table.get()
    }

    pub fn par(&self) -> Option<Cost> {
        self.table()?.par()
    }

    pub fn is_at_par(&self) -> bool {
        self.par() == Some(self.attempt.score())
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub(super) fn reach(&self) -> Option<&Reach> {
        self.reach.as_ref()?.get()
    }

    pub(super) fn is_dead_end(&self) -> bool {
        self.table().is_some_and(|table| table.cost(self.attempt.position()).is_none())
    }

    pub(super) fn has_more_hints(&self) -> bool {
        self.rung.is_none() || self.rung < Some(Rung::Route) && !self.is_dead_end()
    }

    /// What the score counts, in the player's words.
    pub fn unit(&self) -> &'static str {
        match self.attempt.level().pieces() {
            [Piece::Wizard] => "jump",
            _ => "move",
        }
    }

    pub fn amount(&self, cost: Cost) -> String {
        counted(cost, self.unit())
    }
}
