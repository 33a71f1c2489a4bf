//! A RON file with a version and a backup, which is how progress and settings are kept.
//!
//! It survives a crash, damage, and a second copy of the game. A file from a newer version of the game is
//! never changed.

use std::io::{self, ErrorKind};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::error::error_at;
use super::files::FileLock;
use super::{FileSystem, Loaded, StoreError, StoreWarning};
use crate::text::printable_path;

/// The heading of every warning about a file that cannot be parsed.
pub(super) const DAMAGED_HEADING: &str = "A saved file was damaged";

/// A type that is stored with a version. It must have a `version` field, whose default is `VERSION`.
pub(crate) trait VersionedData: Default + Serialize + DeserializeOwned {
    /// The version that this release writes.
    const VERSION: u32;
}

/// The one field that can be read from a stored file of any version.
#[derive(Deserialize)]
pub(super) struct VersionHeader {
    pub version: u32,
}

/// Reads any stored version number as the current one.
///
/// Use it on the `version` field of a type that can read the files of every earlier version, so that an
/// old file is written back as a current one.
pub(super) fn as_current<'de, T: VersionedData, D: Deserializer<'de>>(stored: D) -> Result<u32, D::Error> {
    u32::deserialize(stored).map(|_| T::VERSION)
}

/// What was found in reading a stored file.
pub(super) enum FileContents<T> {
    Missing,
    Valid(T),
    Damaged,
}

/// A file that holds a `T`, with a backup beside it.
pub(crate) struct VersionedFile<'a, T> {
    files: &'a dyn FileSystem,
    path: PathBuf,
    backup_path: PathBuf,
    data_type: PhantomData<T>,
}

impl<'a, T: VersionedData> VersionedFile<'a, T> {
    pub(super) fn new(files: &'a dyn FileSystem, path: PathBuf) -> Self {
        Self { files, backup_path: path.with_extension("bak"), path, data_type: PhantomData }
    }

    /// Reads the file. If it is missing or damaged, it is restored from its backup.
    pub fn load(&self) -> Result<Loaded<T>, StoreError> {
        match read_versioned(self.files, &self.path)? {
            FileContents::Valid(value) => Ok(Loaded { value, warnings: Vec::new() }),
            FileContents::Missing if !self.files.exists(&self.backup_path) => Ok(Loaded::default()),
            FileContents::Missing | FileContents::Damaged => self.update(|_| {}).or_else(|error| {
                let path = printable_path(&self.path);
                let cause = format!("{path} is missing or damaged, and could not be put right: {error}.");
                let value = match read_versioned(self.files, &self.backup_path)? {
                    FileContents::Valid(value) => value,
                    FileContents::Missing | FileContents::Damaged => T::default(),
                };
                Ok(Loaded::with_warning(value, "A saved file cannot be mended", cause))
            }),
        }
    }

    /// Reads the file, applies `change`, and writes the file and its backup.
    ///
    /// It holds a lock meanwhile, so that it cannot overwrite what another running copy of the game saves.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<Loaded<T>, StoreError> {
        let _lock = create_folder_and_lock(self.files, &self.path)?;
        let mut loaded = match read_versioned(self.files, &self.path)? {
            FileContents::Valid(value) => Loaded { value, warnings: Vec::new() },
            FileContents::Missing if !self.files.exists(&self.backup_path) => Loaded::default(),
            FileContents::Missing => self.restore_from_backup(false)?,
            FileContents::Damaged => self.restore_from_backup(true)?,
        };
        change(&mut loaded.value);
        let text = to_ron_text(&loaded.value).map_err(error_at(&self.path))?;
        self.files.write(&self.path, text.as_bytes()).map_err(error_at(&self.path))?;
        if let Err(error) = self.files.write(&self.backup_path, text.as_bytes()) {
            let cause = format!("{}: {error}. Everything is still saved.", printable_path(&self.backup_path));
            loaded.warnings.push(StoreWarning { heading: "A backup is not being kept", cause });
        }
        Ok(loaded)
    }

    /// Returns the value in the backup, or the default if the backup is missing or damaged, with a warning.
    ///
    /// The file is damaged if `is_damaged`, and otherwise missing. A copy of each damaged file is kept.
    fn restore_from_backup(&self, is_damaged: bool) -> Result<Loaded<T>, StoreError> {
        // This comes first, so that a backup that cannot be read does not cause a new copy at every save.
        let backup_contents = read_versioned(self.files, &self.backup_path)?;
        let (path, backup) = (printable_path(&self.path), printable_path(&self.backup_path));
        let (heading, problem) = if is_damaged {
            let copy = copy_damaged_file(self.files, &self.path)?;
            (DAMAGED_HEADING, format!("{path} was damaged, and is kept as {copy}."))
        } else {
            ("A saved file was missing", format!("{path} was missing."))
        };
        let (value, remedy) = match backup_contents {
            FileContents::Valid(value) if is_damaged => (value, "The last good copy is in use.".to_owned()),
            FileContents::Valid(value) => {
                (value, format!("It was restored from {backup}. To start afresh, quit and delete both."))
            }
            FileContents::Missing => (T::default(), "There was no good copy to use.".to_owned()),
            FileContents::Damaged => {
                let copy = copy_damaged_file(self.files, &self.backup_path)?;
                (T::default(), format!("Its backup was damaged, and is kept as {copy}."))
            }
        };
        Ok(Loaded::with_warning(value, heading, format!("{problem} {remedy}")))
    }
}

/// Creates the folder of `path` if there is none, and waits for the lock that guards `path`.
pub(super) fn create_folder_and_lock(files: &dyn FileSystem, path: &Path) -> Result<FileLock, StoreError> {
    files.create_folder(path.parent().unwrap_or(path)).map_err(error_at(path))?;
    Ok(files.lock(path))
}

/// Copies a damaged file to an unused name beside it, and returns that path as it is shown to the user.
///
/// The file is copied and not moved. So if the game is killed before the next write, the next start finds
/// the same damage and does the same recovery.
pub(super) fn copy_damaged_file(files: &dyn FileSystem, path: &Path) -> Result<String, StoreError> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let copy = names.find(|name| !files.exists(name)).unwrap_or_default();
    files.read_unlimited(path).and_then(|bytes| files.write(&copy, &bytes)).map_err(error_at(path))?;
    Ok(printable_path(&copy))
}

/// Returns `value` as the text of a stored file.
pub(super) fn to_ron_text(value: &impl Serialize) -> io::Result<String> {
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    ron::ser::to_string_pretty(value, layout).map(|text| text + "\n").map_err(io::Error::other)
}

/// Returns the bytes of a file of any size, or `None` if there is no such file.
pub(super) fn read_if_exists(files: &dyn FileSystem, path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match files.read_unlimited(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(StoreError::Io(path.to_owned(), error)),
    }
}

/// Reads a stored file. A file from a newer version of the game is an error.
pub(super) fn read_versioned<T: VersionedData>(
    files: &dyn FileSystem,
    path: &Path,
) -> Result<FileContents<T>, StoreError> {
    let Some(bytes) = read_if_exists(files, path)? else { return Ok(FileContents::Missing) };
    let Ok(text) = crate::format::decode(&bytes) else { return Ok(FileContents::Damaged) };
    match ron::from_str(&text) {
        Ok(VersionHeader { version }) if version > T::VERSION => Err(StoreError::Newer(path.to_owned())),
        Ok(_) => Ok(ron::from_str(&text).map_or(FileContents::Damaged, FileContents::Valid)),
        Err(_) => Ok(FileContents::Damaged),
    }
}
