//! Input that has yet to be acted on, and the wait for the interface to catch up with it.

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui;

use super::modifiers::KeyModifiers;
use super::owners::Scope;

pub(super) enum Raw {
    /// A key went down, with these modifiers in force.
    KeyPress(KeyboardInput, egui::Modifiers),
    /// Any other event of the window.
    Window(WindowEvent),
    Gamepad(GamepadButton),
    GamepadRelease,
}

/// Whether an event may have changed what the next one means.
#[derive(PartialEq)]
pub(super) enum After {
    GoOn,
    Settle,
}

/// What decides where a key goes.
#[derive(PartialEq)]
pub(super) struct Situation {
    scope: Scope,
    modal: Option<egui::LayerId>,
    focus: Option<egui::Id>,
    has_popup: bool,
}

impl Situation {
    pub fn of(ctx: &egui::Context, scope: Scope) -> Self {
        let (modal, focus) = ctx.memory(|memory| (memory.top_modal_layer(), memory.focused()));
        Self { scope, modal, focus, has_popup: egui::Popup::is_any_open(ctx) }
    }
}

/// egui learns of a dialog by drawing it, and gives it the focus in a later pass. So after an event
/// that may open or close something, input waits until a pass changes nothing: otherwise a key that
/// is typed ahead would go to the screen before the one that it was meant for.
#[derive(Default, PartialEq)]
enum Pace {
    #[default]
    Flowing,
    /// With the situation that the last pass left, once there has been one.
    Waiting(Option<Situation>),
}

#[derive(Resource, Default)]
pub struct Backlog {
    events: VecDeque<Raw>,
    pace: Pace,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && self.pace == Pace::Flowing
    }

    pub(super) fn push(&mut self, event: Raw) {
        self.events.push_back(event);
    }

    /// The next event, unless input has to wait.
    pub(super) fn pop(&mut self) -> Option<Raw> {
        self.events.pop_front_if(|_| self.pace == Pace::Flowing)
    }

    pub(super) fn wait(&mut self) {
        self.pace = Pace::Waiting(None);
    }

    /// Takes note of how a pass ended, and whether it sent anything.
    pub(super) fn review(&mut self, now: Situation, has_sent: bool) {
        self.pace = match &self.pace {
            Pace::Flowing => Pace::Flowing,
            Pace::Waiting(_) if has_sent => Pace::Waiting(None),
            Pace::Waiting(Some(before)) if *before == now => Pace::Flowing,
            Pace::Waiting(_) => Pace::Waiting(Some(now)),
        };
    }
}

pub(super) fn queue_window_events(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: ResMut<KeyModifiers>,
    mut backlog: ResMut<Backlog>,
) {
    let is_behind = !backlog.events.is_empty();
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                let modifiers = modifiers.take_oldest();
                // A held key must not go on acting after it is let go.
                if !(is_behind && key.repeat) {
                    backlog.push(Raw::KeyPress(key.clone(), modifiers));
                }
            }
            WindowEvent::RequestRedraw(_) => {}
            _ => backlog.push(Raw::Window(event.clone())),
        }
    }
}
