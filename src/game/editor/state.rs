//! [`EditorState`]: the open level, and the tools.

use bevy::prelude::*;

use super::edited_level::EditedLevel;
use super::tools::{FloatingPaste, Paint, Stroke, Tool};
use crate::draft::{Clip, Draft, MirrorMode};
use crate::game::platform::Storage;
use crate::puzzle::{Level, Tile};

/// The open level, to which it dereferences, and the state of the tools.
///
/// It is a resource and not an entity of the editor's screen, so that it is still there after a playtest.
#[derive(Resource, Deref, DerefMut)]
pub struct EditorState {
    #[deref]
    pub(super) level: EditedLevel,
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
    /// Whether the intended route (the designer's own solution) must be as good after a suggestion as before.
    pub(super) keeps_route: bool,
}

impl Default for EditorState {
    fn default() -> Self {
        Self {
            level: EditedLevel::without_file(Draft::blank_blueprint()),
            tool: Tool::Brush,
            paint: Paint::Tile(Tile::Wall),
            mirror: MirrorMode::Off,
            stroke: None,
            floating_paste: None,
            copied: None,
            keeps_route: true,
        }
    }
}

impl EditorState {
    /// Makes `level` the open level, and returns the level that was open. The tools stay as they are, except
    /// that the brush replaces the Select tool.
    pub(super) fn switch_to(&mut self, level: EditedLevel) -> EditedLevel {
        self.end_gesture();
        if self.tool == Tool::Select {
            self.tool = Tool::Brush;
        }
        std::mem::replace(&mut self.level, level)
    }

    /// Removes the open level and returns it. An empty level takes its place.
    pub(super) fn take_level(&mut self) -> EditedLevel {
        self.switch_to(Self::default().level)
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
}
