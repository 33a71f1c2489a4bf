//! Choosing the level that the title screen's Continue button opens.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::format::Document;
use crate::game::library::{LevelSource, Library, LibraryLevel, PlayableLevel};
use crate::game::menus::opening::bookmark::StoredLevel;
use crate::game::nav::Screen;
use crate::game::platform::{FileContext, FileRequest, Job, JobPriority, Storage};
use crate::puzzle::Stars;
use crate::store::Bookmark;
use crate::text::short_name;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), read_last_level);
}

/// A request to read the level that was played last.
struct ReadLastLevel(StoredLevel);

/// The level that was played last, or `None` if it can no longer be read. For a built-in level there is no
/// such component.
#[derive(Component)]
pub struct LastLevel(Option<PlayableLevel>);

impl FileRequest for ReadLastLevel {
    type Output = LastLevel;

    fn run(self, context: &FileContext) -> LastLevel {
        LastLevel(self.0.read(context.store()).and_then(Document::into_level).ok().map(PlayableLevel::new))
    }
}

fn read_last_level(storage: Res<Storage>, mut commands: Commands) {
    if let Some((stored, _)) = storage.progress().bookmark.clone().and_then(StoredLevel::from_bookmark) {
        let job = Job::with_files(JobPriority::Foreground, ReadLastLevel(stored));
        commands.spawn((Name::new("Last level"), job, DespawnOnExit(Screen::Title)));
    }
}

/// A system parameter that works out what the Continue button opens.
#[derive(SystemParam)]
pub struct ContinueFinder<'w, 's> {
    last: Query<'w, 's, &'static LastLevel>,
    pub library: Library<'w, 's>,
    pub storage: Res<'w, Storage>,
}

/// The Continue button's label, and what pressing it opens.
pub struct ContinueTarget {
    pub label: String,
    /// The level to open, or `None` for a new endless puzzle.
    pub bookmark: Option<Bookmark>,
}

impl ContinueFinder<'_, '_> {
    /// Returns the level that was played last, if it is unfinished. Otherwise returns a new endless puzzle if
    /// that level was one, or else what [`Self::campaign_level`] chooses. `None` means that there
    /// is no such level.
    pub fn target(&self) -> Option<ContinueTarget> {
        let Some(bookmark) = &self.storage.progress().bookmark else {
            return Some(ContinueTarget { label: "Play".to_owned(), ..self.campaign_target(None)? });
        };
        let resume = |label| Some(ContinueTarget { label, bookmark: Some(bookmark.clone()) });
        match (bookmark, self.last.single()) {
            (Bookmark::Campaign(name), _) => self.campaign_target(self.library.find_built_in(name)),
            // The level is still being read.
            (_, Err(_)) => resume("Continue".to_owned()),
            (_, Ok(LastLevel(Some(last)))) if self.is_unfinished(last) => resume(continue_label(last)),
            (Bookmark::UnratedEndless(..) | Bookmark::Endless(_), _) => {
                Some(ContinueTarget { label: "Continue: a new puzzle".to_owned(), bookmark: None })
            }
            _ => self.campaign_target(None),
        }
    }

    /// Returns the campaign's level that the player is at: the one that Continue opens, unless the player has
    /// last played outside the campaign.
    pub fn current_campaign_level(&self) -> Option<LibraryLevel<'_>> {
        let Some(Bookmark::Campaign(name)) = &self.storage.progress().bookmark else {
            return self.campaign_level(None);
        };
        self.campaign_level(self.library.find_built_in(name))
    }

    /// Returns the target that opens [`Self::campaign_level`].
    fn campaign_target(&self, last: Option<LibraryLevel>) -> Option<ContinueTarget> {
        let level = self.campaign_level(last)?;
        let label = level.playable().map_or("Continue".to_owned(), continue_label);
        let LevelSource::Campaign(name) = level.source else { return None };
        Some(ContinueTarget { label, bookmark: Some(Bookmark::Campaign(name.clone())) })
    }

    /// Returns `last` if it is unfinished. Otherwise searches the campaign, from `last` to the end and then
    /// from the start. It returns the first level of a main path that has never been won, or else the first
    /// such level of a side path, or else the first level with fewer than three stars.
    fn campaign_level<'a>(&'a self, last: Option<LibraryLevel<'a>>) -> Option<LibraryLevel<'a>> {
        let mut levels: Vec<LibraryLevel> = self.library.campaign_levels().collect();
        let index = levels.iter().position(|level| Some(level.entity) == last.map(|last| last.entity));
        levels.rotate_left(index.unwrap_or(0));
        let unfinished = last.filter(|last| last.playable().is_some_and(|last| self.is_unfinished(last)));
        let main_path: Vec<Entity> = self.library.campaign_main_path().map(|level| level.entity).collect();
        let unplayed = levels.iter().filter(|level| level.best.is_none());
        let unplayed = unplayed.min_by_key(|level| !main_path.contains(&level.entity));
        let imperfect = levels.iter().find(|level| level.stars() < Stars::Three.count());
        unfinished.as_ref().or(unplayed).or(imperfect).copied()
    }

    /// Returns whether a level has never been won, or has a saved attempt with at least one move.
    fn is_unfinished(&self, PlayableLevel { level, fingerprint, .. }: &PlayableLevel) -> bool {
        let progress = self.storage.progress();
        progress.best(level, fingerprint).is_none() || progress.is_in_progress(level, fingerprint)
    }
}

fn continue_label(playable: &PlayableLevel) -> String {
    format!("Continue: {}", short_name(&playable.level.blueprint().name))
}
