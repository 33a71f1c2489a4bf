//! What the editor is working on.

use std::path::Path;

use bevy::prelude::*;

use super::origin::{Origin, Revision, Stamp};
use super::tools::{Carrying, Paint, Stroke, Tool};
use crate::draft::{DocumentId, Draft, Mirror};
use crate::format::ReadError;
use crate::game::board::Lens;
use crate::game::platform::Storage;
use crate::puzzle::{Blueprint, Cell, Level, Tile};

/// The draft and the tools. It outlives the editor's screen, so a playtest leaves it untouched.
#[derive(Resource)]
pub struct Workbench {
    pub(super) draft: Draft,
    /// One for each of the draft's documents, so that an undo brings a level back with its file.
    origins: Vec<Origin>,
    pub(super) tool: Tool,
    pub(super) paint: Paint,
    pub(super) mirror: Mirror,
    pub(super) stroke: Option<Stroke>,
    pub(super) carrying: Option<Carrying>,
    /// What was last copied. The clipboard has it as a bare grid, which shows no ground under a figure.
    pub(super) copied: Option<Blueprint>,
    /// The zoom and pan to come back to.
    pub(super) view: Lens,
}

impl Default for Workbench {
    fn default() -> Self {
        Self::without_file(Draft::blank_plan())
    }
}

impl Workbench {
    pub(super) fn new(plan: Blueprint, origin: Origin) -> Self {
        Self {
            draft: Draft::new(plan),
            origins: vec![origin],
            tool: Tool::Brush,
            paint: Paint::Tile(Tile::Wall),
            mirror: Mirror::Off,
            stroke: None,
            carrying: None,
            copied: None,
            view: Lens::default(),
        }
    }

    pub(super) fn without_file(plan: Blueprint) -> Self {
        let origin = Origin::untouched(&plan);
        Self::new(plan, origin)
    }

    /// Takes the level of `other`, and keeps its own tools and what was copied.
    pub(super) fn switch_to(&mut self, other: Self) {
        let tool = if self.tool == Tool::Select { other.tool } else { self.tool };
        *self = Self { tool, paint: self.paint, mirror: self.mirror, copied: self.copied.take(), ..other };
    }

    pub(super) fn origin(&self) -> &Origin {
        &self.origins[self.draft.document().0]
    }

    pub(super) fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origins[self.draft.document().0]
    }

    pub fn plan(&self) -> &Blueprint {
        self.draft.plan()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.origin().saved.as_ref() != Some(self.plan())
    }

    /// Why the open file cannot be read, unless the user has put a level of their own in its place.
    pub(super) fn fault(&self) -> Option<&ReadError> {
        self.origin().fault.as_ref().filter(|_| !self.has_unsaved_work())
    }

    /// The editor shows every draft's best route. That is noted whenever the draft is a level that
    /// exists outside it too: as it comes in, and as it goes out.
    pub(super) fn note_route_seen(&self, storage: &mut Storage) {
        if let Ok(level) = Level::new(self.plan().clone()) {
            storage.note_route_seen(&level.fingerprint());
        }
    }

    pub(super) fn keep_route(&mut self, stops: Vec<Cell>) {
        self.edit(|draft| draft.plan_mut().intended = stops);
    }

    /// Makes a change that is one whole undo step.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.end_gesture();
        change(&mut self.draft);
        self.end_gesture();
    }

    /// The same, unless a paste is being carried, which stays in the air.
    pub(super) fn adjust(&mut self, change: impl FnOnce(&mut Draft)) {
        if self.carrying.is_some() { change(&mut self.draft) } else { self.edit(change) }
    }

    /// Puts down a paste where it is.
    pub(super) fn end_carrying(&mut self) {
        if self.carrying.is_some() {
            self.end_gesture();
        }
    }

    pub(super) fn end_gesture(&mut self) {
        self.stroke = None;
        self.carrying = None;
        self.draft.end_gesture();
    }

    /// Puts a different level in the draft's place. It has no file, so saving it spares the old one's.
    pub(super) fn replace_level(&mut self, plan: Blueprint) {
        let document = DocumentId(self.origins.len());
        self.origins.push(Origin { arrived: Some(plan.clone()), ..default() });
        self.edit(|draft| {
            draft.replace(plan);
            draft.become_document(document);
        });
    }

    pub(super) fn has_unsaved_edits(&self) -> bool {
        self.has_unsaved_work() && self.origin().arrived.as_ref() != Some(self.plan())
    }

    /// The level's file is now at `path`, with `name` in it. If what it held `was_known`, it still is.
    pub(super) fn follow_renaming(&mut self, path: &Path, name: &str, was_known: bool) {
        self.draft.rename_throughout(name);
        let origin = self.origin_mut();
        origin.path = path.canonicalize().ok();
        if let Some(saved) = &mut origin.saved {
            saved.name = name.to_owned();
        }
        if was_known {
            origin.revision = Revision::of(path);
            origin.stamp = Stamp::of(path);
        }
    }

    /// The level was saved to the file of `origin`, so no level that an undo brings back has it still.
    pub(super) fn take_file(&mut self, origin: Origin) {
        for other in self.origins.iter_mut().filter(|other| other.path == origin.path) {
            *other = Origin::default();
        }
        *self.origin_mut() = origin;
    }
}
