//! The mouse or a finger on a part of the screen that egui leaves open.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowOccluded};
use bevy_egui::egui::{self, Pos2};

use super::backlog::After;
use super::keyboard::is_blocked;
use super::touch::{Fingers, Touch};
use crate::game::ui::Device;

/// How much one notch of a wheel enlarges.
pub const ZOOM_STEP: f32 = 1.2;
const PIXELS_TO_A_NOTCH: f32 = 50.0;

/// A part of the screen that takes the pointer. Places are in egui's points.
#[derive(Component, Default)]
pub struct Surface {
    /// `None` while it is not on the screen.
    pub area: Option<egui::Rect>,
    /// Where the pointer is, if it is here and nothing covers this.
    pub pointer: Option<Pos2>,
}

#[derive(EntityEvent)]
pub struct Pointing {
    /// The [`Surface`].
    pub entity: Entity,
    pub contact: Contact,
}

/// A press keeps the pointer on its surface until it ends, in one of three ways.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contact {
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
pub(super) struct Mouse<'w, 's> {
    surfaces: Query<'w, 's, (Entity, &'static mut Surface)>,
    commands: Commands<'w, 's>,
    at: Local<'s, Option<Pos2>>,
    held: Local<'s, Option<(Entity, MouseButton)>>,
    fingers: Local<'s, Fingers>,
}

impl Mouse<'_, '_> {
    pub fn read(&mut self, ctx: &egui::Context, event: &WindowEvent) -> After {
        let point = |position: Vec2| Pos2::from(position.to_array()) / ctx.zoom_factor();
        if is_blocked(ctx) {
            self.let_go(Contact::Interrupt);
        }
        match event {
            WindowEvent::CursorMoved(moved) => {
                Device::Mouse.make_current(ctx);
                self.move_to(point(moved.position));
            }
            WindowEvent::CursorLeft(_) if self.held.is_none() => *self.at = None,
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => self.press(ctx, input.button),
            WindowEvent::MouseButtonInput(input) => return self.release(input.button),
            // The button will be let go somewhere else, and this window not be told.
            WindowEvent::WindowFocused(WindowFocused { focused: false, .. })
            | WindowEvent::WindowOccluded(WindowOccluded { occluded: true, .. }) => {
                self.let_go(Contact::Interrupt);
                *self.fingers = Fingers::default();
                ctx.stop_dragging();
            }
            WindowEvent::MouseWheel(wheel) => {
                let notches =
                    if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_TO_A_NOTCH };
                self.zoom(ctx, *self.at, ZOOM_STEP.powf(notches), egui::Vec2::ZERO);
            }
            WindowEvent::PinchGesture(pinch) => self.zoom(ctx, *self.at, pinch.0.exp(), egui::Vec2::ZERO),
            WindowEvent::TouchInput(input) => {
                if let Some(touch) = self.fingers.follow(input.id, input.phase, point(input.position)) {
                    return self.touch(ctx, touch);
                }
            }
            _ => {}
        }
        After::GoOn
    }

    pub fn update_hover(&mut self, ctx: &egui::Context) {
        let under = self.surface_under(ctx, *self.at);
        for (entity, mut surface) in &mut self.surfaces {
            surface.pointer = under.filter(|&(hovered, _)| hovered == entity).map(|(_, at)| at);
        }
    }

    fn touch(&mut self, ctx: &egui::Context, touch: Touch) -> After {
        Device::Mouse.make_current(ctx);
        match touch {
            Touch::Press(at) => {
                self.let_go(Contact::Interrupt);
                *self.at = Some(at);
                self.press(ctx, MouseButton::Left);
            }
            Touch::Move(at) => self.move_to(at),
            Touch::Lift(at) => {
                self.move_to(at);
                *self.at = None;
                return self.release(MouseButton::Left);
            }
            Touch::Cancel => {
                self.let_go(Contact::Cancel);
                *self.at = None;
            }
            Touch::Pinch { about, scale, shift } => self.zoom(ctx, Some(about), scale, shift),
        }
        After::GoOn
    }

    fn zoom(&mut self, ctx: &egui::Context, about: Option<Pos2>, scale: f32, shift: egui::Vec2) {
        if let Some((entity, about)) = self.surface_under(ctx, about) {
            self.commands.trigger(Pointing { entity, contact: Contact::Zoom { about, scale, shift } });
        }
    }

    /// egui does not know where the surfaces are, so this goes by their own rectangles.
    fn surface_under(&self, ctx: &egui::Context, at: Option<Pos2>) -> Option<(Entity, Pos2)> {
        let is_clear =
            |at: &Pos2| ctx.layer_id_at(*at).is_none_or(|layer| layer.order == egui::Order::Background);
        let at = at.filter(|at| is_clear(at) && !is_blocked(ctx))?;
        let (entity, _) =
            self.surfaces.iter().find(|(_, surface)| surface.area.is_some_and(|area| area.contains(at)))?;
        Some((entity, at))
    }

    fn press(&mut self, ctx: &egui::Context, button: MouseButton) {
        if self.is_held(button) {
            self.let_go(Contact::Interrupt);
        }
        if let Some((entity, at)) = self.surface_under(ctx, *self.at).filter(|_| self.held.is_none()) {
            *self.held = Some((entity, button));
            self.commands.trigger(Pointing { entity, contact: Contact::Press { button, at } });
        }
    }

    fn move_to(&mut self, to: Pos2) {
        let from = self.at.replace(to).unwrap_or(to);
        if let Some((entity, _)) = *self.held {
            self.commands.trigger(Pointing { entity, contact: Contact::Drag { from, to } });
        }
    }

    fn release(&mut self, button: MouseButton) -> After {
        if !self.is_held(button) {
            // It may have been a press on a button of egui's.
            return After::Settle;
        }
        self.let_go(Contact::Release);
        After::GoOn
    }

    fn is_held(&self, button: MouseButton) -> bool {
        self.held.is_some_and(|(_, held)| held == button)
    }

    /// Ends the press that is under way, if there is one.
    fn let_go(&mut self, contact: Contact) {
        if let Some((entity, _)) = self.held.take() {
            self.commands.trigger(Pointing { entity, contact });
        }
    }
}
