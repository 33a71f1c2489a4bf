//! The mouse on a board: zooming and panning happen here, and the rest becomes actions on cells.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{self, Pos2};

use super::keyboard::is_blocked;
use super::{Action, After, Device};
use crate::game::board::BoardView;
use crate::puzzle::Cell;

/// How far, in points, the mouse may wander before a press becomes a pan.
const PAN_THRESHOLD: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press,
    Drag,
    /// `is_click` if it is on the cell that was pressed.
    Release {
        is_click: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub gesture: Gesture,
    pub button: MouseButton,
    /// The nearest cell, if a drag has left the board.
    pub cell: Cell,
}

struct Held {
    view: Entity,
    button: MouseButton,
    pressed_at: Pos2,
    pressed_cell: Cell,
    is_panning: bool,
}

#[derive(SystemParam)]
pub(super) struct Mouse<'w, 's> {
    views: Query<'w, 's, (Entity, &'static mut BoardView)>,
    at: Local<'s, Option<Pos2>>,
    held: Local<'s, Option<Held>>,
}

impl Mouse<'_, '_> {
    pub fn read(&mut self, ctx: &egui::Context, event: &WindowEvent, emit: &mut impl FnMut(Action)) -> After {
        match event {
            WindowEvent::CursorMoved(moved) => {
                Device::Mouse.make_current(ctx);
                self.move_to(Pos2::from(moved.position.to_array()) / ctx.zoom_factor(), emit);
            }
            WindowEvent::CursorLeft(_) if self.held.is_none() => *self.at = None,
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.press(ctx, input.button, emit)
            }
            WindowEvent::MouseButtonInput(input) => return self.release(input.button, emit),
            WindowEvent::MouseWheel(wheel) => {
                let notches = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 50.0 };
                if let Some((at, Ok((_, mut view)))) =
                    self.view_under(ctx).map(|(view, at)| (at, self.views.get_mut(view)))
                {
                    view.lens.zoom_about(at, notches);
                }
            }
            _ => {}
        }
        After::GoOn
    }

    pub fn update_hover(&mut self, ctx: &egui::Context) {
        let under = self.view_under(ctx).filter(|_| Device::of(ctx) == Device::Mouse);
        for (entity, mut view) in &mut self.views {
            view.hover =
                under.filter(|&(hovered, _)| hovered == entity).and_then(|(_, at)| view.lens.cell_at(at));
        }
    }

    /// egui does not know where the boards are, so this goes by their own rectangles.
    fn view_under(&self, ctx: &egui::Context) -> Option<(Entity, Pos2)> {
        let is_clear =
            |at: &Pos2| ctx.layer_id_at(*at).is_none_or(|layer| layer.order == egui::Order::Background);
        let at = self.at.filter(|at| is_clear(at) && !is_blocked(ctx))?;
        self.views.iter().find(|(_, view)| view.lens.area().contains(at)).map(|(entity, _)| (entity, at))
    }

    fn press(&mut self, ctx: &egui::Context, button: MouseButton, emit: &mut impl FnMut(Action)) {
        let Some((entity, at)) = self.view_under(ctx).filter(|_| self.held.is_none()) else { return };
        let Some(cell) = self.views.get(entity).ok().and_then(|(_, view)| view.lens.cell_at(at)) else {
            return;
        };
        let is_panning = button == MouseButton::Middle;
        *self.held = Some(Held { view: entity, button, pressed_at: at, pressed_cell: cell, is_panning });
        if !is_panning {
            emit(Action::Pointer(Pointer { gesture: Gesture::Press, button, cell }));
        }
    }

    fn move_to(&mut self, at: Pos2, emit: &mut impl FnMut(Action)) {
        let before = self.at.replace(at).unwrap_or(at);
        let Some(held) = &mut *self.held else { return };
        let Ok((_, mut view)) = self.views.get_mut(held.view) else { return };
        let may_pan = view.drag.pans_from(held.pressed_cell) && !view.lens.shows_everything();
        if held.is_panning {
            view.lens.pan(at - before);
        } else if may_pan && at.distance(held.pressed_at) > PAN_THRESHOLD {
            held.is_panning = true;
            view.lens.pan(at - held.pressed_at);
        } else {
            emit(Action::Pointer(Pointer {
                gesture: Gesture::Drag,
                button: held.button,
                cell: view.lens.nearest_cell(at),
            }));
        }
    }

    fn release(&mut self, button: MouseButton, emit: &mut impl FnMut(Action)) -> After {
        let Some(held) = self.held.take_if(|held| held.button == button) else { return After::Settle };
        if let (Ok((_, view)), Some(at), false) = (self.views.get(held.view), *self.at, held.is_panning) {
            let gesture = Gesture::Release { is_click: view.lens.cell_at(at) == Some(held.pressed_cell) };
            emit(Action::Pointer(Pointer { gesture, button, cell: view.lens.nearest_cell(at) }));
        }
        After::GoOn
    }
}
