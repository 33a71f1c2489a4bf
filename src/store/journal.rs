//! The journal: a file of recent changes to progress, one on each line.
//!
//! Adding a line takes the same time however much progress is stored, so every move can be saved. From time
//! to time the journal is *compacted*: its changes are applied to the progress file, and it is removed.

use std::io;
use std::path::PathBuf;

use super::error::error_at;
use super::versioned_file::{
    DAMAGED_HEADING, VersionHeader, copy_damaged_file, create_folder_and_lock, read_if_exists,
};
use super::{FileSystem, Loaded, Progress, ProgressChange, Store, StoreError, StoreWarning, VersionedFile};
use crate::text::printable_path;

/// The version that this release writes, on the journal's first line.
pub(super) const VERSION: u32 = 3;

/// The journal, together with the progress file that it adds to.
pub(crate) struct Journal<'a> {
    files: &'a dyn FileSystem,
    path: PathBuf,
    progress: VersionedFile<'a, Progress>,
}

/// What was read from the journal file.
#[derive(Default)]
struct JournalContents {
    changes: Vec<ProgressChange>,
    /// Whether some line other than the last could not be read.
    is_damaged: bool,
}

impl Store {
    /// Returns the journal, through which progress is read and saved.
    pub fn journal(&self) -> Journal<'_> {
        let path = self.data_folder.join("journal.log");
        Journal { files: self.files(), path, progress: self.progress_file() }
    }
}

impl Journal<'_> {
    /// Returns the stored progress: the progress file, with every change in the journal applied.
    pub fn load(&self) -> Result<Loaded<Progress>, StoreError> {
        // The journal is read first. Then nothing is missed if another copy of the game compacts it
        // meanwhile.
        let changes = self.read()?.unwrap_or_default().changes;
        let mut loaded = self.progress.load()?;
        loaded.value.apply_all(changes);
        Ok(loaded)
    }

    /// Adds a line for each of `changes`.
    pub fn append(&self, changes: &[ProgressChange]) -> Result<(), StoreError> {
        let _lock = create_folder_and_lock(self.files, &self.path)?;
        let is_empty = self.files.stamp(&self.path).is_none_or(|stamp| stamp.size_bytes == 0);
        let mut text = if is_empty { format!("(version: {VERSION})") } else { String::new() };
        // The line break comes before each line, so that a line that a crash cut short does not spoil the
        // next.
        for change in changes {
            text.push('\n');
            text += &ron::to_string(change).map_err(io::Error::other).map_err(error_at(&self.path))?;
        }
        self.files.append(&self.path, text.as_bytes()).map_err(error_at(&self.path))
    }

    /// Applies every change to the progress file and its backup, and removes the journal.
    pub fn compact(&self) -> Result<Loaded<()>, StoreError> {
        if !self.files.exists(&self.path) {
            return Ok(Loaded::default());
        }
        let _lock = self.files.lock(&self.path);
        let Some(contents) = self.read()? else { return Ok(Loaded::default()) };
        let mut warnings = self.progress.update(|progress| progress.apply_all(contents.changes))?.warnings;
        if contents.is_damaged {
            let (path, copy) = (printable_path(&self.path), copy_damaged_file(self.files, &self.path)?);
            let cause = format!(
                "{path} had lines that cannot be read, and is kept as {copy}. The others are in use."
            );
            warnings.push(StoreWarning { heading: DAMAGED_HEADING, cause });
        }
        self.files.remove_file(&self.path).map_err(error_at(&self.path))?;
        Ok(Loaded { value: (), warnings })
    }

    /// Reads the journal, or returns `None` if there is none.
    fn read(&self) -> Result<Option<JournalContents>, StoreError> {
        let Some(bytes) = read_if_exists(self.files, &self.path)? else { return Ok(None) };
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
        let mut contents = JournalContents::default();
        while let Some(line) = lines.next() {
            if let Ok(change) = ron::from_str(line) {
                contents.changes.push(change);
            } else if let Ok(VersionHeader { version }) = ron::from_str(line) {
                if version > VERSION {
                    return Err(StoreError::Newer(self.path.clone()));
                }
            } else {
                // A bad last line is not damage: it is a write that a crash cut short.
                contents.is_damaged |= lines.peek().is_some();
            }
        }
        Ok(Some(contents))
    }
}
