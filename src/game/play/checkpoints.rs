//! Bookmarks: the player marks a position, tries something, and comes back.

use bevy::prelude::*;

use super::state::{Checkpoints, EndSlide};
use crate::game::input::MarkCommand;
use crate::game::nav::Screen;
use crate::game::platform::Storage;
use crate::game::round::{LevelWon, Round, TakeTurn};
use crate::store::ProgressChange;

/// One more takes the place of the oldest.
const MAX_CHECKPOINTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), load_checkpoints)
        .add_observer(handle_checkpoint_command)
        .add_observer(return_to_checkpoint)
        .add_observer(|_: On<LevelWon>, mut marks: Single<&mut Checkpoints>| marks.0.clear());
}

/// Holds the bookmark's place among them.
#[derive(Event)]
pub(super) struct ReturnToCheckpoint(pub usize);

fn load_checkpoints(round: Single<Round>, storage: Res<Storage>, mut commands: Commands) {
    let stored =
        (!round.is_playtest()).then(|| storage.progress().checkpoints(round.level(), round.fingerprint));
    commands.entity(round.entity).insert_if_new(Checkpoints(stored.unwrap_or_default()));
}

fn handle_checkpoint_command(
    command: On<MarkCommand>,
    round: Single<(Round, &mut Checkpoints)>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (round, mut marks) = round.into_inner();
    let here = marks.index_of(round.attempt.route());
    match *command {
        _ if round.attempt.is_won() => {}
        MarkCommand::Mark => {
            commands.trigger(EndSlide);
            if let Some(place) = here.or((marks.0.len() >= MAX_CHECKPOINTS).then_some(0)) {
                marks.0.remove(place);
            }
            marks.0.extend(here.is_none().then(|| round.attempt.route().to_vec()));
            if !round.is_playtest() {
                storage.record(ProgressChange::checkpoints((**round.fingerprint).clone(), &marks.0));
            }
        }
        MarkCommand::ReturnToMark => {
            if let Some(place) = marks.next_index_from(round.attempt.route()) {
                commands.trigger(ReturnToCheckpoint(place));
            }
        }
    }
}

fn return_to_checkpoint(
    wanted: On<ReturnToCheckpoint>,
    round: Single<(Round, &Checkpoints)>,
    mut commands: Commands,
) {
    let (round, marks) = &*round;
    let Some(mark) = marks.0.get(wanted.0) else { return };
    let shared = mark.iter().zip(round.attempt.route()).take_while(|(marked, made)| marked == made).count();
    commands.trigger(TakeTurn::RewindTo(shared));
    if shared < mark.len() {
        commands.trigger(TakeTurn::Play(mark[shared..].to_vec()));
    }
}
