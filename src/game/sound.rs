//! Sound effects, synthesised from a few notes each.

use std::collections::{HashMap, HashSet};
use std::f32::consts::TAU;
use std::io::Cursor;

use bevy::audio::Volume;
use bevy::prelude::*;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::game::platform::{Phase, Preferences};

const SAMPLE_RATE: u32 = 44_100;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, play_sounds.in_set(Phase::Animate));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Slide,
    Step,
    Blink,
    Undo,
    Refusal,
    Gem,
    Gate,
    Shrine,
    Finish,
    Par,
}

/// A plucked note: when it starts and how long it rings, in seconds, and its first and last pitch.
struct Note(f32, f32, f32, f32);

fn score(kind: Sound) -> Vec<Note> {
    let arpeggio = |gap: f32, ring: f32, pitches: &[f32]| {
        pitches
            .iter()
            .enumerate()
            .map(|(place, &pitch)| Note(gap * place as f32, ring, pitch, pitch))
            .collect()
    };
    match kind {
        Sound::Slide => vec![Note(0.0, 0.14, 150.0, 230.0), Note(0.09, 0.06, 110.0, 80.0)],
        Sound::Step => vec![Note(0.0, 0.05, 240.0, 150.0)],
        Sound::Blink => vec![Note(0.0, 0.10, 900.0, 420.0), Note(0.08, 0.14, 520.0, 1250.0)],
        Sound::Undo => vec![Note(0.0, 0.09, 330.0, 220.0)],
        Sound::Refusal => arpeggio(0.07, 0.08, &[140.0, 118.0]),
        Sound::Gem => arpeggio(0.06, 0.25, &[1319.0, 1976.0]),
        Sound::Gate => arpeggio(0.035, 0.05, &[196.0, 165.0, 196.0, 165.0, 98.0]),
        Sound::Shrine => arpeggio(0.05, 0.35, &[440.0, 554.0, 740.0, 988.0]),
        Sound::Finish => arpeggio(0.11, 0.35, &[392.0, 523.0]),
        Sound::Par => arpeggio(0.09, 0.55, &[523.0, 659.0, 784.0, 1047.0]),
    }
}

fn samples(notes: &[Note]) -> Vec<i16> {
    let length = notes.iter().map(|Note(start, ring, ..)| start + ring).fold(0.0, f32::max);
    let level = |time: f32| {
        let voice = |&Note(start, ring, from, to): &Note| {
            let age = (time - start).clamp(0.0, ring);
            let phase = TAU * age * (from + (to - from) * age / (2.0 * ring));
            // A short attack and a decay to nothing keep the speaker from clicking.
            let envelope = (age / 0.004).min(1.0) * (1.0 - age / ring).powi(2);
            envelope * (phase.sin() + 0.3 * (2.0 * phase).sin())
        };
        (0.3 * notes.iter().map(voice).sum::<f32>()).tanh()
    };
    let count = (length * SAMPLE_RATE as f32) as u32;
    (0..=count)
        .map(|sample| (level(sample as f32 / SAMPLE_RATE as f32) * f32::from(i16::MAX)) as i16)
        .collect()
}

fn wav(samples: &[i16]) -> hound::Result<Vec<u8>> {
    let spec = WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec)?;
    for &sample in samples {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(file.into_inner())
}

/// A sound that is playing. A new one of its kind replaces it, so that they cannot pile up where
/// there is no device to finish them.
#[derive(Component)]
struct Voice(Sound);

fn play_sounds(
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    voices: Query<(Entity, &Voice)>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut made: Local<HashMap<Sound, Handle<AudioSource>>>,
    mut commands: Commands,
) {
    let kinds: HashSet<Sound> = sounds.read().copied().collect();
    for kind in kinds.into_iter().filter(|_| !preferences.muted) {
        for (entity, _) in voices.iter().filter(|(_, voice)| voice.0 == kind) {
            commands.entity(entity).try_despawn();
        }
        let source = made.entry(kind).or_insert_with(|| {
            sources.add(AudioSource { bytes: wav(&samples(&score(kind))).unwrap_or_default().into() })
        });
        let volume = Volume::Linear((f32::from(preferences.volume_percent.min(100)) / 100.0).powi(2));
        commands.spawn((
            Name::new("Sound"),
            Voice(kind),
            AudioPlayer(source.clone()),
            PlaybackSettings::DESPAWN.with_volume(volume),
        ));
    }
}

#[test]
fn a_sound_decodes_and_starts_and_ends_in_silence() {
    let made = samples(&score(Sound::Par));
    let decoded: Vec<f32> =
        bevy::audio::Decodable::decoder(&AudioSource { bytes: wav(&made).unwrap().into() }).collect();
    assert_eq!((decoded.len(), made[0], made[made.len() - 1]), (made.len(), 0, 0));
    assert!(decoded.iter().any(|&sample| sample > 0.2));
}
