//! Locks that keep two copies of the game out of each other's way.
//!
//! Some network and removable drives cannot lock. Saving matters more, so there a lock holds nothing.

use std::fs::{File, TryLockError};
use std::path::Path;

/// Held until it is dropped, or the process ends.
#[derive(Debug)]
pub(super) struct FileLock {
    file: Option<File>,
}

impl FileLock {
    /// Waits until no other copy has the lock of `guarded`.
    pub fn acquire(guarded: &Path) -> Self {
        Self { file: open_lock_file(guarded).filter(|file| file.lock().is_ok()) }
    }

    /// `None` if another copy has the lock of `guarded`.
    pub fn try_acquire(guarded: &Path) -> Option<Self> {
        let file = open_lock_file(guarded);
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { file }),
        }
    }
}

/// Closing the file is not enough: a child process that is just starting has a copy of it.
impl Drop for FileLock {
    fn drop(&mut self) {
        if let Some(file) = &self.file {
            _ = file.unlock();
        }
    }
}

fn open_lock_file(guarded: &Path) -> Option<File> {
    // Windows locks only a file that is open to read or to write. Appending is neither.
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false).open(guarded.with_extension("lock")).ok()
}

#[test]
fn a_lock_file_is_open_in_a_way_that_windows_can_lock() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut file = open_lock_file(&folder.path().join("progress.ron")).unwrap();
    assert_eq!(std::io::Read::read(&mut file, &mut [0]).ok(), Some(0));
}
