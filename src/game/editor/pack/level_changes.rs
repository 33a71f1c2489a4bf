//! Changing one level's file in the open pack. This runs as a file task (on another thread, while input
//! waits), and `level_actions.rs` acts on its output.

use bevy::prelude::*;

use crate::format::Legend;
use crate::game::platform::{JobContext, JobRequest};
use crate::puzzle::Blueprint;
use crate::store::{FileId, FileRevision, FileState, PackId, PackListing, Store, StoreError, TrashedLevel};

/// A request to make one change to a pack.
pub(super) struct ChangePack {
    pub pack: PackId,
    pub change: PackChange,
    /// Whether the level is open in the editor. That cannot be looked up afterwards, because the editor may
    /// have read the pack's list of files again while the change was being made.
    pub is_open: bool,
}

/// A change to one level of a pack.
pub(super) enum PackChange {
    /// Adds a copy after a level. If the level is open, the copy is made from the editor's blueprint.
    Duplicate(FileId, Option<Blueprint>),
    Rename(FileId, String),
    /// Moves a level to this index in the pack's order.
    Move(FileId, usize),
    /// Moves a level to the trash, together with the editor's unsaved version of it if there is one.
    Delete(FileId, Option<Blueprint>),
    Restore(TrashedLevel),
}

/// The output of [`ChangePack`].
#[derive(Event)]
pub(super) struct PackChanged {
    pub result: Result<ChangeDone, StoreError>,
    pub was_open: bool,
    /// The pack as it is afterwards.
    pub listing: PackListing,
}

/// A [`PackChange`] that has been made.
#[derive(Clone)]
pub(super) enum ChangeDone {
    /// The file of the copy, and the name of the level that was copied.
    Duplicated(FileId, String),
    Renamed(Box<RenamedLevel>),
    Moved,
    Deleted(TrashedLevel, FileId),
    Restored(FileId),
}

/// A level that has been renamed.
#[derive(Clone)]
pub(super) struct RenamedLevel {
    pub name: String,
    pub old_file: FileId,
    /// Identifies the contents of the file before the renaming.
    pub old_revision: FileRevision,
    /// The level's file now, as an absolute path with links resolved.
    pub new_file: FileId,
    pub new_state: FileState,
}

impl JobRequest for ChangePack {
    type Output = PackChanged;

    fn run(self, context: &JobContext) -> PackChanged {
        let result = make_change(context.store(), &self.pack, self.change);
        let listing = PackListing::read(context.store().files(), &self.pack);
        PackChanged { result, was_open: self.is_open, listing }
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
            ChangeDone::Duplicated(pack.duplicate(&file, &blueprint)?, blueprint.name)
        }
        PackChange::Rename(old_file, name) => {
            let old_revision = files.state(&old_file).revision;
            let new_file = files.canonical(pack.rename(&old_file, &name)?);
            let new_state = files.state(&new_file);
            ChangeDone::Renamed(Box::new(RenamedLevel { name, old_file, old_revision, new_file, new_state }))
        }
        PackChange::Move(file, index) => pack.move_level(&file, index).map(|()| ChangeDone::Moved)?,
        PackChange::Delete(file, edits) => ChangeDone::Deleted(pack.delete(&file, edits.as_ref())?, file),
        PackChange::Restore(level) => ChangeDone::Restored(pack.restore(&level)?),
    })
}
