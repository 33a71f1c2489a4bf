//! Changes to progress, a line each, that wait to be folded into the progress file.
//!
//! Adding a line costs the same however much is stored. Writing the whole file does not.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use super::in_use::retry_while_in_use;
use super::lock::FileLock;
use super::versioned_file::{VersionHeader, copy_damaged_file, read_if_exists};
use super::{Loaded, Progress, ProgressChange, StoreError, StoreWarning, VersionedFile};
use crate::text::printable_path;

const VERSION: u32 = 3;

pub(crate) struct Journal {
    path: PathBuf,
    progress_file: VersionedFile<Progress>,
}

struct JournalContents {
    changes: Vec<ProgressChange>,
    is_damaged: bool,
}

impl Journal {
    pub(super) fn new(path: PathBuf, shelf: VersionedFile<Progress>) -> Self {
        Self { path, progress_file: shelf }
    }

    /// The progress file with every change since.
    pub fn load(&self) -> Result<Loaded<Progress>, StoreError> {
        // In this order, a fold by another copy in between loses nothing.
        let entries = self.read()?;
        let mut loaded = self.progress_file.load()?;
        for change in entries.into_iter().flat_map(|entries| entries.changes) {
            loaded.value.apply(change);
        }
        Ok(loaded)
    }

    pub fn append(&self, changes: &[ProgressChange]) -> Result<(), StoreError> {
        self.write(changes).map_err(|error| StoreError::Io(self.path.clone(), error))
    }

    fn write(&self, changes: &[ProgressChange]) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let _lock = FileLock::acquire(&self.path);
        let mut file = retry_while_in_use(|| File::options().append(true).create(true).open(&self.path))?;
        let mut text = String::new();
        if file.metadata()?.len() == 0 {
            text = format!("(version: {VERSION})");
        }
        // A line begins with its break, so that one which a crash cut short spoils no other.
        for change in changes {
            text.push('\n');
            text.push_str(&ron::to_string(change).map_err(io::Error::other)?);
        }
        file.write_all(text.as_bytes())?;
        file.sync_data()
    }

    /// Moves every change into the progress file and its backup.
    pub fn compact(&self) -> Result<Loaded<()>, StoreError> {
        if !self.path.exists() {
            return Ok(Loaded::default());
        }
        let _lock = FileLock::acquire(&self.path);
        let Some(JournalContents { changes, is_damaged }) = self.read()? else {
            return Ok(Loaded::default());
        };
        let folded = self.progress_file.update(|progress| {
            for change in changes {
                progress.apply(change);
            }
        });
        let mut reports = folded?.warnings;
        if is_damaged {
            let aside = copy_damaged_file(&self.path)?;
            let cause = format!(
                "{} had lines that cannot be read, and is kept as {}. The others are in use.",
                printable_path(&self.path),
                printable_path(&aside)
            );
            reports.push(StoreWarning { heading: "A saved file was damaged", cause });
        }
        retry_while_in_use(|| fs::remove_file(&self.path))
            .map_err(|error| StoreError::Io(self.path.clone(), error))?;
        Ok(Loaded { value: (), warnings: reports })
    }

    fn read(&self) -> Result<Option<JournalContents>, StoreError> {
        let Some(bytes) = read_if_exists(&self.path)? else { return Ok(None) };
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
        let mut entries = JournalContents { changes: Vec::new(), is_damaged: false };
        while let Some(line) = lines.next() {
            if let Ok(change) = ron::from_str(line) {
                entries.changes.push(change);
            } else if let Ok(VersionHeader { version }) = ron::from_str(line) {
                if version > VERSION {
                    return Err(StoreError::Newer(self.path.clone()));
                }
            } else {
                // The last line may be a write that a crash cut short.
                entries.is_damaged |= lines.peek().is_some();
            }
        }
        Ok(Some(entries))
    }
}
