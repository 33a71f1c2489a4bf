//! Where the user keeps their own files.

use std::path::PathBuf;

use bevy::prelude::*;
use directories::UserDirs;

pub(super) fn plugin(app: &mut App) {
    if let Some(folders) = UserDirs::new() {
        app.insert_resource(DocumentsFolder(folders.document_dir().unwrap_or(folders.home_dir()).to_owned()));
    }
}

/// A folder that is easy to find from other programs, as the data folder is not. Tests have none.
#[derive(Resource)]
pub struct DocumentsFolder(pub PathBuf);
