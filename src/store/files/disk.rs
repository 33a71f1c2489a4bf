//! The [`FileSystem`] that uses the real files on the disk.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::atomic_write::write_atomically;
use super::in_use::retry_while_in_use;
use super::lock::{LockedFile, open_lock_file};
use super::{FileInfo, FileLock, FileStamp, FileSystem};

/// The [`FileSystem`] of the operating system.
pub(crate) struct Disk;

/// The [`Disk`], for the command line, which needs no data folder and so has no
/// [`Store`](crate::store::Store).
pub(crate) const DISK: &dyn FileSystem = &Disk;

impl FileSystem for Disk {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let metadata = path.metadata()?;
        let modified_at = metadata.modified().unwrap_or(UNIX_EPOCH);
        let stamp = FileStamp { modified_at, size_bytes: metadata.len() };
        Ok(FileInfo { is_file: metadata.is_file(), is_folder: metadata.is_dir(), stamp })
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn canonical_path(&self, path: &Path) -> PathBuf {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        // `canonicalize` needs a path that exists, so it gets the nearest ancestor that exists.
        let resolved = path.ancestors().find_map(|existing| {
            let mut resolved = existing.canonicalize().ok()?;
            resolved.extend(path.strip_prefix(existing).ok()?);
            Some(resolved)
        });
        resolved.unwrap_or(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        write_atomically(path, contents)
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let mut file = retry_while_in_use(|| File::options().append(true).create(true).open(path))?;
        file.write_all(contents)?;
        file.sync_data()
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        retry_while_in_use(|| fs::rename(from, to))
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        retry_while_in_use(|| fs::remove_file(path))
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir_all(path)
    }

    fn lock(&self, path: &Path) -> FileLock {
        FileLock::new(LockedFile(open_lock_file(path).filter(|file| file.lock().is_ok())))
    }

    fn try_lock(&self, path: &Path) -> Option<FileLock> {
        let file = open_lock_file(path);
        let is_taken = matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| FileLock::new(LockedFile(file)))
    }
}
