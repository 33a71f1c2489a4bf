//! The pointer on a board. Zooming and panning happen here, and the rest becomes gestures on cells.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::scene::BoardScene;
use super::viewport::BoardViewport;
use crate::game::input::{PointerArea, PointerGesture, PointerInput, ZOOM_STEP, ZoomCommand};
use crate::puzzle::Cell;

/// How far, in points, the mouse may wander before a press becomes a pan.
const PAN_THRESHOLD: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_pointer).add_observer(apply_zoom_command);
}

#[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellPointerEvent {
    /// The board.
    pub entity: Entity,
    pub gesture: CellGesture,
    pub button: MouseButton,
    /// The nearest cell, if a drag has left the board.
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellGesture {
    Press,
    /// `crossed` has the first and last cells of this movement that are on the board, if any are.
    Drag {
        crossed: Option<[Cell; 2]>,
    },
    /// `is_click` if it is on the cell that was pressed.
    Release {
        is_click: bool,
    },
    /// The press was the start of something else, such as a pinch.
    Cancel,
}

/// What dragging with the left button does.
#[derive(Component, Default, PartialEq)]
pub enum DragMode {
    #[default]
    Pan,
    /// It pans, unless it starts on one of these cells.
    MoveFrom(Vec<Cell>),
    Draw,
}

impl DragMode {
    fn can_pan_from(&self, cell: Cell) -> bool {
        match self {
            Self::Pan => true,
            Self::MoveFrom(handles) => !handles.contains(&cell),
            Self::Draw => false,
        }
    }
}

/// A press that began on one of the board's cells.
#[derive(Component)]
struct ActivePress {
    button: MouseButton,
    pressed_at: Pos2,
    pressed_cell: Cell,
    pointer_at: Pos2,
    is_panning: bool,
}

fn handle_pointer(
    pointing: On<PointerInput>,
    mut boards: Query<(&mut BoardViewport, &DragMode, Option<&mut ActivePress>)>,
    mut commands: Commands,
) {
    let entity = pointing.entity;
    let Ok((mut lens, drag, held)) = boards.get_mut(entity) else { return };
    match (pointing.gesture, held) {
        (PointerGesture::Zoom { about, scale, shift }, _) => {
            lens.pan(shift);
            lens.zoom_about(about, scale);
        }
        (PointerGesture::Press { button, at }, _) => {
            let Some(cell) = lens.cell_at(at) else { return };
            let is_panning = button == MouseButton::Middle;
            commands.entity(entity).insert(ActivePress {
                button,
                pressed_at: at,
                pressed_cell: cell,
                pointer_at: at,
                is_panning,
            });
            if !is_panning {
                commands.trigger(CellPointerEvent { entity, gesture: CellGesture::Press, button, cell });
            }
        }
        (PointerGesture::Drag { from, to }, Some(mut held)) => {
            held.pointer_at = to;
            let may_pan = drag.can_pan_from(held.pressed_cell) && !lens.is_whole_board_visible();
            if held.is_panning {
                lens.pan(to - from);
            } else if may_pan && to.distance(held.pressed_at) > PAN_THRESHOLD {
                held.is_panning = true;
                lens.pan(to - held.pressed_at);
            } else {
                let gesture = CellGesture::Drag { crossed: lens.cells_crossed(from, to) };
                commands.trigger(CellPointerEvent {
                    entity,
                    gesture,
                    button: held.button,
                    cell: lens.nearest_cell(to),
                });
            }
        }
        (
            end @ (PointerGesture::Release | PointerGesture::Interrupt | PointerGesture::Cancel),
            Some(held),
        ) => {
            commands.entity(entity).remove::<ActivePress>();
            let is_click =
                end == PointerGesture::Release && lens.cell_at(held.pointer_at) == Some(held.pressed_cell);
            let gesture = if end == PointerGesture::Cancel {
                CellGesture::Cancel
            } else {
                CellGesture::Release { is_click }
            };
            if !held.is_panning {
                let cell = lens.nearest_cell(held.pointer_at);
                commands.trigger(CellPointerEvent { entity, gesture, button: held.button, cell });
            }
        }
        (
            PointerGesture::Drag { .. }
            | PointerGesture::Release
            | PointerGesture::Interrupt
            | PointerGesture::Cancel,
            None,
        ) => {}
    }
}

fn apply_zoom_command(
    command: On<ZoomCommand>,
    mut boards: Query<(&mut BoardViewport, &BoardScene, &PointerArea)>,
) {
    for (mut lens, scene, _) in boards.iter_mut().filter(|(.., surface)| surface.rect.is_some()) {
        let hero = scene.hero.map(|(cell, _)| lens.cell_rect(cell).center());
        let about = hero.filter(|&at| lens.area().contains(at)).unwrap_or(lens.area().center());
        match *command {
            ZoomCommand::ZoomIn => lens.zoom_about(about, ZOOM_STEP.powi(2)),
            ZoomCommand::ZoomOut => lens.zoom_about(about, ZOOM_STEP.powi(-2)),
            ZoomCommand::ZoomToFit => lens.zoom_to_fit(),
        }
    }
}
