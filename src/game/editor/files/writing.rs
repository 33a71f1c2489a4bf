//! Writing a file for the editor, without destroying anything that the user did not mean to replace.
//!
//! This runs as a file task (on another thread, while input waits), and `saving.rs` acts on its output.
//!
//! A file's revision identifies its contents. A bare grid is a text with one symbol for each cell.

use bevy::prelude::*;

use super::saving::SaveContent;
use crate::format::{self, FileFormat, grid};
use crate::game::editor::DraftFile;
use crate::game::platform::{FileContext, FileRequest, IS_BROWSER};
use crate::puzzle::Blueprint;
use crate::store::naming::{FileNameError, complete_file_name};
use crate::store::{FileId, FileRevision, FileState, FileSystem, PackId, PackListing, Store, StoreError};

/// Which file to write.
#[derive(Clone)]
pub enum SaveTarget {
    /// The file of the open level.
    OwnFile(FileId),
    /// A new file in this pack. The file's name is made from the level's name.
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
    /// The open level.
    pub blueprint: Blueprint,
    /// What the editor knows about the open level's file.
    pub open_file: DraftFile,
    pub open_pack: Option<PackId>,
}

/// The output of [`WriteFile`].
#[derive(Event)]
pub(super) struct FileWritten {
    pub content: SaveContent,
    pub blueprint: Blueprint,
    /// The file, under the name that the user knows, and what was done to it.
    pub result: Result<(FileId, WriteOutcome), WriteError>,
}

/// How an attempt to write a file has ended, if not with an error.
pub(super) enum WriteOutcome {
    /// The level was saved.
    Saved {
        /// The file's canonical id: its absolute path, with links resolved.
        id: FileId,
        state: FileState,
        /// The pack that is to be open from now on.
        pack: Option<Box<PackListing>>,
        /// Why a new level could not be added to its pack's index, the file that has the order of the levels.
        order_error: Option<StoreError>,
    },
    /// A bare grid, a picture or a pack was written.
    Exported,
    /// Nothing was written, because the user has to agree first.
    NeedsConsent(Overwrite),
}

/// What the user is asked to agree to: that this revision of a file is lost.
#[derive(Clone, Copy)]
pub(super) struct Overwrite {
    pub risk: OverwriteRisk,
    pub revision: FileRevision,
}

/// Why the user is asked before a file is overwritten.
#[derive(Clone, Copy)]
pub enum OverwriteRisk {
    ChangedByAnotherProgram,
    /// The user does not know that there is such a file.
    ExistsAlready,
    /// The file holds something that the game cannot read as a level.
    Unreadable,
    /// The file has comments, and saving does not keep them.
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

impl FileRequest for WriteFile {
    type Output = FileWritten;

    fn run(self, context: &FileContext) -> FileWritten {
        let store = context.store();
        let file = match &self.target {
            SaveTarget::Typed(typed) => complete_file_name(typed, self.content.extension())
                .map_err(|error| WriteError::BadName(typed.clone(), error)),
            SaveTarget::OwnFile(file) | SaveTarget::Confirmed(file, _) => Ok(file.clone()),
            SaveTarget::NewInPack(pack) => Ok(store.edit_pack(pack).unused_level_file(&self.blueprint.name)),
        };
        let result = file.and_then(|file| {
            let outcome = match self.find_risk(store.files(), &file)? {
                Some(overwrite) => WriteOutcome::NeedsConsent(overwrite),
                None => self.write(store, &file)?,
            };
            Ok((file, outcome))
        });
        FileWritten { content: self.content, blueprint: self.blueprint, result }
    }
}

impl WriteFile {
    /// Looks at what `file` holds now. Returns what the user must agree to, if anything,
    /// before it is overwritten, and an error if it must not be overwritten at all.
    fn find_risk(&self, files: &dyn FileSystem, file: &FileId) -> Result<Option<Overwrite>, WriteError> {
        let revision = files.state(file).revision;
        let is_open_file =
            self.open_file.id.as_ref().is_some_and(|id| files.canonical(id) == files.canonical(file));
        // This is what the user believes the file to hold.
        let known_revision = match &self.target {
            &SaveTarget::Confirmed(_, confirmed) if confirmed == revision => return Ok(None),
            &SaveTarget::Confirmed(_, confirmed) => confirmed,
            _ if is_open_file => self.open_file.state.revision,
            // The file dialog has already asked about overwriting, if no extension was added to the typed
            // name.
            SaveTarget::Typed(typed) if typed == file => revision,
            _ => FileRevision::Empty,
        };
        if revision == FileRevision::Empty {
            return Ok(None);
        }
        let existing = files.read_level(file).ok();
        match (&self.content, existing.as_ref().map(|level| level.format)) {
            (SaveContent::Level { .. }, None | Some(FileFormat::Ron))
            | (SaveContent::BareGrid, Some(FileFormat::BareGrid))
            | (SaveContent::Export(_), None) => {}
            (SaveContent::Level { .. }, Some(_)) => return Err(WriteError::HoldsOtherFormat(file.clone())),
            (SaveContent::BareGrid, _) => return Err(WriteError::HoldsNoBareGrid(file.clone())),
            (SaveContent::Export(_), Some(_)) => return Err(WriteError::HoldsLevel(file.clone())),
        }
        let is_unexpected = revision != known_revision;
        let is_known_file = is_open_file || known_revision != FileRevision::Empty;
        let risk = match existing {
            _ if is_unexpected && is_known_file => OverwriteRisk::ChangedByAnotherProgram,
            None if matches!(self.content, SaveContent::Level { .. }) => OverwriteRisk::Unreadable,
            _ if is_unexpected => OverwriteRisk::ExistsAlready,
            Some(level) if level.has_comments => OverwriteRisk::HasComments,
            _ => return Ok(None),
        };
        Ok(Some(Overwrite { risk, revision }))
    }

    /// Writes `file` without any check of what it holds. A new level is also added to its pack's order.
    fn write(&self, store: &Store, file: &FileId) -> Result<WriteOutcome, WriteError> {
        let files = store.files();
        let bytes = match &self.content {
            SaveContent::Level { .. } => format::to_ron(&self.blueprint).into_bytes(),
            SaveContent::BareGrid => grid::to_grid(&self.blueprint).into_bytes(),
            SaveContent::Export(export) => export.bytes.to_vec(),
        };
        // In a browser, "Save as" only downloads a copy, and the level keeps its own file.
        let is_download = IS_BROWSER && matches!(self.target, SaveTarget::Typed(_));
        let is_level = matches!(self.content, SaveContent::Level { .. }) && !is_download;
        let (mut pack, mut order_error) = (self.open_pack.clone(), None);
        if is_level && !files.exists(file) {
            // A new level is put last in its pack's order before its file is written, so that the pack is
            // never seen with the level in another place.
            let id = files.canonical(file);
            pack = store.pack_of(&id, pack.as_ref());
            order_error =
                pack.as_ref().and_then(|pack| store.edit_pack(pack).move_level(&id, usize::MAX).err());
        }
        files.write(file.as_ref(), &bytes).map_err(|error| WriteError::Io(file.clone(), error))?;
        if !is_level {
            return Ok(WriteOutcome::Exported);
        }
        let state = FileState { stamp: files.stamp(file), revision: FileRevision::of_bytes(&bytes) };
        let pack = pack.map(|pack| Box::new(PackListing::read(files, &pack)));
        Ok(WriteOutcome::Saved { id: files.canonical(file), state, pack, order_error })
    }
}
