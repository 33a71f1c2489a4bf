//! The entities of the library, and [`Library`], the system parameter that reads them.
//!
//! ```text
//! LibraryRoot
//! └── LibraryPack    one child for each pack, in order
//!     └── LevelSource, LoadedLevel, ParSearchResult, LevelBest    one child for each level, in order
//! ```

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::chapters::Chapter;
use super::playable::PlayableLevel;
use super::source::{LevelSource, name_without_number};
use crate::art::Land;
use crate::format::ReadError;
use crate::puzzle::{Cost, Fingerprint, Level, Stars};
use crate::store::{BestScore, PackId, PackListing, PackSource};

/// The parent of all packs. It remembers which of them is shown in level select, the screen that lists a
/// pack's levels.
#[derive(Component, Default)]
pub struct LibraryRoot {
    /// The index of the pack that level select shows.
    pub(super) shown_index: usize,
    /// A folder whose first pack is to be shown, once the running search for packs has ended.
    pub(super) folder_to_show: Option<PackId>,
}

/// Marks an entity that exists for as long as level select is open.
///
/// The user's folders are searched and watched only while it exists. Long searches for the par of the
/// shown pack's levels also run only then.
#[derive(Component)]
pub struct LevelSelectOpen;

/// A pack in the library. It dereferences to its listing, which has its name and author.
#[derive(Component, Deref)]
pub(crate) struct LibraryPack {
    #[deref]
    pub(super) listing: PackListing,
    pub source: PackSource,
    /// Whether it is a received pack of which other editions are kept.
    pub has_kept_editions: bool,
    /// The chapter of the campaign that this pack is, if it is one.
    pub chapter: Option<&'static Chapter>,
}

impl LibraryPack {
    /// Returns the [`Land`] (the visual theme) for `level` of this pack.
    pub fn land_of(&self, level: &Level) -> Land {
        self.chapter.map_or_else(|| Land::for_level(level), |chapter| chapter.land)
    }
}

/// The stars that the player has earned on some levels. It displays as "★ 5 of 24".
#[derive(Clone, Copy, Default)]
pub struct StarCount {
    pub stars: usize,
    /// The stars that could be earned.
    pub max_stars: usize,
    /// How many of the levels have never been won.
    pub unfinished: usize,
}

impl StarCount {
    /// Adds up the stars of `levels`.
    pub fn of<'a>(levels: impl Iterator<Item = LibraryLevel<'a>>) -> Self {
        levels.fold(Self::default(), |sum, level| Self {
            stars: sum.stars + level.stars(),
            max_stars: sum.max_stars + Stars::Three.count(),
            unfinished: sum.unfinished + usize::from(level.best.is_none()),
        })
    }
}

impl std::fmt::Display for StarCount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "★ {} of {}", self.stars, self.max_stars)
    }
}

/// The level that was read from a file, or why it cannot be played. An entity without this is still loading.
#[derive(Component, Serialize, Deserialize)]
pub struct LoadedLevel(pub Result<PlayableLevel, ReadError>);

/// The result of a long search for a level's par.
#[derive(Component, Serialize, Deserialize)]
pub struct ParSearchResult {
    /// The hash that identifies the level that was searched. The result is used only while the file contains
    /// that level.
    pub fingerprint: Fingerprint,
    /// The par, or an error that says why the level has no route. It is `Ok(None)` if the search gave up.
    pub par: Result<Option<Cost>, ReadError>,
}

/// The player's best score on a level.
#[derive(Component)]
pub struct LevelBest(pub BestScore);

/// All that is known about one level of a pack.
#[derive(Clone, Copy)]
pub struct LibraryLevel<'a> {
    pub entity: Entity,
    pub source: &'a LevelSource,
    /// The player's best score, if they have won the level.
    pub best: Option<&'a BestScore>,
    loaded: Option<&'a LoadedLevel>,
    par_search: Option<&'a ParSearchResult>,
}

