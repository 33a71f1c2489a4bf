//! Each sound, synthesised from a few notes.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::platform::SAMPLE_RATE;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Slide,
    Step,
    Jump,
    Undo,
    Refusal,
    Gem,
    Capture,
    Gate,
    Shrine,
    Finish,
    Par,
    Fanfare,
}

impl Sound {
    /// Synthesises the sound. `volume` runs from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        synthesise(&notes_of(self), volume)
    }
}

/// A plucked note: when it starts and how long it rings, in seconds, and its first and last pitch.
struct SynthNote(f32, f32, f32, f32);

fn notes_of(kind: Sound) -> Vec<SynthNote> {
    let arpeggio = |gap: f32, ring: f32, pitches: &[f32]| {
        pitches
            .iter()
            .enumerate()
            .map(|(place, &pitch)| SynthNote(gap * place as f32, ring, pitch, pitch))
            .collect()
    };
    match kind {
        Sound::Slide => vec![SynthNote(0.0, 0.14, 150.0, 230.0), SynthNote(0.09, 0.06, 110.0, 80.0)],
        Sound::Step => vec![SynthNote(0.0, 0.05, 240.0, 150.0)],
        Sound::Jump => vec![SynthNote(0.0, 0.10, 900.0, 420.0), SynthNote(0.08, 0.14, 520.0, 1250.0)],
        Sound::Undo => vec![SynthNote(0.0, 0.09, 330.0, 220.0)],
        Sound::Refusal => arpeggio(0.07, 0.08, &[140.0, 118.0]),
        Sound::Gem => arpeggio(0.06, 0.25, &[1319.0, 1976.0]),
        Sound::Capture => vec![SynthNote(0.06, 0.05, 620.0, 480.0), SynthNote(0.1, 0.2, 190.0, 70.0)],
        Sound::Gate => arpeggio(0.035, 0.05, &[196.0, 165.0, 196.0, 165.0, 98.0]),
        Sound::Shrine => arpeggio(0.05, 0.35, &[440.0, 554.0, 740.0, 988.0]),
        Sound::Finish => arpeggio(0.11, 0.35, &[392.0, 523.0]),
        Sound::Par => arpeggio(0.09, 0.55, &[523.0, 659.0, 784.0, 1047.0]),
        Sound::Fanfare => arpeggio(0.14, 0.8, &[392.0, 523.0, 659.0, 784.0, 659.0, 784.0, 1047.0]),
    }
}

fn synthesise(notes: &[SynthNote], volume: f32) -> Vec<f32> {
    let length = notes.iter().map(|SynthNote(start, ring, ..)| start + ring).fold(0.0, f32::max);
    let level = |time: f32| {
        let voice = |&SynthNote(start, ring, from, to): &SynthNote| {
            let age = (time - start).clamp(0.0, ring);
            let phase = TAU * age * (from + (to - from) * age / (2.0 * ring));
            // A short attack and a decay to nothing keep the speaker from clicking.
            let envelope = (age / 0.004).min(1.0) * (1.0 - age / ring).powi(2);
            envelope * (phase.sin() + 0.3 * (2.0 * phase).sin())
        };
        (0.3 * notes.iter().map(voice).sum::<f32>()).tanh()
    };
    let rate = SAMPLE_RATE.get() as f32;
    (0..=(length * rate).ceil() as u32).map(|sample| volume * level(sample as f32 / rate)).collect()
}

#[test]
fn a_sound_starts_and_ends_in_silence_and_follows_the_volume() {
    let [loud, quiet] = [1.0, 0.5].map(|volume| Sound::Par.samples(volume));
    assert!(loud[0] == 0.0 && loud[loud.len() - 1].abs() < 1e-4);
    assert!(loud.iter().any(|&sample| sample > 0.2));
    assert!(loud.iter().zip(quiet).all(|(loud, quiet)| loud * 0.5 == quiet));
}
