//! The editor's unsaved work, kept in case of a crash.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::in_use::retry_while_in_use;
use super::lock::FileLock;
use super::versioned_file::{FileContents, VersionedData, copy_damaged_file, read_versioned, to_ron_text};
use super::{DataFolder, Loaded, StoreError, StoreWarning, write_atomically};
use crate::format;
use crate::puzzle::Blueprint;
use crate::text::printable_path;

/// More copies of the game than anyone runs.
const MAX_SLOTS: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedDraft {
    version: u32,
    /// The file that the draft is an edit of.
    file: Option<PathBuf>,
    /// The text of a level file.
    level: String,
}

impl VersionedData for SavedDraft {
    const VERSION: u32 = 1;
}

impl SavedDraft {
    pub fn new(plan: &Blueprint, file: Option<PathBuf>) -> Self {
        Self {
            version: Self::VERSION,
            file: file.filter(|path| path.to_str().is_some()),
            level: format::to_ron(plan),
        }
    }

    fn blueprint(&self) -> Option<Blueprint> {
        format::read(self.level.as_bytes(), "").ok().map(|document| document.blueprint)
    }
}

/// A draft file that belongs to one running copy of the game. The lock goes when the process does,
/// so a draft whose lock is free was left by a crash.
#[derive(Debug)]
pub(crate) struct DraftSlot {
    path: PathBuf,
    _lock: FileLock,
}

/// Work that a crash left behind.
#[derive(Debug)]
pub(crate) struct AbandonedDraft {
    pub blueprint: Blueprint,
    /// The file that it is an edit of.
    pub file: Option<PathBuf>,
    pub slot: DraftSlot,
}

impl DraftSlot {
    /// A slot that holds nothing and that no other copy has.
    pub fn claim_unused(data: &DataFolder) -> io::Result<Self> {
        fs::create_dir_all(data.drafts())?;
        let slot = slot_paths(data).filter(|path| !path.exists()).find_map(Self::try_claim);
        slot.ok_or_else(|| io::Error::other("every draft slot is taken"))
    }

    /// The drafts that crashes left behind, and a report of each that cannot be offered.
    pub fn find_abandoned(data: &DataFolder) -> Loaded<Vec<AbandonedDraft>> {
        let mut found = Loaded::<Vec<_>>::default();
        for slot in slot_paths(data).filter(|path| path.exists()).filter_map(Self::try_claim) {
            match slot.recover() {
                Ok(draft) => found.value.extend(draft),
                Err(cause) => {
                    found.warnings.push(StoreWarning { heading: "Unsaved work cannot be recovered", cause })
                }
            }
        }
        found
    }

    fn recover(self) -> Result<Option<AbandonedDraft>, String> {
        let explain = |error: StoreError| format!("{error}.");
        let draft = match read_versioned::<SavedDraft>(&self.path).map_err(explain)? {
            FileContents::Missing => return Ok(None),
            FileContents::Valid(draft) => draft.blueprint().map(|plan| (plan, draft.file)),
            FileContents::Damaged => None,
        };
        let Some((plan, file)) = draft else {
            let aside = copy_damaged_file(&self.path).map_err(explain)?;
            self.clear();
            return Err(format!(
                "{} was damaged, and is kept as {}.",
                printable_path(&self.path),
                printable_path(&aside)
            ));
        };
        Ok(Some(AbandonedDraft { blueprint: plan, file, slot: self }))
    }

    fn try_claim(path: PathBuf) -> Option<Self> {
        FileLock::try_acquire(&path).map(|lock| Self { path, _lock: lock })
    }

    pub fn write(&self, draft: &SavedDraft) -> io::Result<()> {
        write_atomically(&self.path, &to_ron_text(draft)?)
    }

    /// Whether `file` has not changed since this draft was last written.
    pub fn is_newer_than(&self, file: &Path) -> bool {
        let modified = |path: &Path| path.metadata().and_then(|metadata| metadata.modified()).ok();
        modified(&self.path) >= modified(file)
    }

    pub fn clear(&self) {
        // At worst a saved or discarded draft is offered once more.
        _ = retry_while_in_use(|| fs::remove_file(&self.path));
    }
}

fn slot_paths(data: &DataFolder) -> impl Iterator<Item = PathBuf> {
    let folder = data.drafts();
    (1..=MAX_SLOTS).map(move |number| folder.join(format!("draft-{number}.ron")))
}
