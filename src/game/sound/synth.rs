//! The sound effects. Each is synthesised from a few notes, so the game needs no audio files.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::platform::SAMPLE_RATE;

/// A sound effect. Writing it as a message plays it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sound {
    Slide,
    Step,
    Jump,
    /// An undo, a redo or a rewind.
    Undo,
    /// The player tries a move that the rules do not allow.
    Refusal,
    Gem,
    /// The hero captures a sentry.
    Capture,
    /// A lever swaps the gates.
    Gate,
    /// The hero becomes another piece on a shrine.
    Shrine,
    /// The level is won with a score over par.
    Finish,
    /// The level is won at par.
    Par,
    /// A chapter or the campaign is finished.
    Fanfare,
}

impl Sound {
    /// Returns the samples of the sound, in mono at [`SAMPLE_RATE`]. `volume` is from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let (notes, rate) = (notes_of(self), SAMPLE_RATE.get() as f32);
        let seconds = notes.iter().map(|note| note.start_seconds + note.duration_seconds).fold(0.0, f32::max);
        // `tanh` keeps the sum of the notes between -1 and 1 without cutting it off sharply.
        let wave_at = |time| (0.3 * notes.iter().map(|note| note.wave_at(time)).sum::<f32>()).tanh();
        (0..=(seconds * rate).ceil() as u32).map(|sample| volume * wave_at(sample as f32 / rate)).collect()
    }
}

/// A note that starts loud and fades, like a plucked string. Its pitch changes evenly from `first_hertz` to
/// `last_hertz`.
struct Note {
    start_seconds: f32,
    duration_seconds: f32,
    first_hertz: f32,
    last_hertz: f32,
}

impl Note {
    /// Returns the value of the note's wave at `time`, in seconds since the sound began.
    fn wave_at(&self, time: f32) -> f32 {
        let age = (time - self.start_seconds).clamp(0.0, self.duration_seconds);
        let pitch_change = self.last_hertz - self.first_hertz;
        let phase = TAU * age * (self.first_hertz + pitch_change * age / (2.0 * self.duration_seconds));
        // The note rises for 4 ms and then fades to nothing, because a sudden change makes the speaker click.
        let envelope = (age / 0.004).min(1.0) * (1.0 - age / self.duration_seconds).powi(2);
        // A quieter tone one octave higher makes the note brighter.
        envelope * (phase.sin() + 0.3 * (2.0 * phase).sin())
    }
}

fn note(start_seconds: f32, duration_seconds: f32, first_hertz: f32, last_hertz: f32) -> Note {
    Note { start_seconds, duration_seconds, first_hertz, last_hertz }
}

/// Returns a note of constant pitch for each of `pitches`, in hertz. They start `gap_seconds` apart.
fn arpeggio(gap_seconds: f32, duration_seconds: f32, pitches: &[f32]) -> Vec<Note> {
    let note_at = |index: usize, pitch| note(gap_seconds * index as f32, duration_seconds, pitch, pitch);
    pitches.iter().enumerate().map(|(index, &pitch)| note_at(index, pitch)).collect()
}

fn notes_of(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Slide => vec![note(0.0, 0.14, 150.0, 230.0), note(0.09, 0.06, 110.0, 80.0)],
        Sound::Step => vec![note(0.0, 0.05, 240.0, 150.0)],
        Sound::Jump => vec![note(0.0, 0.10, 900.0, 420.0), note(0.08, 0.14, 520.0, 1250.0)],
        Sound::Undo => vec![note(0.0, 0.09, 330.0, 220.0)],
        Sound::Refusal => arpeggio(0.07, 0.08, &[140.0, 118.0]),
        Sound::Gem => arpeggio(0.06, 0.25, &[1319.0, 1976.0]),
        Sound::Capture => vec![note(0.06, 0.05, 620.0, 480.0), note(0.1, 0.2, 190.0, 70.0)],
        Sound::Gate => arpeggio(0.035, 0.05, &[196.0, 165.0, 196.0, 165.0, 98.0]),
        Sound::Shrine => arpeggio(0.05, 0.35, &[440.0, 554.0, 740.0, 988.0]),
        Sound::Finish => arpeggio(0.11, 0.35, &[392.0, 523.0]),
        Sound::Par => arpeggio(0.09, 0.55, &[523.0, 659.0, 784.0, 1047.0]),
        Sound::Fanfare => arpeggio(0.14, 0.8, &[392.0, 523.0, 659.0, 784.0, 659.0, 784.0, 1047.0]),
    }
}

#[test]
fn a_sound_starts_and_ends_in_silence_and_follows_the_volume() {
    let [loud, quiet] = [1.0, 0.5].map(|volume| Sound::Par.samples(volume));
    assert!(loud[0] == 0.0 && loud[loud.len() - 1].abs() < 1e-4);
    assert!(loud.iter().any(|&sample| sample > 0.2));
    assert!(loud.iter().zip(quiet).all(|(loud, quiet)| loud * 0.5 == quiet));
}
