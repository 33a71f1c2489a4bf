//! Saves progress, settings and drafts at the end of each frame. The browser's storage is quick, and a tab
//! can be closed without warning.

use std::sync::mpsc::{Receiver, Sender, channel};

use bevy::prelude::*;

use crate::store::{SaveRequest, Saver};

/// Collects the requests of one frame for a [`Saver`].
pub struct SaveQueue(Sender<SaveRequest>);

struct SaverWithRequests(Saver, Receiver<SaveRequest>);

impl SaveQueue {
    pub fn new(saver: Saver, app: &mut App) -> Self {
        let (requests, receiver) = channel();
        saver.clean_up();
        app.insert_non_send(SaverWithRequests(saver, receiver)).add_systems(Last, save_requests);
        Self(requests)
    }

    pub fn send(&self, request: SaveRequest) {
        _ = self.0.send(request);
    }
}

fn save_requests(mut saving: NonSendMut<SaverWithRequests>) {
    let SaverWithRequests(saver, receiver) = &mut *saving;
    let mut requests = receiver.try_iter().peekable();
    if requests.peek().is_some() {
        _ = saver.save(requests);
    }
}
