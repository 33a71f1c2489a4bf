//! What the user means to do with the draft and its file, while questions about that are asked.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::Event;

use super::files::draft_file::FileRevision;
use crate::format::Legend;
use crate::generator::GenerateRequest;
use crate::puzzle::Blueprint;

/// Something that puts the draft aside. If that would drop unsaved work, the user is asked first.
#[derive(Event, Clone, Debug)]
pub(super) enum EditorAction {
    New,
    ChooseFile,
    ChooseFolder,
    /// A level, or a folder as a pack.
    Open(PathBuf),
    /// A grid whose symbols the user has named in the import dialog.
    OpenImported(PathBuf, Legend),
    /// Brings back the last deleted level, which was open when it was deleted and is opened again.
    RestoreDeleted,
    /// A level that was deleted while it was open, and what the editor had of it.
    Reopen(PathBuf, Blueprint),
    /// Asks for the title of a new pack, whose first level will take the open level's place.
    NewPack,
    /// A file named on the command line, which may not exist yet.
    OpenOrCreate(PathBuf),
    EditCopy(Blueprint),
    /// Searches for a level that takes the open level's place.
    Generate(Box<GenerateRequest>),
    /// A whole level from the clipboard.
    Paste(Blueprint),
    /// Only what is saved goes out.
    SharePack(SharePackAs),
    Leave,
    Quit,
}

/// Sends the pack in hand on its way.
#[derive(Event, Clone, Copy, Debug)]
pub(super) enum SharePackAs {
    Code,
    File,
}

/// Puts a pack's code on the clipboard.
#[derive(Event)]
pub(super) struct CopyPackCode(pub String);

/// Carries out an intent, with no question. The module that handles the intent observes this.
#[derive(Event)]
pub(super) struct PerformAction(pub EditorAction);

/// Reads the draft's file again.
#[derive(Event)]
pub(super) struct ReloadFile;

#[derive(Event, Clone)]
pub(super) enum SaveStep {
    /// To the draft's own file, if it has one. `then` is what the user was trying to do.
    Begin {
        then: Option<EditorAction>,
    },
    ChooseName(SaveContent),
    /// A name was typed or picked. It has yet to be checked.
    NameChosen(PathBuf, SaveContent),
    Overwrite(PendingSave),
}

/// What is written.
#[derive(Clone)]
pub(super) enum SaveContent {
    /// `then` is what the user was trying to do when they were asked to save.
    Level {
        then: Option<EditorAction>,
    },
    BareGrid,
    Export(ExportedFile),
}

/// A picture or a pack, ready to be written.
#[derive(Clone)]
pub(super) struct ExportedFile {
    /// The file's name is suggested from this.
    pub name: String,
    pub kind: &'static str,
    pub extension: &'static str,
    pub bytes: Arc<[u8]>,
}

impl SaveContent {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Level { .. } => "ron",
            Self::BareGrid => "txt",
            Self::Export(export) => export.extension,
        }
    }

    pub fn failure_heading(&self) -> &'static str {
        match self {
            Self::Level { .. } => "The level was not saved",
            Self::BareGrid => "The grid was not exported",
            Self::Export(_) => "The file was not written",
        }
    }
}

#[derive(Clone)]
pub(super) struct PendingSave {
    pub path: PathBuf,
    pub content: SaveContent,
    /// What the user knows to be at `path`.
    pub expected_revision: FileRevision,
}
