//! The app sleeps between events. This wakes it when another thread has news.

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

#[derive(Resource, Clone)]
pub struct Waker {
    /// `None` without a window.
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
    was_used: Arc<AtomicBool>,
}

impl Waker {
    /// Makes the app run a frame.
    pub fn wake(&self) {
        self.was_used.store(true, Ordering::Relaxed);
        if let Some(event_loop) = &self.event_loop {
            // It fails only once the game has ended.
            _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }

    pub fn wake_after(&self, delay: Duration) {
        let waker = self.clone();
        std::thread::spawn(move || {
            std::thread::sleep(delay);
            waker.wake();
        });
    }
}

/// News that comes in the middle of a frame is read in the next.
fn request_redraw_after_wake(waker: Res<Waker>, mut redraw: MessageWriter<RequestRedraw>) {
    if waker.was_used.swap(false, Ordering::Relaxed) {
        redraw.write(RequestRedraw);
    }
}
