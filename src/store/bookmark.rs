//! The bookmark, by which Continue finds the level that was played last. Its names are stored, so they must
//! not change.

use serde::{Deserialize, Serialize};

use super::FileId;
use crate::generator::{Day, EndlessStart};
use crate::puzzle::{Fingerprint, Piece};

/// How to find the level that was played last. A level without a file is kept as a share code, which is the
/// whole level as text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Bookmark {
    /// A built-in level, by its path below `levels/`.
    Campaign(String),
    File(FileId),
    /// A level that was pasted, or whose file cannot be stored here, by its share code.
    Shared(String),
    /// An endless puzzle from before version 3, by its piece, difficulty and share code. It does not change
    /// the player's rating.
    #[serde(rename = "Endless")]
    UnratedEndless(Piece, EndlessStart, String),
    /// An endless puzzle, by its share code.
    #[serde(rename = "Ladder")]
    Endless(String),
    /// A daily puzzle, by its day and its share code.
    Daily(Day, String),
    /// A turned or mirrored copy of a level for practice, by that level and by the share code of the copy.
    Practice(Fingerprint, String),
}
