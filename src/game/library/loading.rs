//! Keeping the library's entities up to date with the files of packs and levels.
//!
//! Every pack is loaded in the same way: the store lists its files, and a job reads each level. The user's
//! packs are listed again whenever level select (the screen that lists a pack's levels) opens and whenever
//! their folders change. A level is read and solved again only if its file has changed.

use std::collections::{BTreeSet, HashMap, HashSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::chapters::Chapter;
use super::entities::{LevelSelectOpen, Library, LibraryPack, LibraryRoot, LoadedLevel};
use super::playable::PlayableLevel;
use super::source::LevelSource;
use crate::format::{Document, ReadError};
use crate::game::platform::{
    FileContext, FileRequest, FileWatcher, Job, JobContext, JobPriority, JobRequest, KeepsLoadingScreen,
    Phase, Storage, WatchedFiles,
};
use crate::store::{FileId, FoundPack, LevelFile, PackId, PackSource};

/// The most folders outside the game's data folder that are watched for changes. The operating system limits
/// the number of watches that all programs have together.
const MAX_WATCHED_FOLDERS: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Library"), LibraryRoot::default()));
    app.add_observer(|add: On<Add, LevelSelectOpen>, mut commands: Commands| {
        commands.entity(add.entity).insert(KeepsLoadingScreen);
        commands.run_system_cached(search)
    })
    .add_observer(show_folder)
    .add_observer(show_pack)
    .add_observer(apply_search)
    .add_systems(Startup, (|storage: Res<Storage>| storage.built_in_packs()).pipe(replace_packs))
    .add_systems(PreUpdate, search_after_file_change.in_set(Phase::Act));
}

/// Searches for packs again, and then makes level select show the first pack in this folder.
#[derive(Event)]
pub struct ShowFolder(pub PackId);

/// Makes level select show the pack that has this index in the library.
#[derive(Event)]
pub struct ShowPack(pub usize);

/// The file of a level, as it was when it was last listed.
#[derive(Component)]
struct ListedFile(LevelFile);

/// A request to list every pack.
struct FindPacks {
    /// The files that the editor has saved. Those that are in no pack are listed in "My levels".
    designed: BTreeSet<FileId>,
    /// The files that the library has listed already.
    known_levels: HashSet<LevelFile>,
}

/// The output of [`FindPacks`]. It is put on the [`LevelSelectOpen`] entity.
#[derive(Component)]
pub(super) struct FoundPacks {
    packs: Vec<FoundPack>,
    /// The folders that these packs are in.
    folders: WatchedFiles,
    /// Whether the search had to create one of the folders. A watch ends when its folder is removed.
    has_created_folder: bool,
}

impl FileRequest for FindPacks {
    type Output = FoundPacks;

    fn run(self, context: &FileContext) -> FoundPacks {
        let store = context.store();
        let trees = vec![store.my_levels().clone(), store.received().clone()];
        let mut has_created_folder = false;
        // Only a folder that exists can be watched.
        for tree in trees.iter().filter(|tree| !store.files().exists(tree)) {
            has_created_folder |= store.files().create_folder(tree.as_ref()).is_ok();
        }
        let user_packs = store.find_user_packs(&self.designed, &self.known_levels, &context.cancel);
        let mut folders = BTreeSet::new();
        for pack in user_packs.iter().filter(|pack| pack.source.is_editable()) {
            folders.insert(pack.listing.id.clone());
            folders.extend(pack.listing.levels.iter().filter_map(|level| level.id.folder()));
        }
        folders.retain(|folder| !trees.iter().any(|tree| folder.is_within(tree)));
        let folders = folders.into_iter().take(MAX_WATCHED_FOLDERS).collect();
        let packs = [store.built_in_packs(), user_packs].concat();
        FoundPacks { packs, folders: WatchedFiles::Folders { folders, trees }, has_created_folder }
    }
}

/// A request to read one level of a pack.
struct ReadLevel {
    file: FileId,
    source: PackSource,
}

impl FileRequest for ReadLevel {
    type Output = CheckLevel;

    fn run(self, context: &FileContext) -> CheckLevel {
        let document = context.store().files_for(&self.source).read_level(&self.file);
        // The title screen counts the stars of the campaign, which needs the par of every level.
        CheckLevel { document, needs_par: self.source == PackSource::BuiltIn }
    }
}

/// A request to check a level that has been read.
#[derive(Serialize, Deserialize)]
struct CheckLevel {
    document: Result<Document, ReadError>,
    /// Whether its par is to be found even if that takes long.
    needs_par: bool,
}

impl JobRequest for CheckLevel {
    type Output = LoadedLevel;

    fn run(self, JobContext { cancel, .. }: &JobContext) -> LoadedLevel {
        let level = self.document.and_then(|document| PlayableLevel::from_document(document, cancel));
        LoadedLevel(if self.needs_par { level.and_then(|level| level.with_par(cancel)) } else { level })
    }
}

