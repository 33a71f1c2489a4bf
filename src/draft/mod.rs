//! The editor's document: a blueprint, a selection and their history.

mod edits;
mod mirror;
mod paste;
mod region;
#[cfg(test)]
mod tests;
mod transform;

use std::collections::VecDeque;

pub(crate) use edits::edit_side_effect;
pub(crate) use edits::line_cells;
pub(crate) use mirror::MirrorMode;
pub(crate) use paste::{PasteKind, PasteTarget};
pub(crate) use region::Region;
pub(crate) use transform::BoardTransform;

use crate::puzzle::{Blueprint, Board, Cell, Size, Tile};

/// The oldest steps are forgotten once the history holds this many cells: 4,096 steps at 256×256.
const MAX_HISTORY_CELLS: usize = 1 << 28;

/// Tells apart the levels that pass through one draft, when one is generated or pasted over another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DocumentId(pub usize);

/// What an undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
struct DraftSnapshot {
    document: DocumentId,
    blueprint: Blueprint,
    selection: Option<Region>,
    floating: Option<FloatingSelection>,
}

/// A selection that was pasted or moved. Moving it again uncovers what it hid.
#[derive(Clone, Debug, PartialEq, Eq)]
struct FloatingSelection {
    content: Blueprint,
    before_paste: Blueprint,
    /// The level with the clip on it. Any other edit sets the clip down for good.
    after_paste: Blueprint,
}

/// A level being edited. Every edit belongs to the open gesture, and a gesture is one undo step.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    current: DraftSnapshot,
    /// The state when the last gesture ended.
    gesture_start: DraftSnapshot,
    undo_stack: VecDeque<DraftSnapshot>,
    redo_stack: Vec<DraftSnapshot>,
}

impl Draft {
    pub fn new(plan: Blueprint) -> Self {
        let now = DraftSnapshot {
            document: DocumentId::default(),
            blueprint: plan,
            selection: None,
            floating: None,
        };
        Self { gesture_start: now.clone(), current: now, undo_stack: VecDeque::new(), redo_stack: Vec::new() }
    }

    /// An empty board with the start and goal in opposite corners.
    pub fn blank_blueprint() -> Blueprint {
        let board = Board::from_fn(Size::clamped(8, 12), |_| Tile::Floor);
        Blueprint {
            name: "Untitled".into(),
            start: Some(Cell::new(7, 0)),
            goal: Some(Cell::new(0, 11)),
            ..Blueprint::new(board)
        }
    }

    /// Whether nothing has been drawn: there is only open ground, the start and the goal.
    pub fn is_blank(&self) -> bool {
        matches!(self.blueprint().board.distinct_tiles()[..], [Tile::Floor | Tile::Ice])
            && self.blueprint().companions.is_empty()
    }

    pub fn blueprint(&self) -> &Blueprint {
        &self.current.blueprint
    }

    /// For changes that need no care: names, the piece, the intended route.
    pub fn blueprint_mut(&mut self) -> &mut Blueprint {
        &mut self.current.blueprint
    }

    /// As if the level had always had this name, so that no undo takes it back.
    pub fn rename_in_history(&mut self, name: &str) {
        let document = self.document();
        let states = [&mut self.current, &mut self.gesture_start]
            .into_iter()
            .chain(&mut self.undo_stack)
            .chain(&mut self.redo_stack);
        for state in states.filter(|state| state.document == document) {
            state.blueprint.name = name.to_owned();
        }
    }

    pub fn selection(&self) -> Option<Region> {
        self.current.selection
    }

    pub fn select(&mut self, region: Option<Region>) {
        self.current.selection = region;
        self.current.floating = None;
    }

    /// Puts another version of the level in its place.
    pub fn replace(&mut self, plan: Blueprint) {
        self.current = DraftSnapshot {
            document: self.current.document,
            blueprint: plan,
            selection: None,
            floating: None,
        };
    }

    pub fn document(&self) -> DocumentId {
        self.current.document
    }

    /// From here on the level is another one, until this is undone.
    pub fn set_document(&mut self, document: DocumentId) {
        self.current.document = document;
    }

    pub fn blueprint_before_gesture(&self) -> &Blueprint {
        &self.gesture_start.blueprint
    }

    /// Takes back the open gesture's edits, so that a drag can draw its shape afresh.
    pub fn revert_gesture(&mut self) {
        self.current = self.gesture_start.clone();
    }

    pub fn end_gesture(&mut self) {
        let before = std::mem::replace(&mut self.gesture_start, self.current.clone());
        if before.blueprint != self.current.blueprint || before.document != self.current.document {
            self.redo_stack.clear();
            self.undo_stack.push_back(before);
            let mut cells: usize =
                self.undo_stack.iter().map(|state| state.blueprint.board.size().area()).sum();
            while cells > MAX_HISTORY_CELLS {
                cells -=
                    self.undo_stack.pop_front().map_or(cells, |oldest| oldest.blueprint.board.size().area());
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty() || self.gesture_start.blueprint != self.current.blueprint
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(earlier) = self.undo_stack.pop_back() {
            self.redo_stack.push(std::mem::replace(&mut self.gesture_start, earlier));
            self.revert_gesture();
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(later) = self.redo_stack.pop() {
            self.undo_stack.push_back(std::mem::replace(&mut self.gesture_start, later));
            self.revert_gesture();
        }
    }
}
