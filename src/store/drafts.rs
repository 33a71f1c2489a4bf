//! Drafts: copies of the editor's unsaved work, which are kept so that it can be recovered after a crash.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::files::FileLock;
use super::versioned_file::{FileContents, VersionedData, copy_damaged_file, read_versioned, to_ron_text};
use super::{FileId, FileRevision, FileState, Loaded, PackId, PackListing, Store, StoreError, StoreWarning};
use crate::format;
use crate::puzzle::Blueprint;
use crate::text::printable_path;

/// How many draft files there can be. Each running copy of the game needs one.
const MAX_SLOTS: u32 = 100;

/// The editor's unsaved work.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnsavedDraft {
    /// The level to open when the work is recovered.
    pub level: UnsavedLevel,
    /// The pack that is open in the editor, if there is one.
    pub pack: Option<PackId>,
    /// The other levels of that pack that have unsaved edits.
    pub other_levels: Vec<UnsavedLevel>,
}

/// One level that has unsaved edits.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct UnsavedLevel {
    pub blueprint: Blueprint,
    /// The level file that is being edited, if there is one.
    pub file: Option<FileId>,
    /// The hash of what the file held when the editor last read or wrote it, if that is known.
    pub file_hash: Option<u64>,
}

/// An [`UnsavedDraft`] as it is written in a draft file. Version 1 has only `file` and `level`.
#[derive(Default, Serialize, Deserialize)]
struct SavedDraft {
    version: u32,
    file: Option<FileId>,
    file_hash: Option<u64>,
    level: String,
    pack: Option<PackId>,
    #[serde(default)]
    other_levels: Vec<SavedLevel>,
}

impl VersionedData for SavedDraft {
    const VERSION: u32 = 2;
}

impl SavedDraft {
    /// Returns the draft, or `None` if any of its levels is damaged.
    fn parse(self) -> Option<UnsavedDraft> {
        Some(UnsavedDraft {
            level: SavedLevel { file: self.file, file_hash: self.file_hash, level: self.level }.parse()?,
            pack: self.pack,
            other_levels: self.other_levels.into_iter().map(SavedLevel::parse).collect::<Option<_>>()?,
        })
    }
}

/// An [`UnsavedLevel`] as it is written in a draft file.
#[derive(Serialize, Deserialize)]
struct SavedLevel {
    file: Option<FileId>,
    file_hash: Option<u64>,
    /// The blueprint, as the text of a level file.
    level: String,
}

impl SavedLevel {
    fn new(level: &UnsavedLevel) -> Self {
        Self {
            file: level.file.clone().filter(FileId::can_be_stored),
            file_hash: level.file_hash,
            level: format::to_ron(&level.blueprint),
        }
    }

    fn parse(self) -> Option<UnsavedLevel> {
        let blueprint = format::read(self.level.as_bytes(), "").ok()?.blueprint;
        Some(UnsavedLevel { blueprint, file: self.file, file_hash: self.file_hash })
    }
}

/// A *slot*: the path of one numbered draft file, with the lock that reserves it for this running copy of the
/// game.
///
/// A lock ends with its process. So a draft file whose lock is free was left by a crash.
#[derive(Debug)]
pub(crate) struct DraftSlot {
    path: PathBuf,
    _lock: FileLock,
}

/// Unsaved work that a crash left behind.
#[derive(Debug)]
pub(crate) struct AbandonedDraft {
    pub draft: UnsavedDraft,
    /// The draft's pack, if it has one. It has an error if its folder is gone.
    pub listing: Option<PackListing>,
    /// The state of each of the draft's level files that no other program has changed. Saving
    /// asks before it overwrites any other.
    pub file_states: BTreeMap<FileId, FileState>,
    pub slot: DraftSlot,
}

impl Store {
    /// Locks and returns a slot that has no file, and that no other copy of the game has locked.
    pub(super) fn claim_draft_slot(&self) -> io::Result<DraftSlot> {
        self.files.create_folder(&self.drafts_folder())?;
        self.claim_slots(false).next().ok_or_else(|| io::Error::other("every draft slot is taken"))
    }

    /// Returns the drafts that crashes left behind, and a warning for each that cannot be recovered.
    pub fn find_abandoned_drafts(&self) -> Loaded<Vec<AbandonedDraft>> {
        let (mut found, heading) = (Loaded::<Vec<_>>::default(), "Unsaved work cannot be recovered");
        for slot in self.claim_slots(true) {
            match self.read_draft(slot) {
                Ok(draft) => found.value.extend(draft),
                Err(cause) => found.warnings.push(StoreWarning { heading, cause }),
            }
        }
        found
    }

    /// Locks and returns, one at a time, the slots whose lock is free: those with a file if `has_file`, or
    /// else the others.
    fn claim_slots(&self, has_file: bool) -> impl Iterator<Item = DraftSlot> {
        (1..=MAX_SLOTS)
            .map(|number| self.drafts_folder().join(format!("draft-{number}.ron")))
            .filter(move |path| self.files.exists(path) == has_file)
            .filter_map(|path| self.files.try_lock(&path).map(|lock| DraftSlot { path, _lock: lock }))
    }

    /// Reads the draft in `slot`. The error is a sentence for the user.
    fn read_draft(&self, slot: DraftSlot) -> Result<Option<AbandonedDraft>, String> {
        let to_sentence = |error: StoreError| format!("{error}.");
        let draft = match read_versioned(self.files(), &slot.path).map_err(to_sentence)? {
            FileContents::Missing => return Ok(None),
            FileContents::Valid(saved) => SavedDraft::parse(saved),
            FileContents::Damaged => None,
        };
        let Some(draft) = draft else {
            let copy = copy_damaged_file(self.files(), &slot.path).map_err(to_sentence)?;
            let cause = format!("{} was damaged, and is kept as {copy}.", printable_path(&slot.path));
            self.remove_draft(slot);
            return Err(cause);
        };
        let written_at = self.files.stamp(&slot.path).map(|stamp| stamp.modified_at);
        let state_if_unchanged = |level: &UnsavedLevel| {
            let file = level.file.clone()?;
            let state = self.files.state(&file);
            let is_unchanged = match level.file_hash {
                Some(hash) => state.revision == FileRevision::Hashed(hash),
                None => state.stamp.map(|stamp| stamp.modified_at) <= written_at,
            };
            is_unchanged.then_some((file, state))
        };
        let file_states =
            draft.other_levels.iter().chain([&draft.level]).filter_map(state_if_unchanged).collect();
        let listing = draft.pack.as_ref().map(|pack| PackListing::read(self.files(), pack));
        Ok(Some(AbandonedDraft { draft, listing, file_states, slot }))
    }

    /// Writes `draft` to the file of `slot`.
    pub(super) fn write_draft(&self, slot: &DraftSlot, draft: &UnsavedDraft) -> io::Result<()> {
        let SavedLevel { file, file_hash, level } = SavedLevel::new(&draft.level);
        let saved = SavedDraft {
            version: SavedDraft::VERSION,
            file,
            file_hash,
            level,
            pack: draft.pack.clone().filter(PackId::can_be_stored),
            other_levels: draft.other_levels.iter().map(SavedLevel::new).collect(),
        };
        self.files.write(&slot.path, to_ron_text(&saved)?.as_bytes())
    }

    /// Removes the file of `slot`, and unlocks the slot.
    pub(super) fn remove_draft(&self, slot: DraftSlot) {
        // If this fails, the worst that happens is that a saved or discarded draft is offered once more.
        _ = self.files.remove_file(&slot.path);
    }
}
