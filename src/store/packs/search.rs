//! Finding every pack in the library, which is all the packs that the player can choose from.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::PoisonError;

use include_dir::{Dir, include_dir};

use super::inbox::InboxItem;
use super::listing::{LevelFile, PackListing, find_packs_in, read_folder, read_index, scan_folders};
use crate::solver::CancelToken;
use crate::store::{FileId, FileSystem, MemoryFileSystem, PackId, Store};

/// The copy of `levels/` in the program.
static BUILT_IN_LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
/// The folder in the store's memory that holds the built-in packs.
const BUILT_IN_FOLDER: &str = "levels";
const UNSTORED_NOTE: &str = "This pack could not be stored. You can play it until you quit the game.";

/// How a pack came to be in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PackSource {
    /// It is part of the game.
    BuiltIn,
    /// It is "My levels" (the folder in which the editor saves by default), or a pack inside that.
    MyLevels,
    /// It is the pack of the levels that other people sent one by one.
    SingleLevels,
    /// It was received as a share code.
    Received,
    /// It is in a folder that the user opened. The file `link` stores the path of that folder.
    LinkedFolder { link: FileId },
    /// It is in a folder that the user opened, and no link could be stored. It is listed until the game ends.
    TemporaryFolder,
    /// It was received as a share code that could not be stored. It is kept in memory until the game ends.
    Unstored,
}

impl PackSource {
    /// Returns whether the pack is a folder of the user's, which the editor may change.
    pub fn is_editable(&self) -> bool {
        matches!(self, Self::MyLevels | Self::LinkedFolder { .. } | Self::TemporaryFolder)
    }
}

/// A pack that a search has found.
#[derive(Clone)]
pub(crate) struct FoundPack {
    pub listing: PackListing,
    pub source: PackSource,
    /// Whether it is a received pack of which other editions are kept.
    pub has_kept_editions: bool,
}

/// Returns a file system that holds the built-in packs.
pub(in crate::store) fn built_in_files() -> MemoryFileSystem {
    let files = MemoryFileSystem::default();
    for pack in BUILT_IN_LEVELS.dirs() {
        // Neither call can fail in memory.
        _ = files.create_folder(&Path::new(BUILT_IN_FOLDER).join(pack.path()));
        for file in pack.files() {
            _ = files.write(&Path::new(BUILT_IN_FOLDER).join(file.path()), file.contents());
        }
    }
    files
}

impl Store {
    /// Returns the built-in packs, in order. This reads only memory, so it needs no background job.
    pub fn built_in_packs(&self) -> Vec<FoundPack> {
        let packs = find_packs_in(&*self.memory, &PackId::new(BUILT_IN_FOLDER));
        packs
            .map(|listing| FoundPack { listing, source: PackSource::BuiltIn, has_kept_editions: false })
            .collect()
    }

