//! Asking for a frame, or for a change to the world, from outside a frame: from another thread, or from a
//! callback of the browser.
//!
//! The app runs no frames between events, so a thread that has something to show must wake it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>().map(|wrapper| (**wrapper).clone());
    let waker = Waker { event_loop, was_used: default() };
    app.insert_resource(WorldSender { changes: default(), waker: waker.clone() })
        .insert_resource(waker)
        .add_systems(PreUpdate, apply_sent_changes.in_set(Phase::Collect))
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
        super::system::call_after(delay, move || waker.wake());
    }
}

type WorldChange = Box<dyn FnOnce(&mut World) + Send>;

/// Carries changes to the world, and wakes the app for them. Any thread can use a clone of it.
#[derive(Resource, Clone)]
pub struct WorldSender {
    /// The changes that have not been made yet, oldest first.
    changes: Arc<Mutex<Vec<WorldChange>>>,
    pub(super) waker: Waker,
}

impl WorldSender {
    /// Makes `change` in the next [`Phase::Collect`].
    pub(super) fn send(&self, change: impl FnOnce(&mut World) + Send + 'static) {
        self.changes.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(change));
        self.waker.wake();
    }

    /// Returns whether any clone of this sender exists. Each running job has one.
    #[cfg(test)]
    pub fn is_in_use(&self) -> bool {
        Arc::strong_count(&self.changes) > 1
    }
}

fn apply_sent_changes(sender: Res<WorldSender>, mut commands: Commands) {
    for change in sender.changes.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        commands.queue(change);
    }
}

/// Asks for another frame if a thread called [`Waker::wake`] during this one. This frame may have been too
/// early to see what that thread produced.
fn request_redraw_after_wake(waker: Res<Waker>, mut redraw: MessageWriter<RequestRedraw>) {
    if waker.was_used.swap(false, Ordering::Relaxed) {
        redraw.write(RequestRedraw);
    }
}
