//! A floating paste: one that follows the pointer until the user places it.
//!
//! The pasted cells are in the draft (the level that is being edited) from the start, as its selection.
//! Pasting, moving and placing them is one undo step.

use bevy::prelude::*;

use super::{FloatingPaste, Tool, drag_selection};
use crate::draft::Clip;
use crate::game::board::BoardViewport;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::state::EditorState;
use crate::game::input::PointerArea;
use crate::game::platform::Phase;
use crate::puzzle::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, move_paste_with_pointer.in_set(Phase::Act));
}

fn move_paste_with_pointer(
    mut editor: ResMut<EditorState>,
    board: Single<(&BoardViewport, &PointerArea), With<EditorBoard>>,
) {
    let (viewport, pointer_area) = *board;
    let Some(cell) = pointer_area.pointer.and_then(|point| viewport.cell_at(point)) else { return };
    // The arrow keys move the paste too. A pointer that stays on one cell must not pull it back.
    if editor.floating_paste.is_some_and(|paste| paste.pointer_cell != Some(cell)) {
        editor.move_paste_to(cell);
    }
}

impl EditorState {
    /// Starts a floating paste. Its top left cell is at `corner`, or as near to it as fits, until the pointer
    /// is on the board.
    pub fn begin_paste(&mut self, pasted: &Clip, corner: Cell) {
        self.end_gesture();
        self.draft.paste(pasted, corner);
        self.tool = Tool::Select;
        self.floating_paste = Some(FloatingPaste { pointer_cell: None });
    }

    /// Moves the floating paste so that its middle is on `cell`.
    pub fn move_paste_to(&mut self, cell: Cell) {
        if let Some(region) = self.draft.selection() {
            let size = region.size();
            let middle = region.to_board(Cell::new((size.rows() - 1) / 2, (size.cols() - 1) / 2));
            drag_selection(&mut self.draft, middle, cell);
        }
        self.floating_paste = Some(FloatingPaste { pointer_cell: Some(cell) });
    }

    /// Removes the floating paste, and leaves the draft as it was before.
    pub fn cancel_paste(&mut self) {
        self.draft.revert_gesture();
        self.end_gesture();
    }
}
