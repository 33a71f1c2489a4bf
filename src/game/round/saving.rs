//! Storing the attempt after each change, so that a kill at any moment loses nothing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{AidTaken, Round, StoredTurnCount};
use super::turns::TurnTaken;
use crate::game::library::{BestStored, LevelSource};
use crate::game::platform::Storage;
use crate::store::{AttemptUpdate, BestScore, HelpUsed, ProgressChange};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_turn).add_observer(record_hint);
}

#[derive(Event)]
pub struct HintTaken {
    pub aid: HelpUsed,
    pub is_route_shown: bool,
}

fn record_turn(turn: On<TurnTaken>, mut recorder: AttemptRecorder) {
    recorder.record(turn.unchanged_turn_count, HelpUsed::None, false);
}

fn record_hint(hint: On<HintTaken>, mut recorder: AttemptRecorder) {
    recorder.record(usize::MAX, hint.aid, hint.is_route_shown);
}

#[derive(SystemParam)]
struct AttemptRecorder<'w, 's> {
    round: Single<'w, 's, Round>,
    stored: Single<'w, 's, &'static mut StoredTurnCount>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl AttemptRecorder<'_, '_> {
    fn record(&mut self, turns_kept: usize, new_aid: HelpUsed, shows_route: bool) {
        let Self { round, stored, storage, commands } = self;
        if round.is_playtest() {
            return;
        }
        let (attempt, level) = (round.attempt, &round.fingerprint.0);
        let was_led_to_par = round.aid() == HelpUsed::Guided && attempt.is_won() && round.is_at_par();
        if shows_route || was_led_to_par {
            storage.record_route_seen(level);
        }
        let by_sight =
            if storage.progress().has_seen_route(level) { HelpUsed::Helped } else { HelpUsed::None };
        let aid = new_aid.max(round.aid()).max(by_sight);
        commands.entity(round.entity).insert(AidTaken(aid));

        if !attempt.is_won() {
            let amendment = AttemptUpdate::new(attempt, turns_kept.min(stored.0), aid);
            stored.0 = attempt.history().0.len();
            return storage.record(ProgressChange::Attempt(level.clone(), amendment));
        }
        if let LevelSource::Daily(day) = *round.source {
            let is_on_time = storage.progress().counts_for_streak(day);
            storage.record(if is_on_time {
                ProgressChange::SolvedDaily(day)
            } else {
                ProgressChange::SolvedLate(day)
            });
        }
        for change in storage
            .progress()
            .changes_for_win(attempt.level(), BestScore::new(attempt.route(), aid == HelpUsed::None))
        {
            storage.record(change);
        }
        storage.record(ProgressChange::AttemptEnded(level.clone()));
        stored.0 = 0;
        commands.trigger(BestStored(level.clone()));
    }
}
