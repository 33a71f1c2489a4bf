//! The thread that saves progress, settings and drafts, so that no frame waits for the disk.

use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

use bevy::prelude::*;

use crate::store::{SaveRequest, Saver};

/// Carries requests to a [`Saver`] on another thread.
pub struct SaveQueue {
    requests: Sender<SaveRequest>,
    /// It is `None` only while the queue is being dropped.
    thread: Option<JoinHandle<()>>,
}

impl SaveQueue {
    pub fn new(mut saver: Saver, _: &mut App) -> Self {
        let (requests, receiver) = channel();
        let thread = std::thread::spawn(move || {
            saver.clean_up();
            // Requests that arrive during one write are all saved together in the next.
            for first in &receiver {
                if saver.save(std::iter::once(first).chain(receiver.try_iter())).is_break() {
                    break;
                }
            }
        });
        Self { requests, thread: Some(thread) }
    }

    pub fn send(&self, request: SaveRequest) {
        _ = self.requests.send(request);
    }
}

/// Writes what is left before the game ends.
///
/// Bevy clears the world however the event loop ends. On macOS, this drop is the only sign that the user has
/// chosen Quit in the Dock or has logged out.
impl Drop for SaveQueue {
    fn drop(&mut self) {
        self.send(SaveRequest::CompactJournal);
        // The thread ends once it has written everything and its sender is gone.
        self.requests = channel().0;
        _ = self.thread.take().map(JoinHandle::join);
    }
}
