//! The one interface through which files are read and written, and its implementations.

mod atomic_write;
mod disk;
mod in_use;
#[cfg(any(test, target_family = "wasm"))]
mod key_value;
mod lock;
mod memory;

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{FileId, PackId};
use crate::format::grid::SymbolGrid;
use crate::format::{self, Document, Legend, ReadError, SharedItem};
use crate::text::printable_path;
pub(crate) use disk::DISK;
#[cfg(not(target_family = "wasm"))]
pub(crate) use disk::Disk;
#[cfg(target_family = "wasm")]
pub(crate) use key_value::{KeyValueFileSystem, KeyValueStorage};
pub(crate) use lock::FileLock;
pub(crate) use memory::MemoryFileSystem;

/// A place that holds files and folders: the [`Disk`], a [`MemoryFileSystem`], or a browser's storage.
///
/// These are the few operations that the store is built on. Every call may be slow, so the game makes them
/// only in background jobs.
pub(crate) trait FileSystem: Send + Sync + 'static {
    /// Describes what is at `path`, following links.
    fn info(&self, path: &Path) -> io::Result<FileInfo>;
    /// Returns whether `path` is a symbolic link, whether or not it leads anywhere.
    fn is_link(&self, path: &Path) -> bool;
    /// Returns the one spelling of `path` that can be compared with others: absolute, and with no links in
    /// it. `path` need not exist.
    fn canonical_path(&self, path: &Path) -> PathBuf;
    /// Returns the paths of all that is directly in `folder`, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    /// Opens a file for reading.
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    /// Writes a whole file. Whatever fails, the file holds either all of `contents` or what it held before.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    /// Adds to the end of a file, and creates the file if there is none.
    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    /// Creates a folder and any folders above it, unless they exist.
    fn create_folder(&self, path: &Path) -> io::Result<()>;
    /// Gives a file or a folder another path, in one step.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file.
    fn remove_file(&self, path: &Path) -> io::Result<()>;
    /// Removes a folder with all that is in it.
    fn remove_folder(&self, path: &Path) -> io::Result<()>;
    /// Waits until no other copy of the game has the lock that guards `path`, and takes it.
    fn lock(&self, path: &Path) -> FileLock;
    /// Takes the lock that guards `path`, or returns `None` if another copy of the game has it.
    fn try_lock(&self, path: &Path) -> Option<FileLock>;
}

/// What is at a path. A pipe or a device is neither a file nor a folder.
pub(crate) struct FileInfo {
    pub is_file: bool,
    pub is_folder: bool,
    pub stamp: FileStamp,
}

/// When a file was last changed, and its size. Comparing two stamps finds nearly every change without
/// reading the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FileStamp {
    pub(super) modified_at: SystemTime,
    pub size_bytes: u64,
}

/// Identifies the contents of a file. Comparing two revisions finds every change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum FileRevision {
    /// There is no file, or an empty one. A pipe or a device counts as empty too.
    #[default]
    Empty,
    /// The hash of the contents.
    Hashed(u64),
    /// The file exists and cannot be read, so its stamp is compared instead of its contents.
    Unreadable(Option<FileStamp>),
}

impl FileRevision {
    /// Returns the revision of a file that holds `bytes`.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        if bytes.is_empty() { Self::Empty } else { Self::Hashed(xxhash_rust::xxh3::xxh3_64(bytes)) }
    }
}

/// A file as it was at one moment. The default is that of a file that does not exist.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct FileState {
    pub stamp: Option<FileStamp>,
    pub revision: FileRevision,
}

/// Reads the level in the file at `path`.
pub fn read_file(path: &Path) -> Result<Document, ReadError> {
    DISK.read_document(path, &Legend::default())
}

/// Operations that are built from the basic ones. Each takes an id or a path.
impl dyn FileSystem {
    /// Returns whether there is anything at `path`.
    pub fn exists(&self, path: impl AsRef<Path>) -> bool {
        self.info(path.as_ref()).is_ok()
    }

    /// Returns whether `path` is an ordinary file, and not a folder, a pipe or a device.
    pub fn is_file(&self, path: impl AsRef<Path>) -> bool {
        self.info(path.as_ref()).is_ok_and(|info| info.is_file)
    }

    /// Returns whether `path` is a folder.
    pub fn is_folder(&self, path: impl AsRef<Path>) -> bool {
        self.info(path.as_ref()).is_ok_and(|info| info.is_folder)
    }

    /// Returns the id of `file` with its canonical path, so that two ids of one file are equal. See
    /// [`FileSystem::canonical_path`].
    pub fn canonical(&self, file: impl AsRef<Path>) -> FileId {
        FileId(self.canonical_path(file.as_ref()))
    }

    /// Returns the canonical id of `file` as a pack, if it is a folder.
    pub fn as_pack(&self, file: &FileId) -> Option<PackId> {
        self.is_folder(file).then(|| PackId(self.canonical_path(&file.0)))
    }

    /// Returns the stamp of `file`, or `None` if there is no such file.
    pub fn stamp(&self, file: impl AsRef<Path>) -> Option<FileStamp> {
        self.info(file.as_ref()).ok().map(|info| info.stamp)
    }

    /// Returns the stamp and the revision of `file`.
    pub fn state(&self, file: &FileId) -> FileState {
        // The stamp is taken first, so that a change during the read is noticed later.
        let stamp = self.stamp(file);
        let revision = match self.is_file(file).then(|| self.read(file)) {
            None => FileRevision::Empty,
            Some(Ok(bytes)) => FileRevision::of_bytes(&bytes),
            Some(Err(_)) => FileRevision::Unreadable(stamp),
        };
        FileState { stamp, revision }
    }

    /// Returns the bytes of a file of any size.
    pub(super) fn read_unlimited(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(path)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Returns the bytes of `file`. A file that is too large to be a level is an error.
    pub fn read(&self, file: impl AsRef<Path>) -> Result<Vec<u8>, ReadError> {
        let path = file.as_ref();
        let read = || {
            format::check_length(self.info(path)?.stamp.size_bytes)?;
            format::read_stream_bytes(self.open(path)?)
        };
        read().map_err(|error| error.with_source(&printable_path(path)))
    }

    /// Reads the level in `file`, following the user's instructions in `legend`. A missing start or goal
    /// stays missing.
    pub fn read_document(&self, file: impl AsRef<Path>, legend: &Legend) -> Result<Document, ReadError> {
        format::read_with_legend(&self.read(&file)?, &printable_path(file.as_ref()), legend)
    }

    /// Reads the level in `file`, and picks a start and a goal if it has none.
    pub fn read_level(&self, file: &FileId) -> Result<Document, ReadError> {
        self.read_document(file, &Legend::default()).map(Document::with_endpoints)
    }

    /// Reads a level in any format, or any number of share codes. It returns at least one item.
    pub fn read_all(&self, file: impl AsRef<Path>) -> Vec<Result<SharedItem, ReadError>> {
        let name = printable_path(file.as_ref());
        self.read(file).map_or_else(|error| vec![Err(error)], |bytes| format::read_all(&bytes, &name))
    }

    /// Returns the grid in `file`, if reading it needs a guess or it has an unknown symbol, so that the user
    /// can be asked about it.
    ///
    /// A pipe is left unread, because it can be read only once.
    pub fn read_ambiguous_grid(&self, file: &FileId) -> Option<SymbolGrid> {
        self.is_file(file).then(|| format::ambiguous_grid(&self.read(file).ok()?)).flatten()
    }
}
