//! Packs from folders: finding them, reading their levels, and putting those in order.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::entities::{LevelSelectOpen, Library, LibraryLevel, LibraryPack, LibraryRoot, LoadedLevel};
use super::places::{PackLocations, PackSource};
use super::playable::PlayableLevel;
use super::source::LevelSource;
use crate::format::{self, pack};
use crate::game::platform::{FileWatcher, Job, JobPriority, Phase, Storage, Waker};
use crate::game::ui::Notice;
use crate::store::PackFolder;

/// Folders outside the data folder. A system has only so many watches for all its programs.
const MAX_WATCHED_FOLDERS: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, LevelSelectOpen>, mut commands: Commands| {
        commands.run_system_cached(search_folders)
    })
    .add_observer(add_folder)
    .add_observer(show_folder)
    .add_observer(remove_from_library)
    .add_observer(spawn_found_packs)
    .add_observer(show_pack)
    .add_observer(swap_levels)
    .add_systems(PreUpdate, search_after_file_change.in_set(Phase::Act));
}

/// Shows the first pack in this folder, once it has been found.
#[derive(Event)]
pub struct ShowFolder(pub PathBuf);

/// Takes away something that was received.
#[derive(Event)]
pub struct RemoveFromLibrary(pub PathBuf);

/// Adds the packs in a folder for good, and shows the first of them.
#[derive(Event)]
pub struct AddFolder(pub PathBuf);

/// Holds the pack's place in the bookcase.
#[derive(Event)]
pub struct ShowPack(pub usize);

/// Swaps two levels of the pack that is shown, and writes the new order to its index.
#[derive(Event)]
pub struct SwapLevels(pub [usize; 2]);

/// It is on level select once its folders have been searched.
#[derive(Component)]
pub(super) struct FoundPacks {
    packs: Vec<(pack::PackListing, PackSource)>,
    watcher: FileWatcher,
}

fn add_folder(
    folder: On<AddFolder>,
    mut bookcase: Single<&mut LibraryRoot>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let folder = folder.0.clone();
    if !PackLocations::of(&storage).contains(&folder) && storage.folder.inbox().add_folder(&folder).is_err() {
        bookcase.temporary_folders.push(folder.clone());
    }
    commands.trigger(ShowFolder(folder));
}

fn show_folder(folder: On<ShowFolder>, mut bookcase: Single<&mut LibraryRoot>, mut commands: Commands) {
    bookcase.folder_to_show = Some(folder.0.clone());
    commands.run_system_cached(search_folders);
}

fn remove_from_library(item: On<RemoveFromLibrary>, storage: Res<Storage>, mut commands: Commands) {
    commands.trigger(match storage.folder.inbox().remove(&item.0) {
        Ok(()) => Notice::toast("Removed from your library."),
        Err(error) => Notice::alert("That could not be removed", error),
    });
    // No other pack slips under a second press of the button.
    commands.trigger(ShowFolder(storage.folder.inbox().single_levels_folder()));
}

fn show_pack(pack: On<ShowPack>, mut bookcase: Single<&mut LibraryRoot>) {
    bookcase.shown_index = pack.0;
    bookcase.folder_to_show = None;
}

fn search_after_file_change(
    browsing: Single<(&FoundPacks, Option<&Job<FoundPacks>>)>,
    mut commands: Commands,
) {
    let (found, search) = *browsing;
    let is_searching = search.is_some_and(|search| !search.has_panicked());
    if !is_searching && found.watcher.take_change() {
        commands.run_system_cached(search_folders);
    }
}

fn search_folders(
    bookcase: Single<&LibraryRoot>,
    browsing: Query<Entity, With<LevelSelectOpen>>,
    storage: Res<Storage>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Ok(browsing) = browsing.single() else { return };
    let (places, waker) = (
        PackLocations::of(&storage).with_temporary_folders(bookcase.temporary_folders.clone()),
        waker.clone(),
    );
    commands.entity(browsing).insert(Job::from_closure(JobPriority::Foreground, move |cancel| {
        let (mut watch, trees) = (FileWatcher::for_folders(waker), places.root_folders());
        for tree in &trees {
            // Only what exists can be watched.
            _ = std::fs::create_dir_all(tree);
            watch.add_folder_recursively(tree);
        }
        let packs = places.find_packs(cancel);
        let holders = packs
            .iter()
            .flat_map(|(pack, _)| pack.files.iter().filter_map(|file| file.parent()).chain([&*pack.folder]));
        let apart: BTreeSet<&Path> =
            holders.filter(|folder| !trees.iter().any(|tree| folder.starts_with(tree))).collect();
        for folder in apart.into_iter().take(MAX_WATCHED_FOLDERS) {
            watch.add_folder(folder);
        }
        FoundPacks { packs, watcher: watch }
    }));
}

