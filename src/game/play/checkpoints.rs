//! Checkpoints, which the screen calls "bookmarks": the player marks a position, tries some moves, and can
//! then return to it. They are stored with the level's progress, and cleared when the level is won.

use bevy::prelude::*;

use super::state::{Checkpoints, EndSlide, PlayState};
use crate::game::input::CheckpointCommand;
use crate::game::nav::Screen;
use crate::game::platform::Storage;
use crate::game::round::{LevelWon, Round, TakeTurn};
use crate::puzzle::count_shared_moves;
use crate::store::ProgressChange;

/// The most checkpoints that a level can have. Adding another removes the oldest.
const MAX_CHECKPOINTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), load_checkpoints)
        .add_observer(handle_checkpoint_command)
        .add_observer(return_to_checkpoint)
        .add_observer(|_: On<LevelWon>, mut checkpoints: Single<&mut Checkpoints>| checkpoints.0.clear());
}

/// A request to return to the checkpoint with this index.
#[derive(Event)]
pub(super) struct ReturnToCheckpoint(pub usize);

fn load_checkpoints(round: Single<Round>, storage: Res<Storage>, mut commands: Commands) {
    let stored =
        (!round.is_playtest()).then(|| storage.progress().checkpoints(round.level(), round.fingerprint));
    commands.entity(round.entity).insert_if_new(Checkpoints(stored.unwrap_or_default()));
}

/// Handles `Mark`, which adds a checkpoint at the current route or removes the one that is there, and
/// `ReturnToMark`.
fn handle_checkpoint_command(
    command: On<CheckpointCommand>,
    round: Single<(Round, &mut Checkpoints)>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (round, mut checkpoints) = round.into_inner();
    let route = round.attempt.route();
    match *command {
        _ if round.attempt.is_won() => {}
        CheckpointCommand::Mark => {
            commands.trigger(EndSlide);
            if let Some(index) = checkpoints.index_of(route) {
                checkpoints.0.remove(index);
            } else {
                if checkpoints.0.len() >= MAX_CHECKPOINTS {
                    checkpoints.0.remove(0);
                }
                checkpoints.0.push(route.to_vec());
            }
            if !round.is_playtest() {
                storage.record(ProgressChange::checkpoints((**round.fingerprint).clone(), &checkpoints.0));
            }
        }
        CheckpointCommand::ReturnToMark => {
            let Some(index) = checkpoints.next_index_from(route) else { return };
            commands.trigger(ReturnToCheckpoint(index));
        }
    }
}

/// Rewinds to the last move that the route shares with the checkpoint, and plays the rest of the checkpoint
/// as one turn, so that one Undo takes all of it back.
fn return_to_checkpoint(request: On<ReturnToCheckpoint>, play: Single<PlayState>, mut commands: Commands) {
    let Some(target) = play.checkpoints.and_then(|checkpoints| checkpoints.0.get(request.0)) else { return };
    let shared_len = count_shared_moves(target, play.round.attempt.route());
    commands.trigger(TakeTurn::RewindTo(shared_len));
    if shared_len < target.len() {
        commands.trigger(TakeTurn::Play(target[shared_len..].to_vec()));
    }
}
