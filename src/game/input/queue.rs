//! The queue of input that has not been acted on yet, and the systems that fill it and empty it.
//!
//! egui learns of a dialog only by drawing it, and gives it the focus in a later pass (one run of the drawing
//! code). So after an event that may open or close something, the queue waits until a pass of egui changes
//! nothing. Otherwise a key that is typed quickly would go to the old screen or dialog, and not to the new
//! one.

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::{EguiContext, egui};

use super::handlers::CommandScope;
use super::keyboard::KeyHandler;
use super::modifiers::KeyModifiers;
use super::pointer::PointerHandler;
use super::repeat::PressSource;
use crate::game::platform::{BackRequested, Waker};
use crate::game::ui::Outbox;

/// The input events that have not been acted on yet, oldest first.
#[derive(Resource, Default)]
pub struct InputQueue {
    events: VecDeque<QueuedInput>,
    state: QueueState,
}

/// An event in the [`InputQueue`].
pub(super) enum QueuedInput {
    /// A key was pressed while these modifiers were active.
    KeyPress(KeyboardInput, egui::Modifiers),
    /// A button of a gamepad was pressed, or its stick was pushed, which counts as the D-pad.
    GamepadPress(GamepadButton),
    /// A key, a button of a gamepad or its stick was released.
    Release(PressSource),
    /// The browser's Back button was pressed.
    Back,
    /// Any other event of the window, such as one from the mouse.
    Window(WindowEvent),
}

/// What the queue does after an event has been handled.
pub(super) enum InputFlow {
    /// The next event can be handled at once.
    Continue,
    /// The event may have started to read or write a file, which input has to wait for. So the next one is
    /// not handled in this frame.
    WaitForNextFrame,
    /// The event may have changed what the next one means, so the queue waits for egui.
    WaitForUi,
}

/// Whether the queue handles events, or waits for egui.
#[derive(Default, PartialEq)]
enum QueueState {
    #[default]
    Running,
    /// The queue waits until two passes in a row end in the same state. This is how the last pass ended, or
    /// `None` if there is no pass to compare with yet.
    Waiting(Option<FocusState>),
}

/// Everything that decides where a key goes.
#[derive(PartialEq)]
struct FocusState {
    scope: CommandScope,
    top_dialog: Option<egui::LayerId>,
    focused_widget: Option<egui::Id>,
    has_popup: bool,
}

impl InputQueue {
    /// Returns whether every event has been handled, and the queue is not waiting for egui.
    pub fn is_idle(&self) -> bool {
        self.events.is_empty() && self.state == QueueState::Running
    }

    /// Adds an event at the end of the queue.
    pub(super) fn push(&mut self, event: QueuedInput) {
        self.events.push_back(event);
    }
}

/// Adds a press of the browser's Back button to the queue.
pub(super) fn queue_back_request(_: On<BackRequested>, mut queue: ResMut<InputQueue>, waker: Res<Waker>) {
    queue.push(QueuedInput::Back);
    // The queue has already been processed in this frame.
    waker.wake();
}

/// Moves the window's new events to the queue.
pub(super) fn queue_window_events(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: ResMut<KeyModifiers>,
    mut queue: ResMut<InputQueue>,
) {
    let has_older_events = !queue.events.is_empty();
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if key.state.is_pressed() => {
                let modifiers = modifiers.take_oldest();
                // If repeats collected in the queue, a held key would continue to act after its release.
                if !(has_older_events && key.repeat) {
                    queue.push(QueuedInput::KeyPress(key.clone(), modifiers));
                }
            }
            WindowEvent::KeyboardInput(key) => {
                queue.push(QueuedInput::Release(PressSource::Key(key.key_code)))
            }
            WindowEvent::RequestRedraw(_) => {}
            _ => queue.push(QueuedInput::Window(event.clone())),
        }
    }
}

/// Applies what egui's last pass asked for, which comes before any newer input. If the queue is waiting and
/// that pass changed nothing, it also ends the wait.
pub(super) fn apply_outbox(
    mut context: Single<&mut EguiContext>,
    outbox: Res<Outbox>,
    scope: Res<CommandScope>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let ctx = context.get_mut();
    let (top_dialog, focused_widget) = ctx.memory(|memory| (memory.top_modal_layer(), memory.focused()));
    let has_popup = egui::Popup::is_any_open(ctx);
    let now = FocusState { scope: *scope, top_dialog, focused_widget, has_popup };
    queue.state = match &queue.state {
        QueueState::Running => QueueState::Running,
        QueueState::Waiting(_) if !outbox.is_empty() => QueueState::Waiting(None),
        QueueState::Waiting(Some(before)) if *before == now => QueueState::Running,
        QueueState::Waiting(_) => QueueState::Waiting(Some(now)),
    };
    commands.append(&mut outbox.take());
}

/// Handles the queued events in order, until none is left or the queue has to wait for egui.
pub(super) fn process_input_queue(
    mut queue: ResMut<InputQueue>,
    mut keys: KeyHandler,
    mut pointer: PointerHandler,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let ctx = keys.egui_context();
    if !queue.is_idle() {
        redraw.write(RequestRedraw);
    }
    while queue.state == QueueState::Running
        && let Some(event) = queue.events.pop_front()
    {
        let flow = match event {
            QueuedInput::KeyPress(key, modifiers) => keys.press_key(&ctx, &key, modifiers),
            QueuedInput::GamepadPress(button) => keys.press_gamepad_button(&ctx, button),
            QueuedInput::Back => keys.press_back(&ctx),
            QueuedInput::Release(source) => keys.release(source),
            QueuedInput::Window(WindowEvent::KeyboardFocusLost(_)) => keys.release_all(),
            QueuedInput::Window(event) => pointer.handle_event(&ctx, &event),
        };
        match flow {
            InputFlow::Continue => {}
            InputFlow::WaitForNextFrame => break,
            InputFlow::WaitForUi => queue.state = QueueState::Waiting(None),
        }
    }
    pointer.update_hover(&ctx);
}
