//! Which pack the editor has in hand.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::draft::Draft;
use crate::format::pack::INDEX_FILE;
use crate::game::ui::Notice;
use crate::puzzle::Blueprint;
use crate::store::{DataFolder, PackFolder, Trashed};

/// It outlives the editor's screen, as the workbench does.
#[derive(Resource, Default)]
pub struct PackInHand {
    folder: Option<PackFolder>,
    /// The last is the first to be brought back.
    pub(super) deleted: Vec<Deletion>,
}

pub(super) struct Deletion {
    pub trashed: Trashed,
    /// If the level was open, what the editor had of it, with any edits that were not saved.
    pub open: Option<Blueprint>,
    /// The draft straight afterwards. While it is so, Undo means this deletion.
    pub draft_after: Option<Blueprint>,
}

pub(super) fn none_in_hand() -> Notice {
    Notice::toast("No pack is open. Make or open one in the Pack menu.")
}

impl PackInHand {
    pub fn folder(&self) -> Option<&PackFolder> {
        self.folder.as_ref()
    }

    /// `folder` is canonical.
    pub fn hold(&mut self, folder: Option<PathBuf>) {
        let folder = folder.map(PackFolder);
        if folder != self.folder {
            *self = Self { folder, deleted: Vec::new() };
        }
    }

    pub fn has(&self, file: &Path) -> bool {
        self.folder().is_some_and(|folder| file.parent() == Some(&folder.0))
    }

    /// Opens the pack that `file` is in. If it is in none, closes the open pack.
    pub fn follow(&mut self, file: &Path, data: &DataFolder) {
        self.hold(self.pack_of(file, data).map(|folder| folder.0));
    }

    /// The pack that `file` is in. Any folder of unrelated files can be played as a pack, but here only one
    /// counts that is in hand, has an index, or is inside "My levels".
    pub fn pack_of(&self, file: &Path, data: &DataFolder) -> Option<PackFolder> {
        let own = data.my_levels();
        let is_pack = |folder: &&Path| {
            self.has(file)
                || **folder != own && (folder.join(INDEX_FILE).exists() || folder.parent() == Some(&own))
        };
        file.parent().filter(is_pack).map(|folder| PackFolder(folder.to_owned()))
    }

    /// An empty level, which has its number and author from the pack.
    pub fn new_level(&self) -> Blueprint {
        let Some(pack) = self.folder().map(PackFolder::read) else { return Draft::blank_plan() };
        Blueprint {
            name: format!("Level {}", pack.files.len() + 1),
            author: pack.author,
            ..Draft::blank_plan()
        }
    }

    pub fn was_deleting_last(&self, draft: &Blueprint) -> bool {
        self.deleted.last().is_some_and(|deletion| deletion.draft_after.as_ref() == Some(draft))
    }
}
