//! The entities of the library, and a way to read them.
//!
//! The bookcase's children are the packs, and a pack's are its levels, each in their order.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::chapters::Chapter;
use super::places::Holding;
use super::playable::Playable;
use super::source::{Source, slug};
use crate::art::Land;
use crate::format::ReadError;
use crate::puzzle::{Cost, Fingerprint, Level, Stars};
use crate::store::Best;

#[derive(Component, Default)]
pub struct Bookcase {
    /// The place of the pack that level select shows.
    pub(super) shown: usize,
    /// Folders that were opened, and could not be remembered in the data folder.
    pub(super) visiting: Vec<PathBuf>,
    /// A folder to show once it has been searched.
    pub(super) wanted: Option<PathBuf>,
}

/// Level select spawns this for as long as it is open. Folders are searched when it appears and
/// when they change, and long searches for par run only while it lasts.
#[derive(Component)]
pub struct Browsing;

#[derive(Component)]
pub struct Pack {
    pub name: String,
    pub author: String,
    pub holding: Holding,
    /// `None` for one that is built in, or only in memory.
    pub folder: Option<PathBuf>,
    /// `None` outside the campaign.
    pub chapter: Option<&'static Chapter>,
    pub fault: Option<ReadError>,
    /// What the user should know about its folder, such as a file that is left out.
    pub notes: Vec<String>,
}

impl Pack {
    pub fn land_of(&self, level: &Level) -> Land {
        self.chapter.map_or_else(|| Land::suiting(level), |chapter| chapter.land)
    }
}

/// The stars that some levels have earned, and could.
#[derive(Clone, Copy)]
pub struct Tally {
    pub stars: usize,
    pub most_stars: usize,
    pub unfinished: usize,
}

impl Tally {
    pub fn of<'a>(entries: impl Iterator<Item = Entry<'a>>) -> Self {
        entries.fold(Self { stars: 0, most_stars: 0, unfinished: 0 }, |sum, entry| Self {
            stars: sum.stars + entry.stars(),
            most_stars: sum.most_stars + Stars::Three.count(),
            unfinished: sum.unfinished + usize::from(entry.best.is_none()),
        })
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "★ {} of {}", self.stars, self.most_stars)
    }
}

/// What a level's file holds. A level without this is still loading.
#[derive(Component, Clone)]
pub struct Reading(pub Result<Playable, ReadError>);

/// The outcome of a long search. It holds for as long as the file has the same level in it.
#[derive(Component, Clone)]
pub struct Verdict {
    pub of: Fingerprint,
    pub par: Result<Option<Cost>, ReadError>,
}

#[derive(Component, Clone)]
pub struct Record(pub Best);

/// All that is known of one level of a pack.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub entity: Entity,
    pub source: &'a Source,
    pub best: Option<&'a Best>,
    pub(super) reading: Option<&'a Reading>,
    pub(super) verdict: Option<&'a Verdict>,
}

impl<'a> Entry<'a> {
    /// `None` while it loads.
    pub fn loaded(self) -> Option<Result<&'a Playable, &'a ReadError>> {
        Some(match self.long_search() {
            Some(Err(fault)) => Err(fault),
            Some(Ok(_)) | None => self.reading?.0.as_ref(),
        })
    }

    pub fn playable(self) -> Option<&'a Playable> {
        self.loaded()?.ok()
    }

    /// `None` while it is being worked out.
    pub fn par(self) -> Option<Cost> {
        self.playable()?.par.or_else(|| *self.long_search()?.as_ref().ok()?)
    }

    pub fn stars(self) -> usize {
        self.best.zip(self.par()).map_or(0, |(best, par)| Stars::earned(best.score, par).count())
    }

    fn long_search(self) -> Option<&'a Result<Option<Cost>, ReadError>> {
        let playable = self.reading?.0.as_ref().ok()?;
        self.verdict.filter(|verdict| verdict.of == playable.fingerprint).map(|verdict| &verdict.par)
    }
}

