//! The pointer on a board. Zooming and panning happen here, and the rest becomes gestures on cells.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::lens::Lens;
use super::scene::Scene;
use crate::game::input::{Contact, Pointing, Surface, ZOOM_STEP, ZoomCommand};
use crate::puzzle::Cell;

/// How far, in points, the mouse may wander before a press becomes a pan.
const PAN_THRESHOLD: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_pointer).add_observer(zoom_by_key);
}

#[derive(EntityEvent, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellPointer {
    /// The board.
    pub entity: Entity,
    pub gesture: Gesture,
    pub button: MouseButton,
    /// The nearest cell, if a drag has left the board.
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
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
pub enum Drag {
    #[default]
    Pans,
    /// It pans, unless it starts on one of these cells.
    Moves(Vec<Cell>),
    Draws,
}

impl Drag {
    fn pans_from(&self, cell: Cell) -> bool {
        match self {
            Self::Pans => true,
            Self::Moves(handles) => !handles.contains(&cell),
            Self::Draws => false,
        }
    }
}

/// A press that began on one of the board's cells.
#[derive(Component)]
struct Held {
    button: MouseButton,
    pressed_at: Pos2,
    pressed_cell: Cell,
    now_at: Pos2,
    is_panning: bool,
}

fn follow_pointer(
    pointing: On<Pointing>,
    mut boards: Query<(&mut Lens, &Drag, Option<&mut Held>)>,
    mut commands: Commands,
) {
    let entity = pointing.entity;
    let Ok((mut lens, drag, held)) = boards.get_mut(entity) else { return };
    match (pointing.contact, held) {
        (Contact::Zoom { about, scale, shift }, _) => {
            lens.pan(shift);
            lens.zoom_about(about, scale);
        }
        (Contact::Press { button, at }, _) => {
            let Some(cell) = lens.cell_at(at) else { return };
            let is_panning = button == MouseButton::Middle;
            commands.entity(entity).insert(Held {
                button,
                pressed_at: at,
                pressed_cell: cell,
                now_at: at,
                is_panning,
            });
            if !is_panning {
                commands.trigger(CellPointer { entity, gesture: Gesture::Press, button, cell });
            }
        }
        (Contact::Drag { from, to }, Some(mut held)) => {
            held.now_at = to;
            let may_pan = drag.pans_from(held.pressed_cell) && !lens.shows_everything();
            if held.is_panning {
                lens.pan(to - from);
            } else if may_pan && to.distance(held.pressed_at) > PAN_THRESHOLD {
                held.is_panning = true;
                lens.pan(to - held.pressed_at);
            } else {
                let gesture = Gesture::Drag { crossed: lens.cells_crossed(from, to) };
                commands.trigger(CellPointer {
                    entity,
                    gesture,
                    button: held.button,
                    cell: lens.nearest_cell(to),
                });
            }
        }
        (end @ (Contact::Release | Contact::Interrupt | Contact::Cancel), Some(held)) => {
            commands.entity(entity).remove::<Held>();
            let is_click = end == Contact::Release && lens.cell_at(held.now_at) == Some(held.pressed_cell);
            let gesture =
                if end == Contact::Cancel { Gesture::Cancel } else { Gesture::Release { is_click } };
            if !held.is_panning {
                let cell = lens.nearest_cell(held.now_at);
                commands.trigger(CellPointer { entity, gesture, button: held.button, cell });
            }
        }
        (Contact::Drag { .. } | Contact::Release | Contact::Interrupt | Contact::Cancel, None) => {}
    }
}

fn zoom_by_key(command: On<ZoomCommand>, mut boards: Query<(&mut Lens, &Scene, &Surface)>) {
    for (mut lens, scene, _) in boards.iter_mut().filter(|(.., surface)| surface.area.is_some()) {
        let hero = scene.hero.map(|(cell, _)| lens.cell_rect(cell).center());
        let about = hero.filter(|&at| lens.area().contains(at)).unwrap_or(lens.area().center());
        match *command {
            ZoomCommand::ZoomIn => lens.zoom_about(about, ZOOM_STEP.powi(2)),
            ZoomCommand::ZoomOut => lens.zoom_about(about, ZOOM_STEP.powi(-2)),
            ZoomCommand::ZoomToFit => lens.fit(),
        }
    }
}
