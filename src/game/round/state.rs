//! The components of a level in play.

use std::sync::Arc;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::format::ReadError;
use crate::game::library::LevelSource;
use crate::puzzle::{Attempt, Cost, Fingerprint, Level, Move, Piece, TileKind};
use crate::solver::CostToGo;
use crate::store::HelpUsed;
use crate::text::count_with_noun;

/// The key to the level's progress in the store.
#[derive(Component, Deref)]
pub(crate) struct LevelFingerprint(pub(super) Fingerprint);

#[derive(Component, Deref)]
pub(crate) struct CurrentAttempt(pub(super) Attempt);

/// How much help this attempt has had.
#[derive(Component, Clone, Copy)]
pub struct AidTaken(pub HelpUsed);

/// The best score before this attempt.
#[derive(Component, Clone, Copy, Deref)]
pub struct PreviousBest(pub Cost);

/// The route of whoever shared the level.
#[derive(Component, Deref)]
pub struct SendersRoute(pub(super) Vec<Move>);

/// The attempt is a stored best that was opened for review.
#[derive(Component)]
pub struct ReviewingStoredBest;

/// How many of the attempt's first turns the store has.
#[derive(Component, Clone, Copy, Default)]
pub struct StoredTurnCount(pub usize);

/// It may be known long before the table is.
#[derive(Component, Clone, Copy)]
pub struct Par(pub Cost);

/// The one table that answers the player. A large level is played while it is worked out.
#[derive(Component, Deref)]
pub struct LevelSolution {
    #[deref]
    pub(super) costs: Arc<CostToGo>,
    /// Why the level's file cannot be played, if it turns out to have no route.
    pub(super) load_error: Option<ReadError>,
}

/// A level in play, for reading.
#[derive(QueryData)]
pub(crate) struct Round {
    pub entity: Entity,
    pub fingerprint: &'static LevelFingerprint,
    pub source: &'static LevelSource,
    pub attempt: &'static CurrentAttempt,
    aid: &'static AidTaken,
    par: Option<&'static Par>,
    pub table: Option<&'static LevelSolution>,
    pub previous_best: Option<&'static PreviousBest>,
    pub senders_route: Option<&'static SendersRoute>,
    pub is_reviewing_stored_best: Has<ReviewingStoredBest>,
}

impl RoundItem<'_, '_> {
    pub fn level(&self) -> &Level {
        self.attempt.level()
    }

    pub fn par(&self) -> Option<Cost> {
        self.par.map(|par| par.0)
    }

    pub fn is_at_par(&self) -> bool {
        self.par() == Some(self.attempt.score())
    }

    pub fn is_dead_end(&self) -> bool {
        self.table.is_some_and(|table| table.cost(self.attempt.position()).is_none())
    }

    pub fn aid(&self) -> HelpUsed {
        self.aid.0
    }

    pub fn is_aided(&self) -> bool {
        self.aid() > HelpUsed::None
    }

    pub fn is_playtest(&self) -> bool {
        *self.source == LevelSource::Playtest
    }

    /// What the score counts, in the player's words.
    pub fn unit(&self) -> &'static str {
        if self.level().pieces() == [Piece::Wizard] && !self.level().has_companions() {
            "jump"
        } else if self.level().pieces().contains(&Piece::Footman)
            && self.level().has_tile_kind(TileKind::Rough)
        {
            // One step into mud costs several.
            "point"
        } else {
            "move"
        }
    }

    pub fn amount(&self, cost: Cost) -> String {
        count_with_noun(cost, self.unit())
    }
}
