//! Progress, settings and drafts: held in memory, and written by a thread so that no frame waits.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::schedule::Phase;
use super::wake::Waker;
use crate::puzzle::Fingerprint;
use crate::store::{DataFolder, Progress, ProgressChange, SaveRequest, Saver, Settings, StoreWarning};

pub(super) struct StoragePlugin(pub DataFolder);

impl Plugin for StoragePlugin {
    fn build(&self, app: &mut App) {
        let (saves, inbox) = channel();
        let (outbox, reports) = channel();
        let waker = app.world().resource::<Waker>().clone();
        let (saver, progress, settings) = Saver::open(self.0.clone(), move |report| {
            _ = outbox.send(report);
            waker.wake();
        });
        // A crash may have left changes in the journal.
        _ = saves.send(SaveRequest::CompactJournal);
        let saver = std::thread::spawn(move || saver.run(&inbox));
        app.insert_resource(Storage {
            folder: self.0.clone(),
            progress,
            save_requests: saves,
            saver_thread: Some(saver),
            warnings: Mutex::new(reports),
        })
        .insert_resource(Preferences(settings))
        .add_systems(PreUpdate, forward_store_warnings.in_set(Phase::Collect))
        .add_systems(Update, save_preferences.in_set(Phase::Show));
    }
}

/// Something about the data folder that the user has to be told.
#[derive(Event)]
pub struct StoreWarningRaised(pub StoreWarning);

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub(crate) struct Preferences(pub Settings);

#[derive(Resource)]
pub struct Storage {
    pub folder: DataFolder,
    progress: Progress,
    save_requests: Sender<SaveRequest>,
    /// The thread that writes. It is `None` only while this is dropped.
    saver_thread: Option<JoinHandle<()>>,
    warnings: Mutex<Receiver<StoreWarning>>,
}

impl Storage {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&mut self, change: ProgressChange) {
        self.progress.apply(change.clone());
        self.save(SaveRequest::Progress(change));
    }

    /// Remembers that the best route of a level was shown.
    pub fn record_route_seen(&mut self, fingerprint: &Fingerprint) {
        if !self.progress.has_seen_route(fingerprint) {
            self.record(ProgressChange::SawRoute(fingerprint.clone()));
        }
    }

    pub fn save(&self, save: SaveRequest) {
        _ = self.save_requests.send(save);
    }

    /// Waits until everything so far is on disk, or has failed.
    #[cfg(test)]
    pub fn flush(&self) {
        let (done, wait) = channel();
        self.save(SaveRequest::Flush(done));
        _ = wait.recv();
    }
}

/// However the event loop ends, Bevy clears the world. On macOS the Dock's Quit and logging out
/// give no other notice.
impl Drop for Storage {
    fn drop(&mut self) {
        self.save(SaveRequest::CompactJournal);
        // The thread ends once it has written everything and its sender is gone.
        self.save_requests = channel().0;
        _ = self.saver_thread.take().map(JoinHandle::join);
    }
}

/// They count as changed in the first frame, whether or not anything has touched them since they were read.
fn save_preferences(preferences: Res<Preferences>, storage: Res<Storage>) {
    if preferences.is_changed() && preferences.last_changed() != preferences.added() {
        storage.save(SaveRequest::Settings(preferences.clone()));
    }
}

fn forward_store_warnings(storage: Res<Storage>, mut commands: Commands) {
    for report in storage.warnings.lock().iter().flat_map(|reports| reports.try_iter()) {
        commands.trigger(StoreWarningRaised(report));
    }
}
