//! Keys, mouse, touch and gamepad become one ordered stream of actions.
//!
//! Window events are read in the order that they happened, so fast input is never merged or lost.
//! A key that is no command here goes on to egui, for text fields and for moving the focus.

mod chord;
mod command;
mod gamepad;
mod keyboard;
mod keymap;
mod menu;
mod pointer;
mod touch;

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::EguiGlobalSettings;

use crate::game::platform::Phase;
pub(super) use chord::Chord;
pub(super) use command::Command;
pub(super) use gamepad::wake_on_gamepad_input;
pub(super) use keyboard::KeyCapture;
pub(super) use keymap::{Keyboard, Keymap};
pub(super) use menu::{Gui, Menu};
pub(super) use pointer::{Gesture, Pointer};

/// A press on a button shows in egui's pass, becomes a command in the next frame and a new screen
/// in the one after. Later input waits that long, so that it reaches the screen it was meant for.
const FRAMES_TO_SETTLE: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    app.add_message::<Action>()
        .init_resource::<Backlog>()
        .init_resource::<KeyCapture>()
        .init_resource::<Keyboard>()
        .add_systems(
            Update,
            (queue_window_events, gamepad::queue_presses, interpret).chain().in_set(Phase::Input),
        )
        .add_systems(Update, keyboard::drop_repeated_modifiers.in_set(Phase::Input))
        .add_systems(Update, forget_actions.after(Phase::Act));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Command(Command),
    Pointer(Pointer),
}

impl Action {
    pub fn command(&self) -> Option<Command> {
        match *self {
            Self::Command(command) => Some(command),
            Self::Pointer(_) => None,
        }
    }
}

enum Raw {
    Window(WindowEvent),
    Gamepad(GamepadButton),
}

#[derive(Resource, Default)]
pub(super) struct Backlog {
    events: VecDeque<Raw>,
    frames_to_wait: u8,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty() && self.frames_to_wait == 0
    }
}

/// Whether an event may have changed what the next one means.
#[derive(PartialEq)]
enum After {
    GoOn,
    Settle,
}

/// An action is for the screen that it was given on. The next screen must not find it waiting.
fn forget_actions(mut actions: ResMut<Messages<Action>>) {
    actions.clear();
}

fn queue_window_events(mut events: MessageReader<WindowEvent>, mut backlog: ResMut<Backlog>) {
    let is_behind = !backlog.events.is_empty();
    // A held key must not go on acting after it is let go.
    let is_late_repeat =
        |event: &&WindowEvent| is_behind && matches!(event, WindowEvent::KeyboardInput(key) if key.repeat);
    let is_input = |event: &&WindowEvent| !matches!(event, WindowEvent::RequestRedraw(_));
    backlog.events.extend(
        events.read().filter(is_input).filter(|event| !is_late_repeat(event)).cloned().map(Raw::Window),
    );
}

fn interpret(
    mut backlog: ResMut<Backlog>,
    mut keys: keyboard::Keys,
    mut mouse: pointer::Mouse,
    mut actions: MessageWriter<Action>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(ctx) = keys.context() else { return };
    if !backlog.is_empty() {
        redraw.write(RequestRedraw);
    }
    backlog.frames_to_wait = backlog.frames_to_wait.saturating_sub(1);
    let mut emit = |action| _ = actions.write(action);
    while backlog.frames_to_wait == 0
        && let Some(raw) = backlog.events.pop_front()
    {
        let after = match raw {
            Raw::Gamepad(button) => keys.press_button(&ctx, button, &mut emit),
            Raw::Window(WindowEvent::KeyboardInput(key)) => keys.read(&ctx, &key, &mut emit),
            Raw::Window(WindowEvent::KeyboardFocusLost(_)) => keys.release_modifiers(),
            Raw::Window(event) => mouse.read(&ctx, &event, &mut emit),
        };
        if after == After::Settle {
            backlog.frames_to_wait = FRAMES_TO_SETTLE;
        }
    }
    mouse.update_hover(&ctx);
}
