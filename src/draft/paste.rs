//! Whether a pasted grid is a whole level, or a part of one.

use super::Draft;
use crate::puzzle::{Blueprint, Piece, Size};

/// A narrower grid without a start and a goal is a part of a level.
const MIN_WHOLE_LEVEL_SIDE: u16 = 3;

/// What a paste needs to know of the draft that takes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PasteTarget {
    pub piece: Piece,
    size: Size,
    is_blank: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum PasteKind {
    /// The draft is blank, and takes the grid's size.
    FillsBlankDraft,
    /// It has a start and a goal, and leaves nothing of the draft.
    CoversDraft,
    PartOfLevel,
}

impl PasteTarget {
    pub fn new(draft: &Draft) -> Self {
        Self {
            piece: draft.blueprint().piece,
            size: draft.blueprint().board.size(),
            is_blank: draft.is_blank(),
        }
    }

    /// What the editor itself copied, `is_own`, is whole only with a start and a goal.
    pub fn classify(self, clip: &Blueprint, is_own: bool) -> PasteKind {
        let (size, has_ends) = (clip.board.size(), clip.start.is_some() && clip.goal.is_some());
        let is_whole = has_ends || !is_own && size.rows().min(size.cols()) >= MIN_WHOLE_LEVEL_SIDE;
        if is_whole && self.is_blank {
            PasteKind::FillsBlankDraft
        } else if has_ends && size.rows() >= self.size.rows() && size.cols() >= self.size.cols() {
            PasteKind::CoversDraft
        } else {
            PasteKind::PartOfLevel
        }
    }
}
