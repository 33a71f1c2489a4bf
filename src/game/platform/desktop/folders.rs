//! The folders that the operating system provides for the user and for the game.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use directories::{ProjectDirs, UserDirs};

use crate::game::platform::DocumentsFolder;
use crate::store::{Disk, PackId, Store};

pub(super) fn plugin(app: &mut App) {
    if let Some(folders) = UserDirs::new() {
        let documents = folders.document_dir().unwrap_or(folders.home_dir());
        app.insert_resource(DocumentsFolder(PackId::new(documents)));
    }
}

/// Returns the [`Store`] that keeps the user's progress, settings and levels on the disk. Its data folder is
/// named by the environment variable `CASTLE_DATA_DIR`, or else is in the system's usual place.
pub fn user_store() -> Store {
    let chosen = std::env::var_os("CASTLE_DATA_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || ProjectDirs::from("", "", "castle-grid").map(|folders| folders.data_dir().to_owned());
    Store::new(Arc::new(Disk), chosen.or_else(usual).unwrap_or_else(|| "castle-grid-data".into()))
}
