//! Sound effects.
//!
//! Observers write a [`Sound`] message for each move, undo, refused move, win and finished chapter. One
//! system then plays them.

mod synth;

use std::collections::HashSet;

use bevy::prelude::*;

use synth::Sound;

use crate::game::nav::ShowMilestone;
use crate::game::platform::{Phase, Preferences, Speaker};
use crate::game::round::{LevelWon, MoveRefused, StopConfirmed, TurnOutcome, TurnTaken};
use crate::puzzle::{MoveEffect, MoveKind};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_observer(queue_turn_sounds)
        .add_observer(queue_stop_sounds)
        .add_observer(|_: On<MoveRefused>, mut sounds: Sounds| _ = sounds.write(Sound::Refusal))
        .add_observer(|_: On<ShowMilestone>, mut sounds: Sounds| _ = sounds.write(Sound::Fanfare))
        .add_observer(queue_win_sound)
        .add_systems(Update, play_sounds.in_set(Phase::Show));
}

type Sounds<'w> = MessageWriter<'w, Sound>;

fn queue_turn_sounds(turn: On<TurnTaken>, mut sounds: Sounds) {
    match &turn.outcome {
        TurnOutcome::Moved { moves, effects } => {
            sounds.write_batch(moves.iter().map(|step| match step.kind {
                MoveKind::Slide(_) => Sound::Slide,
                MoveKind::Step(_) => Sound::Step,
                MoveKind::Jump => Sound::Jump,
            }));
            sounds.write_batch(effects.iter().map(|&(_, effect)| sound_of_effect(effect)));
        }
        TurnOutcome::UndoneOrRedone(_) => _ = sounds.write(Sound::Undo),
        TurnOutcome::Nothing => {}
    }
}

/// Asks for the sound of a lever or shrine, once the player has confirmed stopping on it.
fn queue_stop_sounds(stop: On<StopConfirmed>, mut sounds: Sounds) {
    sounds.write_batch(stop.0.iter().map(|&(_, effect)| sound_of_effect(effect)));
}

fn sound_of_effect(effect: MoveEffect) -> Sound {
    match effect {
        MoveEffect::GemCollected(_) => Sound::Gem,
        MoveEffect::SentryTaken(_) => Sound::Capture,
        MoveEffect::GatesSwapped => Sound::Gate,
        MoveEffect::PieceChanged(_) => Sound::Shrine,
    }
}

fn queue_win_sound(win: On<LevelWon>, mut sounds: Sounds) {
    sounds.write(if win.is_par { Sound::Par } else { Sound::Finish });
}

/// Plays the sounds that were asked for in this frame, each only once.
fn play_sounds(
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    speaker: Option<Res<Speaker>>,
    mut last_volume: Local<Option<u16>>,
) {
    let mut sounds: HashSet<Sound> = sounds.read().copied().collect();
    let percent = preferences.volume_percent;
    // A change of the volume plays a sound, so that the player can hear the new volume.
    if last_volume.replace(percent).is_some_and(|last| last != percent) {
        sounds.insert(Sound::Step);
    }
    let Some(speaker) = speaker.filter(|_| !preferences.muted) else { return };
    // Hearing is not linear. With the square, each step of the setting changes loudness about equally.
    let volume = (f32::from(percent.min(100)) / 100.0).powi(2);
    for sound in sounds {
        speaker.play(sound.samples(volume));
    }
}
