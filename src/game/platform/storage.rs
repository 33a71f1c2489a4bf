//! The player's progress and the settings as Bevy resources.
//!
//! They are read once, before the first frame. After that the game reads them from memory, and hands each
//! change to a [`SaveQueue`], which writes it to the [`Store`] (the user's files).

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, channel};

use bevy::prelude::*;

use super::schedule::Phase;
use super::system::SaveQueue;
use super::wake::Waker;
use crate::puzzle::Fingerprint;
use crate::store::{
    AbandonedDraft, FoundPack, PackId, Progress, ProgressChange, SaveRequest, Saver, Settings, Store,
    StoreWarning,
};

/// Reads the store, and adds the [`Storage`] and [`Preferences`] resources.
pub(super) fn open_store(app: &mut App, store: &Store) {
    let (warning_sender, warnings) = channel();
    let waker = app.world().resource::<Waker>().clone();
    let abandoned_drafts = store.find_abandoned_drafts();
    for warning in abandoned_drafts.warnings {
        _ = warning_sender.send(warning);
    }
    let (saver, progress, settings) = Saver::open(store.clone(), move |warning| {
        _ = warning_sender.send(warning);
        waker.wake();
    });
    let save_queue = SaveQueue::new(saver, app);
    // Changes to the progress go to a journal file first. A crash may have left some there, so merge them
    // into the progress file.
    save_queue.send(SaveRequest::CompactJournal);
    app.insert_resource(Storage {
        store: store.clone(),
        progress,
        abandoned_drafts: abandoned_drafts.value,
        save_queue,
        warnings: Mutex::new(warnings),
    })
    .insert_resource(Preferences(settings))
    .add_systems(PreUpdate, forward_store_warnings.in_set(Phase::Collect))
    .add_systems(Update, save_preferences.in_set(Phase::Show));
}

/// Triggered for each problem with the game's data folder that the user has to be told about.
#[derive(Event)]
pub struct StoreWarningRaised(pub StoreWarning);

/// The user's settings. Every change to this resource is saved.
#[derive(Resource, Deref, DerefMut, PartialEq)]
pub(crate) struct Preferences(pub Settings);

/// The player's progress, and the way to save things without waiting.
#[derive(Resource)]
pub struct Storage {
    /// The store. The rest of the game reaches it only from a job, through its context.
    pub(super) store: Store,
    progress: Progress,
    /// Unsaved levels of the editor that were found after a crash. Each stays here until the user has decided
    /// what to do with it.
    pub abandoned_drafts: Vec<AbandonedDraft>,
    save_queue: SaveQueue,
    warnings: Mutex<Receiver<StoreWarning>>,
}

impl Storage {
    /// Returns the player's progress, including changes that have not been written yet.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Applies `change` to the progress, and saves it.
    pub fn record(&mut self, change: ProgressChange) {
        self.progress.apply(change.clone());
        self.save(SaveRequest::Progress(change));
    }

    /// Records that the player was shown the best route of a level, unless that is recorded already.
    /// `fingerprint` is the hash that identifies the level.
    pub fn record_route_seen(&mut self, fingerprint: &Fingerprint) {
        if !self.progress.has_seen_route(fingerprint) {
            self.record(ProgressChange::SawRoute(fingerprint.clone()));
        }
    }

    /// Queues `request`, and does not wait for it.
    pub fn save(&self, request: SaveRequest) {
        self.save_queue.send(request);
    }

    /// Returns the packs that are part of the game. They are in memory, so no job is needed to list them.
    pub fn built_in_packs(&self) -> Vec<FoundPack> {
        self.store.built_in_packs()
    }

    /// Returns "My levels", the folder in which the editor saves unless the user chooses another.
    pub fn my_levels_folder(&self) -> PackId {
        self.store.my_levels().clone()
    }

    /// Returns the folder that holds all that was received from other people.
    pub fn received_folder(&self) -> PackId {
        self.store.received().clone()
    }

    /// Waits until everything so far has been written, or has failed.
    #[cfg(test)]
    pub fn flush(&self) {
        let (done, wait) = channel();
        self.save(SaveRequest::Flush(done));
        _ = wait.recv();
    }
}

fn save_preferences(preferences: Res<Preferences>, storage: Res<Storage>) {
    // Bevy counts a resource as changed in the first frame, even if nothing has touched it since it was
    // added.
    if preferences.is_changed() && preferences.last_changed() != preferences.added() {
        storage.save(SaveRequest::Settings(preferences.clone()));
    }
}

/// Triggers [`StoreWarningRaised`] for each new warning from the store.
fn forward_store_warnings(storage: Res<Storage>, mut commands: Commands) {
    for warning in storage.warnings.lock().iter().flat_map(|warnings| warnings.try_iter()) {
        commands.trigger(StoreWarningRaised(warning));
    }
}
