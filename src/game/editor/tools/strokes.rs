//! Choosing a tool and a paint, and drawing on the draft with the pointer.
//!
//! The draft is the level that is being edited. A paint is what the tools put on it, and a stroke is one drag
//! of the pointer.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::StrokeAction::{
    self, Draw, DrawFences, MoveCompanion, MoveEndpoint, MoveSelection, RemoveCompanion, Select,
};
use super::fence_stroke::{FenceStroke, nearest_line};
use super::{Paint, PointerTarget, Stroke, Tool, drag_selection};
use crate::draft::{Region, edit_side_effect, line_cells};
use crate::game::board::{CellGesture, CellPointerEvent};
use crate::game::editor::shown_level::ShownLevel;
use crate::game::editor::state::EditorState;
use crate::game::input::{Command, PaintCommand, ToolCommand};
use crate::game::nav::Screen;
use crate::game::ui::Notice;
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Cell, Fence};

/// The message that appears when the user tries to add more than [`MAX_COMPANIONS`].
const TOO_MANY_COMPANIONS_TEXT: &str =
    "A level has at most four companions. Right-click one to take it away.";
/// The message that appears when a stroke covers only lines on the outer edge of the board.
const FENCE_ON_EDGE_TEXT: &str = "A fence stands between two cells. The edge of the board needs none.";
/// The greatest distance, in cells, at which the pointer is on the picture of a fence.
const ON_FENCE_CELLS: f32 = 0.12;
/// The least distance from every line, in cells, at which a press with the fence paint takes hold of a figure
/// or the goal.
const ON_FIGURE_CELLS: f32 = 0.25;

pub fn plugin(app: &mut App) {
    let shows_draft = in_state(Screen::Editor).and_then(|shown: ShownLevel| !shown.is_preview());
    app.add_observer(select_tool)
        .add_observer(select_paint)
        .add_observer(select_next_paint)
        .add_observer(handle_pointer.run_if(shows_draft));
}

/// Makes this the current paint. If the current tool cannot draw, it also chooses the brush.
#[derive(Event)]
pub struct SelectPaint(pub Paint);

