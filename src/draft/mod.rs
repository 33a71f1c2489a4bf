//! The editor's document: a blueprint, a selection and their history.

mod edits;
mod mirror;
mod paste;
mod region;
#[cfg(test)]
mod tests;
mod transform;

use std::collections::VecDeque;

pub(crate) use edits::casualty;
pub(crate) use edits::line;
pub(crate) use mirror::Mirror;
pub(crate) use paste::{Fit, Host};
pub(crate) use region::Region;
pub(crate) use transform::Transform;

use crate::puzzle::{Blueprint, Board, Cell, Size, Tile};

/// The oldest steps are forgotten once the history holds this many cells: 4,096 steps at 256×256.
const HISTORY_CELLS: usize = 1 << 28;

/// Tells apart the levels that pass through one draft, when one is generated or pasted over another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DocumentId(pub usize);

/// What an undo brings back.
#[derive(Clone, Debug, PartialEq, Eq)]
struct State {
    document: DocumentId,
    plan: Blueprint,
    selection: Option<Region>,
    floating: Option<Floating>,
}

/// A selection that was pasted or moved. Moving it again uncovers what it hid.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Floating {
    clip: Blueprint,
    beneath: Blueprint,
    /// The level with the clip on it. Any other edit sets the clip down for good.
    covered: Blueprint,
}

/// A level being edited. Every edit belongs to the open gesture, and a gesture is one undo step.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    now: State,
    /// The state when the last gesture ended.
    settled: State,
    undo: VecDeque<State>,
    redo: Vec<State>,
}

impl Draft {
    pub fn new(plan: Blueprint) -> Self {
        let now = State { document: DocumentId::default(), plan, selection: None, floating: None };
        Self { settled: now.clone(), now, undo: VecDeque::new(), redo: Vec::new() }
    }

    /// An empty board with the start and goal in opposite corners.
    pub fn blank_plan() -> Blueprint {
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
        matches!(self.plan().board.palette()[..], [Tile::Floor | Tile::Ice])
            && self.plan().companions.is_empty()
    }

    pub fn plan(&self) -> &Blueprint {
        &self.now.plan
    }

    /// For changes that need no care: names, the piece, the intended route.
    pub fn plan_mut(&mut self) -> &mut Blueprint {
        &mut self.now.plan
    }

    /// As if the level had always had this name, so that no undo takes it back.
    pub fn rename_throughout(&mut self, name: &str) {
        let document = self.document();
        let states =
            [&mut self.now, &mut self.settled].into_iter().chain(&mut self.undo).chain(&mut self.redo);
        for state in states.filter(|state| state.document == document) {
            state.plan.name = name.to_owned();
        }
    }

    pub fn selection(&self) -> Option<Region> {
        self.now.selection
    }

    pub fn select(&mut self, region: Option<Region>) {
        self.now.selection = region;
        self.now.floating = None;
    }

    /// Puts another version of the level in its place.
    pub fn replace(&mut self, plan: Blueprint) {
        self.now = State { document: self.now.document, plan, selection: None, floating: None };
    }

    pub fn document(&self) -> DocumentId {
        self.now.document
    }

    /// From here on the level is another one, until this is undone.
    pub fn become_document(&mut self, document: DocumentId) {
        self.now.document = document;
    }

    pub fn before_gesture(&self) -> &Blueprint {
        &self.settled.plan
    }

    /// Takes back the open gesture's edits, so that a drag can draw its shape afresh.
    pub fn restart_gesture(&mut self) {
        self.now = self.settled.clone();
    }

    pub fn end_gesture(&mut self) {
        let before = std::mem::replace(&mut self.settled, self.now.clone());
        if before.plan != self.now.plan || before.document != self.now.document {
            self.redo.clear();
            self.undo.push_back(before);
            let mut cells: usize = self.undo.iter().map(|state| state.plan.board.size().area()).sum();
            while cells > HISTORY_CELLS {
                cells -= self.undo.pop_front().map_or(cells, |oldest| oldest.plan.board.size().area());
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() || self.settled.plan != self.now.plan
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        self.end_gesture();
        if let Some(earlier) = self.undo.pop_back() {
            self.redo.push(std::mem::replace(&mut self.settled, earlier));
            self.restart_gesture();
        }
    }

    pub fn redo(&mut self) {
        self.end_gesture();
        if let Some(later) = self.redo.pop() {
            self.undo.push_back(std::mem::replace(&mut self.settled, later));
            self.restart_gesture();
        }
    }
}
