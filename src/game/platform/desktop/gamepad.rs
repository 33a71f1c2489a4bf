//! Wakes the app when a gamepad is used.
//!
//! Bevy reads gamepads once in each frame, and a sleeping app runs no frames. So a thread listens to the
//! gamepads too. It only asks for a frame, in which Bevy reads the same events for itself.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::platform::Waker;

/// How long the thread pauses when waiting has ended without an event, so that it does not keep a core busy.
const RETRY_DELAY: Duration = Duration::from_millis(50);

/// Starts the thread that listens to the gamepads.
pub(super) fn wake_on_gamepad_input(waker: Res<Waker>) {
    let waker = waker.clone();
    std::thread::spawn(move || {
        let Ok(mut gamepads) = gilrs::Gilrs::new() else { return };
        loop {
            match gamepads.next_event_blocking(None) {
                Some(_) => waker.wake(),
                None => std::thread::sleep(RETRY_DELAY),
            }
        }
    });
}
