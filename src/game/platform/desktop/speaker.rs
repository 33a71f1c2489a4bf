//! Plays sounds on the default sound device, and opens the device again after it has failed.
//!
//! Bevy's audio plugin is not used. It opens the device only once, and when the device disappears, as it does
//! when the sound server restarts, the plugin logs an error in an endless loop.

use std::num::NonZero;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::StreamError;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use crate::game::platform::SAMPLE_RATE;

/// The least time between two attempts to open the device. ALSA prints a message for each failure.
const REOPEN_INTERVAL: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    let (messages, receiver) = channel();
    app.insert_resource(Speaker(messages.clone()));
    std::thread::spawn(move || run_speaker_thread(&receiver, messages));
}

/// Sends sounds to the thread that owns the sound device. Tests run without this resource.
#[derive(Resource)]
pub struct Speaker(Sender<SpeakerMessage>);

impl Speaker {
    /// Plays one channel of samples between -1 and 1. Without a device, the sound is dropped.
    pub fn play(&self, samples: Vec<f32>) {
        _ = self.0.send(SpeakerMessage::Play(samples));
    }
}

enum SpeakerMessage {
    Play(Vec<f32>),
    /// The open device has reported an error, and has to be closed.
    DeviceFailed,
}

fn run_speaker_thread(receiver: &Receiver<SpeakerMessage>, messages: Sender<SpeakerMessage>) {
    let mut connection = DeviceConnection::new(|| open_device(messages.clone()), Instant::now());
    for message in receiver {
        match message {
            SpeakerMessage::DeviceFailed => connection.device = None,
            SpeakerMessage::Play(samples) => {
                if let Some(device) = connection.device(Instant::now()) {
                    device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, SAMPLE_RATE, samples));
                }
            }
        }
    }
}

fn open_device(messages: Sender<SpeakerMessage>) -> Option<MixerDeviceSink> {
    let mut has_failed = false;
    let report_failure = move |error| {
        // An underrun is only a short gap in the sound. Other errors repeat until the device is closed.
        if !has_failed && !matches!(error, StreamError::BufferUnderrun) {
            has_failed = true;
            _ = messages.send(SpeakerMessage::DeviceFailed);
        }
    };
    let builder = DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(report_failure);
    let mut device = builder.open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

/// A device that may be open or closed, with the function that opens it.
struct DeviceConnection<Device, Open> {
    open: Open,
    device: Option<Device>,
    last_attempt: Instant,
}

impl<Device, Open: FnMut() -> Option<Device>> DeviceConnection<Device, Open> {
    /// Tries to open the device at once, so that the first sound is not late.
    fn new(mut open: Open, now: Instant) -> Self {
        Self { device: open(), open, last_attempt: now }
    }

    /// Returns the device. If it is closed, this tries to open it, unless that was tried a moment ago.
    fn device(&mut self, now: Instant) -> Option<&Device> {
        if self.device.is_none() && now >= self.last_attempt + REOPEN_INTERVAL {
            self.last_attempt = now;
            self.device = (self.open)();
        }
        self.device.as_ref()
    }
}

#[test]
fn a_failed_device_is_opened_again_when_a_sound_needs_it_but_not_for_every_sound() {
    let start = Instant::now();
    let mut attempts = [Some("first"), None, Some("second")].into_iter();
    let mut connection = DeviceConnection::new(|| attempts.next().unwrap(), start);
    assert_eq!(connection.device(start), Some(&"first"));
    connection.device = None;
    let devices =
        [10, 11, 12, 13, 60].map(|seconds| connection.device(start + Duration::from_secs(seconds)).copied());
    assert_eq!(devices, [None, None, None, Some("second"), Some("second")]);
}
