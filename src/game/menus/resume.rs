//! What Continue opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::format;
use crate::game::library::{Entry, Library, Playable, Source};
use crate::game::nav::{Open, Screen};
use crate::game::platform::{Job, Storage, Urgency};
use crate::puzzle::{Level, Stars};
use crate::store::Bookmark;
use crate::text::printable;

const SHOWN_IN_BUTTON: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), read_last_level);
}

/// The level at a bookmark outside the campaign, if it can still be read.
#[derive(Component)]
pub(super) struct LastLevel(Option<Playable>);

fn read_last_level(storage: Res<Storage>, mut commands: Commands) {
    let Some(bookmark) = storage.progress().bookmark.clone() else { return };
    let job = Job::new(Urgency::Awaited, move |_| LastLevel(level_at(&bookmark).map(Playable::of)));
    commands.spawn((Name::new("Last level"), job, DespawnOnExit(Screen::Title)));
}

fn level_at(bookmark: &Bookmark) -> Option<Level> {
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
pub(super) struct Resume<'w, 's> {
    last: Query<'w, 's, &'static LastLevel>,
    library: Library<'w, 's>,
    storage: Res<'w, Storage>,
}

pub(super) struct Offer {
    pub label: String,
    pub open: Open,
}

impl Resume<'_, '_> {
    /// The level that was left unfinished, or else the next that has something left to win.
    pub fn offer(&self) -> Option<Offer> {
        let Some(bookmark) = &self.storage.progress().bookmark else {
            return self.in_campaign(None).map(|offer| Offer { label: "Play".to_owned(), ..offer });
        };
        let elsewhere = |label, open| Some(Offer { label, open });
        let last =
            self.last.single().ok().map(|last| last.0.as_ref().filter(|last| self.is_unfinished(last)));
        match (bookmark, last) {
            (Bookmark::Campaign(name), _) => self.in_campaign(self.library.built_in(name)),
            (_, None) => elsewhere("Continue".to_owned(), Open::Bookmark(bookmark.clone())),
            (_, Some(Some(last))) => elsewhere(label_of(last), Open::Bookmark(bookmark.clone())),
            (Bookmark::Endless(..) | Bookmark::Ladder(_), Some(None)) => {
                elsewhere("Continue: a new puzzle".to_owned(), Open::Endless)
            }
            (_, Some(None)) => self.in_campaign(None),
        }
    }

    fn in_campaign(&self, last: Option<Entry>) -> Option<Offer> {
        let mut entries: Vec<Entry> = self.library.campaign().collect();
        let place = entries.iter().position(|entry| Some(entry.entity) == last.map(|last| last.entity));
        entries.rotate_left(place.unwrap_or(0));
        let left =
            last.as_ref().filter(|entry| entry.playable().is_some_and(|left| self.is_unfinished(left)));
        let unplayed = entries.iter().find(|entry| entry.best.is_none());
        let imperfect = entries.iter().find(|entry| entry.stars() < Stars::Three.count());
        let entry = left.or(unplayed).or(imperfect)?;
        let label = entry.playable().map_or("Continue".to_owned(), label_of);
        let Source::Campaign(name) = entry.source else { return None };
        Some(Offer { label, open: Open::Bookmark(Bookmark::Campaign(name.clone())) })
    }

    /// Whether it was never won, or another attempt at it is under way.
    fn is_unfinished(&self, Playable { level, fingerprint, .. }: &Playable) -> bool {
        let progress = self.storage.progress();
        progress.best(level, fingerprint).is_none()
            || progress
                .attempt(fingerprint)
                .is_some_and(|saved| !saved.resume(level.clone()).route().is_empty())
    }
}

fn label_of(playable: &Playable) -> String {
    format!("Continue: {}", printable(&playable.level.blueprint().name, SHOWN_IN_BUTTON))
}
