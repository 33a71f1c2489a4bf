//! Packs from folders: finding them, reading their levels, and putting those in order.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::catalogue::{Bookcase, Browsing, Entry, Library, Pack, Reading};
use super::playable::Playable;
use super::source::Source;
use crate::format::{self, pack};
use crate::game::platform::{Job, Storage, Urgency};
use crate::game::ui::Notice;
use crate::solver::Cancel;
use crate::store::write_atomically;
use crate::text::shown;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, Browsing>, mut commands: Commands| {
        commands.run_system_cached(search_folders)
    })
    .add_observer(add_folder)
    .add_observer(shelve_packs)
    .add_observer(show_pack)
    .add_observer(swap_levels);
}

/// Adds the packs in a folder, and shows the first of them.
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
pub(super) struct Found(Vec<pack::Pack>);

fn add_folder(folder: On<AddFolder>, mut bookcase: Single<&mut Bookcase>) {
    bookcase.opened.retain(|opened| *opened != folder.0);
    bookcase.opened.push(folder.0.clone());
    bookcase.wanted = Some(folder.0.clone());
}

fn show_pack(pack: On<ShowPack>, mut bookcase: Single<&mut Bookcase>) {
    bookcase.shown = pack.0;
    bookcase.wanted = None;
}

fn search_folders(
    bookcase: Single<&Bookcase>,
    browsing: Single<Entity, With<Browsing>>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let (own, designed) = (storage.folder.my_levels(), storage.progress().designed.clone());
    let opened = bookcase.opened.clone();
    commands.entity(*browsing).insert(Job::new(Urgency::Awaited, move |cancel| {
        let others = opened.iter().flat_map(|folder| packs_in(folder, cancel));
        Found(my_packs(&own, &designed, cancel).into_iter().chain(others).collect())
    }));
}

fn packs_in(folder: &Path, cancel: &Cancel) -> impl Iterator<Item = pack::Pack> {
    pack::scan(folder).take_while(|_| !cancel.is_cancelled()).flatten()
}

/// "My levels" is the data folder's levels, with all others that the editor saved.
fn my_packs(folder: &Path, designed: &BTreeSet<PathBuf>, cancel: &Cancel) -> Vec<pack::Pack> {
    let mut packs = if folder.exists() { packs_in(folder, cancel).collect() } else { Vec::new() };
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

/// Replaces the packs from folders. What was known of a file is shown until it has been read again.
fn shelve_packs(
    insert: On<Insert, Found>,
    found: Query<&Found>,
    library: Library,
    bookcase: Single<Entity, With<Bookcase>>,
    mut commands: Commands,
) {
    let Ok(Found(packs)) = found.get(insert.entity) else { return };
    let known: HashMap<&Path, Entry> =
        library.everything().filter_map(|entry| Some((entry.source.file()?, entry))).collect();
    for pack::Pack { folder, name, files, fault } in packs.iter().cloned() {
        let pack = commands
            .spawn((
                Name::new("Pack"),
                Pack { name, folder: Some(folder), chapter: None, fault },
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
    commands.run_system_cached(choose_shown_pack);
}

fn choose_shown_pack(bookcase: Single<(&mut Bookcase, &Children)>, packs: Query<&Pack>) {
    let (mut bookcase, children) = bookcase.into_inner();
    let wanted = bookcase.wanted.take();
    let is_wanted = |pack: &Pack| {
        pack.folder.as_ref().zip(wanted.as_ref()).is_some_and(|(folder, wanted)| folder.starts_with(wanted))
    };
    let place = packs.iter_many(children).position(is_wanted);
    bookcase.shown = place.unwrap_or(bookcase.shown).min(children.len() - 1);
}

fn swap_levels(swap: On<SwapLevels>, library: Library, mut commands: Commands) {
    let [first, second] = swap.0;
    let Some(pack) = library.shown().filter(|pack| first.max(second) < pack.levels.len()) else { return };
    let Some(folder) = &pack.folder else { return };
    let names: Vec<String> = library
        .entries(pack)
        .map(|entry| entry.source.file().map(pack::file_name).unwrap_or_default())
        .collect();
    match write_order(folder, &names, [&names[first], &names[second]]) {
        Ok(()) => {
            _ = commands
                .entity(pack.entity)
                .entry::<Children>()
                .and_modify(move |mut levels| levels.swap(first, second))
        }
        Err(cause) => commands.trigger(Notice::alert("The order could not be saved", cause)),
    }
}

fn write_order(folder: &Path, names: &[String], swapped: [&str; 2]) -> Result<(), String> {
    let index = format::swap_in_index(folder, names, swapped).map_err(|error| error.to_string())?;
    let path = folder.join(pack::INDEX_FILE);
    let written = std::fs::create_dir_all(folder).and_then(|()| write_atomically(&path, &index));
    written.map_err(|error| format!("{}: {error}", shown(&path)))
}
