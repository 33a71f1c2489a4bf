//! [`CurrentPack`]: the pack that is open in the editor, and the work on its other levels.

use bevy::prelude::*;

use super::edited_level::{EditedLevel, EditedLevelId};
use super::state::EditorState;
use crate::draft::Draft;
use crate::puzzle::Blueprint;
use crate::store::naming::file_stem;
use crate::store::{FileId, LevelFile, PackId, PackListing, TrashedLevel};

/// The pack that is open in the editor, if one is. Like the open level, it stays open during a playtest.
#[derive(Resource, Default)]
pub struct CurrentPack {
    listing: Option<PackListing>,
    /// The *kept* levels: those that were open earlier, while this pack was. Each has its undo history, and
    /// any unsaved edits.
    pub(super) kept: Vec<EditedLevel>,
    /// The levels that were deleted from this pack and can be restored, oldest first.
    pub(super) deleted: Vec<DeletedLevel>,
}

/// One level of the open pack. Each has a card under the board.
#[derive(Component, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum PackEntry {
    /// A level that has a file in the pack.
    Saved(LevelFile),
    /// A level that has no file in the pack. Unless it has a file elsewhere, saving gives it one.
    New(EditedLevelId),
}

impl PackEntry {
    /// Returns the level's file in the pack, if it has one.
    pub fn file(&self) -> Option<&FileId> {
        match self {
            Self::Saved(file) => Some(&file.id),
            Self::New(_) => None,
        }
    }

    /// Returns whether `level` is the editor's version of this level.
    pub fn is_edited_as(&self, level: &EditedLevel) -> bool {
        match self {
            Self::Saved(file) => level.file().id.as_ref() == Some(&file.target),
            Self::New(id) => level.id == *id,
        }
    }
}

/// A level that was deleted from the open pack.
pub(super) struct DeletedLevel {
    /// Where the level's file is in the trash, and where it was before. `None` if it had no file.
    pub trashed: Option<TrashedLevel>,
    /// The editor's version of the level, if it had one.
    pub edited: Option<EditedLevel>,
    pub was_open: bool,
    /// The open level just after the deletion. While the open level still equals it, Undo restores the
    /// deleted level. It is `None` until the level that is opened after the deletion has been read.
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
    ///
    /// The kept levels are lost if this is another pack, so the user must have been asked about them.
    pub fn set(&mut self, listing: Option<PackListing>) {
        if listing.as_ref().map(|listing| &listing.id) != self.id() {
            *self = Self::default();
        }
        self.listing = listing;
    }

    /// Returns an empty level. If a pack is open, the level is named "Level N", where N is the next free
    /// number in the pack, and it has the pack's author.
    pub(super) fn new_level(&self, editor: &EditorState) -> EditedLevel {
        let Some(pack) = self.listing() else { return EditedLevel::without_file(Draft::blank_blueprint()) };
        let new_count = self.new_levels(editor).filter(|level| level.has_unsaved_work()).count();
        let is_taken = |name: &String| {
            let has_such_file = pack.levels.iter().any(|level| level.id.stem() == file_stem(name));
            has_such_file || self.unsaved_levels(editor).any(|level| level.blueprint().name == *name)
        };
        let mut names = (pack.levels.len() + new_count + 1..).map(|number| format!("Level {number}"));
        let name = names.find(|name| !is_taken(name)).unwrap_or_default();
        EditedLevel::without_file(Blueprint { name, author: pack.author.clone(), ..Draft::blank_blueprint() })
    }

    /// Returns whether `file` is a level of this pack, or would be one if it were written.
    pub(super) fn contains_file(&self, file: &FileId) -> bool {
        self.listing().is_some_and(|pack| {
            file.is_in(&pack.id) && file.has_level_extension() || pack.position_of(file).is_some()
        })
    }

    /// Returns whether `level` belongs to this pack. A level without a file does, if any pack is open.
    pub(super) fn contains(&self, level: &EditedLevel) -> bool {
        level.file().id.as_ref().map_or(self.listing.is_some(), |file| self.contains_file(file))
    }

    /// Returns the open level, and then the kept levels.
    pub(super) fn edited_levels<'a>(
        &'a self,
        editor: &'a EditorState,
    ) -> impl Iterator<Item = &'a EditedLevel> {
        std::iter::once(&editor.level).chain(&self.kept)
    }

    /// Returns those of the [`Self::edited_levels`] that have unsaved work.
    pub(super) fn unsaved_levels<'a>(
        &'a self,
        editor: &'a EditorState,
    ) -> impl Iterator<Item = &'a EditedLevel> {
        self.edited_levels(editor).filter(|level| level.has_unsaved_work())
    }

    /// Returns the open or kept level that has this `id`.
    pub(super) fn edited_level_mut<'a>(
        &'a mut self,
        editor: &'a mut EditorState,
        id: EditedLevelId,
    ) -> Option<&'a mut EditedLevel> {
        std::iter::once(&mut editor.level).chain(&mut self.kept).find(|level| level.id == id)
    }

    /// Returns the levels that need a card, and have no file in the pack.
    fn new_levels<'a>(&'a self, editor: &'a EditorState) -> impl Iterator<Item = &'a EditedLevel> {
        let is_listed = |file: &FileId| self.listing().is_some_and(|pack| pack.position_of(file).is_some());
        let needs_card =
            |level: &&EditedLevel| level.has_unsaved_work() || level.id == editor.id && self.contains(level);
        let levels = self.edited_levels(editor).filter(needs_card);
        levels.filter(move |level| !level.file().id.as_ref().is_some_and(is_listed))
    }

    /// Returns the levels of the pack: the saved ones in order, and then the new ones, oldest first.
    pub(super) fn entries(&self, editor: &EditorState) -> Vec<PackEntry> {
        let saved = self.listing().into_iter().flat_map(|pack| pack.levels.clone());
        let mut new_ids = Vec::from_iter(self.new_levels(editor).map(|level| level.id));
        new_ids.sort();
        saved.map(PackEntry::Saved).chain(new_ids.into_iter().map(PackEntry::New)).collect()
    }

    /// Opens `level` in `editor`. While a pack is open, the previous level is kept, unless it has neither a
    /// file nor unsaved work. Without a pack it is dropped, so the user must have been asked about it.
    pub(super) fn switch_level(&mut self, editor: &mut EditorState, level: EditedLevel) {
        let previous = editor.switch_to(level);
        if self.listing.is_some() && previous.is_worth_keeping() {
            self.kept.push(previous);
        }
    }

    /// Opens the kept level that has this `id`, and returns whether there is one.
    pub(super) fn open_kept_level(&mut self, editor: &mut EditorState, id: EditedLevelId) -> bool {
        let Some(level) = self.take_kept(|kept| kept.id == id) else { return false };
        self.switch_level(editor, level);
        true
    }

    /// Removes the first kept level that `is_wanted` accepts, and returns it.
    pub(super) fn take_kept(&mut self, is_wanted: impl Fn(&EditedLevel) -> bool) -> Option<EditedLevel> {
        self.kept.extract_if(.., |level| is_wanted(level)).next()
    }

    /// Returns whether the user's last change was to delete a level. `draft` is the level now in the editor.
    pub fn is_deletion_latest_change(&self, draft: &Blueprint) -> bool {
        self.deleted.last().is_some_and(|deleted| deleted.draft_after.as_ref() == Some(draft))
    }
}
