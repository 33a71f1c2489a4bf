//! A paste that follows the mouse until it is put down. All of that is one undo step.

use bevy::prelude::*;

use super::{FloatingPaste, Tool};
use crate::game::board::BoardViewport;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::state::EditorState;
use crate::game::input::PointerArea;
use crate::game::platform::Phase;
use crate::puzzle::{Blueprint, Cell};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, move_paste_with_pointer.in_set(Phase::Act));
}

fn move_paste_with_pointer(
    mut bench: ResMut<EditorState>,
    desk: Single<(&BoardViewport, &PointerArea), With<EditorBoard>>,
) {
    let (lens, surface) = *desk;
    // The arrows move it too, so the mouse counts only when it comes to another cell.
    if let (Some(FloatingPaste { pointer_cell: pointed_at }), Some(cell)) =
        (bench.floating_paste, surface.pointer.and_then(|at| lens.cell_at(at)))
        && pointed_at != Some(cell)
    {
        bench.move_paste_to(cell);
    }
}

impl EditorState {
    /// It lies at `corner` until the mouse is on the board.
    pub fn begin_paste(&mut self, clip: &Blueprint, corner: Cell) {
        self.end_gesture();
        self.draft.paste(clip, corner);
        self.tool = Tool::Select;
        self.floating_paste = Some(FloatingPaste { pointer_cell: None });
    }

    /// Holds it by its middle.
    pub fn move_paste_to(&mut self, cell: Cell) {
        if let Some(region) = self.draft.selection() {
            let middle =
                region.to_board(Cell::new((region.size().rows() - 1) / 2, (region.size().cols() - 1) / 2));
            self.draft.move_selection(
                i32::from(cell.row) - i32::from(middle.row),
                i32::from(cell.col) - i32::from(middle.col),
            );
        }
        self.floating_paste = Some(FloatingPaste { pointer_cell: Some(cell) });
    }

    pub fn cancel_paste(&mut self) {
        self.draft.revert_gesture();
        self.end_gesture();
    }
}
