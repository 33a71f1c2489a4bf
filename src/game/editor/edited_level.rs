//! [`EditedLevel`]: one level in the editor, with its undo history and its file.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use crate::draft::{DocumentId, Draft};
use crate::format::{Legend, ReadError};
use crate::game::board::BoardViewport;
use crate::puzzle::Blueprint;
use crate::store::{FileId, FileState};

/// Identifies an [`EditedLevel`], even one that has no file. A later level has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EditedLevelId(u64);

/// A level that the user has opened or started, with all that is kept while they work on another level of
/// its pack.
pub struct EditedLevel {
    pub(super) id: EditedLevelId,
    /// The level, with its selection and undo history.
    pub(super) draft: Draft,
    /// The file of each level in the undo history, indexed by [`DocumentId`]. Generating or pasting a whole
    /// level adds an entry, so that an undo brings the old level back with its file.
    files: Vec<DraftFile>,
    /// The zoom and pan of the board, which are restored when the level is shown again.
    pub(super) viewport: BoardViewport,
}

impl EditedLevel {
    pub(super) fn new(blueprint: Blueprint, file: DraftFile) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = EditedLevelId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Self { id, draft: Draft::new(blueprint), files: vec![file], viewport: default() }
    }

    /// Creates a level that has no file, and no changes that could be lost.
    pub(super) fn without_file(blueprint: Blueprint) -> Self {
        let file = DraftFile::unmodified(&blueprint);
        Self::new(blueprint, file)
    }

    /// Returns what is known about the level's file.
    pub(super) fn file(&self) -> &DraftFile {
        &self.files[self.draft.document().0]
    }

    pub(super) fn file_mut(&mut self) -> &mut DraftFile {
        &mut self.files[self.draft.document().0]
    }

    /// Returns the level as it is now.
    pub fn blueprint(&self) -> &Blueprint {
        self.draft.blueprint()
    }

    /// Returns whether the level differs from what was last saved or opened.
    pub fn has_unsaved_work(&self) -> bool {
        self.file().saved.as_ref() != Some(self.blueprint())
    }

    /// Returns whether there is unsaved work other than an unchanged level that was generated or pasted.
    pub(super) fn has_unsaved_manual_edits(&self) -> bool {
        self.has_unsaved_work() && self.file().generated_or_pasted.as_ref() != Some(self.blueprint())
    }

    /// Returns whether the level has a file or unsaved work. A new level that was never changed has neither.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.file().id.is_some() || self.has_unsaved_work()
    }

    /// Returns why the file cannot be read, unless the user has drawn a level of their own in its place.
    pub(super) fn read_error(&self) -> Option<&ReadError> {
        self.file().read_error.as_ref().filter(|_| !self.has_unsaved_work())
    }

    /// Returns the level as it was last saved or opened, or `None` if it has never been in a file.
    pub(super) fn without_edits(&self) -> Option<Self> {
        let mut file = self.file().clone();
        if file.has_changed_on_disk {
            // Without a stamp, the file counts as changed again, and so it is reloaded.
            file.state.stamp = None;
        }
        let saved = file.id.as_ref().and(file.saved.clone())?;
        Some(Self::new(saved, file))
    }

    /// Replaces the level with a generated or pasted one, as an edit that can be undone.
    ///
    /// The new level has no file, so saving it cannot overwrite the file of the old level.
    pub(super) fn replace_document(&mut self, blueprint: Blueprint) {
        let document = DocumentId(self.files.len());
        self.files.push(DraftFile::generated_or_pasted(&blueprint));
        self.draft.replace(blueprint);
        self.draft.set_document(document);
        self.draft.end_gesture();
    }

    /// Records that the level was given `name`, both in its file and in the undo history.
    pub(super) fn apply_rename(&mut self, name: &str) {
        self.draft.rename_in_history(name);
        if let Some(saved) = &mut self.file_mut().saved {
            saved.name = name.to_owned();
        }
    }

    /// Records that `file` now holds another level. Whatever was connected with that file now has none.
    pub(super) fn forget_file(&mut self, file: &FileId) {
        for own in self.files.iter_mut().filter(|own| own.id.as_ref() == Some(file)) {
            *own = DraftFile::default();
        }
    }
}

/// The file that a draft was opened from or saved to, and what it held then.
#[derive(Clone, Debug, Default)]
pub struct DraftFile {
    /// The file's canonical id (its absolute path, with links resolved), or `None` if the level has no file
    /// yet.
    pub id: Option<FileId>,
    /// Whether Save must not overwrite the file, because it is in another format or cannot be read.
    pub is_read_only: bool,
    /// Why the file cannot be read. The draft is then an empty placeholder level.
    pub read_error: Option<ReadError>,
    /// The piece and the meanings of symbols that the user chose in the import dialog. They are used again
    /// when the file is reloaded.
    pub legend: Option<Legend>,
    /// The level as it was last saved or opened, or `None` if it has been neither.
    pub saved: Option<Blueprint>,
    /// The level as it was generated or pasted. While it is unchanged, another may replace it without a
    /// question.
    pub generated_or_pasted: Option<Blueprint>,
    /// The file's revision (which identifies its contents) when it was last saved or opened, and its stamp
    /// (time of change and size) when it was last checked.
    ///
    /// Save asks before it overwrites any other revision.
    pub state: FileState,
    /// Whether another program has been seen to change the file.
    pub has_changed_on_disk: bool,
}

impl DraftFile {
    /// Describes a level that has no file, and no changes that could be lost.
    pub fn unmodified(blueprint: &Blueprint) -> Self {
        Self { saved: Some(blueprint.clone()), ..Self::default() }
    }

    /// Describes a level that has just been generated or pasted.
    pub fn generated_or_pasted(blueprint: &Blueprint) -> Self {
        Self { generated_or_pasted: Some(blueprint.clone()), ..Self::default() }
    }

    /// Returns the file that Save writes to, or `None` if Save has to choose one.
    pub fn save_target(&self) -> Option<&FileId> {
        self.id.as_ref().filter(|_| !self.is_read_only)
    }
}
