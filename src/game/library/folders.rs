//! Packs from folders: finding them, reading their levels, and putting those in order.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::catalogue::{Bookcase, Browsing, Entry, Library, Pack, Reading};
use super::places::{Holding, Places};
use super::playable::Playable;
use super::source::Source;
use crate::format::{self, pack};
use crate::game::platform::{Job, Phase, Storage, Urgency, Waker, Watch};
use crate::game::ui::Notice;
use crate::store::PackFolder;

/// Folders outside the data folder. A system has only so many watches for all its programs.
const MOST_WATCHED: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, Browsing>, mut commands: Commands| {
        commands.run_system_cached(search_folders)
    })
    .add_observer(add_folder)
    .add_observer(show_folder)
    .add_observer(remove)
    .add_observer(shelve_packs)
    .add_observer(show_pack)
    .add_observer(swap_levels)
    .add_systems(PreUpdate, follow_changes.in_set(Phase::Act));
}

/// Shows the first pack in this folder, once it has been found.
#[derive(Event)]
pub struct ShowFolder(pub PathBuf);

/// Takes away something that was received.
#[derive(Event)]
pub struct Remove(pub PathBuf);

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
pub(super) struct Found {
    packs: Vec<(pack::Pack, Holding)>,
    watch: Watch,
}

fn add_folder(
    folder: On<AddFolder>,
    mut bookcase: Single<&mut Bookcase>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let folder = folder.0.clone();
    if !Places::of(&storage).holds(&folder) && storage.folder.inbox().add_folder(&folder).is_err() {
        bookcase.visiting.push(folder.clone());
    }
    commands.trigger(ShowFolder(folder));
}

fn show_folder(folder: On<ShowFolder>, mut bookcase: Single<&mut Bookcase>, mut commands: Commands) {
    bookcase.wanted = Some(folder.0.clone());
    commands.run_system_cached(search_folders);
}

fn remove(item: On<Remove>, storage: Res<Storage>, mut commands: Commands) {
    commands.trigger(match storage.folder.inbox().remove(&item.0) {
        Ok(()) => Notice::toast("Removed from your library."),
        Err(error) => Notice::alert("That could not be removed", error),
    });
    // No other pack slips under a second press of the button.
    commands.trigger(ShowFolder(storage.folder.inbox().singles()));
}

fn show_pack(pack: On<ShowPack>, mut bookcase: Single<&mut Bookcase>) {
    bookcase.shown = pack.0;
    bookcase.wanted = None;
}

fn follow_changes(browsing: Single<(&Found, Option<&Job<Found>>)>, mut commands: Commands) {
    let (found, search) = *browsing;
    let is_searching = search.is_some_and(|search| !search.has_panicked());
    if !is_searching && found.watch.take_change() {
        commands.run_system_cached(search_folders);
    }
}

fn search_folders(
    bookcase: Single<&Bookcase>,
    browsing: Query<Entity, With<Browsing>>,
    storage: Res<Storage>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let Ok(browsing) = browsing.single() else { return };
    let (places, waker) = (Places::of(&storage).with_visits(bookcase.visiting.clone()), waker.clone());
    commands.entity(browsing).insert(Job::new(Urgency::Awaited, move |cancel| {
        let (mut watch, trees) = (Watch::of_folders(waker), places.trees());
        for tree in &trees {
            // Only what exists can be watched.
            _ = std::fs::create_dir_all(tree);
            watch.add_tree(tree);
        }
        let packs = places.search(cancel);
        let holders = packs
            .iter()
            .flat_map(|(pack, _)| pack.files.iter().filter_map(|file| file.parent()).chain([&*pack.folder]));
        let apart: BTreeSet<&Path> =
            holders.filter(|folder| !trees.iter().any(|tree| folder.starts_with(tree))).collect();
        for folder in apart.into_iter().take(MOST_WATCHED) {
            watch.add_folder(folder);
        }
        Found { packs, watch }
    }));
}

/// Replaces the packs from folders. What was known of a file is shown until it has been read again.
fn shelve_packs(
    insert: On<Insert, Found>,
    found: Query<&Found>,
    library: Library,
    bookcase: Single<Entity, With<Bookcase>>,
    mut commands: Commands,
) {
    let Ok(Found { packs, .. }) = found.get(insert.entity) else { return };
    let known: HashMap<&Path, Entry> =
        library.everything().filter_map(|entry| Some((entry.source.file()?, entry))).collect();
    for (pack::Pack { folder, name, author, files, fault, notes }, holding) in packs.iter().cloned() {
        let pack = commands
            .spawn((
                Name::new("Pack"),
                Pack { name, author, holding, folder: Some(folder), chapter: None, fault, notes },
                ChildOf(*bookcase),
            ))
            .id();
        for path in files {
            let mut level = commands.spawn((Name::new("Level"), Source::File(path.clone()), ChildOf(pack)));
            let before = known.get(path.as_path());
            if let Some(reading) = before.and_then(|entry| entry.reading).filter(|reading| reading.0.is_ok())
            {
                level.insert(reading.clone());
            }
            if let Some(verdict) = before.and_then(|entry| entry.verdict) {
                level.insert(verdict.clone());
            }
            level.insert(Job::new(Urgency::Files, move |cancel| {
                Reading(format::read_file(&path).and_then(|document| Playable::read(document, cancel)))
            }));
        }
    }
    for old in library.packs().filter(|pack| pack.folder.is_some()) {
        commands.entity(old.entity).despawn();
    }
    commands.run_system_cached_with(choose_shown_pack, library.shown().and_then(|pack| pack.folder.clone()));
}

/// The one that is wanted, or "My levels" if that is not there, or else the one that was shown `before`, wherever it is now.
fn choose_shown_pack(
    In(before): In<Option<PathBuf>>,
    bookcase: Single<(&mut Bookcase, &Children)>,
    packs: Query<&Pack>,
) {
    let (mut bookcase, children) = bookcase.into_inner();
    let wanted = bookcase.wanted.take();
    let is_wanted = |pack: &Pack| {
        pack.folder.as_ref().zip(wanted.as_ref()).is_some_and(|(folder, wanted)| folder.starts_with(wanted))
    };
    let was_shown = |pack: &Pack| before.is_some() && pack.folder == before;
    let is_own = |pack: &Pack| wanted.is_some() && pack.holding == Holding::Own;
    let first = |is_it: &dyn Fn(&Pack) -> bool| packs.iter_many(children).position(is_it);
    let place = first(&is_wanted).or(first(&is_own)).or(first(&was_shown));
    bookcase.shown = place.unwrap_or(bookcase.shown).min(children.len() - 1);
}

fn swap_levels(swap: On<SwapLevels>, library: Library, mut commands: Commands) {
    let [first, second] = swap.0;
    let Some(pack) = library.shown().filter(|pack| first.max(second) < pack.levels.len()) else { return };
    let Some(folder) = &pack.folder else { return };
    let mut files: Vec<PathBuf> =
        library.entries(pack).filter_map(|entry| Some(entry.source.file()?.to_owned())).collect();
    files.swap(first, second);
    match PackFolder(folder.clone()).arrange(&files) {
        Ok(()) => {
            _ = commands
                .entity(pack.entity)
                .entry::<Children>()
                .and_modify(move |mut levels| levels.swap(first, second))
        }
        Err(cause) => commands.trigger(Notice::alert("The order could not be saved", cause)),
    }
}
