//! A paste that follows the mouse until it is put down. All of that is one undo step.

use bevy::prelude::*;

use super::desk::Desk;
use super::tools::{Carrying, Tool};
use super::workbench::Workbench;
use crate::game::board::Lens;
use crate::game::input::Surface;
use crate::game::platform::Phase;
use crate::puzzle::{Blueprint, Cell};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_pointer.in_set(Phase::Act));
}

fn follow_pointer(mut bench: ResMut<Workbench>, desk: Single<(&Lens, &Surface), With<Desk>>) {
    let (lens, surface) = *desk;
    // The arrows move it too, so the mouse counts only when it comes to another cell.
    if let (Some(Carrying { pointed_at }), Some(cell)) =
        (bench.carrying, surface.pointer.and_then(|at| lens.cell_at(at)))
        && pointed_at != Some(cell)
    {
        bench.carry_to(cell);
    }
}

impl Workbench {
    /// It lies at `corner` until the mouse is on the board.
    pub(super) fn pick_up(&mut self, clip: &Blueprint, corner: Cell) {
        self.end_gesture();
        self.draft.paste(clip, corner);
        self.tool = Tool::Select;
        self.carrying = Some(Carrying { pointed_at: None });
    }

    /// Holds it by its middle.
    pub(super) fn carry_to(&mut self, cell: Cell) {
        if let Some(region) = self.draft.selection() {
            let middle =
                region.global(Cell::new((region.size().rows() - 1) / 2, (region.size().cols() - 1) / 2));
            self.draft.move_selection(
                i32::from(cell.row) - i32::from(middle.row),
                i32::from(cell.col) - i32::from(middle.col),
            );
        }
        self.carrying = Some(Carrying { pointed_at: Some(cell) });
    }

    pub(super) fn take_back_paste(&mut self) {
        self.draft.restart_gesture();
        self.end_gesture();
    }
}
