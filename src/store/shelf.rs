//! One versioned file that survives crashes, damage, newer versions and a second copy of the game.

use std::fs;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::write_atomically;
use crate::text::shown;

/// What a shelf can hold. It must have a `version` field, whose default is `VERSION`.
pub(crate) trait Stored: Default + Serialize + DeserializeOwned {
    const VERSION: u32;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{} is from a newer version of the game, and is left untouched", shown(.0))]
    Newer(PathBuf),
    #[error("{}: {}", shown(.0), .1)]
    Io(PathBuf, io::Error),
}

/// What was on a shelf, and what the user should know about how it was got.
#[derive(Debug)]
pub(crate) struct Loaded<T> {
    pub value: T,
    pub notice: Option<String>,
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
            Contents::Good(value) => Ok(Loaded { value, notice: None }),
            Contents::Missing => Ok(Loaded { value: T::default(), notice: None }),
            Contents::Damaged => self.update(|_| {}).or_else(|error| {
                let notice =
                    format!("{} is damaged and could not be set aside ({error}).", shown(&self.path));
                Ok(Loaded { value: self.last_good()?.unwrap_or_default(), notice: Some(notice) })
            }),
        }
    }

    /// Applies `change` to what is on disk *now*, under a lock, so that no other copy's work is lost.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<Loaded<T>, StoreError> {
        let failed = |error| StoreError::Io(self.path.clone(), error);
        self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let _lock = Lock::wait_for(&self.path);
        let mut loaded = match read(&self.path)? {
            Contents::Good(value) => Loaded { value, notice: None },
            Contents::Missing => Loaded { value: T::default(), notice: None },
            Contents::Damaged => self.recover()?,
        };
        change(&mut loaded.value);
        let text = to_text(&loaded.value).map_err(failed)?;
        write_atomically(&self.path, &text)
            .and_then(|()| write_atomically(&self.backup(), &text))
            .map_err(failed)?;
        Ok(loaded)
    }

    fn backup(&self) -> PathBuf {
        self.path.with_extension("bak")
    }

    fn last_good(&self) -> Result<Option<T>, StoreError> {
        Ok(if let Contents::Good(value) = read(&self.backup())? { Some(value) } else { None })
    }

    fn recover(&self) -> Result<Loaded<T>, StoreError> {
        let last_good = self.last_good()?;
        let aside = copy_aside(&self.path)?;
        if last_good.is_none() && self.backup().exists() {
            copy_aside(&self.backup())?;
        }
        let outcome = if last_good.is_some() {
            "The last good copy is in use"
        } else {
            "There was no good copy to use"
        };
        let notice =
            format!("{} was damaged, and is kept as {}. {outcome}.", shown(&self.path), shown(&aside));
        Ok(Loaded { value: last_good.unwrap_or_default(), notice: Some(notice) })
    }
}

/// Copies, so that a kill between this and the next write leaves the same recovery to do again.
fn copy_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.into_iter().find(|name| !name.exists()).unwrap_or_default();
    fs::copy(path, &aside).map(|_| aside).map_err(|error| StoreError::Io(path.to_owned(), error))
}

pub(super) fn to_text(value: &impl Serialize) -> io::Result<String> {
    let layout = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
    ron::ser::to_string_pretty(value, layout).map(|text| text + "\n").map_err(io::Error::other)
}

pub(super) fn read<T: Stored>(path: &Path) -> Result<Contents<T>, StoreError> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(Contents::Missing);
        }
        Err(error) => return Err(StoreError::Io(path.to_owned(), error)),
    };
    let Ok(text) = crate::format::decode(&bytes) else { return Ok(Contents::Damaged) };
    match ron::from_str(&text) {
        Ok(Versioned { version }) if version > T::VERSION => Err(StoreError::Newer(path.to_owned())),
        Ok(_) => Ok(ron::from_str(&text).map_or(Contents::Damaged, Contents::Good)),
        Err(_) => Ok(Contents::Damaged),
    }
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}
