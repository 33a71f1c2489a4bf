//! Progress, settings, drafts and packs on disk, and the one atomic write.

mod atomic;
mod attempt;
mod drafts;
mod endless;
mod in_use;
mod inbox;
mod journal;
mod lock;
pub(crate) mod naming;
mod pack_folder;
mod progress;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod versioned_file;
mod warning;

use std::path::{Path, PathBuf};

pub(crate) use atomic::write_atomically;
pub(crate) use attempt::{AttemptUpdate, HelpUsed, SavedAttempt};
pub(crate) use drafts::{AbandonedDraft, DraftSlot, SavedDraft};
pub(crate) use endless::EndlessProgress;
pub(crate) use inbox::{Inbox, InboxItem};
pub(crate) use journal::Journal;
pub(crate) use pack_folder::{PackError, PackFolder, TrashedLevel};
pub(crate) use progress::{BestScore, Bookmark, Progress, ProgressChange};
pub(crate) use saver::{SaveRequest, Saver};
pub(crate) use settings::{AnimationSpeed, Settings};
pub(crate) use versioned_file::VersionedFile;
pub(crate) use warning::{Loaded, StoreError, StoreWarning};

/// Returns the one spelling of `path` that can be compared with others: absolute, and with no links in it.
///
/// Unlike [`Path::canonicalize`], this also works for a file or folder that does not exist yet.
pub(crate) fn canonical(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path.ancestors().find_map(|existing| {
        let mut resolved = existing.canonicalize().ok()?;
        resolved.extend(path.strip_prefix(existing).ok()?);
        Some(resolved)
    });
    resolved.unwrap_or(path)
}

/// The user's data folder. It need not exist yet.
///
/// The folders of levels are [`canonical`], because the game tells packs apart by their paths.
#[derive(Clone, Debug)]
pub(crate) struct DataFolder {
    root: PathBuf,
    my_levels: PathBuf,
    received: PathBuf,
}

impl DataFolder {
    pub fn new(path: impl AsRef<Path>) -> Self {
        let root = canonical(path.as_ref());
        Self { my_levels: canonical(&root.join("levels")), received: canonical(&root.join("received")), root }
    }

    #[cfg(test)]
    pub fn path(&self) -> &Path {
        &self.root
    }

    pub fn journal(&self) -> Journal {
        Journal::new(self.root.join("journal.log"), self.progress_file())
    }

    fn progress_file(&self) -> VersionedFile<Progress> {
        VersionedFile::new(self.root.join("progress.ron"))
    }

    pub fn settings_file(&self) -> VersionedFile<Settings> {
        VersionedFile::new(self.root.join("settings.ron"))
    }

    /// Where the editor saves unless told otherwise.
    pub fn my_levels(&self) -> PathBuf {
        self.my_levels.clone()
    }

    /// What came from other people.
    pub fn inbox(&self) -> Inbox {
        Inbox::new(self.received.clone())
    }

    /// Where a level goes when it is deleted from a pack.
    pub fn trash(&self) -> PathBuf {
        self.root.join("trash")
    }

    fn drafts(&self) -> PathBuf {
        self.root.join("drafts")
    }
}
