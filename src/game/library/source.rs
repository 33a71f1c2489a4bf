//! Where a level came from.

use std::path::{Path, PathBuf};

use bevy::prelude::Component;

use crate::format::share;
use crate::generator::Day;
use crate::puzzle::{Cell, Level};
use crate::store::Bookmark;

#[derive(Component, Clone, Debug, PartialEq, Eq)]
pub enum LevelSource {
    /// A level that is built in, by its path below `levels/`.
    Campaign(String),
    File(PathBuf),
    Shared,
    /// A level of a pack that is only in memory, by the pack's place in the library and its own in the pack.
    Unstored {
        pack: usize,
        level: usize,
    },
    Endless,
    Daily(Day),
    /// The editor's draft. Nothing about it is stored.
    Playtest,
}

impl LevelSource {
    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn bookmark(&self, level: &Level, challenge: Option<&[Cell]>) -> Option<Bookmark> {
        let code = || share::encode_level(level, challenge);
        Some(match self {
            Self::Campaign(name) => Bookmark::Campaign(name.clone()),
            Self::File(path) if path.to_str().is_some() => Bookmark::File(path.clone()),
            Self::File(_) | Self::Shared | Self::Unstored { .. } => Bookmark::Shared(code()),
            Self::Endless => Bookmark::Ladder(code()),
            &Self::Daily(day) => Bookmark::Daily(day, code()),
            Self::Playtest => return None,
        })
    }
}

/// A built-in level's file name without its number. It stays the same when the level moves.
pub(super) fn name_without_number(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path).trim_start_matches(|c: char| c.is_ascii_digit())
}

pub fn calendar_date(day: Day) -> chrono::NaiveDate {
    chrono::NaiveDate::from_epoch_days(day.0).unwrap_or_default()
}

pub fn format_date(day: Day) -> String {
    calendar_date(day).to_string()
}
