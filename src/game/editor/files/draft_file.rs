//! The file that a draft came from, and how to tell that it has changed since.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::format::{self, Legend, ReadError};
use crate::puzzle::Blueprint;
use crate::store::canonical;

#[derive(Clone, Debug, Default)]
pub struct DraftFile {
    pub path: Option<PathBuf>,
    /// Save must not write over the file, because it is in another format or cannot be read.
    pub is_read_only: bool,
    /// Why the file cannot be read. The draft is then an empty level that only stands for the file.
    pub read_error: Option<ReadError>,
    /// What the user chose in importing it, which holds when it is read again.
    pub legend: Option<Legend>,
    /// The level as it was last saved or opened. `None` for work that has been neither.
    pub saved: Option<Blueprint>,
    /// The level as it was generated or pasted, which another can replace without a question.
    pub generated_or_pasted: Option<Blueprint>,
    /// The file as it was last saved or opened. A save replaces nothing else unasked.
    pub revision: FileRevision,
    /// The file as it was last looked at.
    pub stamp: Option<FileStamp>,
    /// Whether it has been seen to change.
    pub has_changed_on_disk: bool,
}

impl DraftFile {
    /// For a level that has no file, and nothing yet to lose.
    pub fn unmodified(plan: &Blueprint) -> Self {
        Self { saved: Some(plan.clone()), ..Self::default() }
    }

    /// The file that Save writes to.
    pub fn save_path(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| !self.is_read_only)
    }

    /// Whether the file still holds what was last saved or opened.
    pub fn is_up_to_date(&self) -> bool {
        self.path.as_deref().is_some_and(|path| FileRevision::of(path) == self.revision)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.path.as_deref()?.parent()
    }

    pub fn is_at(&self, path: &Path) -> bool {
        self.path.as_deref().is_some_and(|own| canonical(own) == canonical(path))
    }
}

/// A sign of change that is cheap enough for every frame, though it can miss one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileStamp {
    modified_at: SystemTime,
    pub size_bytes: u64,
}

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        Some(Self { modified_at: metadata.modified().ok()?, size_bytes: metadata.len() })
    }
}

/// Identifies what a file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileRevision {
    /// There is no file, or an empty one.
    #[default]
    Empty,
    Hashed(u64),
    Unreadable(Option<FileStamp>),
}

impl FileRevision {
    pub fn of_bytes(bytes: &[u8]) -> Self {
        if bytes.is_empty() { Self::Empty } else { Self::Hashed(xxhash_rust::xxh3::xxh3_64(bytes)) }
    }

    /// A pipe or a device holds nothing, and is not read.
    pub fn of(path: &Path) -> Self {
        match path.is_file().then(|| format::read_file_bytes(path)) {
            None => Self::Empty,
            Some(Ok(bytes)) => Self::of_bytes(&bytes),
            Some(Err(_)) => Self::Unreadable(FileStamp::of(path)),
        }
    }
}
