//! Choosing a tool or a paint, and what the pointer then does to the draft.

use bevy::prelude::*;

use super::tools::{Paint, Stroke, Tool, Work};
use super::workbench::Workbench;
use crate::draft::{Region, casualty, line};
use crate::game::board::{CellPointer, Gesture};
use crate::game::input::{Command, PaintCommand, ToolCommand};
use crate::game::nav::Screen;
use crate::game::ui::Notice;
use crate::puzzle::Cell;
use crate::puzzle::limits::MAX_COMPANIONS;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_tool)
        .add_observer(take_paint)
        .add_observer(take_next_paint)
        .add_observer(draw.run_if(in_state(Screen::Editor)));
}

#[derive(Event)]
pub(super) struct TakePaint(pub Paint);

fn take_tool(command: On<ToolCommand>, mut bench: ResMut<Workbench>) {
    bench.end_carrying();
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

fn take_paint(paint: On<TakePaint>, mut bench: ResMut<Workbench>) {
    bench.end_carrying();
    bench.paint = paint.0;
    if matches!(bench.tool, Tool::Eyedropper | Tool::Select | Tool::Hand) {
        bench.tool = Tool::Brush;
    }
}

fn take_next_paint(command: On<PaintCommand>, bench: Res<Workbench>, mut commands: Commands) {
    let mut family = Paint::all().filter(|paint| paint.command() == Command::from(*command));
    let after = family.clone().skip_while(|&paint| paint != bench.paint).nth(1);
    if let Some(paint) = after.or_else(|| family.next()) {
        commands.trigger(TakePaint(paint));
    }
}

fn draw(pointer: On<CellPointer>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    let is_placing = bench.carrying.is_some()
        || matches!(
            (bench.stroke, pointer.gesture),
            (Some(Stroke { work: Work::Shift, .. }), Gesture::Release { .. })
        );
    let before = is_placing.then(|| bench.draft.before_gesture().clone());
    bench.use_tool(*pointer);
    if let Some(casualty) = before.and_then(|before| casualty(&before, bench.plan())) {
        commands.trigger(Notice::toast(casualty));
    }
    if matches!(bench.stroke, Some(Stroke { work: Work::CarryCompanion(None), .. }))
        && bench.plan().companions.len() > MAX_COMPANIONS
    {
        bench.draft.restart_gesture();
        bench.stroke = None;
        commands
            .trigger(Notice::toast("A level has at most three companions. Right-click one to take it away."));
    }
}

impl Workbench {
    fn use_tool(&mut self, CellPointer { gesture, button, cell, .. }: CellPointer) {
        if !self.plan().board.size().contains(cell) {
            return;
        }
        if self.carrying.is_some() {
            match (gesture, button) {
                (Gesture::Press, MouseButton::Left) => {
                    self.carry_to(cell);
                    self.end_gesture();
                }
                (Gesture::Press, _) => self.take_back_paste(),
                _ => {}
            }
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
                self.end_gesture();
            }
            Gesture::Release { is_click: true }
                if matches!(stroke.work, Work::Carry(_) | Work::CarryCompanion(_)) =>
            {
                // What was not dragged anywhere may have ground laid under it.
                if let Paint::Tile(tile) = self.paint {
                    self.draft.paint([cell], tile);
                }
                self.end_gesture();
            }
            Gesture::Release { .. } => self.end_gesture(),
            Gesture::Cancel => {
                self.draft.restart_gesture();
                self.stroke = None;
            }
        }
    }

    fn begin(&mut self, button: MouseButton, cell: Cell) -> Option<Work> {
        let endpoint = self.plan().endpoint_at(cell);
        let is_selected = self.draft.selection().is_some_and(|region| region.contains(cell));
        let has_companion = self.plan().companions.contains(&cell);
        let ground = self.plan().board.open_ground();
        Some(match (button, self.tool, endpoint, self.paint) {
            (_, Tool::Hand, ..) => return None,
            (MouseButton::Right, ..) if has_companion => Work::Dismiss,
            (MouseButton::Right, Tool::Select | Tool::Eyedropper, ..) => Work::Draw(Tool::Brush, ground),
            (MouseButton::Right, tool, ..) => Work::Draw(tool, ground),
            (MouseButton::Left, Tool::Select, ..) if is_selected => Work::Shift,
            (MouseButton::Left, Tool::Select, ..) => Work::Mark,
            (MouseButton::Left, Tool::Eyedropper, ..) => {
                let beneath =
                    if has_companion { Paint::Companion } else { Paint::Tile(self.plan().board.tile(cell)) };
                self.paint = endpoint.map_or(beneath, Paint::Endpoint);
                self.tool = Tool::Brush;
                return None;
            }
            (MouseButton::Left, _, _, Paint::Endpoint(which)) => Work::Carry(which),
            (MouseButton::Left, Tool::Fill, _, Paint::Tile(tile)) if tile.is_ground() => {
                Work::Draw(Tool::Fill, tile)
            }
            (MouseButton::Left, ..) if has_companion => Work::CarryCompanion(Some(cell)),
            (MouseButton::Left, _, Some(which), _) => Work::Carry(which),
            (MouseButton::Left, _, None, Paint::Companion) => Work::CarryCompanion(None),
            (MouseButton::Left, tool, None, Paint::Tile(tile)) => Work::Draw(tool, tile),
            _ => return None,
        })
    }

    /// A brush adds the cells that it `crossed`. Everything else is drawn afresh from where it began.
    fn extend(&mut self, Stroke { work, from }: Stroke, to: Cell, crossed: Option<[Cell; 2]>) {
        let (draft, mirror) = (&mut self.draft, self.mirror);
        if !matches!(work, Work::Draw(Tool::Brush | Tool::Fill, _)) {
            draft.restart_gesture();
        }
        match work {
            Work::Draw(Tool::Line, tile) => draft.paint_mirrored(line(from, to), tile, mirror),
            Work::Draw(Tool::Rectangle, tile) => {
                draft.paint_mirrored(Region::between(from, to).cells(), tile, mirror)
            }
            Work::Draw(Tool::Outline, tile) => {
                draft.paint_mirrored(Region::between(from, to).border(), tile, mirror)
            }
            Work::Draw(Tool::Fill, tile) => {
                for (seed, tile) in mirror.images(from, tile, draft.plan().board.size()) {
                    draft.fill(seed, tile);
                }
            }
            Work::Draw(_, tile) => draft.paint_mirrored(
                crossed.into_iter().flat_map(|[first, last]| line(first, last)),
                tile,
                mirror,
            ),
            Work::Carry(which) => draft.place(which, to),
            Work::CarryCompanion(was_on) => draft.place_companion(was_on, to),
            Work::Dismiss => draft.remove_companions(|cell| cell == from),
            Work::Mark => draft.select(Some(Region::between(from, to))),
            Work::Shift => draft.move_selection(
                i32::from(to.row) - i32::from(from.row),
                i32::from(to.col) - i32::from(from.col),
            ),
        }
    }
}
