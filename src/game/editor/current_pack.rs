//! [`CurrentPack`]: which pack is open in the editor.

use bevy::prelude::*;

use crate::draft::Draft;
use crate::puzzle::Blueprint;
use crate::store::{PackId, PackListing, TrashedLevel};

/// The pack that is open in the editor, if one is. Like the open level, it stays open during a playtest.
#[derive(Resource, Default)]
pub struct CurrentPack {
    listing: Option<PackListing>,
    /// The levels that were deleted from this pack and can be restored, oldest first.
    pub(super) deleted: Vec<DeletedLevel>,
}

/// A level that was deleted from the open pack.
pub(super) struct DeletedLevel {
    /// Where the level's file is in the trash, and where it was before.
    pub trashed: TrashedLevel,
    /// If the level was open, the editor's version of it, with any edits that were not saved.
    pub open_blueprint: Option<Blueprint>,
    /// The editor's level just after the deletion. While the editor's level still equals it, Undo restores
    /// the deleted level. It is `None` until the level that is opened after the deletion has been read.
    pub draft_after: Option<Blueprint>,
}

impl CurrentPack {
    /// Returns the pack's details and its list of level files, as they were last read from its folder.
    pub fn listing(&self) -> Option<&PackListing> {
        self.listing.as_ref()
    }

    /// Returns the id of the pack.
    pub fn id(&self) -> Option<&PackId> {
        self.listing().map(|listing| &listing.id)
    }

    /// Opens the pack of `listing`, or updates the open pack from it. `None` closes the pack.
    pub fn set(&mut self, listing: Option<PackListing>) {
        if listing.as_ref().map(|listing| &listing.id) != self.id() {
            self.deleted.clear();
        }
        self.listing = listing;
    }

    /// Returns an empty level. If a pack is open, the level is named "Level N", where N is the next number in
    /// the pack, and it has the pack's author.
    pub fn new_level(&self) -> Blueprint {
        let Some(pack) = self.listing() else { return Draft::blank_blueprint() };
        let name = format!("Level {}", pack.levels.len() + 1);
        Blueprint { name, author: pack.author.clone(), ..Draft::blank_blueprint() }
    }

    /// Returns whether the user's last change was to delete a level. `draft` is the level now in the editor.
    pub fn is_deletion_latest_change(&self, draft: &Blueprint) -> bool {
        self.deleted.last().is_some_and(|deleted| deleted.draft_after.as_ref() == Some(draft))
    }
}