fn show_folder(show: On<ShowFolder>, mut root: Single<&mut LibraryRoot>, mut commands: Commands) {
    root.folder_to_show = Some(show.0.clone());
    commands.run_system_cached(search);
}

fn show_pack(show: On<ShowPack>, mut root: Single<&mut LibraryRoot>) {
    **root = LibraryRoot { shown_index: show.0, folder_to_show: None };
}

fn search_after_file_change(
    level_select: Single<(&FileWatcher, Option<&Job<FoundPacks>>), With<LevelSelectOpen>>,
    mut commands: Commands,
) {
    let (watcher, job) = *level_select;
    // A running search is not restarted. Otherwise a folder that keeps changing would never be listed.
    if job.is_none_or(Job::has_panicked) && watcher.take_change() {
        commands.run_system_cached(search);
    }
}

/// Starts to list the packs, if level select is open.
fn search(
    level_select: Query<Entity, With<LevelSelectOpen>>,
    files: Query<&ListedFile>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Ok(level_select) = level_select.single() else { return };
    let known_levels = files.iter().map(|file| file.0.clone()).collect();
    let request = FindPacks { designed: storage.progress().designed.clone(), known_levels };
    commands.entity(level_select).insert(Job::with_files(JobPriority::Foreground, request));
}

/// Rebuilds the library from the output of a search, and watches the folders that it found.
fn apply_search(
    insert: On<Insert, FoundPacks>,
    found: Single<(&FoundPacks, Option<&WatchedFiles>)>,
    library: Library,
    mut commands: Commands,
) {
    let (FoundPacks { packs, folders, has_created_folder }, watched) = *found;
    commands.entity(insert.entity).remove::<KeepsLoadingScreen>();
    if *has_created_folder || watched != Some(folders) {
        commands.entity(insert.entity).insert(folders.clone());
    }
    commands.run_system_cached_with(replace_packs, packs.clone());
    commands.run_system_cached_with(choose_shown_pack, library.shown_pack().map(|pack| pack.id.clone()));
}

/// Replaces the entities of all packs with those for `found`.
///
/// The entity of a level is kept. If its file has changed, it shows the old level until the new one is read.
fn replace_packs(
    In(found): In<Vec<FoundPack>>,
    root: Single<Entity, With<LibraryRoot>>,
    old_packs: Query<Entity, With<LibraryPack>>,
    levels: Query<(Entity, &ListedFile, Option<&LoadedLevel>)>,
    mut commands: Commands,
) {
    let mut old_levels: HashMap<&FileId, _> = levels.iter().map(|level| (&level.1.0.id, level)).collect();
    for FoundPack { listing, source, has_kept_editions } in found {
        let mut children = Vec::new();
        for file in &listing.levels {
            let old = old_levels.remove(&file.id);
            let entity = old.map_or_else(|| commands.spawn(Name::new("Level")).id(), |(entity, ..)| entity);
            if old.is_none_or(|(_, old, loaded)| old.0 != *file || loaded.is_some_and(is_worth_retrying)) {
                let request = ReadLevel { file: file.id.clone(), source: source.clone() };
                let identity = (LevelSource::for_file(&file.id, &source), ListedFile(file.clone()));
                commands.entity(entity).insert((identity, Job::after_reading(JobPriority::Files, request)));
            }
            children.push(entity);
        }
        let chapter = Chapter::in_folder(&listing.id.name()).filter(|_| source == PackSource::BuiltIn);
        let pack = LibraryPack { listing, source, has_kept_editions, chapter };
        commands.spawn((Name::new("Pack"), pack, ChildOf(*root))).add_children(&children);
    }
    // The levels that are still listed have moved to the new packs. The others are despawned with the old
    // packs.
    for pack in &old_packs {
        commands.entity(pack).despawn();
    }
}

/// Returns whether reading a level's file again might work, although the file has not changed.
///
/// An error that points at no place in the text may have come from the disk, or from a missing permission.
fn is_worth_retrying(loaded: &LoadedLevel) -> bool {
    loaded.0.as_ref().is_err_and(|error| error.position().is_none())
}

/// Chooses the pack that level select shows after a search.
///
/// If a folder was asked for, that is the first pack in it, or "My levels" if it has none. Otherwise it is
/// the pack that was `shown_before`, wherever that is now.
fn choose_shown_pack(
    In(shown_before): In<Option<PackId>>,
    root: Single<(&mut LibraryRoot, &Children)>,
    packs: Query<&LibraryPack>,
) {
    let (mut root, children) = root.into_inner();
    let packs = || packs.iter_many(children);
    let my_levels = packs().position(|pack| pack.source == PackSource::MyLevels);
    let index = match root.folder_to_show.take() {
        Some(folder) => packs().position(|pack| pack.id.is_within(&folder)).or(my_levels),
        None => packs().position(|pack| Some(&pack.id) == shown_before.as_ref()),
    };
    root.shown_index = index.unwrap_or(root.shown_index).min(children.len() - 1);
}
