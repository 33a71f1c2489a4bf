//! The ids by which the game refers to files and packs.
//!
//! An id holds a path in a [`FileSystem`](super::FileSystem), and is stored as that path. The game compares,
//! shows and passes on ids, but only `store`, `cli` and `game/platform` use the path inside them.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::text::printable_path;

/// The extensions of the files in a folder that count as levels. A file that the user names directly may have
/// any extension. `web/game/files.js` has this list too.
const LEVEL_EXTENSIONS: [&str; 8] = ["ron", "txt", "map", "in", "csv", "tsv", "json", "grid"];

/// In a browser, this folder stands for the user's device. It holds what the user has opened until the page
/// is closed, and a file that is written to it is downloaded. Paths on a disk are absolute, so none begins
/// with it.
pub(crate) const DEVICE_FOLDER: &str = "Your device";

/// Identifies a file, such as a level. It displays as the whole path, in a form that is safe to show.
///
/// An id that comes from the user, by drag and drop or from the command line, may turn out to be a folder.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct FileId(pub(super) PathBuf);

/// Identifies a folder, which the game treats as a pack of levels. It displays as a [`FileId`] does.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct PackId(pub(super) PathBuf);

impl FileId {
    /// Creates the id of a path that came from outside the game.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Returns the file's name, with its extension and without its folder.
    pub fn name(&self) -> String {
        file_name(&self.0)
    }

    /// Returns the file's name without its extension.
    pub fn stem(&self) -> String {
        self.0.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Returns the folder that the file is in.
    pub fn folder(&self) -> Option<PackId> {
        self.0.parent().map(PackId::new)
    }

    /// Returns whether the file is directly in the folder of `pack`.
    pub fn is_in(&self, pack: &PackId) -> bool {
        self.0.parent() == Some(&pack.0)
    }

    /// Returns whether the file's name ends in `extension`, in upper or lower case.
    pub fn has_extension(&self, extension: &str) -> bool {
        self.0.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// Returns whether a pack lists a file of this name as a level.
    pub fn has_level_extension(&self) -> bool {
        LEVEL_EXTENSIONS.iter().any(|extension| self.has_extension(extension))
    }

    /// Returns whether the id can be written to progress or settings. RON cannot hold a path that is not
    /// UTF-8, and a file in the [`DEVICE_FOLDER`] is gone at the next start.
    pub fn can_be_stored(&self) -> bool {
        can_be_stored(&self.0)
    }
}

impl PackId {
    /// Creates the id of a path that came from outside the game.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// Returns the folder's own name.
    pub fn name(&self) -> String {
        file_name(&self.0)
    }

    /// Does for a folder what [`FileId::can_be_stored`] does.
    pub fn can_be_stored(&self) -> bool {
        can_be_stored(&self.0)
    }

    /// Returns whether this is the folder `other`, or any folder inside it.
    pub fn is_within(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }
}

impl From<PackId> for FileId {
    fn from(pack: PackId) -> Self {
        Self(pack.0)
    }
}

impl AsRef<Path> for FileId {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl AsRef<Path> for PackId {
    fn as_ref(&self) -> &Path {
        &self.0
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable_path(&self.0))
    }
}

impl fmt::Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable_path(&self.0))
    }
}

/// Returns the last part of `path`.
pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn can_be_stored(path: &Path) -> bool {
    path.to_str().is_some() && !path.starts_with(DEVICE_FOLDER)
}
