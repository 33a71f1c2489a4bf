//! One versioned file that survives crashes, damage, newer versions and a second copy of the game.

use std::fs;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::lock::FileLock;
use super::{Loaded, StoreError, StoreWarning, write_atomically};
use crate::text::printable_path;

/// What a shelf can hold. It must have a `version` field, whose default is `VERSION`.
pub(crate) trait VersionedData: Default + Serialize + DeserializeOwned {
    const VERSION: u32;
}

/// For the `version` of a type that reads every earlier version as its own, and is written back as that.
pub(super) fn deserialize_as_current_version<'de, T: VersionedData, D: Deserializer<'de>>(
    stored: D,
) -> Result<u32, D::Error> {
    u32::deserialize(stored).map(|_| T::VERSION)
}

pub(super) enum FileContents<T> {
    Missing,
    Valid(T),
    Damaged,
}

pub(crate) struct VersionedFile<T> {
    path: PathBuf,
    data_type: PhantomData<fn() -> T>,
}

impl<T: VersionedData> VersionedFile<T> {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, data_type: PhantomData }
    }

    pub fn load(&self) -> Result<Loaded<T>, StoreError> {
        match read_versioned(&self.path)? {
            FileContents::Valid(value) => Ok(Loaded { value, warnings: Vec::new() }),
            FileContents::Missing if !self.backup_path().exists() => Ok(Loaded::default()),
            FileContents::Missing | FileContents::Damaged => self.update(|_| {}).or_else(|error| {
                let cause = format!(
                    "{} is missing or damaged, and could not be put right: {error}.",
                    printable_path(&self.path)
                );
                let value = if let FileContents::Valid(value) = read_versioned(&self.backup_path())? {
                    value
                } else {
                    T::default()
                };
                Ok(Loaded {
                    value,
                    warnings: vec![StoreWarning { heading: "A saved file cannot be mended", cause }],
                })
            }),
        }
    }

    /// Applies `change` to what is on disk *now*, under a lock, so that no other copy's work is lost.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<Loaded<T>, StoreError> {
        let failed = |error| StoreError::Io(self.path.clone(), error);
        self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let _lock = FileLock::acquire(&self.path);
        let mut loaded = match read_versioned(&self.path)? {
            FileContents::Valid(value) => Loaded { value, warnings: Vec::new() },
            FileContents::Missing if !self.backup_path().exists() => Loaded::default(),
            FileContents::Missing => self.restore_from_backup(RestoreReason::Missing)?,
            FileContents::Damaged => self.restore_from_backup(RestoreReason::Damaged)?,
        };
        change(&mut loaded.value);
        let text = to_ron_text(&loaded.value).map_err(failed)?;
        write_atomically(&self.path, &text).map_err(failed)?;
        if let Err(error) = write_atomically(&self.backup_path(), &text) {
            let cause =
                format!("{}: {error}. Everything is still saved.", printable_path(&self.backup_path()));
            loaded.warnings.push(StoreWarning { heading: "A backup is not being kept", cause });
        }
        Ok(loaded)
    }

    fn backup_path(&self) -> PathBuf {
        self.path.with_extension("bak")
    }

    /// Falls back on the backup. Whatever is about to be overwritten unread is set aside first.
    fn restore_from_backup(&self, loss: RestoreReason) -> Result<Loaded<T>, StoreError> {
        let backup = read_versioned(&self.backup_path())?;
        let (heading, fate) = match loss {
            RestoreReason::Missing => ("A saved file was missing", "was missing".to_owned()),
            RestoreReason::Damaged => (
                "A saved file was damaged",
                format!("was damaged, and is kept as {}", printable_path(&copy_damaged_file(&self.path)?)),
            ),
        };
        let (value, outcome) = match (backup, loss) {
            (FileContents::Valid(value), RestoreReason::Damaged) => {
                (value, "The last good copy is in use".to_owned())
            }
            (FileContents::Valid(value), RestoreReason::Missing) => (
                value,
                format!(
                    "It was restored from {}. To start afresh, quit and delete both",
                    printable_path(&self.backup_path())
                ),
            ),
            (FileContents::Missing, _) => (T::default(), "There was no good copy to use".to_owned()),
            (FileContents::Damaged, _) => {
                let aside = copy_damaged_file(&self.backup_path())?;
                (T::default(), format!("Its backup was damaged, and is kept as {}", printable_path(&aside)))
            }
        };
        let cause = format!("{} {fate}. {outcome}.", printable_path(&self.path));
        Ok(Loaded { value, warnings: vec![StoreWarning { heading, cause }] })
    }
}

#[derive(Clone, Copy)]
enum RestoreReason {
    Missing,
    Damaged,
}

/// Copies, so that a kill between this and the next write leaves the same recovery to do again.
pub(super) fn copy_damaged_file(path: &Path) -> Result<PathBuf, StoreError> {
    let names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    fs::copy(path, &aside).map(|_| aside).map_err(|error| StoreError::Io(path.to_owned(), error))
}

pub(super) fn to_ron_text(value: &impl Serialize) -> io::Result<String> {
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    ron::ser::to_string_pretty(value, layout).map(|text| text + "\n").map_err(io::Error::other)
}

/// `None` if there is no such file.
pub(super) fn read_if_exists(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(StoreError::Io(path.to_owned(), error)),
    }
}

pub(super) fn read_versioned<T: VersionedData>(path: &Path) -> Result<FileContents<T>, StoreError> {
    let Some(bytes) = read_if_exists(path)? else { return Ok(FileContents::Missing) };
    let Ok(text) = crate::format::decode(&bytes) else { return Ok(FileContents::Damaged) };
    match ron::from_str(&text) {
        Ok(VersionHeader { version }) if version > T::VERSION => Err(StoreError::Newer(path.to_owned())),
        Ok(_) => Ok(ron::from_str(&text).map_or(FileContents::Damaged, FileContents::Valid)),
        Err(_) => Ok(FileContents::Damaged),
    }
}

#[derive(Deserialize)]
pub(super) struct VersionHeader {
    pub version: u32,
}
