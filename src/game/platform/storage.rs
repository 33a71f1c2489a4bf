//! Progress, settings and drafts: held in memory, and written by a thread so that no frame waits.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::schedule::Phase;
use super::wake::Waker;
use crate::puzzle::Fingerprint;
use crate::store::{Change, DataFolder, Progress, Report, Save, Saver, Settings};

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
        _ = saves.send(Save::Fold);
        let saver = std::thread::spawn(move || saver.serve(&inbox));
        app.insert_resource(Storage {
            folder: self.0.clone(),
            progress,
            saves,
            saver: Some(saver),
            reports: Mutex::new(reports),
        })
        .insert_resource(Preferences(settings))
        .add_systems(PreUpdate, pass_on_reports.in_set(Phase::Collect))
        .add_systems(Update, save_preferences.in_set(Phase::Show));
    }
}

/// Something about the data folder that the user has to be told.
#[derive(Event)]
pub struct StoreTrouble(pub Report);

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub(crate) struct Preferences(pub Settings);

#[derive(Resource)]
pub struct Storage {
    pub folder: DataFolder,
    progress: Progress,
    saves: Sender<Save>,
    /// The thread that writes. It is `None` only while this is dropped.
    saver: Option<JoinHandle<()>>,
    reports: Mutex<Receiver<Report>>,
}

impl Storage {
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn record(&mut self, change: Change) {
        self.progress.apply(change.clone());
        self.save(Save::Progress(change));
    }

    /// Remembers that the best route of a level was shown.
    pub fn note_route_seen(&mut self, fingerprint: &Fingerprint) {
        if !self.progress.has_seen_route(fingerprint) {
            self.record(Change::SawRoute(fingerprint.clone()));
        }
    }

    pub fn save(&self, save: Save) {
        _ = self.saves.send(save);
    }

    /// Waits until everything so far is on disk, or has failed.
    #[cfg(test)]
    pub fn flush(&self) {
        let (done, wait) = channel();
        self.save(Save::Flush(done));
        _ = wait.recv();
    }
}

/// However the event loop ends, Bevy clears the world. On macOS the Dock's Quit and logging out
/// give no other notice.
impl Drop for Storage {
    fn drop(&mut self) {
        self.save(Save::Fold);
        // The thread ends once it has written everything and its sender is gone.
        self.saves = channel().0;
        _ = self.saver.take().map(JoinHandle::join);
    }
}

/// They count as changed in the first frame, whether or not anything has touched them since they were read.
fn save_preferences(preferences: Res<Preferences>, storage: Res<Storage>) {
    if preferences.is_changed() && preferences.last_changed() != preferences.added() {
        storage.save(Save::Settings(preferences.clone()));
    }
}

fn pass_on_reports(storage: Res<Storage>, mut commands: Commands) {
    for report in storage.reports.lock().iter().flat_map(|reports| reports.try_iter()) {
        commands.trigger(StoreTrouble(report));
    }
}
