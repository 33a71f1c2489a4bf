//! What the user has to be told about the data folder.

use std::io;
use std::path::PathBuf;

use crate::text::printable_path;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StoreWarning {
    pub heading: &'static str,
    pub cause: String,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("{} is from a newer version of the game, and is left untouched", printable_path(.0))]
    Newer(PathBuf),
    #[error("{}: {}", printable_path(.0), .1)]
    Io(PathBuf, io::Error),
}

/// What was found on disk, and what the user should know about how it was got.
#[derive(Debug, Default)]
pub(crate) struct Loaded<T> {
    pub value: T,
    pub warnings: Vec<StoreWarning>,
}
