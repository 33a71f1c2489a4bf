//! The entities of the library, and a way to read them.
//!
//! The bookcase's children are the packs, and a pack's are its levels, each in their order.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::chapters::Chapter;
use super::places::PackSource;
use super::playable::PlayableLevel;
use super::source::{LevelSource, name_without_number};
use crate::art::Land;
use crate::format::ReadError;
use crate::puzzle::{Cost, Fingerprint, Level, Stars};
use crate::store::BestScore;

#[derive(Component, Default)]
pub struct LibraryRoot {
    /// The place of the pack that level select shows.
    pub(super) shown_index: usize,
    /// Folders that were opened, and could not be remembered in the data folder.
    pub(super) temporary_folders: Vec<PathBuf>,
    /// A folder to show once it has been searched.
    pub(super) folder_to_show: Option<PathBuf>,
}

/// Level select spawns this for as long as it is open. Folders are searched when it appears and
/// when they change, and long searches for par run only while it lasts.
#[derive(Component)]
pub struct LevelSelectOpen;

#[derive(Component)]
pub struct LibraryPack {
    pub name: String,
    pub author: String,
    pub source: PackSource,
    /// `None` for one that is built in, or only in memory.
    pub folder: Option<PathBuf>,
    /// `None` outside the campaign.
    pub chapter: Option<&'static Chapter>,
    pub error: Option<ReadError>,
    /// What the user should know about its folder, such as a file that is left out.
    pub notes: Vec<String>,
}

impl LibraryPack {
    pub fn land_of(&self, level: &Level) -> Land {
        self.chapter.map_or_else(|| Land::for_level(level), |chapter| chapter.land)
    }
}

/// The stars that some levels have earned, and could.
#[derive(Clone, Copy)]
pub struct StarCount {
    pub stars: usize,
    pub max_stars: usize,
    pub unfinished: usize,
}

impl StarCount {
    pub fn of<'a>(entries: impl Iterator<Item = LibraryLevel<'a>>) -> Self {
        entries.fold(Self { stars: 0, max_stars: 0, unfinished: 0 }, |sum, entry| Self {
            stars: sum.stars + entry.stars(),
            max_stars: sum.max_stars + Stars::Three.count(),
            unfinished: sum.unfinished + usize::from(entry.best.is_none()),
        })
    }
}

impl std::fmt::Display for StarCount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "★ {} of {}", self.stars, self.max_stars)
    }
}

/// What a level's file holds. A level without this is still loading.
#[derive(Component, Clone)]
pub struct LoadedLevel(pub Result<PlayableLevel, ReadError>);

/// The outcome of a long search. It holds for as long as the file has the same level in it.
#[derive(Component, Clone)]
pub struct ParSearchResult {
    pub fingerprint: Fingerprint,
    pub par: Result<Option<Cost>, ReadError>,
}

#[derive(Component, Clone)]
pub struct LevelBest(pub BestScore);

/// All that is known of one level of a pack.
#[derive(Clone, Copy)]
pub struct LibraryLevel<'a> {
    pub entity: Entity,
    pub source: &'a LevelSource,
    pub best: Option<&'a BestScore>,
    pub(super) loaded_level: Option<&'a LoadedLevel>,
    pub(super) par_search: Option<&'a ParSearchResult>,
}

impl<'a> LibraryLevel<'a> {
    /// `None` while it loads.
    pub fn loaded(self) -> Option<Result<&'a PlayableLevel, &'a ReadError>> {
        Some(match self.searched_par() {
            Some(Err(fault)) => Err(fault),
            Some(Ok(_)) | None => self.loaded_level?.0.as_ref(),
        })
    }

    pub fn playable(self) -> Option<&'a PlayableLevel> {
        self.loaded()?.ok()
    }

    /// `None` while it is being worked out.
    pub fn par(self) -> Option<Cost> {
        self.playable()?.par.or_else(|| *self.searched_par()?.as_ref().ok()?)
    }

    pub fn stars(self) -> usize {
        self.best.zip(self.par()).map_or(0, |(best, par)| Stars::earned(best.score, par).count())
    }

    fn searched_par(self) -> Option<&'a Result<Option<Cost>, ReadError>> {
        let playable = self.loaded_level?.0.as_ref().ok()?;
        self.par_search
            .filter(|verdict| verdict.fingerprint == playable.fingerprint)
            .map(|verdict| &verdict.par)
    }
}

