//! Files in a storage that only maps keys to texts, as a browser's does.
//!
//! The key of a file or a folder is its path. The text of a folder is `1 folder`. The text of a file is `1`,
//! the time of the last change, the size in bytes, and the compressed contents in base 64, with spaces
//! between them. The `1` is the version of this format.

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
    File { modified_at_millis: u64, size_bytes: u64, base64: String },
}

impl Entry {
    fn parse(text: &str) -> io::Result<Self> {
        let number = |word: &str| word.parse().map_err(|_| damage_error());
        match Vec::from_iter(text.split(' '))[..] {
            [VERSION, FOLDER] => Ok(Self::Folder),
            [VERSION, time, size, base64] => Ok(Self::File {
                modified_at_millis: number(time)?,
                size_bytes: number(size)?,
                base64: base64.to_owned(),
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
        let Entry::File { base64, .. } = self.entry(path)? else {
            return Err(ErrorKind::IsADirectory.into());
        };
        let compressed = BASE64.decode(base64.as_bytes()).map_err(|_| damage_error())?;
        inflate::decompress_to_vec(&compressed).map_err(|_| damage_error())
    }

    /// Returns the key of `path`, and the keys of all that is inside it.
    fn keys_at_and_below(&self, path: &Path) -> io::Result<Vec<String>> {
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
        let paths = self.keys_at_and_below(folder)?.into_iter().map(PathBuf::from);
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
        let base64 = BASE64.encode(&deflate::compress_to_vec(contents, COMPRESSION_LEVEL));
        self.0.set(&key_of(path), &format!("{VERSION} {time} {} {base64}", contents.len()))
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

    /// Moves one key at a time, so that it needs almost no free room. If it fails, it moves them back.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let (old_start, new_start) = (key_of(from), key_of(to));
        let mut moved: Vec<(String, String, String)> = Vec::new();
        for old_key in self.keys_at_and_below(from)? {
            let new_key = old_key.replacen(&old_start, &new_start, 1);
            let text = self.0.get(&old_key).unwrap_or_default();
            self.0.remove(&old_key);
            if let Err(error) = self.0.set(&new_key, &text) {
                // The old keys have fitted before, so they fit again.
                _ = self.0.set(&old_key, &text);
                for (old_key, new_key, text) in moved.iter().rev() {
                    self.0.remove(new_key);
                    _ = self.0.set(old_key, text);
                }
                return Err(error);
            }
            moved.push((old_key, new_key, text));
        }
        Ok(())
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.remove_folder(path)
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        self.keys_at_and_below(path)?.iter().for_each(|key| self.0.remove(key));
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
