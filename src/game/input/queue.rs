//! Input that has yet to be acted on, and the wait for the interface to catch up with it.

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui;

use super::handlers::CommandScope;
use super::modifiers::KeyModifiers;

pub(super) enum QueuedInput {
    /// A key went down, with these modifiers in force.
    KeyPress(KeyboardInput, egui::Modifiers),
    /// Any other event of the window.
    Window(WindowEvent),
    GamepadPress(GamepadButton),
    GamepadRelease,
}

/// Whether an event may have changed what the next one means.
#[derive(PartialEq)]
pub(super) enum InputFlow {
    Continue,
    WaitForUi,
}

/// What decides where a key goes.
#[derive(PartialEq)]
pub(super) struct FocusState {
    scope: CommandScope,
    modal: Option<egui::LayerId>,
    focus: Option<egui::Id>,
    has_popup: bool,
}

impl FocusState {
    pub fn current(ctx: &egui::Context, scope: CommandScope) -> Self {
        let (modal, focus) = ctx.memory(|memory| (memory.top_modal_layer(), memory.focused()));
        Self { scope, modal, focus, has_popup: egui::Popup::is_any_open(ctx) }
    }
}

/// egui learns of a dialog by drawing it, and gives it the focus in a later pass. So after an event
/// that may open or close something, input waits until a pass changes nothing: otherwise a key that
/// is typed ahead would go to the screen before the one that it was meant for.
#[derive(Default, PartialEq)]
enum InputQueueState {
    #[default]
    Running,
    /// With the situation that the last pass left, once there has been one.
    Waiting(Option<FocusState>),
}

#[derive(Resource, Default)]
pub struct InputQueue {
    events: VecDeque<QueuedInput>,
    state: InputQueueState,
}

impl InputQueue {
    pub fn is_idle(&self) -> bool {
        self.events.is_empty() && self.state == InputQueueState::Running
    }

    pub(super) fn push(&mut self, event: QueuedInput) {
        self.events.push_back(event);
    }

    /// The next event, unless input has to wait.
    pub(super) fn pop(&mut self) -> Option<QueuedInput> {
        self.events.pop_front_if(|_| self.state == InputQueueState::Running)
    }

    pub(super) fn wait_for_ui(&mut self) {
        self.state = InputQueueState::Waiting(None);
    }

    /// Takes note of how a pass ended, and whether it sent anything.
    pub(super) fn resume_if_ui_is_stable(&mut self, now: FocusState, has_sent: bool) {
        self.state = match &self.state {
            InputQueueState::Running => InputQueueState::Running,
            InputQueueState::Waiting(_) if has_sent => InputQueueState::Waiting(None),
            InputQueueState::Waiting(Some(before)) if *before == now => InputQueueState::Running,
            InputQueueState::Waiting(_) => InputQueueState::Waiting(Some(now)),
        };
    }
}

pub(super) fn queue_window_events(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: ResMut<KeyModifiers>,
    mut backlog: ResMut<InputQueue>,
) {
    let is_behind = !backlog.events.is_empty();
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                let modifiers = modifiers.take_oldest();
                // A held key must not go on acting after it is let go.
                if !(is_behind && key.repeat) {
                    backlog.push(QueuedInput::KeyPress(key.clone(), modifiers));
                }
            }
            WindowEvent::RequestRedraw(_) => {}
            _ => backlog.push(QueuedInput::Window(event.clone())),
        }
    }
}
