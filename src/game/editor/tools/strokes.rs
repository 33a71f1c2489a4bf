//! Choosing a tool or a paint, and what the pointer then does to the draft.

use bevy::prelude::*;

use super::{Paint, Stroke, StrokeAction, Tool};
use crate::draft::{Region, edit_side_effect, line_cells};
use crate::game::board::{CellGesture, CellPointerEvent};
use crate::game::editor::state::EditorState;
use crate::game::input::{Command, PaintCommand, ToolCommand};
use crate::game::nav::Screen;
use crate::game::ui::Notice;
use crate::puzzle::Cell;
use crate::puzzle::limits::MAX_COMPANIONS;

pub fn plugin(app: &mut App) {
    app.add_observer(select_tool)
        .add_observer(select_paint)
        .add_observer(select_next_paint)
        .add_observer(handle_pointer.run_if(in_state(Screen::Editor)));
}

#[derive(Event)]
pub struct SelectPaint(pub Paint);

fn select_tool(command: On<ToolCommand>, mut bench: ResMut<EditorState>) {
    bench.place_floating_paste();
    bench.tool = match *command {
        ToolCommand::Mirror => return bench.mirror = bench.mirror.next(),
        ToolCommand::Brush => Tool::Brush,
        ToolCommand::Line => Tool::Line,
        ToolCommand::Rectangle => Tool::Rectangle,
        ToolCommand::Outline => Tool::Outline,
        ToolCommand::Fill => Tool::Fill,
        ToolCommand::Eyedropper => Tool::Eyedropper,
        ToolCommand::Select => Tool::Select,
        ToolCommand::Hand => Tool::Hand,
    };
}

fn select_paint(paint: On<SelectPaint>, mut bench: ResMut<EditorState>) {
    bench.place_floating_paste();
    bench.paint = paint.0;
    if matches!(bench.tool, Tool::Eyedropper | Tool::Select | Tool::Hand) {
        bench.tool = Tool::Brush;
    }
}

fn select_next_paint(command: On<PaintCommand>, bench: Res<EditorState>, mut commands: Commands) {
    let mut family = Paint::all().filter(|paint| paint.command() == Command::from(*command));
    let after = family.clone().skip_while(|&paint| paint != bench.paint).nth(1);
    if let Some(paint) = after.or_else(|| family.next()) {
        commands.trigger(SelectPaint(paint));
    }
}

fn handle_pointer(pointer: On<CellPointerEvent>, mut bench: ResMut<EditorState>, mut commands: Commands) {
    let is_placing = bench.floating_paste.is_some()
        || matches!(
            (bench.stroke, pointer.gesture),
            (Some(Stroke { action: StrokeAction::MoveSelection, .. }), CellGesture::Release { .. })
        );
    let before = is_placing.then(|| bench.draft.blueprint_before_gesture().clone());
    bench.use_tool(*pointer);
    if let Some(casualty) = before.and_then(|before| edit_side_effect(&before, bench.blueprint())) {
        commands.trigger(Notice::toast(casualty));
    }
    if matches!(bench.stroke, Some(Stroke { action: StrokeAction::MoveCompanion(None), .. }))
        && bench.blueprint().companions.len() > MAX_COMPANIONS
    {
        bench.draft.revert_gesture();
        bench.stroke = None;
        commands
            .trigger(Notice::toast("A level has at most three companions. Right-click one to take it away."));
    }
}

impl EditorState {
    fn use_tool(&mut self, CellPointerEvent { gesture, button, cell, .. }: CellPointerEvent) {
        if !self.blueprint().board.size().contains(cell) {
            return;
        }
        if self.floating_paste.is_some() {
            match (gesture, button) {
                (CellGesture::Press, MouseButton::Left) => {
                    self.move_paste_to(cell);
                    self.end_gesture();
                }
                (CellGesture::Press, _) => self.cancel_paste(),
                _ => {}
            }
            return;
        }
        if gesture == CellGesture::Press {
            self.draft.end_gesture();
            self.stroke = self.begin_stroke(button, cell).map(|work| Stroke { action: work, from: cell });
        }
        let Some(stroke) = self.stroke else { return };
        match gesture {
            CellGesture::Press => self.extend_stroke(stroke, cell, Some([cell, cell])),
            CellGesture::Drag { crossed } => self.extend_stroke(stroke, cell, crossed),
            CellGesture::Release { is_click: true }
                if matches!(stroke.action, StrokeAction::MoveSelection) =>
            {
                self.draft.select(None);
                self.end_gesture();
            }
            CellGesture::Release { is_click: true }
                if matches!(
                    stroke.action,
                    StrokeAction::MoveEndpoint(_) | StrokeAction::MoveCompanion(_)
                ) =>
            {
                // What was not dragged anywhere may have ground laid under it.
                if let Paint::Tile(tile) = self.paint {
                    self.draft.paint([cell], tile);
                }
                self.end_gesture();
            }
            CellGesture::Release { .. } => self.end_gesture(),
            CellGesture::Cancel => {
                self.draft.revert_gesture();
                self.stroke = None;
            }
        }
    }

