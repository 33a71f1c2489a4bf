//! One versioned file that survives crashes, damage, newer versions and a second copy of the game.

use std::fs;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::lock::Lock;
use super::{Loaded, Report, StoreError, write_atomically};
use crate::text::shown;

/// What a shelf can hold. It must have a `version` field, whose default is `VERSION`.
pub(crate) trait Stored: Default + Serialize + DeserializeOwned {
    const VERSION: u32;
}

/// For the `version` of a type that reads every earlier version as its own, and is written back as that.
pub(super) fn upgraded<'de, T: Stored, D: Deserializer<'de>>(stored: D) -> Result<u32, D::Error> {
    u32::deserialize(stored).map(|_| T::VERSION)
}

pub(super) enum Contents<T> {
    Missing,
    Good(T),
    Damaged,
}

pub(crate) struct Shelf<T> {
    path: PathBuf,
    holds: PhantomData<fn() -> T>,
}

impl<T: Stored> Shelf<T> {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, holds: PhantomData }
    }

    pub fn load(&self) -> Result<Loaded<T>, StoreError> {
        match read(&self.path)? {
            Contents::Good(value) => Ok(Loaded { value, reports: Vec::new() }),
            Contents::Missing if !self.backup().exists() => Ok(Loaded::default()),
            Contents::Missing | Contents::Damaged => self.update(|_| {}).or_else(|error| {
                let cause = format!(
                    "{} is missing or damaged, and could not be put right: {error}.",
                    shown(&self.path)
                );
                let value =
                    if let Contents::Good(value) = read(&self.backup())? { value } else { T::default() };
                Ok(Loaded {
                    value,
                    reports: vec![Report { heading: "A saved file cannot be mended", cause }],
                })
            }),
        }
    }

    /// Applies `change` to what is on disk *now*, under a lock, so that no other copy's work is lost.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<Loaded<T>, StoreError> {
        let failed = |error| StoreError::Io(self.path.clone(), error);
        self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let _lock = Lock::wait_for(&self.path);
        let mut loaded = match read(&self.path)? {
            Contents::Good(value) => Loaded { value, reports: Vec::new() },
            Contents::Missing if !self.backup().exists() => Loaded::default(),
            Contents::Missing => self.restore(Loss::Missing)?,
            Contents::Damaged => self.restore(Loss::Damaged)?,
        };
        change(&mut loaded.value);
        let text = to_text(&loaded.value).map_err(failed)?;
        write_atomically(&self.path, &text).map_err(failed)?;
        if let Err(error) = write_atomically(&self.backup(), &text) {
            let cause = format!("{}: {error}. Everything is still saved.", shown(&self.backup()));
            loaded.reports.push(Report { heading: "A backup is not being kept", cause });
        }
        Ok(loaded)
    }

    fn backup(&self) -> PathBuf {
        self.path.with_extension("bak")
    }

    /// Falls back on the backup. Whatever is about to be overwritten unread is set aside first.
    fn restore(&self, loss: Loss) -> Result<Loaded<T>, StoreError> {
        let backup = read(&self.backup())?;
        let (heading, fate) = match loss {
            Loss::Missing => ("A saved file was missing", "was missing".to_owned()),
            Loss::Damaged => (
                "A saved file was damaged",
                format!("was damaged, and is kept as {}", shown(&copy_aside(&self.path)?)),
            ),
        };
        let (value, outcome) = match (backup, loss) {
            (Contents::Good(value), Loss::Damaged) => (value, "The last good copy is in use".to_owned()),
            (Contents::Good(value), Loss::Missing) => (
                value,
                format!(
                    "It was restored from {}. To start afresh, quit and delete both",
                    shown(&self.backup())
                ),
            ),
            (Contents::Missing, _) => (T::default(), "There was no good copy to use".to_owned()),
            (Contents::Damaged, _) => {
                let aside = copy_aside(&self.backup())?;
                (T::default(), format!("Its backup was damaged, and is kept as {}", shown(&aside)))
            }
        };
        let cause = format!("{} {fate}. {outcome}.", shown(&self.path));
        Ok(Loaded { value, reports: vec![Report { heading, cause }] })
    }
}

#[derive(Clone, Copy)]
enum Loss {
    Missing,
    Damaged,
}

/// Copies, so that a kill between this and the next write leaves the same recovery to do again.
pub(super) fn copy_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    fs::copy(path, &aside).map(|_| aside).map_err(|error| StoreError::Io(path.to_owned(), error))
}

pub(super) fn to_text(value: &impl Serialize) -> io::Result<String> {
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    ron::ser::to_string_pretty(value, layout).map(|text| text + "\n").map_err(io::Error::other)
}

/// `None` if there is no such file.
pub(super) fn bytes_of(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    match fs::read(path) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(StoreError::Io(path.to_owned(), error)),
    }
}

pub(super) fn read<T: Stored>(path: &Path) -> Result<Contents<T>, StoreError> {
    let Some(bytes) = bytes_of(path)? else { return Ok(Contents::Missing) };
    let Ok(text) = crate::format::decode(&bytes) else { return Ok(Contents::Damaged) };
    match ron::from_str(&text) {
        Ok(Versioned { version }) if version > T::VERSION => Err(StoreError::Newer(path.to_owned())),
        Ok(_) => Ok(ron::from_str(&text).map_or(Contents::Damaged, Contents::Good)),
        Err(_) => Ok(Contents::Damaged),
    }
}

#[derive(Deserialize)]
pub(super) struct Versioned {
    pub version: u32,
}
