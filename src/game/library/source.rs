//! Where a level came from, which decides how it is found again later, and where Back leads from it.

use bevy::prelude::Component;

use crate::format::share;
use crate::generator::Day;
use crate::puzzle::{Cell, Fingerprint, Level};
use crate::store::{Bookmark, FileId, PackSource};

/// Identifies a level by where it came from. It is on each level of the library, and on the level in play.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub enum LevelSource {
    /// A built-in level, by its pack's folder and its file's name, such as `01-castle/01-one-slide.ron`.
    Campaign(String),
    /// A level in one of the user's files.
    File(FileId),
    /// A level that was read from a share code (a level encoded as text), and is played apart from any pack.
    Shared,
    /// A level of a pack that could not be stored, and is only in memory.
    Unstored(FileId),
    /// A generated puzzle of the Endless mode.
    Endless,
    /// The daily puzzle of this day.
    Daily(Day),
    /// A puzzle that is played again from the list of recent puzzles.
    History,
    /// A turned or mirrored copy of this level, on which the player once missed par.
    Practice(Fingerprint),
    /// The level in the editor, which its designer is testing. Nothing about playing it is stored.
    Playtest,
    /// A level that its designer plays on from a player's route. Nothing about playing it is stored.
    Replies,
}

impl LevelSource {
    /// Returns whether the level's designer is trying it out, from the editor or from the replies.
    pub fn is_playtest(&self) -> bool {
        matches!(self, Self::Playtest | Self::Replies)
    }

    /// Returns the source of the level in `file`, which belongs to a pack from `pack_source`.
    pub(super) fn for_file(file: &FileId, pack_source: &PackSource) -> Self {
        match (pack_source, file.folder()) {
            (PackSource::BuiltIn, Some(pack)) => Self::Campaign(format!("{}/{}", pack.name(), file.name())),
            (PackSource::Unstored, _) => Self::Unstored(file.clone()),
            _ => Self::File(file.clone()),
        }
    }

    /// Returns the user's file that holds the level, if there is one.
    pub fn file(&self) -> Option<&FileId> {
        if let Self::File(file) = self { Some(file) } else { None }
    }

    /// Returns what has to be stored to open `level` again, or `None` if nothing about it is stored.
    ///
    /// `senders_route` is the route that came with the level's share code, if one did.
    pub fn bookmark(&self, level: &Level, senders_route: Option<&[Cell]>) -> Option<Bookmark> {
        let code = || share::encode_level(level, senders_route);
        Some(match self {
            Self::Campaign(name) => Bookmark::Campaign(name.clone()),
            Self::File(file) if file.can_be_stored() => Bookmark::File(file.clone()),
            Self::File(_) | Self::Shared | Self::Unstored(_) | Self::History => Bookmark::Shared(code()),
            Self::Practice(original) => Bookmark::Practice(original.clone(), code()),
            Self::Endless => Bookmark::Endless(code()),
            &Self::Daily(day) => Bookmark::Daily(day, code()),
            Self::Playtest | Self::Replies => return None,
        })
    }
}

/// Returns a built-in level's file name without its folder and its leading number, so
/// `01-castle/01-one-slide.ron` gives `-one-slide.ron`. The result stays the same
/// if the level is renumbered or moved to another pack.
pub(super) fn name_without_number(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name).trim_start_matches(|c: char| c.is_ascii_digit())
}

/// Returns `day` as a date in the calendar.
pub fn calendar_date(day: Day) -> chrono::NaiveDate {
    chrono::NaiveDate::from_epoch_days(day.0).unwrap_or_default()
}

/// Returns `day` as it is shown to the player, such as "2026-12-17".
pub fn format_date(day: Day) -> String {
    calendar_date(day).to_string()
}
