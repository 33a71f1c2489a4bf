//! Where the packs that are not built in are kept, and the search for them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::format::pack;
use crate::game::platform::Storage;
use crate::solver::CancelToken;
use crate::store::{Inbox, InboxItem};

/// How a pack came to be in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PackSource {
    BuiltIn,
    /// "My levels", or a pack inside it.
    MyLevels,
    /// The levels that came alone.
    SingleLevels,
    /// It came as a code.
    Received,
    /// It is in a folder that was opened, which `link` remembers.
    LinkedFolder {
        link: PathBuf,
    },
    /// The same, where the data folder could not be written.
    TemporaryFolder,
    /// It came as a code that could not be stored, and is only in memory.
    Unstored,
}

impl PackSource {
    /// Whether it is a folder of the user's, in which the editor may work.
    pub fn is_editable(&self) -> bool {
        matches!(self, Self::MyLevels | Self::LinkedFolder { .. } | Self::TemporaryFolder)
    }
}

#[derive(Clone)]
pub struct PackLocations {
    my_levels: PathBuf,
    pub(super) inbox: Inbox,
    /// Every file that the editor has saved.
    saved_by_editor: BTreeSet<PathBuf>,
    temporary_folders: Vec<PathBuf>,
}

impl PackLocations {
    pub fn of(storage: &Storage) -> Self {
        let (own, inbox) = (storage.folder.my_levels(), storage.folder.inbox());
        Self {
            my_levels: own,
            inbox,
            saved_by_editor: storage.progress().designed.clone(),
            temporary_folders: Vec::new(),
        }
    }

    pub(super) fn with_temporary_folders(self, visiting: Vec<PathBuf>) -> Self {
        Self { temporary_folders: visiting, ..self }
    }

    /// The folders of the data folder in which packs are.
    pub(super) fn root_folders(&self) -> [PathBuf; 2] {
        [self.my_levels.clone(), self.inbox.folder().to_owned()]
    }

    /// Whether the library lists this file or folder already. `path` is canonical.
    pub fn contains(&self, path: &Path) -> bool {
        let opened = self.inbox.items().into_iter().filter_map(|item| match item {
            InboxItem::Folder { folder, .. } => folder.ok(),
            InboxItem::Pack(_) => None,
        });
        let mut trees =
            self.root_folders().into_iter().chain(opened).filter_map(|tree| tree.canonicalize().ok());
        let is_listed = path.is_dir() || pack::has_level_extension(path);
        self.saved_by_editor.contains(path) || is_listed && trees.any(|tree| path.starts_with(tree))
    }

    /// "My levels" is the first.
    pub fn find_packs(&self, cancel: &CancelToken) -> Vec<(pack::PackListing, PackSource)> {
        let below = |folder: &Path| -> Vec<pack::PackListing> {
            pack::scan_folders(folder).take_while(|_| !cancel.is_cancelled()).flatten().collect()
        };
        let mut own = if self.my_levels.exists() { below(&self.my_levels) } else { Vec::new() };
        if own.first().is_none_or(|first| first.folder != self.my_levels) {
            own.insert(0, pack::PackListing { folder: self.my_levels.clone(), ..Default::default() });
        }
        own[0].name = "My levels".to_owned();
        let mut found: Vec<_> = own.into_iter().map(|pack| (pack, PackSource::MyLevels)).collect();

        let singles = pack::PackListing {
            name: "Shared levels".to_owned(),
            ..pack::PackListing::read(&self.inbox.single_levels_folder())
        };
        found.extend((!singles.files.is_empty()).then_some((singles, PackSource::SingleLevels)));
        for item in self.inbox.items() {
            let (packs, holding) = match item {
                InboxItem::Pack(folder) => (vec![pack::PackListing::read(&folder)], PackSource::Received),
                InboxItem::Folder { link, folder: Ok(folder) } => {
                    // One that is empty now is listed all the same, so that it can be removed.
                    let packs = Some(below(&folder)).filter(|packs| !packs.is_empty());
                    (
                        packs.unwrap_or_else(|| vec![pack::PackListing::read(&folder)]),
                        PackSource::LinkedFolder { link },
                    )
                }
                InboxItem::Folder { link, folder: Err(fault) } => {
                    let name = "A lost folder".to_owned();
                    (
                        vec![pack::PackListing {
                            folder: link.clone(),
                            name,
                            error: Some(fault),
                            ..Default::default()
                        }],
                        PackSource::LinkedFolder { link },
                    )
                }
            };
            found.extend(packs.into_iter().map(|pack| (pack, holding.clone())));
        }
        found.extend(
            self.temporary_folders
                .iter()
                .flat_map(|folder| below(folder))
                .map(|pack| (pack, PackSource::TemporaryFolder)),
        );

        let mut folders = BTreeSet::new();
        found.retain(|(pack, _)| folders.insert(pack.folder.clone()));
        self.add_levels_outside_packs(&mut found);
        number_duplicate_names(&mut found);
        found
    }

    /// What the editor saved outside every pack counts among "My levels".
    fn add_levels_outside_packs(&self, found: &mut [(pack::PackListing, PackSource)]) {
        let files = found.iter().flat_map(|(pack, _)| &pack.files);
        let listed: BTreeSet<PathBuf> = files.filter_map(|path| path.canonicalize().ok()).collect();
        let own = &mut found[0].0.files;
        own.extend(
            self.saved_by_editor.iter().filter(|path| path.is_file() && !listed.contains(*path)).cloned(),
        );
        pack::PackIndex::read_from_folder(&self.my_levels).unwrap_or_default().sort(own);
    }
}

/// A pack that was received stands beside an earlier edition, or beside the user's own of that name.
fn number_duplicate_names(found: &mut [(pack::PackListing, PackSource)]) {
    let mut names = Vec::new();
    for (pack, holding) in found {
        names.push(pack.name.clone());
        if let count @ 2.. = names.iter().filter(|name| **name == pack.name).count()
            && *holding == PackSource::Received
        {
            pack.name = format!("{} ({count})", pack.name);
        }
    }
}
