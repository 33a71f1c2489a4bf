//! The mouse or a finger on a board: zooming and panning happen here, and the rest becomes actions on cells.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};
use bevy_egui::egui::{self, Pos2};

use super::Action;
use super::backlog::After;
use super::keyboard::is_blocked;
use super::touch::{Fingers, Touch};
use crate::game::board::{BoardView, ZOOM_STEP};
use crate::game::ui::Device;
use crate::puzzle::Cell;

/// How far, in points, the mouse may wander before a press becomes a pan.
const PAN_THRESHOLD: f32 = 7.0;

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
    fingers: Local<'s, Fingers>,
}

impl Mouse<'_, '_> {
    pub fn read(&mut self, ctx: &egui::Context, event: &WindowEvent, emit: &mut impl FnMut(Action)) -> After {
        let point = |position: Vec2| Pos2::from(position.to_array()) / ctx.zoom_factor();
        if is_blocked(ctx) {
            self.interrupt(emit);
        }
        match event {
            WindowEvent::CursorMoved(moved) => {
                Device::Mouse.make_current(ctx);
                self.move_to(point(moved.position), emit);
            }
            WindowEvent::CursorLeft(_) if self.held.is_none() => *self.at = None,
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.press(ctx, input.button, emit)
            }
            WindowEvent::MouseButtonInput(input) => return self.release(input.button, emit),
            // The button will be let go somewhere else, and this window not be told.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => {
                self.interrupt(emit);
                *self.fingers = Fingers::default();
                ctx.stop_dragging();
            }
            WindowEvent::MouseWheel(wheel) => {
                let notches = if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 50.0 };
                self.zoom(ctx, *self.at, ZOOM_STEP.powf(notches), egui::Vec2::ZERO);
            }
            WindowEvent::PinchGesture(pinch) => self.zoom(ctx, *self.at, pinch.0.exp(), egui::Vec2::ZERO),
            WindowEvent::TouchInput(input) => {
                if let Some(touch) = self.fingers.follow(input.id, input.phase, point(input.position)) {
                    return self.touch(ctx, touch, emit);
                }
            }
            _ => {}
        }
        After::GoOn
    }

    fn touch(&mut self, ctx: &egui::Context, touch: Touch, emit: &mut impl FnMut(Action)) -> After {
        Device::Mouse.make_current(ctx);
        match touch {
            Touch::Press(at) => {
                self.interrupt(emit);
                *self.at = Some(at);
                self.press(ctx, MouseButton::Left, emit);
            }
            Touch::Move(at) => self.move_to(at, emit),
            Touch::Lift(at) => {
                self.move_to(at, emit);
                let after = self.release(MouseButton::Left, emit);
                *self.at = None;
                return after;
            }
            Touch::Cancel => {
                self.let_go(Gesture::Cancel, emit);
                *self.at = None;
            }
            Touch::Pinch { about, scale, shift } => self.zoom(ctx, Some(about), scale, shift),
        }
        After::GoOn
    }

    /// Pans the board that is under `about` by `shift`, and scales it there.
    fn zoom(&mut self, ctx: &egui::Context, about: Option<Pos2>, scale: f32, shift: egui::Vec2) {
        if let Some((entity, at)) = self.view_under(ctx, about)
            && let Ok((_, mut view)) = self.views.get_mut(entity)
        {
            view.lens.pan(shift);
            view.lens.zoom_about(at, scale);
        }
    }

    pub fn update_hover(&mut self, ctx: &egui::Context) {
        let under = self.view_under(ctx, *self.at);
        for (entity, mut view) in &mut self.views {
            view.under_pointer =
                under.filter(|&(hovered, _)| hovered == entity).and_then(|(_, at)| view.lens.cell_at(at));
            view.hover = view.under_pointer.filter(|_| Device::of(ctx) == Device::Mouse);
        }
    }

    /// egui does not know where the boards are, so this goes by their own rectangles.
    fn view_under(&self, ctx: &egui::Context, at: Option<Pos2>) -> Option<(Entity, Pos2)> {
        let is_clear =
            |at: &Pos2| ctx.layer_id_at(*at).is_none_or(|layer| layer.order == egui::Order::Background);
        let at = at.filter(|at| is_clear(at) && !is_blocked(ctx))?;
        self.views.iter().find(|(_, view)| view.lens.area().contains(at)).map(|(entity, _)| (entity, at))
    }

    fn press(&mut self, ctx: &egui::Context, button: MouseButton, emit: &mut impl FnMut(Action)) {
        if self.held.as_ref().is_some_and(|held| held.button == button) {
            self.interrupt(emit);
        }
        let Some((entity, at)) = self.view_under(ctx, *self.at).filter(|_| self.held.is_none()) else {
            return;
        };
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
                gesture: Gesture::Drag { crossed: view.lens.cells_crossed(before, at) },
                button: held.button,
                cell: view.lens.nearest_cell(at),
            }));
        }
    }

    fn release(&mut self, button: MouseButton, emit: &mut impl FnMut(Action)) -> After {
        let Some(held) = self.held.as_ref().filter(|held| held.button == button) else {
            return After::Settle;
        };
        let cell =
            self.views.get(held.view).ok().zip(*self.at).and_then(|((_, view), at)| view.lens.cell_at(at));
        let is_click = cell == Some(held.pressed_cell);
        self.let_go(Gesture::Release { is_click }, emit);
        After::GoOn
    }

    /// Ends a press whose release will not come. What it has drawn stays, but it is no click.
    fn interrupt(&mut self, emit: &mut impl FnMut(Action)) {
        self.let_go(Gesture::Release { is_click: false }, emit);
    }

    /// Ends the press that is under way, if there is one.
    fn let_go(&mut self, gesture: Gesture, emit: &mut impl FnMut(Action)) {
        if let Some(held) = self.held.take().filter(|held| !held.is_panning)
            && let (Ok((_, view)), Some(at)) = (self.views.get(held.view), *self.at)
        {
            emit(Action::Pointer(Pointer { gesture, button: held.button, cell: view.lens.nearest_cell(at) }));
        }
    }
}
