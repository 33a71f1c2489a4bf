//! Rating an endless puzzle, once: when it is first finished, or skipped.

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

/// The rating as it was before this win.
#[derive(Component)]
pub struct RatingBeforeWin(pub Rating);

/// Gives up an endless puzzle for the next.
#[derive(Event)]
pub struct SkipPuzzle;

fn update_rating_after_win(
    win: On<LevelWon>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let ladder = &storage.progress().ladder;
    if ladder.is_current_puzzle(round.fingerprint) {
        commands.entity(round.entity).insert(RatingBeforeWin(ladder.rating));
        let ladder =
            if win.is_par && !round.is_aided() { ladder.after_success() } else { ladder.after_failure() };
        storage.record(ProgressChange::Ladder(ladder));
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
        let ladder = storage.progress().ladder.after_failure();
        storage.record(ProgressChange::Ladder(ladder));
        storage.record(ProgressChange::AttemptEnded(round.fingerprint.0.clone()));
    }
    commands.trigger(OpenLevel::Endless);
}
