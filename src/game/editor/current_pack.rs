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
    pub trashed: TrashedLevel,
    /// If the level was open, the editor's version of it, with any edits that were not saved.
    pub open_blueprint: Option<Blueprint>,
    /// The level that was open straight after the deletion. While that is unchanged, Undo restores this
    /// level. It is `None` until that level has been read.
    pub draft_after: Option<Blueprint>,
}

impl CurrentPack {
    /// Returns the pack as it was last listed.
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

    /// Returns an empty level. If a pack is open, the level gets its number and its author from that.
    pub fn new_level(&self) -> Blueprint {
        let Some(pack) = self.listing() else { return Draft::blank_blueprint() };
        let name = format!("Level {}", pack.levels.len() + 1);
        Blueprint { name, author: pack.author.clone(), ..Draft::blank_blueprint() }
    }

    /// Returns whether the last thing that the user did was to delete a level, given that `draft` is open.
    pub fn is_deletion_latest_change(&self, draft: &Blueprint) -> bool {
        self.deleted.last().is_some_and(|deleted| deleted.draft_after.as_ref() == Some(draft))
    }
}
