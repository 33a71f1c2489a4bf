//! The levels on offer: the campaign, the user's own, and folders that were opened.

mod browse;
mod campaign;
mod open;
mod source;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::format::{self, Document, ReadError, pack};
use crate::game::nav::Screen;
use crate::game::platform::{Pending, Phase, Storage, Workers};
use crate::puzzle::{Cell, Cost, Fingerprint, Level, Stars};
use crate::solver::{self, Cancel, CostToGo};
use crate::store::{Best, write_atomically};
use crate::text::shown;
pub(super) use campaign::register_source as register_campaign_source;
pub(super) use open::Open;
pub(super) use source::{Source, date};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_plugins((campaign::plugin, open::plugin, browse::plugin))
        .add_systems(OnEnter(Screen::Levels), rescan_folders)
        .add_systems(Update, collect_levels.in_set(Phase::Solve));
}

/// A level that was read and has a route.
#[derive(Clone, Debug)]
pub(super) struct Playable {
    pub level: Level,
    pub par: Cost,
    pub fingerprint: Fingerprint,
    pub notes: Vec<String>,
    pub challenge: Option<Vec<Cell>>,
}

impl Playable {
    fn new(mut document: Document, cancel: &Cancel) -> Result<Self, ReadError> {
        document.pick_missing_endpoints();
        let level = document.level()?;
        let par = solver::par(&level, cancel)
            .ok_or_else(|| document.no_route(&CostToGo::cancellable(&level, cancel), cancel))?;
        Ok(Self {
            fingerprint: level.fingerprint(),
            level,
            par,
            notes: document.notes,
            challenge: document.challenge,
        })
    }
}

pub(super) type Loaded = Result<Playable, ReadError>;

enum Loading {
    Asset(Handle<campaign::LevelAsset>),
    File(Pending<Loaded>),
}

pub(super) struct Entry {
    pub source: Source,
    /// `None` while it loads.
    pub loaded: Option<Loaded>,
    pub best: Option<Best>,
    loading: Loading,
}

impl Entry {
    fn of_file(path: PathBuf, workers: &Workers) -> Self {
        let source = Source::File(path.clone());
        let job = workers.spawn(move |cancel, _| Playable::new(format::read_file(&path)?, cancel));
        Self { source, loaded: None, best: None, loading: Loading::File(job) }
    }

    pub fn playable(&self) -> Option<&Playable> {
        self.loaded.as_ref()?.as_ref().ok()
    }

    pub fn stars(&self) -> usize {
        self.playable()
            .zip(self.best.as_ref())
            .map_or(0, |(playable, best)| Stars::earned(best.score, playable.par).count())
    }
}

pub(super) struct Pack {
    pub name: String,
    /// `None` for a chapter of the campaign.
    pub folder: Option<PathBuf>,
    pub entries: Vec<Entry>,
    pub fault: Option<ReadError>,
}

#[derive(Resource, Default)]
pub(super) struct Library {
    pub packs: Vec<Pack>,
    /// The pack that level select shows.
    pub shown: usize,
    /// Folders that were opened from the command line, chosen or dropped on the window.
    opened: Vec<PathBuf>,
    /// A folder to show once it has been scanned.
    wanted: Option<PathBuf>,
}

impl Library {
    /// The number of the pack that holds `source`, and its place there.
    pub fn find(&self, source: &Source) -> Option<(usize, usize)> {
        let place = |pack: &Pack| pack.entries.iter().position(|entry| entry.source == *source);
        self.packs.iter().enumerate().find_map(|(number, pack)| Some((number, place(pack)?)))
    }

    pub fn campaign(&self) -> impl Iterator<Item = &Entry> {
        self.packs.iter().filter(|pack| pack.folder.is_none()).flat_map(|pack| &pack.entries)
    }

    /// The next level that can be played. The campaign runs on from chapter to chapter.
    pub fn after(&self, source: &Source) -> Option<&Entry> {
        let (number, _) = self.find(source)?;
        let run: Vec<&Entry> = match self.packs[number].folder {
            None => self.campaign().collect(),
            Some(_) => self.packs[number].entries.iter().collect(),
        };
        run.into_iter()
            .skip_while(|entry| entry.source != *source)
            .skip(1)
            .find(|entry| entry.playable().is_some())
    }