    /// Returns every pack that is not built in. The first is always "My levels".
    ///
    /// `designed` lists the files that the editor has saved. Those that are in no pack join "My levels".
    /// The files in `known_levels` are known to hold levels, so they are not opened.
    pub fn find_user_packs(
        &self,
        designed: &BTreeSet<FileId>,
        known_levels: &HashSet<LevelFile>,
        cancel: &CancelToken,
    ) -> Vec<FoundPack> {
        let files = self.files();
        let scan = |folder: &PackId| -> Vec<PackListing> {
            scan_folders(files, folder, known_levels)
                .take_while(|_| !cancel.is_cancelled())
                .flatten()
                .collect()
        };
        let read = |folder: &PackId| read_folder(files, folder, known_levels).0;
        let mut found = Vec::new();
        let mut add = |packs: Vec<PackListing>, source: PackSource| {
            let is_received = matches!(source, PackSource::Received | PackSource::Unstored);
            for listing in packs {
                let has_kept_editions =
                    is_received && self.inbox_of(&listing.id).has_kept_editions(&listing.id);
                found.push(FoundPack { listing, source: source.clone(), has_kept_editions });
            }
        };

        let mut own = if files.exists(&self.my_levels) { scan(&self.my_levels) } else { Vec::new() };
        if own.first().is_none_or(|first| first.id != self.my_levels) {
            own.insert(0, PackListing { id: self.my_levels.clone(), ..PackListing::default() });
        }
        own[0].name = "My levels".to_owned();
        add(own, PackSource::MyLevels);

        let singles = read(&self.inbox().single_levels_folder());
        if !singles.levels.is_empty() {
            add(vec![PackListing { name: "Shared levels".to_owned(), ..singles }], PackSource::SingleLevels);
        }
        for item in self.inbox().items() {
            match item {
                InboxItem::Pack(pack) => add(vec![read(&pack)], PackSource::Received),
                InboxItem::Folder { link, folder: Ok(folder) } => {
                    // A folder without levels is still listed, so that the user can remove it.
                    let packs = Some(scan(&folder)).filter(|packs| !packs.is_empty());
                    add(packs.unwrap_or_else(|| vec![read(&folder)]), PackSource::LinkedFolder { link });
                }
                InboxItem::Folder { link, folder: Err(error) } => {
                    let (id, name) = (PackId::new(&link.0), "A lost folder".to_owned());
                    let lost = PackListing { id, name, error: Some(error), ..PackListing::default() };
                    add(vec![lost], PackSource::LinkedFolder { link });
                }
            }
        }
        let temporary_folders = self.temporary_folders.lock().unwrap_or_else(PoisonError::into_inner).clone();
        add(temporary_folders.iter().flat_map(scan).collect(), PackSource::TemporaryFolder);
        for item in self.temporary_inbox().items() {
            let InboxItem::Pack(pack) = item else { continue };
            let listing = PackListing::read(&*self.memory, &pack);
            add(vec![PackListing { notes: vec![UNSTORED_NOTE.to_owned()], ..listing }], PackSource::Unstored);
        }

        let mut seen = HashSet::new();
        found.retain(|pack| seen.insert(pack.listing.id.clone()));
        self.add_levels_outside_packs(&mut found, designed);
        number_duplicate_names(&mut found);
        found
    }

    /// Adds to "My levels", which is `found[0]`, each file of `designed` that no pack lists.
    fn add_levels_outside_packs(&self, found: &mut [FoundPack], designed: &BTreeSet<FileId>) {
        let all_levels = found.iter().flat_map(|pack| &pack.listing.levels);
        let listed: HashSet<FileId> = all_levels.map(|level| level.target.clone()).collect();
        let outside = designed.iter().filter(|file| !listed.contains(file));
        let levels = &mut found[0].listing.levels;
        levels.extend(outside.filter_map(|file| LevelFile::new(self.files(), file.clone())));
        let (index, _) = read_index(self.files(), &self.my_levels.0).unwrap_or_default();
        levels.sort_by_cached_key(|level| index.sort_key(&level.id.name()));
    }

    /// Returns whether `file` is a folder or a level file inside "My levels", the received files or a linked
    /// folder. `file` must be canonical: absolute, and without symbolic links.
    pub fn is_in_library(&self, file: &FileId) -> bool {
        let linked_folders = self.inbox().items().into_iter().filter_map(|item| match item {
            InboxItem::Folder { folder, .. } => folder.ok(),
            InboxItem::Pack(_) => None,
        });
        let mut roots = [self.my_levels.clone(), self.received.clone()].into_iter().chain(linked_folders);
        (self.files.is_folder(file) || file.has_level_extension())
            && roots.any(|root| file.0.starts_with(self.files.canonical(root)))
    }

    /// Adds the packs in `folder` to the library, unless they are there already. Nothing is copied.
    pub fn add_folder_to_library(&self, folder: &PackId) {
        let store_link = || folder.can_be_stored() && self.inbox().add_folder(folder).is_ok();
        if !self.is_in_library(&folder.clone().into()) && !store_link() {
            self.temporary_folders.lock().unwrap_or_else(PoisonError::into_inner).push(folder.clone());
        }
    }
}

/// Adds a number to the name of each received pack that has the same name as an earlier pack.
fn number_duplicate_names(found: &mut [FoundPack]) {
    let mut names = Vec::new();
    for FoundPack { listing, source, .. } in found {
        names.push(listing.name.clone());
        let count = names.iter().filter(|name| **name == listing.name).count();
        if count > 1 && *source == PackSource::Received {
            listing.name = format!("{} ({count})", listing.name);
        }
    }
}
