//! Files in a storage that only maps keys to texts, as a browser's does.
//!
//! The key of a file or a folder is its path. The text of a folder is `1 folder`. The text of a file is `1`,
//! a number that rises with each write, the size in bytes, and the compressed contents in base 64, with
//! spaces between them. The `1` is the version of this format.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use data_encoding::BASE64;
use miniz_oxide::{deflate, inflate};

use super::{FileInfo, FileLock, FileStamp, FileSystem};

const VERSION: &str = "1";
const FOLDER: &str = "folder";
/// The fastest compression, because progress is written after every move.
const COMPRESSION_LEVEL: u8 = 1;

/// A storage that maps keys to texts. Each call happens whole or not at all.
pub(crate) trait KeyValueStorage: Send + Sync + 'static {
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text`, and fails if there is no room for it.
    fn set(&self, key: &str, text: &str) -> io::Result<()>;
    fn remove(&self, key: &str);
    /// Returns every key that begins with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
    /// Returns the milliseconds since the start of 1970.
    fn now_millis(&self) -> u64;
}

/// A [`FileSystem`] in a [`KeyValueStorage`]. It has no links, and its locks lock nothing.
pub(crate) struct KeyValueFileSystem<S>(pub S);

/// What is stored under one key.
enum Entry {
    Folder,
    File { modified_at_millis: u64, size_bytes: u64, packed: String },
}

impl Entry {
    fn parse(text: &str) -> io::Result<Self> {
        let number = |word: &str| word.parse().map_err(|_| damage_error());
        match Vec::from_iter(text.split(' '))[..] {
            [VERSION, FOLDER] => Ok(Self::Folder),
            [VERSION, time, size, packed] => Ok(Self::File {
                modified_at_millis: number(time)?,
                size_bytes: number(size)?,
                packed: packed.to_owned(),
            }),
            _ => Err(damage_error()),
        }
    }
}

fn damage_error() -> io::Error {
    io::Error::new(ErrorKind::InvalidData, "it is damaged, or from a newer version of the game")
}

fn key_of(path: &Path) -> String {
    Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/")
}

impl<S: KeyValueStorage> KeyValueFileSystem<S> {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Entry::parse(&self.0.get(&key_of(path)).ok_or(ErrorKind::NotFound)?)
    }

    fn contents(&self, path: &Path) -> io::Result<Vec<u8>> {
        let Entry::File { packed, .. } = self.entry(path)? else {
            return Err(ErrorKind::IsADirectory.into());
        };
        let compressed = BASE64.decode(packed.as_bytes()).map_err(|_| damage_error())?;
        inflate::decompress_to_vec(&compressed).map_err(|_| damage_error())
    }

    /// Returns the key of `path`, and the keys of all that is inside it.
    fn keys_from(&self, path: &Path) -> io::Result<Vec<String>> {
        let key = key_of(path);
        self.0.get(&key).ok_or(ErrorKind::NotFound)?;
        Ok([self.0.keys(&format!("{key}/")), vec![key]].concat())
    }
}

impl<S: KeyValueStorage> FileSystem for KeyValueFileSystem<S> {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let (is_file, millis, size_bytes) = match self.entry(path)? {
            Entry::Folder => (false, 0, 0),
            Entry::File { modified_at_millis, size_bytes, .. } => (true, modified_at_millis, size_bytes),
        };
        let stamp = FileStamp { modified_at: UNIX_EPOCH + Duration::from_millis(millis), size_bytes };
        Ok(FileInfo { is_file, is_folder: !is_file, stamp })
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn canonical_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let paths = self.keys_from(folder)?.into_iter().map(PathBuf::from);
        Ok(paths.filter(|path| path.parent() == Some(folder)).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.contents(path)?)))
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.entry(path.parent().unwrap_or(path))?;
        // A browser's clock is coarse, but every write must give the file a new stamp.
        let time = match self.entry(path) {
            Ok(Entry::Folder) => return Err(ErrorKind::IsADirectory.into()),
            Ok(Entry::File { modified_at_millis, .. }) => self.0.now_millis().max(modified_at_millis + 1),
            Err(_) => self.0.now_millis(),
        };
        let packed = BASE64.encode(&deflate::compress_to_vec(contents, COMPRESSION_LEVEL));
        self.0.set(&key_of(path), &format!("{VERSION} {time} {} {packed}", contents.len()))
    }

    fn append(&self, path: &Path, added: &[u8]) -> io::Result<()> {
        let old = match self.contents(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            other => other?,
        };
        self.write(path, &[&old, added].concat())
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        let keys = Vec::from_iter(path.ancestors().map(key_of));
        let mut missing = keys.iter().rev().filter(|key| !key.is_empty() && self.0.get(key).is_none());
        missing.try_for_each(|key| self.0.set(key, &format!("{VERSION} {FOLDER}")))
    }

    /// Copies everything first, so that nothing is lost if there is no room for the new keys.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (old_keys, old_start, new_start) = (self.keys_from(from)?, key_of(from), key_of(to));
        let new_keys = Vec::from_iter(old_keys.iter().map(|key| key.replacen(&old_start, &new_start, 1)));
        for (copied_count, (old, new)) in old_keys.iter().zip(&new_keys).enumerate() {
            if let Err(error) = self.0.set(new, &self.0.get(old).unwrap_or_default()) {
                new_keys[..copied_count].iter().for_each(|copy| self.0.remove(copy));
                return Err(error);
            }
        }
        old_keys.iter().filter(|_| from != to).for_each(|old| self.0.remove(old));
        Ok(())
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.remove_folder(path)
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        self.keys_from(path)?.iter().for_each(|key| self.0.remove(key));
        Ok(())
    }

    fn lock(&self, _: &Path) -> FileLock {
        FileLock::default()
    }

    fn try_lock(&self, _: &Path) -> Option<FileLock> {
        Some(FileLock::default())
    }
}

#[cfg(test)]
mod tests;
