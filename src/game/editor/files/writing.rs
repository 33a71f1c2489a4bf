//! Writing a file for the editor, without destroying anything that the user did not mean to replace.
//!
//! This runs as a file task, and `saving.rs` acts on its output.

use bevy::prelude::*;

use super::draft_file::DraftFile;
use super::saving::SaveContent;
use crate::format::{self, FileFormat, grid};
use crate::game::platform::{JobContext, JobRequest};
use crate::puzzle::Blueprint;
use crate::store::naming::{FileNameError, complete_file_name};
use crate::store::{FileId, FileRevision, FileState, FileSystem, PackId, PackListing, Store, StoreError};

/// Which file to write.
#[derive(Clone)]
pub enum SaveTarget {
    /// The file of the open level.
    OwnFile(FileId),
    /// A new file in this pack, which is called after the level.
    NewInPack(PackId),
    /// The name that the user gave in the file dialog. It may still lack its extension.
    Typed(FileId),
    /// A file that the user has agreed to overwrite when it had this revision.
    Confirmed(FileId, FileRevision),
}

/// A request to write a file.
pub(super) struct WriteFile {
    pub target: SaveTarget,
    pub content: SaveContent,
    /// The open level, its file and its pack.
    pub blueprint: Blueprint,
    pub open_file: DraftFile,
    pub open_pack: Option<PackId>,
}

/// The output of [`WriteFile`].
#[derive(Event)]
pub(super) struct FileWritten {
    /// The file, under the name that the user knows.
    pub file: FileId,
    pub content: SaveContent,
    pub blueprint: Blueprint,
    pub outcome: WriteOutcome,
}

/// How an attempt to write a file has ended.
pub(super) enum WriteOutcome {
    /// The level was saved.
    Saved {
        /// The file's canonical id.
        id: FileId,
        state: FileState,
        /// The pack that is to be open from now on.
        pack: Option<Box<PackListing>>,
        /// Why a new level could not be listed in its pack's index.
        order_error: Option<StoreError>,
    },
    /// A bare grid, a picture or a pack was written.
    Exported,
    /// Nothing was written, because the user has to agree to lose this revision of the file.
    NeedsConsent(OverwriteRisk, FileRevision),
    Failed(WriteError),
}

/// What overwriting a file would lose.
#[derive(Clone, Copy)]
pub enum OverwriteRisk {
    ChangedByAnotherProgram,
    /// The user does not know that there is such a file.
    ExistsAlready,
    Unreadable,
    HasComments,
}

/// Why a file was not written.
#[derive(Debug, thiserror::Error)]
pub(super) enum WriteError {
    #[error("{0}\n{1}")]
    BadName(FileId, FileNameError),
    #[error("{0} holds a level. Choose another name.")]
    HoldsLevel(FileId),
    #[error("{0} is in another format, and is never overwritten with RON. Choose another name.")]
    HoldsOtherFormat(FileId),
    #[error("{0} holds something other than a bare grid. Choose another name.")]
    HoldsNoBareGrid(FileId),
    #[error("{0}: {1}\nThe old file and your work are as they were. Try another name or folder.")]
    Io(FileId, std::io::Error),
}

impl JobRequest for WriteFile {
    type Output = FileWritten;

    fn run(self, context: &JobContext) -> FileWritten {
        let store = context.store();
        let (file, outcome) = match &self.target {
            SaveTarget::Typed(typed) => match complete_file_name(typed, self.content.extension()) {
                Ok(file) => (file, None),
                Err(error) => {
                    (typed.clone(), Some(WriteOutcome::Failed(WriteError::BadName(typed.clone(), error))))
                }
            },
            SaveTarget::OwnFile(file) | SaveTarget::Confirmed(file, _) => (file.clone(), None),
            SaveTarget::NewInPack(pack) => {
                (store.edit_pack(pack).unused_level_file(&self.blueprint.name), None)
            }
        };
        let outcome = outcome
            .or_else(|| self.find_obstacle(store.files(), &file))
            .unwrap_or_else(|| self.write(store, &file));
        FileWritten { file, content: self.content, blueprint: self.blueprint, outcome }
    }
}

