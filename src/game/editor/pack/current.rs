//! Which pack the editor has in hand.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::draft::Draft;
use crate::format::pack::INDEX_FILE;
use crate::game::ui::Notice;
use crate::puzzle::Blueprint;
use crate::store::{DataFolder, PackFolder, TrashedLevel};

/// It outlives the editor's screen, as the workbench does.
#[derive(Resource, Default)]
pub struct CurrentPack {
    folder: Option<PackFolder>,
    /// The last is the first to be brought back.
    pub(super) deleted: Vec<DeletedLevel>,
}

pub(super) struct DeletedLevel {
    pub trashed: TrashedLevel,
    /// If the level was open, what the editor had of it, with any edits that were not saved.
    pub open_blueprint: Option<Blueprint>,
    /// The draft straight afterwards. While it is so, Undo means this deletion.
    pub draft_after: Option<Blueprint>,
}

pub(super) fn no_open_pack_toast() -> Notice {
    Notice::toast("No pack is open. Make or open one in the Pack menu.")
}

impl CurrentPack {
    pub fn folder(&self) -> Option<&PackFolder> {
        self.folder.as_ref()
    }

    /// `folder` is canonical.
    pub fn set_folder(&mut self, folder: Option<PathBuf>) {
        let folder = folder.map(PackFolder);
        if folder != self.folder {
            *self = Self { folder, deleted: Vec::new() };
        }
    }

    pub fn contains(&self, file: &Path) -> bool {
        self.folder().is_some_and(|folder| file.parent() == Some(&folder.0))
    }

    /// Opens the pack that `file` is in. If it is in none, closes the open pack.
    pub fn switch_to_pack_of(&mut self, file: &Path, data: &DataFolder) {
        self.set_folder(self.pack_of(file, data).map(|folder| folder.0));
    }

    /// The pack that `file` is in. Any folder of unrelated files can be played as a pack, but here only one
    /// counts that is in hand, has an index, or is inside "My levels".
    pub fn pack_of(&self, file: &Path, data: &DataFolder) -> Option<PackFolder> {
        let own = data.my_levels();
        let is_pack = |folder: &&Path| {
            self.contains(file)
                || **folder != own && (folder.join(INDEX_FILE).exists() || folder.parent() == Some(&own))
        };
        file.parent().filter(is_pack).map(|folder| PackFolder(folder.to_owned()))
    }

    /// An empty level, which has its number and author from the pack.
    pub fn new_level(&self) -> Blueprint {
        let Some(pack) = self.folder().map(PackFolder::read) else { return Draft::blank_blueprint() };
        Blueprint {
            name: format!("Level {}", pack.files.len() + 1),
            author: pack.author,
            ..Draft::blank_blueprint()
        }
    }

    pub fn is_deletion_latest_change(&self, draft: &Blueprint) -> bool {
        self.deleted.last().is_some_and(|deletion| deletion.draft_after.as_ref() == Some(draft))
    }
}
