//! Rating an endless puzzle, once: when it is first finished, or skipped.

use bevy::prelude::*;

use super::state::Round;
use super::turns::LevelWon;
use crate::game::library::Source;
use crate::game::nav::Open;
use crate::game::platform::Storage;
use crate::generator::Rating;
use crate::store::Change;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rate_win).add_observer(skip);
}

/// The rating as it was before this win.
#[derive(Component)]
pub struct RatedFrom(pub Rating);

/// Gives up an endless puzzle for the next.
#[derive(Event)]
pub struct Skip;

fn rate_win(win: On<LevelWon>, round: Single<Round>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let ladder = &storage.progress().ladder;
    if ladder.is_at_stake_in(round.fingerprint) {
        commands.entity(round.entity).insert(RatedFrom(ladder.rating));
        let ladder = if win.is_par && !round.is_aided() { ladder.climbed() } else { ladder.slipped() };
        storage.record(Change::Ladder(ladder));
    } else {
        commands.entity(round.entity).remove::<RatedFrom>();
    }
}

fn skip(_: On<Skip>, round: Single<Round>, mut storage: ResMut<Storage>, mut commands: Commands) {
    if *round.source != Source::Endless || round.attempt.is_won() {
        return;
    }
    if storage.progress().ladder.is_at_stake_in(round.fingerprint) {
        let ladder = storage.progress().ladder.slipped();
        storage.record(Change::Ladder(ladder));
        storage.record(Change::AttemptEnded(round.fingerprint.0.clone()));
    }
    commands.trigger(Open::Endless);
}
