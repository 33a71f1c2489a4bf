//! What Continue opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::format;
use crate::game::library::{Entry, Library, Open, Source};
use crate::game::nav::Screen;
use crate::game::platform::{Pending, Storage, Workers};
use crate::puzzle::Level;
use crate::store::{Bookmark, Progress};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastLevel>().add_systems(OnEnter(Screen::Title), read_last_level);
}

/// The name of the level at a bookmark outside the campaign, if it is unfinished and can still be read.
#[derive(Resource, Default)]
struct LastLevel(Option<Pending<Option<String>>>);

fn read_last_level(mut last: ResMut<LastLevel>, storage: Res<Storage>, workers: Res<Workers>) {
    last.0 = None;
    if matches!(storage.progress().bookmark, None | Some(Bookmark::Campaign(_))) {
        return;
    }
    let progress = storage.progress().clone();
    last.0 = Some(workers.spawn(move |_, _| {
        let mut document = match progress.bookmark.as_ref()? {
            Bookmark::Campaign(_) => return None,
            Bookmark::File(path) => format::read_file(path).ok()?,
            Bookmark::Shared(code) | Bookmark::Endless(_, _, code) | Bookmark::Daily(_, code) => {
                format::read(code.as_bytes(), "Shared level").ok()?
            }
        };
        document.pick_missing_endpoints();
        let level = document.into_level().ok().filter(|level| is_unfinished(&progress, level))?;
        Some(level.blueprint().name.clone())
    }));
}

/// Whether it was never won, or another attempt at it is under way.
fn is_unfinished(progress: &Progress, level: &Level) -> bool {
    let fingerprint = level.fingerprint();
    let attempt = progress.attempt(&fingerprint).map(|saved| saved.resume(level.clone()));
    progress.best(level, &fingerprint).is_none() || attempt.is_some_and(|attempt| !attempt.route().is_empty())
}

#[derive(SystemParam)]
pub(super) struct Resume<'w> {
    last: Res<'w, LastLevel>,
    library: Res<'w, Library>,
    storage: Res<'w, Storage>,
}

pub(super) struct Offer {
    pub label: String,
    pub open: Open,
}

impl Resume<'_> {
    /// The level that was left unfinished, or else the next that has something left to win.
    pub fn offer(&self) -> Option<Offer> {
        let Some(bookmark) = &self.storage.progress().bookmark else {
            return self.in_campaign(None).map(|offer| Offer { label: "Play".to_owned(), ..offer });
        };
        let elsewhere = |label, open| Some(Offer { label, open });
        match (bookmark, self.last.0.as_ref().and_then(Pending::get)) {
            (Bookmark::Campaign(name), _) => self.in_campaign(Some(Source::Campaign(name.clone()))),
            (_, None) => elsewhere("Continue".to_owned(), Open::Bookmark(bookmark.clone())),
            (_, Some(Some(name))) => elsewhere(label_of(name), Open::Bookmark(bookmark.clone())),
            (&Bookmark::Endless(piece, challenge, _), _) => {
                elsewhere("Continue: a new puzzle".to_owned(), Open::Endless(piece, challenge))
            }
            _ => self.in_campaign(None),
        }
    }

    fn in_campaign(&self, last: Option<Source>) -> Option<Offer> {
        let mut entries: Vec<&Entry> = self.library.campaign().collect();
        let place = entries.iter().position(|entry| Some(&entry.source) == last.as_ref());
        entries.rotate_left(place.unwrap_or(0));
        let left = place.map(|_| entries[0]);
        let left = left.filter(|entry| {
            entry.playable().is_some_and(|left| is_unfinished(self.storage.progress(), &left.level))
        });
        let unplayed = entries.iter().copied().find(|entry| entry.best.is_none());
        let entry = left.or(unplayed).or(entries.iter().copied().find(|entry| entry.stars() < 3))?;
        let label = entry
            .playable()
            .map_or("Continue".to_owned(), |playable| label_of(&playable.level.blueprint().name));
        let Source::Campaign(name) = &entry.source else { return None };
        Some(Offer { label, open: Open::Bookmark(Bookmark::Campaign(name.clone())) })
    }
}

fn label_of(name: &str) -> String {
    format!("Continue: {}", printable(name, 60))
}
