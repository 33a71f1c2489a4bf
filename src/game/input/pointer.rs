//! The mouse or a finger on a part of the screen that egui leaves open.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};
use bevy_egui::egui::{self, Pos2};

use super::keyboard::is_dialog_or_popup_open;
use super::queue::InputFlow;
use super::touch::{TouchGesture, TouchTracker};
use crate::game::ui::InputDevice;

/// How much one notch of a wheel enlarges.
pub const ZOOM_STEP: f32 = 1.2;
const PIXELS_PER_WHEEL_NOTCH: f32 = 50.0;

/// A part of the screen that takes the pointer. Places are in egui's points.
#[derive(Component, Default)]
pub struct PointerArea {
    /// `None` while it is not on the screen.
    pub rect: Option<egui::Rect>,
    /// Where the pointer is, if it is here and nothing covers this.
    pub pointer: Option<Pos2>,
}

#[derive(EntityEvent)]
pub struct PointerInput {
    /// The [`PointerArea`].
    pub entity: Entity,
    pub gesture: PointerGesture,
}

/// A press keeps the pointer on its surface until it ends, in one of three ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerGesture {
    Press {
        button: MouseButton,
        at: Pos2,
    },
    Drag {
        from: Pos2,
        to: Pos2,
    },
    Release,
    /// The release will not come, as the window lost the focus or a dialog opened.
    Interrupt,
    /// The press was the start of something else, such as a pinch.
    Cancel,
    Zoom {
        about: Pos2,
        scale: f32,
        shift: egui::Vec2,
    },
}

#[derive(SystemParam)]
pub(super) struct PointerHandler<'w, 's> {
    areas: Query<'w, 's, (Entity, &'static mut PointerArea)>,
    commands: Commands<'w, 's>,
    position: Local<'s, Option<Pos2>>,
    active_press: Local<'s, Option<(Entity, MouseButton)>>,
    touches: Local<'s, TouchTracker>,
}

impl PointerHandler<'_, '_> {
    pub fn handle_event(&mut self, ctx: &egui::Context, event: &WindowEvent) -> InputFlow {
        let point = |position: Vec2| Pos2::from(position.to_array()) / ctx.zoom_factor();
        if is_dialog_or_popup_open(ctx) {
            self.end_press(PointerGesture::Interrupt);
        }
        match event {
            WindowEvent::CursorMoved(moved) => {
                InputDevice::Mouse.make_current(ctx);
                self.move_to(point(moved.position));
            }
            WindowEvent::CursorLeft(_) if self.active_press.is_none() => *self.position = None,
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => self.press(ctx, input.button),
            WindowEvent::MouseButtonInput(input) => return self.release(input.button),
            // The button will be let go somewhere else, and this window not be told.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => {
                self.end_press(PointerGesture::Interrupt);
                *self.touches = TouchTracker::default();
                ctx.stop_dragging();
            }
            WindowEvent::MouseWheel(wheel) => {
                let notches = if wheel.unit == MouseScrollUnit::Line {
                    wheel.y
                } else {
                    wheel.y / PIXELS_PER_WHEEL_NOTCH
                };
                self.zoom(ctx, *self.position, ZOOM_STEP.powf(notches), egui::Vec2::ZERO);
            }
            WindowEvent::PinchGesture(pinch) => {
                self.zoom(ctx, *self.position, pinch.0.exp(), egui::Vec2::ZERO)
            }
            WindowEvent::TouchInput(input) => {
                if let Some(touch) = self.touches.update(input.id, input.phase, point(input.position)) {
                    return self.handle_touch(ctx, touch);
                }
            }
            _ => {}
        }
        InputFlow::Continue
    }

    pub fn update_hover(&mut self, ctx: &egui::Context) {
        let under = self.area_at(ctx, *self.position);
        for (entity, mut surface) in &mut self.areas {
            surface.pointer = under.filter(|&(hovered, _)| hovered == entity).map(|(_, at)| at);
        }
    }

    fn handle_touch(&mut self, ctx: &egui::Context, touch: TouchGesture) -> InputFlow {
        InputDevice::Mouse.make_current(ctx);
        match touch {
            TouchGesture::Press(at) => {
                self.end_press(PointerGesture::Interrupt);
                *self.position = Some(at);
                self.press(ctx, MouseButton::Left);
            }
            TouchGesture::Move(at) => self.move_to(at),
            TouchGesture::Release(at) => {
                self.move_to(at);
                *self.position = None;
                return self.release(MouseButton::Left);
            }
            TouchGesture::Cancel => {
                self.end_press(PointerGesture::Cancel);
                *self.position = None;
            }
            TouchGesture::Pinch { about, scale, shift } => self.zoom(ctx, Some(about), scale, shift),
        }
        InputFlow::Continue
    }

    fn zoom(&mut self, ctx: &egui::Context, about: Option<Pos2>, scale: f32, shift: egui::Vec2) {
        if let Some((entity, about)) = self.area_at(ctx, about) {
            self.commands
                .trigger(PointerInput { entity, gesture: PointerGesture::Zoom { about, scale, shift } });
        }
    }

    /// egui does not know where the surfaces are, so this goes by their own rectangles.
    fn area_at(&self, ctx: &egui::Context, at: Option<Pos2>) -> Option<(Entity, Pos2)> {
        let is_clear =
            |at: &Pos2| ctx.layer_id_at(*at).is_none_or(|layer| layer.order == egui::Order::Background);
        let at = at.filter(|at| is_clear(at) && !is_dialog_or_popup_open(ctx))?;
        let (entity, _) =
            self.areas.iter().find(|(_, surface)| surface.rect.is_some_and(|area| area.contains(at)))?;
        Some((entity, at))
    }

    fn press(&mut self, ctx: &egui::Context, button: MouseButton) {
        if self.is_held(button) {
            self.end_press(PointerGesture::Interrupt);
        }
        if let Some((entity, at)) = self.area_at(ctx, *self.position).filter(|_| self.active_press.is_none())
        {
            *self.active_press = Some((entity, button));
            self.commands.trigger(PointerInput { entity, gesture: PointerGesture::Press { button, at } });
        }
    }

    fn move_to(&mut self, to: Pos2) {
        let from = self.position.replace(to).unwrap_or(to);
        if let Some((entity, _)) = *self.active_press {
            self.commands.trigger(PointerInput { entity, gesture: PointerGesture::Drag { from, to } });
        }
    }

    fn release(&mut self, button: MouseButton) -> InputFlow {
        if !self.is_held(button) {
            // It may have been a press on a button of egui's.
            return InputFlow::WaitForUi;
        }
        self.end_press(PointerGesture::Release);
        InputFlow::Continue
    }

    fn is_held(&self, button: MouseButton) -> bool {
        self.active_press.is_some_and(|(_, held)| held == button)
    }

    /// Ends the press that is under way, if there is one.
    fn end_press(&mut self, contact: PointerGesture) {
        if let Some((entity, _)) = self.active_press.take() {
            self.commands.trigger(PointerInput { entity, gesture: contact });
        }
    }
}
