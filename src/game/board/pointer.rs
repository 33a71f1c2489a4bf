//! Handles the pointer and the zoom commands for a board. Zooming and panning are done here. Every other
//! gesture is passed on to the feature that owns the board, such as play or the editor, as a
//! [`CellPointerEvent`].

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::{BoardScene, BoardViewport};
use crate::game::input::{PointerArea, PointerGesture, PointerInput, ZOOM_STEP, ZoomCommand};
use crate::puzzle::{Cell, Direction};

/// How far the pointer may move, in points, before a press becomes a pan.
const PAN_THRESHOLD: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_pointer).add_observer(apply_zoom_command);
}

/// Triggered on a board when the pointer is pressed, dragged or released on its cells.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
pub struct CellPointerEvent {
    /// The board.
    pub entity: Entity,
    pub gesture: CellGesture,
    pub button: MouseButton,
    /// The cell under the pointer, or the nearest cell if a drag has left the board.
    pub cell: Cell,
    /// Where the pointer is in the coordinates of the board, in which a cell is one unit wide. If a drag has
    /// left the view, it is the nearest point in view.
    pub point: Pos2,
}

/// Triggered after the [`CellPointerEvent`] for the release, if a finger has swiped over a board without
/// panning it.
#[derive(Event)]
pub struct BoardSwiped {
    /// Where the swipe began, in the coordinates of the board.
    pub from: Pos2,
    pub direction: Direction,
}

/// What the pointer did in a [`CellPointerEvent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellGesture {
    /// A button was pressed on the cell.
    Press,
    /// The pointer moved with the button held. `crossed` contains the first and the last cell in view that
    /// this movement passed over, if it passed over any.
    Drag { crossed: Option<[Cell; 2]> },
    /// The press ended. `is_click` is true if the button was released on the cell where it was pressed.
    Release { is_click: bool },
    /// The press turned out to be the start of another gesture, such as a pinch.
    Cancel,
}

/// What a drag on a board does. A drag with the middle button pans in every mode.
#[derive(Component, Default, PartialEq)]
pub enum DragMode {
    /// A drag pans, if the board is too large to be seen whole.
    #[default]
    Pan,
    /// Like `Pan`, except that a drag from one of these cells never pans, and sends [`CellPointerEvent`]s.
    MoveFrom(Vec<Cell>),
    /// A drag does not pan, and sends [`CellPointerEvent`]s.
    Draw,
}

/// The press that is being held on a board. It began on one of the board's cells.
#[derive(Component)]
struct ActivePress {
    button: MouseButton,
    /// The cell that was pressed.
    cell: Cell,
    /// Where on the screen the press began.
    start: Pos2,
    /// Where on the screen the pointer was last.
    latest: Pos2,
    /// Whether the press pans the board. If so, it sends no more [`CellPointerEvent`]s.
    is_panning: bool,
}

fn handle_pointer(
    input: On<PointerInput>,
    mut boards: Query<(&mut BoardViewport, &DragMode, Option<&mut ActivePress>)>,
    mut commands: Commands,
) {
    let entity = input.entity;
    let Ok((mut viewport, drag_mode, press)) = boards.get_mut(entity) else { return };
    let view = *viewport;
    let event = |gesture, button, at| {
        let (cell, point) = (view.nearest_cell(at), view.nearest_visible_point(at));
        CellPointerEvent { entity, gesture, button, cell, point }
    };
    match input.gesture {
        PointerGesture::Zoom { about, scale, shift } => {
            viewport.pan(shift);
            viewport.zoom_about(about, scale);
        }
        PointerGesture::Press { button, at } => {
            let Some(cell) = viewport.cell_at(at) else { return };
            let is_panning = button == MouseButton::Middle;
            commands.entity(entity).insert(ActivePress { button, cell, start: at, latest: at, is_panning });
            if !is_panning {
                commands.trigger(event(CellGesture::Press, button, at));
            }
        }
        PointerGesture::Drag { from, to } => {
            let Some(mut press) = press else { return };
            press.latest = to;
            let can_pan = match drag_mode {
                DragMode::Draw => false,
                DragMode::MoveFrom(cells) if cells.contains(&press.cell) => false,
                DragMode::Pan | DragMode::MoveFrom(_) => !viewport.is_whole_board_visible(),
            };
            if press.is_panning {
                viewport.pan(to - from);
            } else if can_pan && to.distance(press.start) > PAN_THRESHOLD {
                press.is_panning = true;
                viewport.pan(to - press.start);
            } else {
                let gesture = CellGesture::Drag { crossed: viewport.cells_crossed(from, to) };
                commands.trigger(event(gesture, press.button, to));
            }
        }
        end @ (PointerGesture::Release
        | PointerGesture::Swipe(_)
        | PointerGesture::Interrupt
        | PointerGesture::Cancel) => {
            let Some(press) = press else { return };
            commands.entity(entity).remove::<ActivePress>();
            let is_on_pressed_cell = viewport.cell_at(press.latest) == Some(press.cell);
            let gesture = match end {
                PointerGesture::Cancel => CellGesture::Cancel,
                _ => CellGesture::Release { is_click: end == PointerGesture::Release && is_on_pressed_cell },
            };
            if press.is_panning {
                return;
            }
            commands.trigger(event(gesture, press.button, press.latest));
            if let PointerGesture::Swipe(direction) = end {
                commands.trigger(BoardSwiped { from: view.screen_to_board(press.start), direction });
            }
        }
    }
}

/// Zooms every board that is on the screen: the hero stays in place if it is in view, and otherwise the
/// centre does.
fn apply_zoom_command(
    command: On<ZoomCommand>,
    mut boards: Query<(&mut BoardViewport, &BoardScene, &PointerArea)>,
) {
    for (mut viewport, scene, _) in boards.iter_mut().filter(|(.., area)| area.rect.is_some()) {
        let hero = scene.hero.map(|(cell, _)| viewport.cell_rect(cell).center());
        let about = hero.filter(|&at| viewport.area().contains(at)).unwrap_or(viewport.area().center());
        match *command {
            ZoomCommand::ZoomIn => viewport.zoom_about(about, ZOOM_STEP.powi(2)),
            ZoomCommand::ZoomOut => viewport.zoom_about(about, ZOOM_STEP.powi(-2)),
            ZoomCommand::ZoomToFit => viewport.zoom_to_fit(),
        }
    }
}
