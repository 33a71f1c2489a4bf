//! Files that exist only in memory.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use super::{FileInfo, FileLock, FileStamp, FileSystem};

/// A [`FileSystem`] in memory. It holds the built-in levels and any received packs that could not be stored,
/// and it replaces the disk in tests.
///
/// It has no links, and it needs no locks because no other copy of the game can see it.
#[derive(Default)]
pub(crate) struct MemoryFileSystem(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    entries: BTreeMap<PathBuf, Entry>,
    /// How many writes there have been. It is used instead of the time in a [`FileStamp`].
    write_count: u64,
}

/// A file or a folder. The default is a folder.
#[derive(Default)]
struct Entry {
    /// The contents of a file, or `None` for a folder.
    bytes: Option<Vec<u8>>,
    /// The value of [`Contents::write_count`] when the file was last written.
    write_number: u64,
}

impl MemoryFileSystem {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Contents {
    fn entry(&self, path: &Path) -> io::Result<&Entry> {
        self.entries.get(path).ok_or(ErrorKind::NotFound.into())
    }

    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.entry(path)?.bytes.clone().ok_or(ErrorKind::IsADirectory.into())
    }

    fn write(&mut self, path: &Path, bytes: Vec<u8>) -> io::Result<()> {
        self.entry(path.parent().unwrap_or(path))?;
        self.write_count += 1;
        self.entries.insert(path.to_owned(), Entry { bytes: Some(bytes), write_number: self.write_count });
        Ok(())
    }

    /// Removes and returns the entry at `path`, and all entries inside it.
    fn take(&mut self, path: &Path) -> io::Result<Vec<(PathBuf, Entry)>> {
        self.entry(path)?;
        Ok(self.entries.extract_if(.., |other, _| other.starts_with(path)).collect())
    }
}

impl FileSystem for MemoryFileSystem {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let contents = self.contents();
        let Entry { bytes, write_number } = contents.entry(path)?;
        let modified_at = UNIX_EPOCH + Duration::from_secs(*write_number);
        let stamp = FileStamp { modified_at, size_bytes: bytes.as_ref().map_or(0, Vec::len) as u64 };
        Ok(FileInfo { is_file: bytes.is_some(), is_folder: bytes.is_none(), stamp })
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn canonical_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let contents = self.contents();
        contents.entry(folder)?;
        Ok(contents.entries.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.contents().bytes(path)?)))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.contents().write(path, contents.to_vec())
    }

    fn append(&self, path: &Path, added: &[u8]) -> io::Result<()> {
        let mut contents = self.contents();
        let mut bytes = contents.bytes(path).unwrap_or_default();
        bytes.extend(added);
        contents.write(path, bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        for folder in path.ancestors() {
            contents.entries.entry(folder.to_owned()).or_default();
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut contents = self.contents();
        for (path, entry) in contents.take(from)? {
            let below = path.components().skip(from.components().count());
            contents.entries.insert(to.components().chain(below).collect(), entry);
        }
        Ok(())
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.contents().take(path).map(drop)
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        self.contents().take(path).map(drop)
    }

    fn lock(&self, _: &Path) -> FileLock {
        FileLock::default()
    }

    fn try_lock(&self, _: &Path) -> Option<FileLock> {
        Some(FileLock::default())
    }
}