    fn begin_stroke(&mut self, button: MouseButton, cell: Cell) -> Option<StrokeAction> {
        let endpoint = self.blueprint().endpoint_at(cell);
        let is_selected = self.draft.selection().is_some_and(|region| region.contains(cell));
        let has_companion = self.blueprint().companions.contains(&cell);
        let ground = self.blueprint().board.default_ground();
        Some(match (button, self.tool, endpoint, self.paint) {
            (_, Tool::Hand, ..) => return None,
            (MouseButton::Right, ..) if has_companion => StrokeAction::RemoveCompanion,
            (MouseButton::Right, Tool::Select | Tool::Eyedropper, ..) => {
                StrokeAction::Draw(Tool::Brush, ground)
            }
            (MouseButton::Right, tool, ..) => StrokeAction::Draw(tool, ground),
            (MouseButton::Left, Tool::Select, ..) if is_selected => StrokeAction::MoveSelection,
            (MouseButton::Left, Tool::Select, ..) => StrokeAction::Select,
            (MouseButton::Left, Tool::Eyedropper, ..) => {
                let beneath = if has_companion {
                    Paint::Companion
                } else {
                    Paint::Tile(self.blueprint().board.tile(cell))
                };
                self.paint = endpoint.map_or(beneath, Paint::Endpoint);
                self.tool = Tool::Brush;
                return None;
            }
            (MouseButton::Left, _, _, Paint::Endpoint(which)) => StrokeAction::MoveEndpoint(which),
            (MouseButton::Left, Tool::Fill, _, Paint::Tile(tile)) if tile.is_ground() => {
                StrokeAction::Draw(Tool::Fill, tile)
            }
            (MouseButton::Left, ..) if has_companion => StrokeAction::MoveCompanion(Some(cell)),
            (MouseButton::Left, _, Some(which), _) => StrokeAction::MoveEndpoint(which),
            (MouseButton::Left, _, None, Paint::Companion) => StrokeAction::MoveCompanion(None),
            (MouseButton::Left, tool, None, Paint::Tile(tile)) => StrokeAction::Draw(tool, tile),
            _ => return None,
        })
    }

    /// A brush adds the cells that it `crossed`. Everything else is drawn afresh from where it began.
    fn extend_stroke(&mut self, Stroke { action: work, from }: Stroke, to: Cell, crossed: Option<[Cell; 2]>) {
        let (draft, mirror) = (&mut self.draft, self.mirror);
        if !matches!(work, StrokeAction::Draw(Tool::Brush | Tool::Fill, _)) {
            draft.revert_gesture();
        }
        match work {
            StrokeAction::Draw(Tool::Line, tile) => draft.paint_mirrored(line_cells(from, to), tile, mirror),
            StrokeAction::Draw(Tool::Rectangle, tile) => {
                draft.paint_mirrored(Region::between(from, to).cells(), tile, mirror)
            }
            StrokeAction::Draw(Tool::Outline, tile) => {
                draft.paint_mirrored(Region::between(from, to).border(), tile, mirror)
            }
            StrokeAction::Draw(Tool::Fill, tile) => {
                for (seed, tile) in mirror.mirrored_tiles(from, tile, draft.blueprint().board.size()) {
                    draft.fill(seed, tile);
                }
            }
            StrokeAction::Draw(_, tile) => draft.paint_mirrored(
                crossed.into_iter().flat_map(|[first, last]| line_cells(first, last)),
                tile,
                mirror,
            ),
            StrokeAction::MoveEndpoint(which) => draft.place_endpoint(which, to),
            StrokeAction::MoveCompanion(was_on) => draft.place_companion(was_on, to),
            StrokeAction::RemoveCompanion => draft.remove_companions(|cell| cell == from),
            StrokeAction::Select => draft.select(Some(Region::between(from, to))),
            StrokeAction::MoveSelection => draft.move_selection(
                i32::from(to.row) - i32::from(from.row),
                i32::from(to.col) - i32::from(from.col),
            ),
        }
    }
}
