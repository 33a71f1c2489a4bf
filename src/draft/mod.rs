//! The draft, which is the level in the editor: a [`Blueprint`] (a level that may be unfinished), a selection
//! and their undo history.

// A new tile or piece must cause a compiler error in each match, so no match may have a wildcard.
#![warn(clippy::wildcard_enum_match_arm)]

mod clip;
mod edits;
#[cfg(test)]
mod fence_tests;
mod mirror;
mod paste;
mod region;
mod selection;
#[cfg(test)]
mod tests;
mod transform;

use std::collections::VecDeque;

pub(crate) use clip::Clip;
pub(crate) use edits::{edit_side_effect, line_cells, lines_round_area};
pub(crate) use mirror::MirrorMode;
pub(crate) use paste::{PasteKind, PasteTarget};
pub(crate) use region::Region;

use crate::puzzle::{Blueprint, Board, Cell, Size, Tile};

/// The most bytes in all the boards of the undo history, beyond which the oldest steps are dropped. It allows
/// 4,096 steps on a 256×256 board, or half as many if the board has fences.
const MAX_HISTORY_BYTES: usize = 1 << 28;

/// Identifies a *document*: one of the levels that a draft has held, through all its edits. Generating or
/// pasting a whole level over another gives the draft a new id, and undoing that restores the old id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DocumentId(pub usize);

/// The state of a draft at one moment, which an undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
struct DraftSnapshot {
    document: DocumentId,
    blueprint: Blueprint,
    selection: Option<Region>,
    floating: Option<FloatingSelection>,
}

impl DraftSnapshot {
    fn new(document: DocumentId, blueprint: Blueprint) -> Self {
        Self { document, blueprint, selection: None, floating: None }
    }

    /// Returns the memory that the tiles and fences of the board take, if they share none with another board.
    fn board_bytes(&self) -> usize {
        self.blueprint.board.symbols().len() + self.blueprint.board.fenced_sides().len()
    }
}

/// A selection that was just pasted or moved. Moving it again restores the cells that it covered.
#[derive(Clone, Debug, PartialEq, Eq)]
struct FloatingSelection {
    /// What is in the selection.
    content: Clip,
    /// The level without the content.
    before_paste: Blueprint,
    /// The level with the content. If the draft differs from this, it was edited in another way since, and
    /// the covered cells are not restored.
    after_paste: Blueprint,
}

/// A level that is being edited.
///
/// Edits are grouped into *gestures*, such as one drag of the mouse. A gesture holds every edit since the
/// last call of [`Self::end_gesture`], and is one undo step.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    current: DraftSnapshot,
    /// The state at the start of the current gesture.
    gesture_start: DraftSnapshot,
    undo_stack: VecDeque<DraftSnapshot>,
    redo_stack: Vec<DraftSnapshot>,
}

impl Draft {
    /// Creates a draft of `blueprint`, with no selection and no history.
    pub fn new(blueprint: Blueprint) -> Self {
        let current = DraftSnapshot::new(DocumentId::default(), blueprint);
        Self { gesture_start: current.clone(), current, undo_stack: VecDeque::new(), redo_stack: Vec::new() }
    }

    /// Returns the level that a new draft begins with: an empty board with the start and goal in opposite
    /// corners.
    pub fn blank_blueprint() -> Blueprint {
        let board = Board::from_fn(Size::clamped(8, 12), |_| Tile::Floor);
        let (start, goal) = (Some(Cell::new(7, 0)), Some(Cell::new(0, 11)));
        Blueprint { name: "Untitled".into(), start, goal, ..Blueprint::new(board) }
    }

    /// Returns whether nothing has been drawn: the board is all floor or all ice, and has no fences or
    /// companions.
    pub fn is_blank(&self) -> bool {
        let Blueprint { board, companions, .. } = self.blueprint();
        board.distinct_tiles() == [board.default_ground()] && !board.has_fences() && companions.is_empty()
    }

    /// Returns the level as it is now.
    pub fn blueprint(&self) -> &Blueprint {
        &self.current.blueprint
    }

    /// Returns the size of the board.
    fn size(&self) -> Size {
        self.blueprint().board.size()
    }

    /// Gives access to the level for simple changes, such as its name, its piece or its intended route. Use
    /// the other methods for tiles, the start, the goal and companions, as they keep floor, rough ground or
    /// ice under the last three.
    pub fn blueprint_mut(&mut self) -> &mut Blueprint {
        &mut self.current.blueprint
    }

    /// Renames the current document in the whole history too, so that no undo brings the old name back.
    pub fn rename_in_history(&mut self, name: &str) {
        let document = self.document();
        let history = self.undo_stack.iter_mut().chain(&mut self.redo_stack);
        let snapshots = history.chain([&mut self.current, &mut self.gesture_start]);
        for snapshot in snapshots.filter(|snapshot| snapshot.document == document) {
            snapshot.blueprint.name = name.to_owned();
        }
    }

    /// Returns the selected rectangle, if there is any.
    pub fn selection(&self) -> Option<Region> {
        self.current.selection
    }

    /// Sets or clears the selection. A [`FloatingSelection`] becomes part of the board.
    pub fn select(&mut self, region: Option<Region>) {
        self.current.selection = region;
        self.current.floating = None;
    }

    /// Replaces the level with another version of the same document, and clears the selection.
    pub fn replace(&mut self, blueprint: Blueprint) {
        self.current = DraftSnapshot::new(self.document(), blueprint);
    }

    /// Replaces the level with another version of it, and keeps the selection if the size is the same.
    pub fn replace_keeping_selection(&mut self, blueprint: Blueprint) {
        let selection = self.selection().filter(|_| blueprint.board.size() == self.size());
        self.replace(blueprint);
        self.select(selection);
    }

    /// Returns the id of the level that the draft holds.
    pub fn document(&self) -> DocumentId {
        self.current.document
    }

    /// Records that the draft holds a different level. This can be undone like an edit.
    pub fn set_document(&mut self, document: DocumentId) {
        self.current.document = document;
    }

    /// Returns the level as it was at the start of the current gesture.
    pub fn blueprint_before_gesture(&self) -> &Blueprint {
        &self.gesture_start.blueprint
    }

    /// Takes back the edits of the current gesture, so that a drag can draw its shape again.
    pub fn revert_gesture(&mut self) {
        self.current = self.gesture_start.clone();
    }

    /// Ends the current gesture. It becomes an undo step if it changed the level or the document.
    pub fn end_gesture(&mut self) {
        let before = std::mem::replace(&mut self.gesture_start, self.current.clone());
        if before.blueprint != self.current.blueprint || before.document != self.current.document {
            self.redo_stack.clear();
            self.undo_stack.push_back(before);
            let mut bytes: usize = self.undo_stack.iter().map(DraftSnapshot::board_bytes).sum();
            while bytes > MAX_HISTORY_BYTES {
                bytes -= self.undo_stack.pop_front().map_or(bytes, |oldest| oldest.board_bytes());
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty() || self.gesture_start.blueprint != self.current.blueprint
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    /// Ends the current gesture, and then takes back the last step.
    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(earlier) = self.undo_stack.pop_back() {
            self.redo_stack.push(std::mem::replace(&mut self.gesture_start, earlier));
            self.revert_gesture();
        }
    }

    /// Ends the current gesture, and then repeats the step that was last undone.
    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack.push_back(std::mem::replace(&mut self.gesture_start, later));
            self.revert_gesture();
        }
    }
}