/// Replaces the packs from folders. What was known of a file is shown until it has been read again.
fn spawn_found_packs(
    insert: On<Insert, FoundPacks>,
    found: Query<&FoundPacks>,
    library: Library,
    bookcase: Single<Entity, With<LibraryRoot>>,
    mut commands: Commands,
) {
    let Ok(FoundPacks { packs, .. }) = found.get(insert.entity) else { return };
    let known: HashMap<&Path, LibraryLevel> =
        library.all_levels().filter_map(|entry| Some((entry.source.file()?, entry))).collect();
    for (pack::PackListing { folder, name, author, files, error: fault, notes }, holding) in
        packs.iter().cloned()
    {
        let pack = commands
            .spawn((
                Name::new("Pack"),
                LibraryPack {
                    name,
                    author,
                    source: holding,
                    folder: Some(folder),
                    chapter: None,
                    error: fault,
                    notes,
                },
                ChildOf(*bookcase),
            ))
            .id();
        for path in files {
            let mut level =
                commands.spawn((Name::new("Level"), LevelSource::File(path.clone()), ChildOf(pack)));
            let before = known.get(path.as_path());
            if let Some(reading) =
                before.and_then(|entry| entry.loaded_level).filter(|reading| reading.0.is_ok())
            {
                level.insert(reading.clone());
            }
            if let Some(verdict) = before.and_then(|entry| entry.par_search) {
                level.insert(verdict.clone());
            }
            level.insert(Job::from_closure(JobPriority::Files, move |cancel| {
                LoadedLevel(
                    format::read_file(&path)
                        .and_then(|document| PlayableLevel::from_document(document, cancel)),
                )
            }));
        }
    }
    for old in library.packs().filter(|pack| pack.folder.is_some()) {
        commands.entity(old.entity).despawn();
    }
    commands
        .run_system_cached_with(choose_shown_pack, library.shown_pack().and_then(|pack| pack.folder.clone()));
}

/// The one that is wanted, or "My levels" if that is not there, or else the one that was shown `before`, wherever it is now.
fn choose_shown_pack(
    In(before): In<Option<PathBuf>>,
    bookcase: Single<(&mut LibraryRoot, &Children)>,
    packs: Query<&LibraryPack>,
) {
    let (mut bookcase, children) = bookcase.into_inner();
    let wanted = bookcase.folder_to_show.take();
    let is_wanted = |pack: &LibraryPack| {
        pack.folder.as_ref().zip(wanted.as_ref()).is_some_and(|(folder, wanted)| folder.starts_with(wanted))
    };
    let was_shown = |pack: &LibraryPack| before.is_some() && pack.folder == before;
    let is_own = |pack: &LibraryPack| wanted.is_some() && pack.source == PackSource::MyLevels;
    let first = |is_it: &dyn Fn(&LibraryPack) -> bool| packs.iter_many(children).position(is_it);
    let place = first(&is_wanted).or(first(&is_own)).or(first(&was_shown));
    bookcase.shown_index = place.unwrap_or(bookcase.shown_index).min(children.len() - 1);
}

fn swap_levels(swap: On<SwapLevels>, library: Library, mut commands: Commands) {
    let [first, second] = swap.0;
    let Some(pack) = library.shown_pack().filter(|pack| first.max(second) < pack.levels.len()) else {
        return;
    };
    let Some(folder) = &pack.folder else { return };
    let mut files: Vec<PathBuf> =
        library.levels_of(pack).filter_map(|entry| Some(entry.source.file()?.to_owned())).collect();
    files.swap(first, second);
    match PackFolder(folder.clone()).set_order(&files) {
        Ok(()) => {
            _ = commands
                .entity(pack.entity)
                .entry::<Children>()
                .and_modify(move |mut levels| levels.swap(first, second))
        }
        Err(cause) => commands.trigger(Notice::alert("The order could not be saved", cause)),
    }
}
