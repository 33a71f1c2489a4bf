//! Updates the player's rating in endless mode.
//!
//! Each puzzle changes the rating only once: when it is first finished, or when it is skipped.

use bevy::prelude::*;

use super::state::Round;
use super::turns::LevelWon;
use crate::game::library::LevelSource;
use crate::game::nav::OpenLevel;
use crate::game::platform::Storage;
use crate::generator::Rating;
use crate::store::ProgressChange;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(update_rating_after_win).add_observer(skip_puzzle);
}

/// The player's rating before the latest win. It is on the round only if that win was rated.
#[derive(Component)]
pub struct RatingBeforeWin(pub Rating);

/// Gives up the endless puzzle in play, which counts as a failure, and opens the next puzzle.
#[derive(Event)]
pub struct SkipPuzzle;

fn update_rating_after_win(
    win: On<LevelWon>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let endless = &storage.progress().ladder;
    if endless.is_current_puzzle(round.fingerprint) {
        commands.entity(round.entity).insert(RatingBeforeWin(endless.rating));
        let is_success = win.is_par && !round.has_had_help();
        let endless = if is_success { endless.after_success() } else { endless.after_failure() };
        storage.record(ProgressChange::Ladder(endless));
    } else {
        commands.entity(round.entity).remove::<RatingBeforeWin>();
    }
}

fn skip_puzzle(
    _: On<SkipPuzzle>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    if *round.source != LevelSource::Endless || round.attempt.is_won() {
        return;
    }
    if storage.progress().ladder.is_current_puzzle(round.fingerprint) {
        let endless = storage.progress().ladder.after_failure();
        storage.record(ProgressChange::Ladder(endless));
        storage.record(ProgressChange::AttemptEnded(round.fingerprint.0.clone()));
    }
    commands.trigger(OpenLevel::Endless);
}
