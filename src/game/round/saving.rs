//! Saves the player's progress: the attempt (the moves so far), and the score of a win.
//!
//! The attempt is saved after every turn and every hint, so that nothing is lost if the game is killed. No
//! attempt or score is saved in a playtest, which tries out the level in the editor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::{AttemptHelp, Round, StoredTurnCount};
use super::turns::TurnTaken;
use crate::game::library::{BestStored, LevelSource};
use crate::game::platform::Storage;
use crate::store::{AttemptUpdate, BestScore, HelpUsed, ProgressChange};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_turn).add_observer(save_hint);
}

/// Announces that the player has been given a hint.
#[derive(Event)]
pub struct HintTaken {
    /// How much help the hint counts as.
    pub help: HelpUsed,
    /// Whether the hint shows a whole best route.
    pub is_route_shown: bool,
    /// Whether it is a further hint. It is false if the last hint is only shown again, or in motion.
    pub is_new: bool,
}

fn save_turn(turn: On<TurnTaken>, mut saver: AttemptSaver) {
    saver.save(turn.unchanged_turn_count, HelpUsed::None, false);
}

fn save_hint(hint: On<HintTaken>, mut saver: AttemptSaver) {
    // A hint leaves every turn unchanged.
    saver.save(usize::MAX, hint.help, hint.is_route_shown);
}

/// The system parameters that are needed to save the attempt.
#[derive(SystemParam)]
struct AttemptSaver<'w, 's> {
    round: Single<'w, 's, Round>,
    stored_turn_count: Single<'w, 's, &'static mut StoredTurnCount>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl AttemptSaver<'_, '_> {
    /// Updates how much help the attempt has had, and then saves the attempt, or its score if it is won.
    fn save(&mut self, unchanged_turn_count: usize, new_help: HelpUsed, is_route_shown: bool) {
        let Self { round, stored_turn_count, storage, commands } = self;
        if round.is_playtest() {
            return;
        }
        let (attempt, fingerprint) = (round.attempt, &round.fingerprint.0);
        // A player who reached par with hints that showed the way has seen a best route, although no single
        // hint showed all of it.
        let was_guided_to_par = round.help.0 == HelpUsed::Guided && attempt.is_won() && round.is_at_par();
        if is_route_shown || was_guided_to_par {
            storage.record_route_seen(fingerprint);
        }
        let has_seen_route = storage.progress().has_seen_route(fingerprint);
        let least_help = if has_seen_route { HelpUsed::Helped } else { HelpUsed::None };
        let help = new_help.max(round.help.0).max(least_help);
        commands.entity(round.entity).insert(AttemptHelp(help));

        if !attempt.is_won() {
            let update = AttemptUpdate::new(attempt, unchanged_turn_count.min(stored_turn_count.0), help);
            stored_turn_count.0 = attempt.history().0.len();
            return storage.record(ProgressChange::Attempt(fingerprint.clone(), update));
        }
        if let LevelSource::Daily(day) = *round.source {
            let is_late = !storage.progress().counts_for_streak(day);
            let change = if is_late { ProgressChange::SolvedLate } else { ProgressChange::SolvedDaily };
            storage.record(change(day));
        }
        if round.can_be_in_reply() && storage.progress().best(attempt.level(), fingerprint).is_none() {
            storage.record(ProgressChange::first_win(fingerprint.clone(), attempt.route()));
        }
        let score = BestScore::new(attempt.route(), help == HelpUsed::None);
        for change in storage.progress().changes_for_win(attempt.level(), score) {
            storage.record(change);
        }
        storage.record(ProgressChange::AttemptEnded(fingerprint.clone()));
        stored_turn_count.0 = 0;
        commands.trigger(BestStored(fingerprint.clone()));
    }
}
