//! [`EditorState`]: the level that is being edited, its file, and the tools.

use bevy::prelude::*;

use super::tools::{FloatingPaste, Paint, Stroke, Tool};
use crate::draft::{Clip, DocumentId, Draft, MirrorMode};
use crate::format::{Legend, ReadError};
use crate::game::board::BoardViewport;
use crate::game::platform::Storage;
use crate::puzzle::{Blueprint, Level, Tile};
use crate::store::{FileId, FileState};

/// The level that is being edited, and the state of the tools.
///
/// It is a resource and not an entity of the editor's screen, so that it is still there after a playtest.
#[derive(Resource)]
pub struct EditorState {
    /// The level that is being edited, with its selection and undo history.
    pub(super) draft: Draft,
    /// The file of each level in the undo history, indexed by [`DocumentId`]. Generating or pasting a whole
    /// level adds an entry, so that an undo brings the old level back with its file.
    files: Vec<DraftFile>,
    pub(super) tool: Tool,
    /// What the drawing tools put on the board.
    pub(super) paint: Paint,
    /// Whether drawing is repeated on the mirrored cells.
    pub(super) mirror: MirrorMode,
    /// The drag of the mouse that is under way.
    pub(super) stroke: Option<Stroke>,
    /// The paste that follows the mouse until it is put down.
    pub(super) floating_paste: Option<FloatingPaste>,
    /// What was last copied. The clipboard has only one symbol for each cell, so it loses the tile under the
    /// hero, the goal or a companion. It also loses the fences round the copied cells.
    pub(super) copied: Option<Clip>,
    /// The zoom and pan of the board, which are restored when the editor is opened again.
    pub(super) viewport: BoardViewport,
}

impl Default for EditorState {
    fn default() -> Self {
        Self::without_file(Draft::blank_blueprint())
    }
}

impl EditorState {
    /// Creates the state for editing `blueprint`, with the default tools.
    pub(super) fn new(blueprint: Blueprint, file: DraftFile) -> Self {
        Self {
            draft: Draft::new(blueprint),
            files: vec![file],
            tool: Tool::Brush,
            paint: Paint::Tile(Tile::Wall),
            mirror: MirrorMode::Off,
            stroke: None,
            floating_paste: None,
            copied: None,
            viewport: BoardViewport::default(),
        }
    }

    /// Creates the state for editing a level that has no file, and no changes that could be lost.
    pub(super) fn without_file(blueprint: Blueprint) -> Self {
        let file = DraftFile::unmodified(&blueprint);
        Self::new(blueprint, file)
    }

    /// Replaces the level with that of `other`. The tools and what was copied stay as they are, except that
    /// the Select tool is replaced by the tool of `other`.
    pub(super) fn switch_to(&mut self, other: Self) {
        let tool = if self.tool == Tool::Select { other.tool } else { self.tool };
        *self = Self { tool, paint: self.paint, mirror: self.mirror, copied: self.copied.take(), ..other };
    }

    /// Returns what is known about the open level's file.
    pub(super) fn file(&self) -> &DraftFile {
        &self.files[self.draft.document().0]
    }

    pub(super) fn file_mut(&mut self) -> &mut DraftFile {
        &mut self.files[self.draft.document().0]
    }

    /// Returns the open level.
    pub fn blueprint(&self) -> &Blueprint {
        self.draft.blueprint()
    }

    /// Returns whether the open level differs from what was last saved or opened.
    pub fn has_unsaved_work(&self) -> bool {
        self.file().saved.as_ref() != Some(self.blueprint())
    }

    /// Returns why the open file cannot be read, unless the user has drawn a level of their own in its place.
    pub(super) fn read_error(&self) -> Option<&ReadError> {
        self.file().read_error.as_ref().filter(|_| !self.has_unsaved_work())
    }

    /// Records that the user has seen the best route of the open level, which the editor shows by default.
    ///
    /// Call it whenever a level is opened, saved, exported or shared. The user may play that level later, and
    /// such a result does not count as made without help.
    pub(super) fn record_route_seen(&self, storage: &mut Storage) {
        if let Ok(level) = Level::new(self.blueprint().clone()) {
            storage.record_route_seen(&level.fingerprint());
        }
    }

    /// Makes a change that is one whole undo step.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.end_gesture();
        change(&mut self.draft);
        self.end_gesture();
    }

    /// Does what [`Self::edit`] does. But during a floating paste, the change joins the paste's undo step,
    /// and the paste is not put down.
    pub(super) fn edit_keeping_paste(&mut self, change: impl FnOnce(&mut Draft)) {
        if self.floating_paste.is_some() { change(&mut self.draft) } else { self.edit(change) }
    }

    /// Puts down the floating paste where it is, if there is one.
    pub(super) fn place_floating_paste(&mut self) {
        if self.floating_paste.is_some() {
            self.end_gesture();
        }
    }

    /// Ends any drag or floating paste, and with it the current undo step.
    pub(super) fn end_gesture(&mut self) {
        self.stroke = None;
        self.floating_paste = None;
        self.draft.end_gesture();
    }

    /// Replaces the level with a generated or pasted one, as an edit that can be undone.
    ///
    /// The new level has no file, so saving it cannot overwrite the file of the old level.
    pub(super) fn replace_level(&mut self, blueprint: Blueprint) {
        let document = DocumentId(self.files.len());
        self.files.push(DraftFile { generated_or_pasted: Some(blueprint.clone()), ..default() });
        self.edit(|draft| {
            draft.replace(blueprint);
            draft.set_document(document);
        });
    }

    /// Returns whether there is unsaved work other than an unchanged level that was generated or pasted.
    pub(super) fn has_unsaved_edits(&self) -> bool {
        self.has_unsaved_work() && self.file().generated_or_pasted.as_ref() != Some(self.blueprint())
    }

    /// Records that the open level was given `name`, both in its file and in the undo history.
    pub(super) fn apply_rename(&mut self, name: &str) {
        self.draft.rename_in_history(name);
        if let Some(saved) = &mut self.file_mut().saved {
            saved.name = name.to_owned();
        }
    }

    /// Records that the level was saved to `file`. Any other level in the undo history that had the same file
    /// now has none.
    pub(super) fn set_saved_file(&mut self, file: DraftFile) {
        for other in self.files.iter_mut().filter(|other| other.id == file.id) {
            *other = DraftFile::default();
        }
        *self.file_mut() = file;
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

    /// Returns the file that Save writes to, or `None` if Save has to choose one.
    pub fn save_target(&self) -> Option<&FileId> {
        self.id.as_ref().filter(|_| !self.is_read_only)
    }
}
