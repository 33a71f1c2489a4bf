//! What can go wrong in the store, and what the user is told about it.

use std::io;
use std::path::{Path, PathBuf};

use crate::format::ReadError;
use crate::text::printable_path;

/// Why the store could not read or change a file.
#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}: {}", printable_path(.0), .1)]
    Io(PathBuf, io::Error),
    /// The file was written by a newer version of the game.
    #[error("{} is from a newer version of the game, and is left untouched", printable_path(.0))]
    Newer(PathBuf),
    /// An edit of the file's text would have changed more than was meant.
    #[error("{}: the game cannot change this file safely; edit it by hand", printable_path(.0))]
    CannotEditSafely(PathBuf),
}

/// Returns a function for `map_err` that adds `path` to an I/O error.
pub(super) fn error_at(path: &Path) -> impl Fn(io::Error) -> StoreError {
    |error| StoreError::Io(path.to_owned(), error)
}

/// A problem with the data folder (where progress, settings and drafts are kept) that the user has to be told
/// about, although the game goes on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StoreWarning {
    pub heading: &'static str,
    /// Whole sentences that name the file and say what happened.
    pub cause: String,
}

/// A value that was read from the data folder, with any problems that came up in reading it.
#[derive(Debug, Default)]
pub(crate) struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<StoreWarning>,
}

impl<T> Loaded<T> {
    /// Wraps a value that comes with one warning.
    pub(super) fn with_warning(value: T, heading: &'static str, cause: String) -> Self {
        Self { value, warnings: vec![StoreWarning { heading, cause }] }
    }
}
