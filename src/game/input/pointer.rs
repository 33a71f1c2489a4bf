//! Turns the mouse and touch into gestures on the parts of the screen that are not egui widgets, such as
//! boards.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};
use bevy_egui::egui::{self, Pos2};

use super::keyboard::is_dialog_or_popup_open;
use super::queue::InputFlow;
use super::touch::{TouchGesture, TouchTracker};
use crate::game::ui::InputDevice;
use crate::puzzle::Direction;

/// The factor by which one notch of the mouse wheel zooms in.
pub const ZOOM_STEP: f32 = 1.2;
/// How many pixels of smooth scrolling, as on a touchpad, count as one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 50.0;
/// The `shift` of a [`PointerGesture::Zoom`] that does not pan.
const NO_SHIFT: egui::Vec2 = egui::Vec2::ZERO;

/// A part of the screen that receives [`PointerInput`]. Positions are in egui's points.
#[derive(Component, Default)]
pub struct PointerArea {
    /// Where the area is, or `None` while it is not on the screen.
    pub rect: Option<egui::Rect>,
    /// Where the pointer is, if it is over the area and nothing covers the area there.
    pub pointer: Option<Pos2>,
}

/// Triggered when the user does something with the pointer on a [`PointerArea`].
#[derive(EntityEvent)]
pub struct PointerInput {
    /// The entity that has the [`PointerArea`].
    pub entity: Entity,
    pub gesture: PointerGesture,
}

/// What the pointer did. Positions are in egui's points.
///
/// After a `Press`, the same area gets every `Drag`, even outside its rectangle. The press ends with
/// `Release`, `Swipe`, `Interrupt` or `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PointerGesture {
    /// A button was pressed. A finger counts as the left button.
    Press { button: MouseButton, at: Pos2 },
    /// The pointer moved during a press.
    Drag { from: Pos2, to: Pos2 },
    /// The button was released.
    Release,
    /// A finger left the screen after it had moved in this direction.
    Swipe(Direction),
    /// The release will not arrive, for example because the window lost the focus or a dialog opened.
    Interrupt,
    /// The press was the start of something else, such as a pinch, and should have no effect.
    Cancel,
    /// The user zoomed by the factor `scale` around the point `about`. Two fingers can also pan, by `shift`.
    Zoom { about: Pos2, scale: f32, shift: egui::Vec2 },
}

