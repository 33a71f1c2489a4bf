//! What Continue opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::format;
use crate::game::library::{LevelSource, Library, LibraryLevel, PlayableLevel};
use crate::game::nav::{OpenLevel, Screen};
use crate::game::platform::{Job, JobPriority, Storage};
use crate::puzzle::{Level, Stars};
use crate::store::Bookmark;
use crate::text::printable;

const MAX_NAME_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), read_last_level);
}

/// The level at a bookmark outside the campaign, if it can still be read.
#[derive(Component)]
pub struct LastLevel(Option<PlayableLevel>);

fn read_last_level(storage: Res<Storage>, mut commands: Commands) {
    let Some(bookmark) = storage.progress().bookmark.clone() else { return };
    let job = Job::from_closure(JobPriority::Foreground, move |_| {
        LastLevel(read_bookmarked_level(&bookmark).map(PlayableLevel::new))
    });
    commands.spawn((Name::new("Last level"), job, DespawnOnExit(Screen::Title)));
}

fn read_bookmarked_level(bookmark: &Bookmark) -> Option<Level> {
    let mut document = match bookmark {
        Bookmark::Campaign(_) => return None,
        Bookmark::File(path) => format::read_file(path).ok()?,
        Bookmark::Shared(code)
        | Bookmark::Endless(_, _, code)
        | Bookmark::Ladder(code)
        | Bookmark::Daily(_, code) => format::read(code.as_bytes(), "Shared level").ok()?,
    };
    document.pick_missing_endpoints();
    document.into_level().ok()
}

#[derive(SystemParam)]
pub struct ContinueFinder<'w, 's> {
    last: Query<'w, 's, &'static LastLevel>,
    library: Library<'w, 's>,
    storage: Res<'w, Storage>,
}

pub struct ContinueTarget {
    pub label: String,
    pub open: OpenLevel,
}

impl ContinueFinder<'_, '_> {
    /// The level that was left unfinished, or else the next that has something left to win.
    pub fn target(&self) -> Option<ContinueTarget> {
        let Some(bookmark) = &self.storage.progress().bookmark else {
            return self
                .campaign_target(None)
                .map(|offer| ContinueTarget { label: "Play".to_owned(), ..offer });
        };
        let elsewhere = |label, open| Some(ContinueTarget { label, open });
        let last =
            self.last.single().ok().map(|last| last.0.as_ref().filter(|last| self.is_unfinished(last)));
        match (bookmark, last) {
            (Bookmark::Campaign(name), _) => self.campaign_target(self.library.find_built_in(name)),
            (_, None) => elsewhere("Continue".to_owned(), OpenLevel::Bookmark(bookmark.clone())),
            (_, Some(Some(last))) => elsewhere(continue_label(last), OpenLevel::Bookmark(bookmark.clone())),
            (Bookmark::Endless(..) | Bookmark::Ladder(_), Some(None)) => {
                elsewhere("Continue: a new puzzle".to_owned(), OpenLevel::Endless)
            }
            (_, Some(None)) => self.campaign_target(None),
        }
    }

    fn campaign_target(&self, last: Option<LibraryLevel>) -> Option<ContinueTarget> {
        let mut entries: Vec<LibraryLevel> = self.library.campaign_levels().collect();
        let place = entries.iter().position(|entry| Some(entry.entity) == last.map(|last| last.entity));
        entries.rotate_left(place.unwrap_or(0));
        let left =
            last.as_ref().filter(|entry| entry.playable().is_some_and(|left| self.is_unfinished(left)));
        let unplayed = entries.iter().find(|entry| entry.best.is_none());
        let imperfect = entries.iter().find(|entry| entry.stars() < Stars::Three.count());
        let entry = left.or(unplayed).or(imperfect)?;
        let label = entry.playable().map_or("Continue".to_owned(), continue_label);
        let LevelSource::Campaign(name) = entry.source else { return None };
        Some(ContinueTarget { label, open: OpenLevel::Bookmark(Bookmark::Campaign(name.clone())) })
    }

    /// Whether it was never won, or another attempt at it is under way.
    fn is_unfinished(&self, PlayableLevel { level, fingerprint, .. }: &PlayableLevel) -> bool {
        let progress = self.storage.progress();
        progress.best(level, fingerprint).is_none()
            || progress
                .attempt(fingerprint)
                .is_some_and(|saved| !saved.resume(level.clone()).route().is_empty())
    }
}

fn continue_label(playable: &PlayableLevel) -> String {
    format!("Continue: {}", printable(&playable.level.blueprint().name, MAX_NAME_CHARS))
}