    #[cfg(test)]
    pub fn is_loading(&self) -> bool {
        self.packs.iter().flat_map(|pack| &pack.entries).any(|entry| entry.loaded.is_none())
    }
}

impl Pack {
    /// Swaps two levels, and writes the new order to the folder's index.
    pub fn swap(&mut self, first: usize, second: usize) -> Result<(), String> {
        let Some(folder) = self.folder.as_deref().filter(|_| first.max(second) < self.entries.len()) else {
            return Ok(());
        };
        let name = |entry: &Entry| entry.source.file().map(pack::file_name).unwrap_or_default();
        let names: Vec<String> = self.entries.iter().map(name).collect();
        let index = format::swap_in_index(folder, &names, [&names[first], &names[second]])
            .map_err(|error| error.to_string())?;
        let path = folder.join(pack::INDEX_FILE);
        let written = std::fs::create_dir_all(folder).and_then(|()| write_atomically(&path, &index));
        written.map_err(|error| format!("{}: {error}", shown(&path)))?;
        self.entries.swap(first, second);
        Ok(())
    }
}

/// "My levels" is the data folder's levels, with all others that the editor saved.
fn my_packs(folder: &Path, designed: &BTreeSet<PathBuf>) -> Vec<pack::Pack> {
    let mut packs = if folder.exists() { pack::find_packs(folder).collect() } else { Vec::new() };
    if packs.first().is_none_or(|first| first.folder != folder) {
        packs.insert(
            0,
            pack::Pack { folder: folder.to_owned(), name: String::new(), files: Vec::new(), fault: None },
        );
    }
    let listed: BTreeSet<PathBuf> =
        packs.iter().flat_map(|pack| &pack.files).filter_map(|path| path.canonicalize().ok()).collect();
    let own = &mut packs[0];
    own.name = "My levels".to_owned();
    own.files.extend(designed.iter().filter(|path| path.is_file() && !listed.contains(*path)).cloned());
    pack::Index::of(folder).unwrap_or_default().sort(&mut own.files);
    packs
}

fn rescan_folders(mut library: ResMut<Library>, storage: Res<Storage>, workers: Res<Workers>) {
    let mut found = my_packs(&storage.folder.my_levels(), &storage.progress().designed);
    found.extend(library.opened.iter().flat_map(|folder| pack::find_packs(folder)));
    library.packs.retain(|pack| pack.folder.is_none());
    for pack::Pack { folder, name, files, fault } in found {
        if library.wanted.take_if(|wanted| folder.starts_with(wanted)).is_some() {
            library.shown = library.packs.len();
        }
        let entries = files.into_iter().map(|path| Entry::of_file(path, &workers)).collect();
        library.packs.push(Pack { name, folder: Some(folder), entries, fault });
    }
    library.shown = library.shown.min(library.packs.len() - 1);
}

fn collect_levels(
    mut library: ResMut<Library>,
    assets: Res<Assets<campaign::LevelAsset>>,
    storage: Res<Storage>,
    workers: Res<Workers>,
    screen: Res<State<Screen>>,
) {
    let may_have_new_best = storage.is_changed() && *screen != Screen::Play || screen.is_changed();
    for entry in library.packs.iter_mut().flat_map(|pack| &mut pack.entries) {
        let is_new = entry.loaded.is_none();
        if is_new {
            entry.loaded = match &entry.loading {
                Loading::Asset(handle) => assets.get(handle).map(|asset| asset.0.clone()),
                Loading::File(job) => job.get().cloned(),
            };
            match (&entry.loaded, &entry.loading) {
                (Some(Err(error)), _) => crate::cli::tell(format_args!("warning: {error}")),
                // The asset server does not wake the app when it finishes.
                (None, Loading::Asset(_)) => workers.waker()(),
                _ => {}
            }
        }
        if is_new || may_have_new_best {
            entry.best = entry
                .playable()
                .and_then(|playable| storage.progress().best(&playable.level, &playable.fingerprint))
                .cloned();
        }
    }
}