/// A pack where it stands in the bookcase.
#[derive(Clone, Copy, Deref)]
pub struct Shelved<'a> {
    pub entity: Entity,
    pub place: usize,
    #[deref]
    pack: &'a Pack,
    pub levels: &'a [Entity],
}

type Known =
    (Entity, &'static Source, Option<&'static Reading>, Option<&'static Verdict>, Option<&'static Record>);

#[derive(SystemParam)]
pub struct Library<'w, 's> {
    bookcase: Single<'w, 's, (&'static Bookcase, &'static Children)>,
    packs: Query<'w, 's, (Entity, &'static Pack, Option<&'static Children>)>,
    levels: Query<'w, 's, Known>,
}

impl Library<'_, '_> {
    pub fn packs(&self) -> impl Iterator<Item = Shelved<'_>> {
        let packs = self.packs.iter_many(self.bookcase.1).enumerate();
        packs.map(|(place, (entity, pack, levels))| Shelved {
            entity,
            place,
            pack,
            levels: levels.map_or(&[], |levels| levels),
        })
    }

    /// The pack that level select shows. `None` while a folder that was opened is being searched.
    pub fn shown(&self) -> Option<Shelved<'_>> {
        let bookcase = self.bookcase.0;
        self.packs().nth(bookcase.shown).filter(|_| bookcase.wanted.is_none())
    }

    pub fn entries<'a>(&'a self, pack: Shelved<'a>) -> impl Iterator<Item = Entry<'a>> {
        self.levels.iter_many(pack.levels).map(|(entity, source, reading, verdict, record)| Entry {
            entity,
            source,
            best: record.map(|record| &record.0),
            reading,
            verdict,
        })
    }

    pub fn everything(&self) -> impl Iterator<Item = Entry<'_>> {
        self.packs().flat_map(|pack| self.entries(pack))
    }

    pub fn chapters(&self) -> impl Iterator<Item = Shelved<'_>> {
        self.packs().filter(|pack| pack.chapter.is_some())
    }

    /// The place of "My levels", which comes after every pack that has no folder.
    pub fn own_place(&self) -> usize {
        self.packs().filter(|pack| pack.folder.is_none()).count()
    }

    /// The land in which a level is played.
    pub fn land_of(&self, source: &Source, level: &Level) -> Land {
        self.find(source).map_or(Land::suiting(level), |(pack, _)| pack.land_of(level))
    }

    pub fn campaign(&self) -> impl Iterator<Item = Entry<'_>> {
        self.chapters().flat_map(|pack| self.entries(pack))
    }

    /// The built-in level that a bookmark names, in whichever pack it is now.
    pub fn built_in(&self, bookmarked: &str) -> Option<Entry<'_>> {
        self.everything()
            .find(|entry| matches!(entry.source, Source::Campaign(path) if slug(path) == slug(bookmarked)))
    }

    /// The pack that holds `source`, and its place there.
    pub fn find(&self, source: &Source) -> Option<(Shelved<'_>, usize)> {
        self.packs()
            .find_map(|pack| Some((pack, self.entries(pack).position(|entry| entry.source == source)?)))
    }

    /// Every file that holds `level`, under whatever name.
    pub(super) fn copies_of(&self, level: &Fingerprint) -> impl Iterator<Item = (Entry<'_>, &Playable)> {
        let playables = self.everything().filter_map(|entry| Some((entry, entry.playable()?)));
        playables.filter(move |(_, playable)| playable.fingerprint == *level)
    }

    pub fn par_of(&self, level: &Fingerprint) -> Option<Cost> {
        self.copies_of(level).find_map(|(entry, _)| entry.par())
    }

    /// The next level that can be played. The campaign runs on from chapter to chapter.
    pub fn after(&self, source: &Source) -> Option<Entry<'_>> {
        let (pack, _) = self.find(source)?;
        let run: Vec<Entry> =
            if pack.chapter.is_some() { self.campaign().collect() } else { self.entries(pack).collect() };
        run.into_iter()
            .skip_while(|entry| entry.source != source)
            .skip(1)
            .find(|entry| entry.playable().is_some())
    }
}
