//! What the mouse does to the draft.

use bevy::prelude::MouseButton;

use super::Workbench;
use crate::draft::{Region, line};
use crate::game::board::{CellPointer, Gesture};
use crate::game::input::Command;
use crate::puzzle::{Cell, Endpoint, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eyedropper,
    Select,
    Hand,
}

impl Tool {
    pub const ALL: [(Self, Command); 7] = [
        (Self::Brush, Command::Brush),
        (Self::Line, Command::Line),
        (Self::Rectangle, Command::Rectangle),
        (Self::Fill, Command::Fill),
        (Self::Eyedropper, Command::Eyedropper),
        (Self::Select, Command::Select),
        (Self::Hand, Command::Hand),
    ];
}

/// What is chosen in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Tile(Tile),
    Endpoint(Endpoint),
}

/// A drag that is under way.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    work: Work,
    from: Cell,
}

#[derive(Clone, Copy)]
enum Work {
    Draw(Tool, Tile),
    Carry(Endpoint),
    Mark,
    Shift,
}

impl Workbench {
    pub(super) fn use_tool(&mut self, CellPointer { gesture, button, cell, .. }: CellPointer) {
        if !self.plan().board.size().contains(cell) {
            return;
        }
        if gesture == Gesture::Press {
            self.draft.end_gesture();
            self.stroke = self.begin(button, cell).map(|work| Stroke { work, from: cell });
        }
        let Some(stroke) = self.stroke else { return };
        match gesture {
            Gesture::Press => self.extend(stroke, cell, Some([cell, cell])),
            Gesture::Drag { crossed } => self.extend(stroke, cell, crossed),
            Gesture::Release { is_click: true } if matches!(stroke.work, Work::Shift) => {
                self.draft.select(None);
                self.edit(|_| {});
            }
            Gesture::Release { .. } => self.edit(|_| {}),
            Gesture::Cancel => {
                self.draft.restart_gesture();
                self.stroke = None;
            }
        }
    }

    fn begin(&mut self, button: MouseButton, cell: Cell) -> Option<Work> {
        let endpoint = self.plan().endpoint_at(cell);
        let is_selected = self.draft.selection().is_some_and(|region| region.contains(cell));
        Some(match (button, self.tool, endpoint, self.paint) {
            (_, Tool::Hand, ..) => return None,
            (MouseButton::Right, Tool::Select | Tool::Eyedropper, ..) => Work::Draw(Tool::Brush, Tile::Floor),
            (MouseButton::Right, tool, ..) => Work::Draw(tool, Tile::Floor),
            (MouseButton::Left, Tool::Select, ..) if is_selected => Work::Shift,
            (MouseButton::Left, Tool::Select, ..) => Work::Mark,
            (MouseButton::Left, Tool::Eyedropper, ..) => {
                (self.paint, self.tool) = (
                    endpoint.map_or(Paint::Tile(self.plan().board.tile(cell)), Paint::Endpoint),
                    Tool::Brush,
                );
                return None;
            }
            (MouseButton::Left, _, _, Paint::Endpoint(which)) | (MouseButton::Left, _, Some(which), _) => {
                Work::Carry(which)
            }
            (MouseButton::Left, tool, None, Paint::Tile(tile)) => Work::Draw(tool, tile),
            _ => return None,
        })
    }

    /// A brush adds the cells that it `crossed`. Everything else is drawn afresh from where it began.
    fn extend(&mut self, Stroke { work, from }: Stroke, to: Cell, crossed: Option<[Cell; 2]>) {
        let draft = &mut self.draft;
        if !matches!(work, Work::Draw(Tool::Brush | Tool::Fill, _)) {
            draft.restart_gesture();
        }
        match work {
            Work::Draw(Tool::Line, tile) => draft.paint(line(from, to), tile),
            Work::Draw(Tool::Rectangle, tile) => draft.paint(Region::between(from, to).cells(), tile),
            Work::Draw(Tool::Fill, tile) => draft.fill(from, tile),
            Work::Draw(_, tile) => {
                draft.paint(crossed.into_iter().flat_map(|[first, last]| line(first, last)), tile)
            }
            Work::Carry(which) => draft.place(which, to),
            Work::Mark => draft.select(Some(Region::between(from, to))),
            Work::Shift => draft.move_selection(
                i32::from(to.row) - i32::from(from.row),
                i32::from(to.col) - i32::from(from.col),
            ),
        }
    }
}
