//! Storing the attempt after each change, so that a kill at any moment loses nothing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{AidTaken, Round, StoredTurns};
use super::turns::TurnTaken;
use crate::game::library::{BestStored, Source};
use crate::game::platform::Storage;
use crate::store::{Aid, Amendment, Best, Change};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_turn).add_observer(record_hint);
}

#[derive(Event)]
pub struct HintTaken {
    pub aid: Aid,
    pub shows_route: bool,
}

fn record_turn(turn: On<TurnTaken>, mut recorder: Recorder) {
    recorder.record(turn.turns_kept, Aid::None, false);
}

fn record_hint(hint: On<HintTaken>, mut recorder: Recorder) {
    recorder.record(usize::MAX, hint.aid, hint.shows_route);
}

#[derive(SystemParam)]
struct Recorder<'w, 's> {
    round: Single<'w, 's, Round>,
    stored: Single<'w, 's, &'static mut StoredTurns>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl Recorder<'_, '_> {
    fn record(&mut self, turns_kept: usize, new_aid: Aid, shows_route: bool) {
        let Self { round, stored, storage, commands } = self;
        if round.is_playtest() {
            return;
        }
        let (attempt, level) = (round.attempt, &round.fingerprint.0);
        let was_led_to_par = round.aid() == Aid::Guided && attempt.is_won() && round.is_at_par();
        if shows_route || was_led_to_par {
            storage.note_route_seen(level);
        }
        let by_sight = if storage.progress().has_seen_route(level) { Aid::Helped } else { Aid::None };
        let aid = new_aid.max(round.aid()).max(by_sight);
        commands.entity(round.entity).insert(AidTaken(aid));

        if !attempt.is_won() {
            let amendment = Amendment::new(attempt, turns_kept.min(stored.0), aid);
            stored.0 = attempt.history().0.len();
            return storage.record(Change::Attempt(level.clone(), amendment));
        }
        if let Source::Daily(day) = *round.source {
            let is_on_time = storage.progress().counts_for_streak(day);
            storage.record(if is_on_time { Change::SolvedDaily(day) } else { Change::SolvedLate(day) });
        }
        for change in storage.progress().win(attempt.level(), Best::new(attempt.route(), aid == Aid::None)) {
            storage.record(change);
        }
        storage.record(Change::AttemptEnded(level.clone()));
        stored.0 = 0;
        commands.trigger(BestStored(level.clone()));
    }
}
