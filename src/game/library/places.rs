//! Where the packs that are not built in are kept, and the search for them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::format::pack;
use crate::game::platform::Storage;
use crate::solver::Cancel;
use crate::store::{Inbox, Received};

/// How a pack came to be in the library.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holding {
    BuiltIn,
    /// "My levels", or a pack inside it.
    Own,
    /// The levels that came alone.
    Singles,
    /// It came as a code.
    Received,
    /// It is in a folder that was opened, which `link` remembers.
    Opened {
        link: PathBuf,
    },
    /// The same, where the data folder could not be written.
    Visiting,
    /// It came as a code that could not be stored, and is only in memory.
    Unstored,
}

impl Holding {
    /// Whether it is a folder of the user's, in which the editor may work.
    pub fn is_editable(&self) -> bool {
        matches!(self, Self::Own | Self::Opened { .. } | Self::Visiting)
    }
}

#[derive(Clone)]
pub struct Places {
    own: PathBuf,
    pub(super) inbox: Inbox,
    /// Every file that the editor has saved.
    designed: BTreeSet<PathBuf>,
    visiting: Vec<PathBuf>,
}

impl Places {
    pub fn of(storage: &Storage) -> Self {
        let (own, inbox) = (storage.folder.my_levels(), storage.folder.inbox());
        Self { own, inbox, designed: storage.progress().designed.clone(), visiting: Vec::new() }
    }

    pub(super) fn with_visits(self, visiting: Vec<PathBuf>) -> Self {
        Self { visiting, ..self }
    }

    /// The folders of the data folder in which packs are.
    pub(super) fn trees(&self) -> [PathBuf; 2] {
        [self.own.clone(), self.inbox.folder().to_owned()]
    }

    /// Whether the library lists this file or folder already. `path` is canonical.
    pub fn holds(&self, path: &Path) -> bool {
        let opened = self.inbox.received().into_iter().filter_map(|item| match item {
            Received::Folder { folder, .. } => folder.ok(),
            Received::Pack(_) => None,
        });
        let mut trees = self.trees().into_iter().chain(opened).filter_map(|tree| tree.canonicalize().ok());
        let is_listed = path.is_dir() || pack::is_level_name(path);
        self.designed.contains(path) || is_listed && trees.any(|tree| path.starts_with(tree))
    }

    /// "My levels" is the first.
    pub fn search(&self, cancel: &Cancel) -> Vec<(pack::Pack, Holding)> {
        let below = |folder: &Path| -> Vec<pack::Pack> {
            pack::scan(folder).take_while(|_| !cancel.is_cancelled()).flatten().collect()
        };
        let mut own = if self.own.exists() { below(&self.own) } else { Vec::new() };
        if own.first().is_none_or(|first| first.folder != self.own) {
            own.insert(0, pack::Pack { folder: self.own.clone(), ..Default::default() });
        }
        own[0].name = "My levels".to_owned();
        let mut found: Vec<_> = own.into_iter().map(|pack| (pack, Holding::Own)).collect();

        let singles =
            pack::Pack { name: "Shared levels".to_owned(), ..pack::Pack::in_folder(&self.inbox.singles()) };
        found.extend((!singles.files.is_empty()).then_some((singles, Holding::Singles)));
        for item in self.inbox.received() {
            let (packs, holding) = match item {
                Received::Pack(folder) => (vec![pack::Pack::in_folder(&folder)], Holding::Received),
                Received::Folder { link, folder: Ok(folder) } => {
                    // One that is empty now is listed all the same, so that it can be removed.
                    let packs = Some(below(&folder)).filter(|packs| !packs.is_empty());
                    (packs.unwrap_or_else(|| vec![pack::Pack::in_folder(&folder)]), Holding::Opened { link })
                }
                Received::Folder { link, folder: Err(fault) } => {
                    let name = "A lost folder".to_owned();
                    (
                        vec![pack::Pack {
                            folder: link.clone(),
                            name,
                            fault: Some(fault),
                            ..Default::default()
                        }],
                        Holding::Opened { link },
                    )
                }
            };
            found.extend(packs.into_iter().map(|pack| (pack, holding.clone())));
        }
        found.extend(
            self.visiting.iter().flat_map(|folder| below(folder)).map(|pack| (pack, Holding::Visiting)),
        );

        let mut folders = BTreeSet::new();
        found.retain(|(pack, _)| folders.insert(pack.folder.clone()));
        self.add_strays(&mut found);
        number_namesakes(&mut found);
        found
    }

    /// What the editor saved outside every pack counts among "My levels".
    fn add_strays(&self, found: &mut [(pack::Pack, Holding)]) {
        let files = found.iter().flat_map(|(pack, _)| &pack.files);
        let listed: BTreeSet<PathBuf> = files.filter_map(|path| path.canonicalize().ok()).collect();
        let own = &mut found[0].0.files;
        own.extend(self.designed.iter().filter(|path| path.is_file() && !listed.contains(*path)).cloned());
        pack::Index::of(&self.own).unwrap_or_default().sort(own);
    }
}

/// A pack that was received stands beside an earlier edition, or beside the user's own of that name.
fn number_namesakes(found: &mut [(pack::Pack, Holding)]) {
    let mut names = Vec::new();
    for (pack, holding) in found {
        names.push(pack.name.clone());
        if let count @ 2.. = names.iter().filter(|name| **name == pack.name).count()
            && *holding == Holding::Received
        {
            pack.name = format!("{} ({count})", pack.name);
        }
    }
}
