//! Asking the user to choose a file or a folder.
//!
//! Spawn a [`FilePicker`], and observe [`FilePicked`] on its entity. The entity is despawned when the dialog
//! closes, and despawning it closes the dialog.

use bevy::prelude::*;

use crate::store::{FileId, PackId};

/// The system that draws the dialog, so that others can say where in egui's pass it runs.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FilePickerUi;

/// Asks the user to choose a file or a folder.
#[derive(Component, Clone)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a browser has its own title and folder"))]
pub struct FilePicker {
    pub title: &'static str,
    pub mode: FilePickerMode,
    /// The folder that the dialog starts in. Without one, it starts in "My levels", the folder for the user's
    /// own levels.
    pub start_folder: Option<PackId>,
}

/// What the user is to choose.
#[derive(Clone)]
pub enum FilePickerMode {
    File,
    Folder,
    /// A name to save under. `stem` is the suggested name without its extension, and `kind` is the name of
    /// the file type that the dialog shows.
    SaveAs {
        stem: String,
        extension: &'static str,
        #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a download has no dialog"))]
        kind: &'static str,
    },
}

/// The user has made a choice in a [`FilePicker`]. Nothing is triggered if they cancel.
#[derive(EntityEvent)]
pub struct FilePicked {
    pub entity: Entity,
    pub file: FileId,
}

/// The user's folder for documents. Exports start there, because the data folder is hard to find from other
/// programs. Tests run without this resource.
#[derive(Resource)]
pub struct DocumentsFolder(pub PackId);
