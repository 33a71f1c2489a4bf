//! Locks that stop two running copies of the game from changing one file at the same time.
//!
//! Some network and removable drives cannot lock. Saving matters more, so there the game goes on without
//! a lock.

use std::any::Any;
use std::fs::File;
use std::path::Path;

/// A lock on one file. It is held until it is dropped, or until the process ends. The default locks nothing.
#[derive(Debug, Default)]
pub(crate) struct FileLock {
    _guard: Option<Box<dyn Any + Send + Sync>>,
}

impl FileLock {
    /// Creates a lock that ends when `guard` is dropped.
    pub fn new(guard: impl Any + Send + Sync) -> Self {
        Self { _guard: Some(Box::new(guard)) }
    }
}

/// A locked file on the disk, or `None` where files cannot be locked.
pub(super) struct LockedFile(pub Option<File>);

/// Unlocks the file. Closing it is not enough, because a child process that is just starting has a copy of
/// the file handle.
impl Drop for LockedFile {
    fn drop(&mut self) {
        if let Some(file) = &self.0 {
            _ = file.unlock();
        }
    }
}

/// Opens or creates the lock file for `guarded`, which has the same path with the extension `lock`.
pub(super) fn open_lock_file(guarded: &Path) -> Option<File> {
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