/// Handles the events of the mouse and of touch. egui receives the same events by itself.
#[derive(SystemParam)]
pub(super) struct PointerHandler<'w, 's> {
    areas: Query<'w, 's, (Entity, &'static mut PointerArea)>,
    commands: Commands<'w, 's>,
    /// Where the pointer is, or `None` if it is not in the window.
    position: Local<'s, Option<Pos2>>,
    /// The area and the button of the press that has not ended yet. There is at most one.
    active_press: Local<'s, Option<(Entity, MouseButton)>>,
    touches: Local<'s, TouchTracker>,
}

impl PointerHandler<'_, '_> {
    /// Handles an event of the window, and ignores it if it has nothing to do with the pointer.
    pub fn handle_event(&mut self, ctx: &egui::Context, event: &WindowEvent) -> InputFlow {
        let to_points = |position: Vec2| Pos2::from(position.to_array()) / ctx.zoom_factor();
        if is_dialog_or_popup_open(ctx) {
            self.end_press(PointerGesture::Interrupt);
        }
        match event {
            WindowEvent::CursorMoved(moved) => {
                InputDevice::Mouse.make_current(ctx);
                self.move_to(to_points(moved.position));
            }
            WindowEvent::CursorLeft(_) if self.active_press.is_none() => *self.position = None,
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => self.press(ctx, input.button),
            WindowEvent::MouseButtonInput(input) => return self.release(input.button),
            // The button will be released somewhere else, and this window will not be told.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => {
                self.end_press(PointerGesture::Interrupt);
                *self.touches = TouchTracker::default();
                ctx.stop_dragging();
            }
            WindowEvent::MouseWheel(wheel) => {
                let per_notch = if wheel.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_PER_NOTCH };
                self.zoom(ctx, *self.position, ZOOM_STEP.powf(wheel.y / per_notch), NO_SHIFT);
            }
            WindowEvent::PinchGesture(pinch) => self.zoom(ctx, *self.position, pinch.0.exp(), NO_SHIFT),
            WindowEvent::TouchInput(input) => {
                if let Some(touch) = self.touches.update(input.id, input.phase, to_points(input.position)) {
                    return self.handle_touch(ctx, touch);
                }
            }
            _ => {}
        }
        InputFlow::Continue
    }

    /// Updates [`PointerArea::pointer`] for every area.
    pub fn update_hover(&mut self, ctx: &egui::Context) {
        let hovered = self.area_at(ctx, *self.position);
        for (entity, mut area) in &mut self.areas {
            area.pointer = hovered.filter(|&(hovered_area, _)| hovered_area == entity).map(|(_, at)| at);
        }
    }

    fn handle_touch(&mut self, ctx: &egui::Context, touch: TouchGesture) -> InputFlow {
        InputDevice::Touch.make_current(ctx);
        match touch {
            TouchGesture::Press(at) => {
                self.end_press(PointerGesture::Interrupt);
                *self.position = Some(at);
                self.press(ctx, MouseButton::Left);
            }
            TouchGesture::Move(at) => self.move_to(at),
            TouchGesture::Release(at, swipe) => {
                self.move_to(at);
                *self.position = None;
                if let Some(direction) = swipe {
                    self.end_press(PointerGesture::Swipe(direction));
                }
                return self.release(MouseButton::Left);
            }
            TouchGesture::Cancel => {
                self.end_press(PointerGesture::Cancel);
                *self.position = None;
            }
            TouchGesture::Pinch { centre, scale, shift } => self.zoom(ctx, Some(centre), scale, shift),
        }
        InputFlow::Continue
    }

    fn zoom(&mut self, ctx: &egui::Context, about: Option<Pos2>, scale: f32, shift: egui::Vec2) {
        if let Some((entity, about)) = self.area_at(ctx, about) {
            let gesture = PointerGesture::Zoom { about, scale, shift };
            self.commands.trigger(PointerInput { entity, gesture });
        }
    }

    /// Returns the area at a position, and that position, unless a dialog or a popup is open, or an egui
    /// layer covers the position.
    ///
    /// egui does not know where the areas are, so this tests their own rectangles.
    fn area_at(&self, ctx: &egui::Context, at: Option<Pos2>) -> Option<(Entity, Pos2)> {
        let at = at.filter(|_| !is_dialog_or_popup_open(ctx))?;
        let is_covered = ctx.layer_id_at(at).is_some_and(|layer| layer.order != egui::Order::Background);
        let (entity, _) =
            self.areas.iter().find(|(_, area)| area.rect.is_some_and(|rect| rect.contains(at)))?;
        (!is_covered).then_some((entity, at))
    }

    fn press(&mut self, ctx: &egui::Context, button: MouseButton) {
        // A second press of the same button means that its release was lost.
        if self.is_held(button) {
            self.end_press(PointerGesture::Interrupt);
        }
        if let (Some((entity, at)), None) = (self.area_at(ctx, *self.position), *self.active_press) {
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
            // The press was not on an area, so it may have been a click on one of egui's widgets.
            return InputFlow::WaitForUi;
        }
        self.end_press(PointerGesture::Release);
        InputFlow::Continue
    }

    fn is_held(&self, button: MouseButton) -> bool {
        self.active_press.is_some_and(|(_, held)| held == button)
    }

    /// Ends the active press with `gesture`, if there is an active press.
    fn end_press(&mut self, gesture: PointerGesture) {
        if let Some((entity, _)) = self.active_press.take() {
            self.commands.trigger(PointerInput { entity, gesture });
        }
    }
}