impl<'a> LibraryLevel<'a> {
    /// Returns the level or why it cannot be played, or `None` while its file is being read.
    pub fn loaded(self) -> Option<Result<&'a PlayableLevel, &'a ReadError>> {
        Some(match self.searched_par() {
            Some(Err(error)) => Err(error),
            Some(Ok(_)) | None => self.loaded?.0.as_ref(),
        })
    }

    /// Returns the level, if it has been read and can be played.
    pub fn playable(self) -> Option<&'a PlayableLevel> {
        self.loaded()?.ok()
    }

    /// Returns the level's par, or `None` while that is not known.
    pub fn par(self) -> Option<Cost> {
        self.playable()?.par.or_else(|| *self.searched_par()?.as_ref().ok()?)
    }

    /// Returns whether the level can be played, and its par is neither known nor too hard to find.
    pub fn needs_par_search(self) -> bool {
        self.playable().is_some_and(|playable| playable.par.is_none()) && self.searched_par().is_none()
    }

    /// Returns how many stars the player's best score has earned.
    pub fn stars(self) -> usize {
        self.best.zip(self.par()).map_or(0, |(best, par)| Stars::earned(best.score, par).count())
    }

    /// Returns the result of the search for par, if there is one for the level that is loaded now.
    fn searched_par(self) -> Option<&'a Result<Option<Cost>, ReadError>> {
        let playable = self.loaded?.0.as_ref().ok()?;
        self.par_search.filter(|search| search.fingerprint == playable.fingerprint).map(|search| &search.par)
    }
}

/// A [`LibraryPack`] with its place in the library. It dereferences to the pack.
#[derive(Clone, Copy, Deref)]
pub(crate) struct ListedPack<'a> {
    pub entity: Entity,
    /// Its index among all packs. The chapters of the campaign come first.
    pub index: usize,
    #[deref]
    pack: &'a LibraryPack,
    /// The entities of its levels, in order.
    pub levels: &'a [Entity],
}

impl ListedPack<'_> {
    /// Returns how many of its levels are on the main path. The others follow them, and are the side path.
    pub fn main_path_length(&self) -> usize {
        self.chapter.map_or(self.levels.len(), |chapter| chapter.main_path_length)
    }
}

type LevelComponents = (
    Entity,
    &'static LevelSource,
    Option<&'static LoadedLevel>,
    Option<&'static ParSearchResult>,
    Option<&'static LevelBest>,
);

/// A system parameter for reading the packs and levels of the library.
#[derive(SystemParam)]
pub struct Library<'w, 's> {
    root: Single<'w, 's, (&'static LibraryRoot, &'static Children)>,
    packs: Query<'w, 's, (Entity, &'static LibraryPack, Option<&'static Children>)>,
    levels: Query<'w, 's, LevelComponents>,
}