fn select_tool(command: On<ToolCommand>, mut editor: ResMut<EditorState>) {
    editor.place_floating_paste();
    editor.tool = match *command {
        ToolCommand::Mirror => {
            editor.mirror = editor.mirror.next();
            return;
        }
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

fn select_paint(select: On<SelectPaint>, mut editor: ResMut<EditorState>) {
    editor.place_floating_paste();
    editor.paint = select.0;
    if matches!(editor.tool, Tool::Eyedropper | Tool::Select | Tool::Hand) {
        editor.tool = Tool::Brush;
    }
}

/// Chooses the next of the paints that share the command. After the last comes the first.
fn select_next_paint(command: On<PaintCommand>, editor: Res<EditorState>, mut commands: Commands) {
    let mut paints = Paint::all().filter(|paint| paint.command() == Command::from(*command));
    let after_current = paints.clone().skip_while(|&paint| paint != editor.paint).nth(1);
    if let Some(paint) = after_current.or_else(|| paints.next()) {
        commands.trigger(SelectPaint(paint));
    }
}

/// Applies a press, a drag or a release to the draft, and tells the user about any unexpected result.
fn handle_pointer(pointer: On<CellPointerEvent>, mut editor: ResMut<EditorState>, mut commands: Commands) {
    let is_moving_selection = editor.stroke_action() == Some(MoveSelection);
    let is_release = matches!(pointer.gesture, CellGesture::Release { .. });
    // Placing a paste or a selection can cover the hero or a companion, which the user may not notice.
    let is_placing = editor.floating_paste.is_some() || (is_moving_selection && is_release);
    let before = is_placing.then(|| editor.draft.blueprint_before_gesture().clone());
    if is_release && editor.is_fencing_only_the_edge() {
        commands.trigger(Notice::toast(FENCE_ON_EDGE_TEXT));
    }
    editor.use_tool(*pointer);
    if let Some(side_effect) = before.and_then(|before| edit_side_effect(&before, editor.blueprint())) {
        commands.trigger(Notice::toast(side_effect));
    }
    let is_adding_companion = editor.stroke_action() == Some(MoveCompanion(None));
    if is_adding_companion && editor.blueprint().companions.len() > MAX_COMPANIONS {
        editor.draft.revert_gesture();
        editor.stroke = None;
        commands.trigger(Notice::toast(TOO_MANY_COMPANIONS_TEXT));
    }
}

impl EditorState {
    fn stroke_action(&self) -> Option<StrokeAction> {
        self.stroke.as_ref().map(|stroke| stroke.action)
    }

    /// Returns whether the current stroke draws fences, and all its lines are on the outer edge of the board.
    fn is_fencing_only_the_edge(&self) -> bool {
        let Some(Stroke { action: DrawFences { tool, is_erasing: false }, fence_stroke, .. }) = &self.stroke
        else {
            return false;
        };
        let board = &self.draft.blueprint_before_gesture().board;
        !fence_stroke.lines(*tool, board).iter().any(|line| line.is_inside(board.size()))
    }

    /// Returns what the pointer at `point` on `cell` would act on, so that this can be highlighted.
    pub(in crate::game::editor) fn pointer_target(&self, cell: Cell, point: Pos2) -> PointerTarget {
        let (line, distance) = nearest_line(point);
        let is_on_figure = self.blueprint().needs_ground(cell) && distance >= ON_FIGURE_CELLS;
        let is_line = match (self.stroke_action(), self.tool) {
            // The fences themselves show what a stroke does.
            (Some(DrawFences { .. }), _) => return PointerTarget::Nothing,
            (Some(_), _) | (None, Tool::Select | Tool::Hand | Tool::Fill) => false,
            (None, Tool::Eyedropper) => self.fence_at(point).is_some(),
            (None, Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Outline) => {
                self.paint == Paint::Fence && !is_on_figure
            }
        };
        match is_line {
            true if line.is_inside(self.blueprint().board.size()) => PointerTarget::Line(line),
            true => PointerTarget::Nothing,
            false => PointerTarget::Cell,
        }
    }

    /// Returns the fence whose picture is at `point`, if there is one.
    fn fence_at(&self, point: Pos2) -> Option<Fence> {
        let (line, distance) = nearest_line(point);
        (distance <= ON_FENCE_CELLS && self.blueprint().board.contains_fence(line)).then_some(line)
    }

    /// Places or cancels the floating paste if there is one. Otherwise begins, extends or ends a stroke.
    fn use_tool(&mut self, CellPointerEvent { gesture, button, cell, point, .. }: CellPointerEvent) {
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
            let stroke = |action| Stroke { action, from: cell, fence_stroke: FenceStroke::new(point) };
            self.stroke = self.begin_stroke(button, cell, point).map(stroke);
        }
        let Some(action) = self.stroke_action() else { return };
        match gesture {
            CellGesture::Press => self.extend_stroke(cell, point, Some([cell, cell])),
            // A fill is complete after the press.
            CellGesture::Drag { .. }
                if matches!(action, Draw(Tool::Fill, _) | DrawFences { tool: Tool::Fill, .. }) => {}
            CellGesture::Drag { crossed } => self.extend_stroke(cell, point, crossed),
            CellGesture::Release { is_click } => {
                match (action, self.paint) {
                    _ if !is_click => {}
                    (MoveSelection, _) => self.draft.select(None),
                    // A click paints the ground under the start, the goal or a companion.
                    (MoveEndpoint(_) | MoveCompanion(_), Paint::Tile(tile)) => self.draft.paint([cell], tile),
                    _ => {}
                }
                self.end_gesture();
            }
            CellGesture::Cancel => {
                self.draft.revert_gesture();
                self.stroke = None;
            }
        }
    }

    /// Returns what a drag from `point` on `cell` will do, or `None` if it will not change the draft.
    ///
    /// The eyedropper needs no drag, so it does its work here.
    fn begin_stroke(&mut self, button: MouseButton, cell: Cell, point: Pos2) -> Option<StrokeAction> {
        use MouseButton::{Left, Right};
        let blueprint = self.level.blueprint();
        let endpoint = blueprint.endpoint_at(cell);
        let has_companion = blueprint.companions.contains(&cell);
        let is_selected = self.draft.selection().is_some_and(|region| region.contains(cell));
        let ground = blueprint.board.default_ground();
        let is_on_fence = self.fence_at(point).is_some();
        let is_near_line = nearest_line(point).1 < ON_FIGURE_CELLS;
        let is_on_figure = blueprint.needs_ground(cell) && !is_near_line;
        let erase_fences = |tool| DrawFences { tool, is_erasing: true };
        Some(match (button, self.tool, endpoint, self.paint) {
            (_, Tool::Hand, ..) => return None,
            // The right button erases.
            (Right, Tool::Brush | Tool::Select | Tool::Eyedropper, ..) if is_on_fence => {
                erase_fences(Tool::Brush)
            }
            (Right, .., paint) if has_companion && (is_on_figure || paint != Paint::Fence) => RemoveCompanion,
            (Right, Tool::Select | Tool::Eyedropper, ..) => Draw(Tool::Brush, ground),
            (Right, tool, _, Paint::Fence) => erase_fences(tool),
            (Right, tool, ..) => Draw(tool, ground),
            (Left, Tool::Select, ..) if is_selected => MoveSelection,
            (Left, Tool::Select, ..) => Select,
            (Left, Tool::Eyedropper, ..) => {
                self.paint = match endpoint {
                    _ if is_on_fence => Paint::Fence,
                    Some(endpoint) => Paint::Endpoint(endpoint),
                    None if has_companion => Paint::Companion,
                    None => Paint::Tile(blueprint.board.tile(cell)),
                };
                self.tool = Tool::Brush;
                return None;
            }
            (Left, _, _, Paint::Endpoint(endpoint)) => MoveEndpoint(endpoint),
            (Left, Tool::Fill, _, Paint::Tile(tile)) if tile.is_ground() => Draw(Tool::Fill, tile),
            (Left, tool, _, Paint::Fence) if tool == Tool::Fill || !is_on_figure => {
                DrawFences { tool, is_erasing: false }
            }
            // In all other cases, a press on a companion, the start or the goal drags it.
            (Left, ..) if has_companion => MoveCompanion(Some(cell)),
            (Left, _, Some(endpoint), _) => MoveEndpoint(endpoint),
            (Left, _, None, Paint::Companion) => MoveCompanion(None),
            (Left, tool, None, Paint::Tile(tile)) => Draw(tool, tile),
            _ => return None,
        })
    }

    /// Updates the draft for a stroke that has reached `point` on the cell `to`.
    ///
    /// A brush with a tile adds the cells that the pointer has just crossed, of which `crossed` has the first
    /// and the last. Every other stroke is undone and made again from where it began.
    fn extend_stroke(&mut self, to: Cell, point: Pos2, crossed: Option<[Cell; 2]>) {
        let Some(Stroke { action, from, ref mut fence_stroke }) = self.stroke else { return };
        let (draft, mirror) = (&mut self.level.draft, self.mirror);
        if !matches!(action, Draw(Tool::Brush, _)) {
            draft.revert_gesture();
        }
        let region = Region::between(from, to);
        match action {
            Draw(Tool::Line, tile) => draft.paint_mirrored(line_cells(from, to), tile, mirror),
            Draw(Tool::Rectangle, tile) => draft.paint_mirrored(region.cells(), tile, mirror),
            Draw(Tool::Outline, tile) => draft.paint_mirrored(region.border(), tile, mirror),
            Draw(Tool::Fill, tile) => {
                for (cell, tile) in mirror.mirrored_tiles(from, tile, draft.blueprint().board.size()) {
                    draft.fill(cell, tile);
                }
            }
            Draw(_, tile) => {
                let Some([first, last]) = crossed else { return };
                draft.paint_mirrored(line_cells(first, last), tile, mirror);
            }
            DrawFences { tool, is_erasing } => {
                fence_stroke.move_to(point);
                draft.set_fences(fence_stroke.lines(tool, &draft.blueprint().board), !is_erasing, mirror);
            }
            MoveEndpoint(endpoint) => draft.place_endpoint(endpoint, to),
            MoveCompanion(old_cell) => draft.place_companion(old_cell, to),
            RemoveCompanion => draft.remove_companions(|cell| cell == from),
            Select => draft.select(Some(region)),
            MoveSelection => drag_selection(draft, from, to),
        }
    }
}
