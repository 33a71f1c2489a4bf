//! Where the level being played came from.

use std::path::{Path, PathBuf};

use super::Library;
use crate::format::share;
use crate::game::nav::Screen;
use crate::game::ui::SHOWN_AUTHOR;
use crate::generator::{Challenge, Day};
use crate::puzzle::{Cell, Level, Piece};
use crate::store::Bookmark;
use crate::text::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// Its path below `levels/`.
    Campaign(String),
    File(PathBuf),
    Shared,
    Endless(Piece, Challenge),
    Daily(Day),
    /// The editor's draft. Nothing about it is stored.
    Playtest,
}

impl Source {
    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    pub fn bookmark(&self, level: &Level, challenge: Option<&[Cell]>) -> Option<Bookmark> {
        let code = || share::encode(level, challenge);
        Some(match self {
            Self::Campaign(name) => Bookmark::Campaign(name.clone()),
            Self::File(path) if path.to_str().is_some() => Bookmark::File(path.clone()),
            Self::File(_) | Self::Shared => Bookmark::Shared(code()),
            &Self::Endless(piece, challenge) => Bookmark::Endless(piece, challenge, code()),
            &Self::Daily(day) => Bookmark::Daily(day, code()),
            Self::Playtest => return None,
        })
    }

    /// The screen to go back to.
    pub fn home(&self) -> Screen {
        match self {
            Self::Campaign(_) | Self::File(_) => Screen::Levels,
            Self::Shared | Self::Daily(_) => Screen::Title,
            Self::Endless(..) => Screen::Endless,
            Self::Playtest => Screen::Editor,
        }
    }

    pub fn home_label(&self) -> &'static str {
        match self.home() {
            Screen::Levels => "Levels",
            Screen::Editor => "Editor",
            _ => "Menu",
        }
    }

    /// The small line above the level's name.
    pub fn caption(&self, library: &Library, level: &Level) -> String {
        let place = match (self, library.find(self)) {
            (_, Some((pack, place))) => {
                format!(
                    "{} · {} of {}",
                    library.packs[pack].name,
                    place + 1,
                    library.packs[pack].entries.len()
                )
            }
            (Self::Endless(piece, challenge), _) => format!("Endless · {piece} · {}", challenge.name()),
            (Self::Daily(day), _) => format!("Daily puzzle · {}", date(*day)),
            (Self::Playtest, _) => "Playtest".to_owned(),
            (Self::Shared, _) => "Shared level".to_owned(),
            (Self::Campaign(_) | Self::File(_), _) => "From a file".to_owned(),
        };
        match level.blueprint().author.as_str() {
            "" => place,
            author => format!("{place} · by {}", printable(author, SHOWN_AUTHOR)),
        }
    }
}

pub fn date(day: Day) -> String {
    let date = chrono::NaiveDate::default().checked_add_signed(chrono::TimeDelta::days(day.0.into()));
    date.unwrap_or_default().to_string()
}