impl Library<'_, '_> {
    /// Returns all packs, in order.
    pub fn packs(&self) -> impl Iterator<Item = ListedPack<'_>> {
        self.packs.iter_many(self.root.1).enumerate().map(|(index, (entity, pack, levels))| {
            let levels: &[Entity] = levels.map_or(&[], |levels| levels);
            ListedPack { entity, index, pack, levels }
        })
    }

    /// Returns the pack that level select shows, or `None` while the pack to show is being searched for.
    pub fn shown_pack(&self) -> Option<ListedPack<'_>> {
        let root = self.root.0;
        self.packs().nth(root.shown_index).filter(|_| root.folder_to_show.is_none())
    }

    /// Returns the levels of `pack`, in order.
    pub fn levels_of<'a>(&'a self, pack: ListedPack<'a>) -> impl Iterator<Item = LibraryLevel<'a>> {
        self.levels.iter_many(pack.levels).map(|(entity, source, loaded, par_search, best)| {
            let best = best.map(|best| &best.0);
            LibraryLevel { entity, source, best, loaded, par_search }
        })
    }

    /// Returns the levels of all packs.
    pub fn all_levels(&self) -> impl Iterator<Item = LibraryLevel<'_>> {
        self.packs().flat_map(|pack| self.levels_of(pack))
    }

    /// Returns the packs that are chapters of the campaign.
    pub fn chapters(&self) -> impl Iterator<Item = ListedPack<'_>> {
        self.packs().filter(|pack| pack.chapter.is_some())
    }

    /// Returns the index of "My levels", the pack of the user's own levels, which comes straight after the
    /// built-in packs.
    pub fn my_levels_index(&self) -> usize {
        self.packs().filter(|pack| pack.source == PackSource::BuiltIn).count()
    }

    /// Returns the [`Land`] (the visual theme) for `level`, which came from `source`.
    pub fn land_of(&self, source: &LevelSource, level: &Level) -> Land {
        self.find(source).map_or(Land::for_level(level), |(pack, _)| pack.land_of(level))
    }

    /// Returns the levels of the campaign, in order.
    pub fn campaign_levels(&self) -> impl Iterator<Item = LibraryLevel<'_>> {
        self.chapters().flat_map(|pack| self.levels_of(pack))
    }

    /// Returns the levels on the main path of `pack`. For a pack that is not a chapter, that is all of them.
    pub fn main_path<'a>(&'a self, pack: ListedPack<'a>) -> impl Iterator<Item = LibraryLevel<'a>> {
        self.levels_of(pack).take(pack.main_path_length())
    }

    /// Returns the levels on the side path of `pack`, which are a chapter's hardest and are optional.
    pub fn side_path<'a>(&'a self, pack: ListedPack<'a>) -> impl Iterator<Item = LibraryLevel<'a>> {
        self.levels_of(pack).skip(pack.main_path_length())
    }

    /// Returns the levels on the main paths of all chapters, in order.
    pub fn campaign_main_path(&self) -> impl Iterator<Item = LibraryLevel<'_>> {
        self.chapters().flat_map(|pack| self.main_path(pack))
    }

    /// Returns the built-in level that had the path `bookmarked` when that was stored, such as
    /// `01-castle/01-one-slide.ron`. It is found even if its number or its pack has changed since.
    pub fn find_built_in(&self, bookmarked: &str) -> Option<LibraryLevel<'_>> {
        let is_same = |name: &str| name_without_number(name) == name_without_number(bookmarked);
        self.all_levels().find(|level| matches!(level.source, LevelSource::Campaign(name) if is_same(name)))
    }

    /// Returns the pack that holds the level from `source`, and the level's index in that pack.
    pub fn find(&self, source: &LevelSource) -> Option<(ListedPack<'_>, usize)> {
        self.packs()
            .find_map(|pack| Some((pack, self.levels_of(pack).position(|level| level.source == source)?)))
    }

    /// Returns every level of the library that has this [`Fingerprint`], and so plays the same, whatever its
    /// name.
    pub(super) fn copies_of(&self, fingerprint: &Fingerprint) -> impl Iterator<Item = LibraryLevel<'_>> {
        self.all_levels()
            .filter(|level| level.playable().is_some_and(|playable| playable.fingerprint == *fingerprint))
    }

    /// Returns the par of the level that has this fingerprint, if the library knows it.
    pub fn par_of(&self, fingerprint: &Fingerprint) -> Option<Cost> {
        self.copies_of(fingerprint).find_map(LibraryLevel::par)
    }

    /// Returns the next level after `source` that can be played. A main path goes on into the next chapter,
    /// and a side path ends with its last level.
    pub fn next_level(&self, source: &LevelSource) -> Option<LibraryLevel<'_>> {
        let (pack, index) = self.find(source)?;
        let path: Vec<_> = if pack.chapter.is_some() && index < pack.main_path_length() {
            self.campaign_main_path().collect()
        } else {
            self.levels_of(pack).collect()
        };
        path.into_iter().skip_while(|level| level.source != source).skip(1).find(|it| it.playable().is_some())
    }
}