impl WriteFile {
    /// Looks at what `file` holds now. Returns the outcome if that must not be overwritten, or not yet.
    fn find_obstacle(&self, files: &dyn FileSystem, file: &FileId) -> Option<WriteOutcome> {
        let revision = files.state(file).revision;
        let is_open_file =
            self.open_file.id.as_ref().is_some_and(|id| files.canonical(id) == files.canonical(file));
        // This is what the user believes the file to hold.
        let known_revision = match &self.target {
            &SaveTarget::Confirmed(_, confirmed) if confirmed == revision => return None,
            &SaveTarget::Confirmed(_, confirmed) => confirmed,
            _ if is_open_file => self.open_file.state.revision,
            // The file dialog has asked already, if a file has the very name that was typed.
            SaveTarget::Typed(typed) if typed == file => revision,
            _ => FileRevision::Empty,
        };
        if revision == FileRevision::Empty {
            return None;
        }
        let existing = files.read_level(file).ok();
        let refusal: Option<fn(FileId) -> WriteError> =
            match (&self.content, existing.as_ref().map(|level| level.format)) {
                (SaveContent::Level { .. }, None | Some(FileFormat::Ron))
                | (SaveContent::BareGrid, Some(FileFormat::BareGrid))
                | (SaveContent::Export(_), None) => None,
                (SaveContent::Level { .. }, Some(_)) => Some(WriteError::HoldsOtherFormat),
                (SaveContent::BareGrid, _) => Some(WriteError::HoldsNoBareGrid),
                (SaveContent::Export(_), Some(_)) => Some(WriteError::HoldsLevel),
            };
        if let Some(refusal) = refusal {
            return Some(WriteOutcome::Failed(refusal(file.clone())));
        }
        let is_unexpected = revision != known_revision;
        let risk = match existing {
            _ if is_unexpected && (is_open_file || known_revision != FileRevision::Empty) => {
                OverwriteRisk::ChangedByAnotherProgram
            }
            None if matches!(self.content, SaveContent::Level { .. }) => OverwriteRisk::Unreadable,
            _ if is_unexpected => OverwriteRisk::ExistsAlready,
            Some(level) if level.has_comments => OverwriteRisk::HasComments,
            _ => return None,
        };
        Some(WriteOutcome::NeedsConsent(risk, revision))
    }

    fn write(&self, store: &Store, file: &FileId) -> WriteOutcome {
        let files = store.files();
        let bytes = match &self.content {
            SaveContent::Level { .. } => format::to_ron(&self.blueprint).into_bytes(),
            SaveContent::BareGrid => grid::to_grid(&self.blueprint).into_bytes(),
            SaveContent::Export(export) => export.bytes.to_vec(),
        };
        let is_level = matches!(self.content, SaveContent::Level { .. });
        let (mut pack, mut order_error) = (self.open_pack.clone(), None);
        if is_level && !files.exists(file) {
            // A new level is listed last in its pack before it is written, so it is never anywhere else in the order.
            let id = files.canonical(file);
            pack = store.pack_of(&id, pack.as_ref());
            order_error =
                pack.as_ref().and_then(|pack| store.edit_pack(pack).move_level(&id, usize::MAX).err());
        }
        match files.write(file.as_ref(), &bytes) {
            Err(error) => WriteOutcome::Failed(WriteError::Io(file.clone(), error)),
            Ok(()) if is_level => WriteOutcome::Saved {
                id: files.canonical(file),
                state: FileState { stamp: files.stamp(file), revision: FileRevision::of_bytes(&bytes) },
                pack: pack.map(|pack| Box::new(PackListing::read(files, &pack))),
                order_error,
            },
            Ok(()) => WriteOutcome::Exported,
        }
    }
}