/// A pack where it stands in the bookcase.
#[derive(Clone, Copy, Deref)]
pub struct ListedPack<'a> {
    pub entity: Entity,
    pub index: usize,
    #[deref]
    pack: &'a LibraryPack,
    pub levels: &'a [Entity],
}

type LevelComponents = (
    Entity,
    &'static LevelSource,
    Option<&'static LoadedLevel>,
    Option<&'static ParSearchResult>,
    Option<&'static LevelBest>,
);

#[derive(SystemParam)]
pub struct Library<'w, 's> {
    root: Single<'w, 's, (&'static LibraryRoot, &'static Children)>,
    packs: Query<'w, 's, (Entity, &'static LibraryPack, Option<&'static Children>)>,
    levels: Query<'w, 's, LevelComponents>,
}

impl Library<'_, '_> {
    pub fn packs(&self) -> impl Iterator<Item = ListedPack<'_>> {
        let packs = self.packs.iter_many(self.root.1).enumerate();
        packs.map(|(place, (entity, pack, levels))| ListedPack {
            entity,
            index: place,
            pack,
            levels: levels.map_or(&[], |levels| levels),
        })
    }

    /// The pack that level select shows. `None` while a folder that was opened is being searched.
    pub fn shown_pack(&self) -> Option<ListedPack<'_>> {
        let bookcase = self.root.0;
        self.packs().nth(bookcase.shown_index).filter(|_| bookcase.folder_to_show.is_none())
    }

    pub fn levels_of<'a>(&'a self, pack: ListedPack<'a>) -> impl Iterator<Item = LibraryLevel<'a>> {
        self.levels.iter_many(pack.levels).map(|(entity, source, reading, verdict, record)| LibraryLevel {
            entity,
            source,
            best: record.map(|record| &record.0),
            loaded_level: reading,
            par_search: verdict,
        })
    }

    pub fn all_levels(&self) -> impl Iterator<Item = LibraryLevel<'_>> {
        self.packs().flat_map(|pack| self.levels_of(pack))
    }

    pub fn chapters(&self) -> impl Iterator<Item = ListedPack<'_>> {
        self.packs().filter(|pack| pack.chapter.is_some())
    }

    /// The place of "My levels", which comes after every pack that has no folder.
    pub fn my_levels_index(&self) -> usize {
        self.packs().filter(|pack| pack.folder.is_none()).count()
    }

    /// The land in which a level is played.
    pub fn land_of(&self, source: &LevelSource, level: &Level) -> Land {
        self.find(source).map_or(Land::for_level(level), |(pack, _)| pack.land_of(level))
    }

    pub fn campaign_levels(&self) -> impl Iterator<Item = LibraryLevel<'_>> {
        self.chapters().flat_map(|pack| self.levels_of(pack))
    }

    /// The built-in level that a bookmark names, in whichever pack it is now.
    pub fn find_built_in(&self, bookmarked: &str) -> Option<LibraryLevel<'_>> {
        self.all_levels()
            .find(|entry| matches!(entry.source, LevelSource::Campaign(path) if name_without_number(path) == name_without_number(bookmarked)))
    }

    /// The pack that holds `source`, and its place there.
    pub fn find(&self, source: &LevelSource) -> Option<(ListedPack<'_>, usize)> {
        self.packs()
            .find_map(|pack| Some((pack, self.levels_of(pack).position(|entry| entry.source == source)?)))
    }

    /// Every file that holds `level`, under whatever name.
    pub(super) fn copies_of(
        &self,
        level: &Fingerprint,
    ) -> impl Iterator<Item = (LibraryLevel<'_>, &PlayableLevel)> {
        let playables = self.all_levels().filter_map(|entry| Some((entry, entry.playable()?)));
        playables.filter(move |(_, playable)| playable.fingerprint == *level)
    }

    pub fn par_of(&self, level: &Fingerprint) -> Option<Cost> {
        self.copies_of(level).find_map(|(entry, _)| entry.par())
    }

    /// The next level that can be played. The campaign runs on from chapter to chapter.
    pub fn next_level(&self, source: &LevelSource) -> Option<LibraryLevel<'_>> {
        let (pack, _) = self.find(source)?;
        let run: Vec<LibraryLevel> = if pack.chapter.is_some() {
            self.campaign_levels().collect()
        } else {
            self.levels_of(pack).collect()
        };
        run.into_iter()
            .skip_while(|entry| entry.source != source)
            .skip(1)
            .find(|entry| entry.playable().is_some())
    }
}
