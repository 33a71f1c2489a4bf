//! Progress, settings, drafts and packs on disk, and the one atomic write.

mod atomic;
mod attempt;
mod drafts;
mod inbox;
mod journal;
mod ladder;
mod lock;
pub(crate) mod naming;
mod pack_folder;
mod progress;
mod report;
mod saver;
mod settings;
mod shelf;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

pub(crate) use atomic::write_atomically;
pub(crate) use attempt::{Aid, Amendment, SavedAttempt};
pub(crate) use drafts::{AbandonedDraft, DraftSlot, SavedDraft};
pub(crate) use inbox::{Inbox, Received};
pub(crate) use journal::Journal;
pub(crate) use ladder::Ladder;
pub(crate) use pack_folder::{PackError, PackFolder, Trashed};
pub(crate) use progress::{Best, Bookmark, Change, Progress};
pub(crate) use report::{Loaded, Report, StoreError};
pub(crate) use saver::{Save, Saver};
pub(crate) use settings::{AnimationSpeed, Settings};
pub(crate) use shelf::Shelf;

/// The user's data folder. It need not exist yet.
#[derive(Clone, Debug)]
pub(crate) struct DataFolder(PathBuf);

impl DataFolder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    #[cfg(test)]
    pub fn path(&self) -> &std::path::Path {
        &self.0
    }

    pub fn journal(&self) -> Journal {
        Journal::new(self.0.join("journal.log"), self.progress())
    }

    fn progress(&self) -> Shelf<Progress> {
        Shelf::new(self.0.join("progress.ron"))
    }

    pub fn settings(&self) -> Shelf<Settings> {
        Shelf::new(self.0.join("settings.ron"))
    }

    /// Where the editor saves unless told otherwise.
    pub fn my_levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    /// What came from other people.
    pub fn inbox(&self) -> Inbox {
        Inbox::new(self.0.join("received"))
    }

    /// Where a level goes when it is deleted from a pack.
    pub fn trash(&self) -> PathBuf {
        self.0.join("trash")
    }

    fn drafts(&self) -> PathBuf {
        self.0.join("drafts")
    }
}
