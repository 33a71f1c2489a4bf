//! Deciding whether a pasted grid is a whole level or a part of a level.

use serde::{Deserialize, Serialize};

use super::Draft;
use crate::puzzle::{Blueprint, Piece, Size};

/// The fewest rows and columns with which a grid that lacks a start or a goal can count as a whole level.
const MIN_WHOLE_LEVEL_SIDE: u16 = 3;

/// What a paste needs to know about the [`Draft`] (the level in the editor) that it goes into.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PasteTarget {
    pub piece: Piece,
    size: Size,
    is_blank: bool,
}

/// What pasting a grid does to a draft.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PasteKind {
    /// The grid is a whole level and the draft is blank, so the draft takes the grid's size.
    FillsBlankDraft,
    /// The grid has a start and a goal, and is large enough to cover all of the draft.
    CoversDraft,
    /// The grid is placed within the level.
    PartOfLevel,
}

impl PasteTarget {
    pub fn new(draft: &Draft) -> Self {
        Self { piece: draft.blueprint().piece, size: draft.size(), is_blank: draft.is_blank() }
    }

    /// Returns what pasting the grid `clip` would do. `is_own` says that it was copied in this editor. It is
    /// then a whole level only if it has a start and a goal.
    pub fn classify(self, clip: &Blueprint, is_own: bool) -> PasteKind {
        let (size, has_endpoints) = (clip.board.size(), clip.start.is_some() && clip.goal.is_some());
        let is_whole = has_endpoints || (!is_own && size.rows().min(size.cols()) >= MIN_WHOLE_LEVEL_SIDE);
        if is_whole && self.is_blank {
            PasteKind::FillsBlankDraft
        } else if has_endpoints && size.rows() >= self.size.rows() && size.cols() >= self.size.cols() {
            PasteKind::CoversDraft
        } else {
            PasteKind::PartOfLevel
        }
    }
}
