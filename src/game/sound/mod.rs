//! Sound effects. They follow what the level in play announces.

mod synth;

use std::collections::HashSet;

use bevy::prelude::*;

use synth::Sound;

use crate::game::nav::Milestone;
use crate::game::platform::{Phase, Preferences, Speaker};
use crate::game::round::{LevelWon, MoveRefused, StopMade, TurnTaken, Upshot};
use crate::puzzle::{Effect, MoveKind};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_observer(hear_turn)
        .add_observer(hear_stop)
        .add_observer(hear_refusal)
        .add_observer(hear_milestone)
        .add_observer(hear_win)
        .add_systems(Update, (sample_volume, play_sounds).chain().in_set(Phase::Show));
}

fn hear_turn(turn: On<TurnTaken>, mut sounds: MessageWriter<Sound>) {
    match &turn.upshot {
        Upshot::Moved { moves, effects } => {
            sounds.write_batch(moves.iter().map(|step| match step.kind {
                MoveKind::Slide(_) => Sound::Slide,
                MoveKind::Step(_) => Sound::Step,
                MoveKind::Jump => Sound::Blink,
            }));
            sounds.write_batch(effects.iter().map(|&(_, effect)| sound_of(effect)));
        }
        Upshot::Retraced(_) => _ = sounds.write(Sound::Undo),
        Upshot::Nothing => {}
    }
}

fn hear_stop(stop: On<StopMade>, mut sounds: MessageWriter<Sound>) {
    sounds.write_batch(stop.effects.iter().map(|&(_, effect)| sound_of(effect)));
}

fn sound_of(effect: Effect) -> Sound {
    match effect {
        Effect::GemTaken(_) => Sound::Gem,
        Effect::SentryTaken(_) => Sound::Capture,
        Effect::GatesSwapped => Sound::Gate,
        Effect::Became(_) => Sound::Shrine,
    }
}

fn hear_milestone(_: On<Milestone>, mut sounds: MessageWriter<Sound>) {
    sounds.write(Sound::Fanfare);
}

fn hear_refusal(_: On<MoveRefused>, mut sounds: MessageWriter<Sound>) {
    sounds.write(Sound::Refusal);
}

fn hear_win(win: On<LevelWon>, mut sounds: MessageWriter<Sound>) {
    sounds.write(if win.is_par { Sound::Par } else { Sound::Finish });
}

/// Lets the player hear the volume that they have just set.
fn sample_volume(
    preferences: Res<Preferences>,
    mut before: Local<Option<u16>>,
    mut sounds: MessageWriter<Sound>,
) {
    let volume = preferences.volume_percent;
    if before.replace(volume).is_some_and(|before| before != volume) {
        sounds.write(Sound::Step);
    }
}

/// Plays each kind of sound that was asked for in this frame, once.
fn play_sounds(
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    speaker: Option<Res<Speaker>>,
) {
    let sounds: HashSet<Sound> = sounds.read().copied().collect();
    let Some(speaker) = speaker.filter(|_| !preferences.muted) else { return };
    let volume = (f32::from(preferences.volume_percent.min(100)) / 100.0).powi(2);
    for sound in sounds {
        speaker.play(sound.samples(volume));
    }
}
