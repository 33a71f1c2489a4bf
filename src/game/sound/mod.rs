//! Sound effects.
//!
//! Observers write a [`Sound`] message for each turn, refusal, win and milestone. One system then plays them.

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
        .add_observer(queue_refusal_sound)
        .add_observer(queue_milestone_sound)
        .add_observer(queue_win_sound)
        .add_systems(Update, (preview_volume, play_sounds).chain().in_set(Phase::Show));
}

fn queue_turn_sounds(turn: On<TurnTaken>, mut sounds: MessageWriter<Sound>) {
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

fn queue_stop_sounds(stop: On<StopConfirmed>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(stop.effects.iter().map(|&(_, effect)| sound_of_effect(effect)));
}

fn sound_of_effect(effect: MoveEffect) -> Sound {
    match effect {
        MoveEffect::GemCollected(_) => Sound::Gem,
        MoveEffect::SentryTaken(_) => Sound::Capture,
        MoveEffect::GatesSwapped => Sound::Gate,
        MoveEffect::PieceChanged(_) => Sound::Shrine,
    }
}

fn queue_milestone_sound(_: On<ShowMilestone>, mut sounds: MessageWriter<Sound>) {
    sounds.write(Sound::Fanfare);
}

fn queue_refusal_sound(_: On<MoveRefused>, mut sounds: MessageWriter<Sound>) {
    sounds.write(Sound::Refusal);
}

fn queue_win_sound(win: On<LevelWon>, mut sounds: MessageWriter<Sound>) {
    sounds.write(if win.is_par { Sound::Par } else { Sound::Finish });
}

/// Plays a sound when the player changes the volume, so that they can hear the new volume.
fn preview_volume(
    preferences: Res<Preferences>,
    mut last_volume: Local<Option<u16>>,
    mut sounds: MessageWriter<Sound>,
) {
    let volume = preferences.volume_percent;
    if last_volume.replace(volume).is_some_and(|last| last != volume) {
        sounds.write(Sound::Step);
    }
}

/// Plays the sounds that were asked for in this frame. A sound that was asked for several times is played
/// once.
fn play_sounds(
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    speaker: Option<Res<Speaker>>,
) {
    let sounds: HashSet<Sound> = sounds.read().copied().collect();
    let Some(speaker) = speaker.filter(|_| !preferences.muted) else { return };
    // Squaring makes equal steps of the setting sound more nearly equal.
    let volume = (f32::from(preferences.volume_percent.min(100)) / 100.0).powi(2);
    for sound in sounds {
        speaker.play(sound.samples(volume));
    }
}
