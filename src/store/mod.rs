//! Everything that the game keeps in files: progress, settings, drafts (unsaved work in the editor), levels
//! and packs.
//!
//! [`Store`] knows what is where in the user's data folder. It reaches files only through a [`FileSystem`],
//! which is the disk, a browser's storage or a copy in memory. Except in `game/platform`, the game names
//! files and packs by [`FileId`] and [`PackId`], and never by their paths.

mod attempt;
mod best_score;
mod bookmark;
mod drafts;
mod endless;
mod error;
mod export;
mod files;
mod history;
mod ids;
mod journal;
mod lesson;
pub(crate) mod naming;
mod packs;
mod play_record;
mod progress;
mod replies;
mod saver;
mod settings;
#[cfg(test)]
mod tests;
mod versioned_file;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub(crate) use attempt::{AttemptUpdate, HelpUsed, SavedAttempt};
pub(crate) use best_score::BestScore;
pub(crate) use bookmark::Bookmark;
pub(crate) use drafts::{AbandonedDraft, DraftSlot, UnsavedDraft, UnsavedLevel};
pub(crate) use endless::EndlessProgress;
pub(crate) use error::{Loaded, StoreError, StoreWarning};
pub(crate) use export::{ExportedData, ImportReport};
#[cfg(not(target_family = "wasm"))]
pub(crate) use files::Disk;
pub use files::read_file;
pub(crate) use files::{DISK, FileRevision, FileStamp, FileState, FileSystem, MemoryFileSystem};
#[cfg(target_family = "wasm")]
pub(crate) use files::{FileInfo, FileLock, KeyValueFileSystem, KeyValueStorage};
pub(crate) use history::{History, IdeaCount, IdeaResult, Outcome, PuzzleOrigin, PuzzleResult, RatingChange};
#[cfg(target_family = "wasm")]
pub(crate) use ids::DEVICE_FOLDER;
pub(crate) use ids::{FileId, PackId};
pub(crate) use lesson::Lesson;
pub(crate) use packs::{
    Arrival, EditionChanges, EditionNumbering, FoundPack, Inbox, LevelChange, LevelFile, PackListing,
    PackSource, PackSummary, PreparedPack, ReplacementDoubt, ShareError, TrashedLevel, find_packs_in,
    prepare_shared_level,
};
pub(crate) use play_record::RunId;
pub(crate) use progress::{Progress, ProgressChange};
pub(crate) use replies::{count_players, read_designed_pack};
pub(crate) use saver::{SaveRequest, Saver};
pub(crate) use settings::{AnimationSpeed, GeneratorSettings, LastEdited, Settings};
use versioned_file::VersionedFile;

/// Gives access to the user's files, and knows the paths in the data folder, where the game keeps its own
/// files. Clones share the same files.
///
/// The data folder need not exist yet. The folders of levels are kept in their canonical form (absolute,
/// without symbolic links), because two ids of one pack must be equal.
#[derive(Clone)]
pub(crate) struct Store {
    /// The user's files: the data folder, and all others that the user can open.
    files: Arc<dyn FileSystem>,
    /// The built-in levels, and the packs from other people that could not be written to the data folder.
    memory: Arc<dyn FileSystem>,
    data_folder: PathBuf,
    my_levels: PackId,
    received: PackId,
    /// The folders that the user has opened, but whose paths could not be saved in the inbox. They are listed
    /// until the game ends.
    temporary_folders: Arc<Mutex<Vec<PackId>>>,
}

impl Store {
    /// Creates a store whose data folder is `data_folder` in `files`.
    pub fn new(files: Arc<dyn FileSystem>, data_folder: impl AsRef<Path>) -> Self {
        let data_folder = files.canonical_path(data_folder.as_ref());
        Self {
            my_levels: PackId(files.canonical_path(&data_folder.join("levels"))),
            received: PackId(files.canonical_path(&data_folder.join("received"))),
            data_folder,
            files,
            memory: Arc::new(packs::built_in_files()),
            temporary_folders: Arc::default(),
        }
    }

    /// Returns the user's files.
    pub fn files(&self) -> &dyn FileSystem {
        &*self.files
    }

    /// Returns the files that hold the packs from `source`.
    pub fn files_for(&self, source: &PackSource) -> &dyn FileSystem {
        let is_in_memory = matches!(source, PackSource::BuiltIn | PackSource::Unstored);
        if is_in_memory { &*self.memory } else { self.files() }
    }

    fn progress_file(&self) -> VersionedFile<'_, Progress> {
        VersionedFile::new(self.files(), self.data_folder.join("progress.ron"))
    }

    fn settings_file(&self) -> VersionedFile<'_, Settings> {
        VersionedFile::new(self.files(), self.data_folder.join("settings.ron"))
    }

    /// Returns "My levels", the folder in which the editor saves unless the user chooses another.
    pub fn my_levels(&self) -> &PackId {
        &self.my_levels
    }

    /// Returns the folder that holds what came from other people.
    pub fn received(&self) -> &PackId {
        &self.received
    }

    /// Returns the inbox, which adds to [`Self::received`] and removes from it.
    pub fn inbox(&self) -> Inbox<'_> {
        Inbox::new(self.files(), &self.received.0)
    }

    /// Returns an inbox in memory, for packs that cannot be written to [`Self::inbox`]. It lasts until the
    /// game ends.
    pub fn temporary_inbox(&self) -> Inbox<'_> {
        Inbox::new(&*self.memory, Path::new("not stored"))
    }

    /// Returns the folder that holds the levels that were deleted in the editor.
    pub fn trash_folder(&self) -> PathBuf {
        self.data_folder.join("trash")
    }

    fn drafts_folder(&self) -> PathBuf {
        self.data_folder.join("drafts")
    }
}
