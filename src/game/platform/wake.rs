//! Asking for a frame from another thread.
//!
//! The app runs no frames between events, so a thread that has something to show must wake it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

pub(super) fn plugin(app: &mut App) {
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>().map(|wrapper| (**wrapper).clone());
    app.insert_resource(Waker { event_loop, was_used: default() })
        .add_systems(Last, request_redraw_after_wake);
}

/// Makes the app run a frame. Any thread can use a clone of it.
#[derive(Resource, Clone)]
pub struct Waker {
    /// The event loop to wake, or `None` in a test without a window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    /// Whether [`Self::wake`] has been called since the last frame ended.
    was_used: Arc<AtomicBool>,
}

impl Waker {
    /// Makes the app run a frame soon.
    pub fn wake(&self) {
        self.was_used.store(true, Ordering::Relaxed);
        if let Some(event_loop) = &self.event_loop {
            // It fails only once the game has ended.
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    /// Makes the app run a frame once `delay` has passed.
    pub fn wake_after(&self, delay: Duration) {
        let waker = self.clone();
        std::thread::spawn(move || {
            std::thread::sleep(delay);
            waker.wake();
        });
    }
}

/// Asks for another frame if a thread called [`Waker::wake`] during this one. This frame may have been too
/// early to see what that thread produced.
fn request_redraw_after_wake(waker: Res<Waker>, mut redraw: MessageWriter<RequestRedraw>) {
    if waker.was_used.swap(false, Ordering::Relaxed) {
        redraw.write(RequestRedraw);
    }
}
