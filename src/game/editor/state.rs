//! What the editor is working on.

use std::path::Path;

use bevy::prelude::*;

use super::files::draft_file::{DraftFile, FileRevision, FileStamp};
use super::tools::{FloatingPaste, Paint, Stroke, Tool};
use crate::draft::{DocumentId, Draft, MirrorMode};
use crate::format::ReadError;
use crate::game::board::BoardViewport;
use crate::game::platform::Storage;
use crate::puzzle::{Blueprint, Cell, Level, Tile};

/// The draft and the tools. It outlives the editor's screen, so a playtest leaves it untouched.
#[derive(Resource)]
pub struct EditorState {
    pub(super) draft: Draft,
    /// One for each of the draft's documents, so that an undo brings a level back with its file.
    files: Vec<DraftFile>,
    pub(super) tool: Tool,
    pub(super) paint: Paint,
    pub(super) mirror: MirrorMode,
    pub(super) stroke: Option<Stroke>,
    pub(super) floating_paste: Option<FloatingPaste>,
    /// What was last copied. The clipboard has it as a bare grid, which shows no ground under a figure.
    pub(super) copied: Option<Blueprint>,
    /// The zoom and pan to come back to.
    pub(super) viewport: BoardViewport,
}

impl Default for EditorState {
    fn default() -> Self {
        Self::without_file(Draft::blank_blueprint())
    }
}

impl EditorState {
    pub(super) fn new(plan: Blueprint, origin: DraftFile) -> Self {
        Self {
            draft: Draft::new(plan),
            files: vec![origin],
            tool: Tool::Brush,
            paint: Paint::Tile(Tile::Wall),
            mirror: MirrorMode::Off,
            stroke: None,
            floating_paste: None,
            copied: None,
            viewport: BoardViewport::default(),
        }
    }

    pub(super) fn without_file(plan: Blueprint) -> Self {
        let origin = DraftFile::unmodified(&plan);
        Self::new(plan, origin)
    }

    /// Takes the level of `other`, and keeps its own tools and what was copied.
    pub(super) fn switch_to(&mut self, other: Self) {
        let tool = if self.tool == Tool::Select { other.tool } else { self.tool };
        *self = Self { tool, paint: self.paint, mirror: self.mirror, copied: self.copied.take(), ..other };
    }

    pub(super) fn file(&self) -> &DraftFile {
        &self.files[self.draft.document().0]
    }

    pub(super) fn file_mut(&mut self) -> &mut DraftFile {
        &mut self.files[self.draft.document().0]
    }

    pub fn blueprint(&self) -> &Blueprint {
        self.draft.blueprint()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.file().saved.as_ref() != Some(self.blueprint())
    }

    /// Why the open file cannot be read, unless the user has put a level of their own in its place.
    pub(super) fn read_error(&self) -> Option<&ReadError> {
        self.file().read_error.as_ref().filter(|_| !self.has_unsaved_work())
    }

    /// The editor shows every draft's best route. That is noted whenever the draft is a level that
    /// exists outside it too: as it comes in, and as it goes out.
    pub(super) fn record_route_seen(&self, storage: &mut Storage) {
        if let Ok(level) = Level::new(self.blueprint().clone()) {
            storage.record_route_seen(&level.fingerprint());
        }
    }

    pub(super) fn set_intended_route(&mut self, stops: Vec<Cell>) {
        self.edit(|draft| draft.blueprint_mut().intended = stops);
    }

    /// Makes a change that is one whole undo step.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.end_gesture();
        change(&mut self.draft);
        self.end_gesture();
    }

    /// The same, unless a paste is being carried, which stays in the air.
    pub(super) fn edit_keeping_paste(&mut self, change: impl FnOnce(&mut Draft)) {
        if self.floating_paste.is_some() { change(&mut self.draft) } else { self.edit(change) }
    }

    /// Puts down a paste where it is.
    pub(super) fn place_floating_paste(&mut self) {
        if self.floating_paste.is_some() {
            self.end_gesture();
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.stroke = None;
        self.floating_paste = None;
        self.draft.end_gesture();
    }

    /// Puts a different level in the draft's place. It has no file, so saving it spares the old one's.
    pub(super) fn replace_level(&mut self, plan: Blueprint) {
        let document = DocumentId(self.files.len());
        self.files.push(DraftFile { generated_or_pasted: Some(plan.clone()), ..default() });
        self.edit(|draft| {
            draft.replace(plan);
            draft.set_document(document);
        });
    }

    pub(super) fn has_unsaved_edits(&self) -> bool {
        self.has_unsaved_work() && self.file().generated_or_pasted.as_ref() != Some(self.blueprint())
    }

    /// The level's file is now at `path`, with `name` in it. If what it held `was_known`, it still is.
    pub(super) fn apply_file_rename(&mut self, path: &Path, name: &str, was_known: bool) {
        self.draft.rename_in_history(name);
        let origin = self.file_mut();
        origin.path = path.canonicalize().ok();
        if let Some(saved) = &mut origin.saved {
            saved.name = name.to_owned();
        }
        if was_known {
            origin.revision = FileRevision::of(path);
            origin.stamp = FileStamp::of(path);
        }
    }

    /// The level was saved to the file of `origin`, so no level that an undo brings back has it still.
    pub(super) fn set_saved_file(&mut self, origin: DraftFile) {
        for other in self.files.iter_mut().filter(|other| other.path == origin.path) {
            *other = DraftFile::default();
        }
        *self.file_mut() = origin;
    }
}
