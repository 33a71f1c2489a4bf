//! Changing one level's file in the open pack. This runs as a file task (on another thread, while input
//! waits), and `level_actions.rs` acts on its output.

use bevy::prelude::*;

use crate::format::Legend;
use crate::game::editor::DraftFile;
use crate::game::editor::current_pack::PackEntry;
use crate::game::editor::edited_level::EditedLevelId;
use crate::game::platform::{FileContext, FileRequest};
use crate::puzzle::Blueprint;
use crate::store::{FileId, FileRevision, FileState, PackId, PackListing, Store, StoreError, TrashedLevel};

/// A request to make one change to a pack.
pub(super) struct ChangePack {
    pub pack: PackId,
    pub change: PackChange,
    pub level: ChangedLevel,
}

/// The level that is changed, as it was before. It cannot be looked up afterwards, because the editor may
/// have read the pack's list of files again while the change was being made.
#[derive(Default)]
pub(super) struct ChangedLevel {
    pub name: String,
    pub file: Option<FileId>,
    /// The editor's version of the level, if it has one.
    pub edited: Option<EditedLevelId>,
    /// The next level of the pack, or else the previous one.
    pub neighbour: Option<PackEntry>,
}

/// A change to one level of a pack.
pub(super) enum PackChange {
    /// Adds a copy after a level. The copy is made from the blueprint if there is one, or else the file.
    Duplicate(FileId, Option<Blueprint>),
    Rename(FileId, String),
    /// Moves a level to this index in the pack's order.
    Move(FileId, usize),
    /// Moves a level's file to the trash, and writes the editor's unsaved version there too.
    Delete {
        file: Option<FileId>,
        unsaved: Option<Blueprint>,
    },
    Restore(TrashedLevel),
}

/// The output of [`ChangePack`].
#[derive(Event)]
pub(super) struct PackChanged {
    pub result: Result<ChangeDone, StoreError>,
    pub level: ChangedLevel,
    /// The pack as it is afterwards.
    pub listing: PackListing,
}

/// A [`PackChange`] that has been made.
#[derive(Clone)]
pub(super) enum ChangeDone {
    /// The copy is in this file.
    Duplicated(FileId),
    /// The level has this name now.
    Renamed(String, MovedFile),
    Reordered,
    Deleted(Option<TrashedLevel>),
    Restored(MovedFile),
}

/// A level's file that has been renamed, or brought back from the trash.
#[derive(Clone)]
pub(super) struct MovedFile {
    /// The file now, as an absolute path with links resolved.
    pub file: FileId,
    state: FileState,
    /// Identifies what the file held before it was moved.
    old_revision: FileRevision,
}

impl MovedFile {
    /// Updates what the editor knows about the file.
    pub fn apply_to(&self, known: &mut DraftFile) {
        known.id = Some(self.file.clone());
        // If another program had changed the file, the old state is kept, so that Save still asks before it
        // overwrites that change.
        if known.state.revision == self.old_revision {
            known.state = self.state;
        }
    }
}

impl FileRequest for ChangePack {
    type Output = PackChanged;

    fn run(self, context: &FileContext) -> PackChanged {
        let result = make_change(context.store(), &self.pack, self.change);
        let listing = PackListing::read(context.store().files(), &self.pack);
        PackChanged { result, level: self.level, listing }
    }
}

fn make_change(store: &Store, pack: &PackId, change: PackChange) -> Result<ChangeDone, StoreError> {
    let (files, pack) = (store.files(), store.edit_pack(pack));
    Ok(match change {
        PackChange::Duplicate(file, blueprint) => {
            let blueprint = match blueprint {
                Some(blueprint) => blueprint,
                None => files.read_document(&file, &Legend::default())?.blueprint,
            };
            ChangeDone::Duplicated(pack.duplicate(&file, &blueprint)?)
        }
        PackChange::Rename(old_file, name) => {
            let old_revision = files.state(&old_file).revision;
            let file = files.canonical(pack.rename(&old_file, &name)?);
            ChangeDone::Renamed(name, MovedFile { state: files.state(&file), file, old_revision })
        }
        PackChange::Move(file, index) => pack.move_level(&file, index).map(|()| ChangeDone::Reordered)?,
        PackChange::Delete { file, unsaved } => {
            if let Some(blueprint) = unsaved {
                pack.trash_unsaved(&blueprint)?;
            }
            ChangeDone::Deleted(file.map(|file| pack.delete(&file)).transpose()?)
        }
        PackChange::Restore(level) => {
            let file = files.canonical(pack.restore(&level)?);
            let state = files.state(&file);
            ChangeDone::Restored(MovedFile { file, state, old_revision: state.revision })
        }
    })
}
