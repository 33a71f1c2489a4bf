//! Keys, mouse, touch, gamepad and buttons become one ordered stream of commands and gestures.
//!
//! Window events are read in the order that they happened, so fast input is never merged or lost.
//! A key that is no command here goes on to egui, for text fields and for moving the focus.

mod chord;
mod command;
mod gamepad;
mod gui;
mod handlers;
mod job_progress;
mod keyboard;
mod keymap;
mod modifiers;
mod more_dialog;
mod pointer;
mod queue;
mod repeat;
mod touch;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::EguiGlobalSettings;

use crate::game::platform::{JobQueues, Phase};
use crate::game::ui::Outbox;
pub(super) use chord::Chord;
pub(super) use command::{Command, CommandGroup};
pub(super) use gui::{Gui, UiActions};
#[cfg(test)]
pub(super) use handlers::CommandDispatcher;
pub(super) use handlers::{
    AssistCommand, BrowseCommand, CommandScope, EditCommand, ExchangeCommand, FileCommand, FormCommand,
    GlobalCommand, HintCommand, LabCommand, LevelCommand, MarkCommand, OnwardCommand, OverlayCommand,
    PackCommand, PageCommand, PaintCommand, PictureCommand, PlayCommand, ReviewCommand, RoundCommand,
    TitleCommand, ToolCommand, TourCommand, ZoomCommand,
};
pub(super) use job_progress::job_progress_ui;
use keyboard::KeyHandler;
pub(super) use keyboard::{KeyCapture, KeyCaptured};
pub(super) use keymap::{KeyboardLayout, Keymap};
#[cfg(test)]
pub(super) use modifiers::KeyModifiers;
pub(super) use more_dialog::MoreDialog;
use pointer::PointerHandler;
pub(super) use pointer::{PointerArea, PointerGesture, PointerInput, ZOOM_STEP};
pub(super) use queue::InputQueue;
use queue::{FocusState, InputFlow, QueuedInput};
pub(super) use repeat::DirectionRepeated;

pub(super) fn plugin(app: &mut App) {
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    let systems = (
        keyboard::drop_repeated_modifiers,
        modifiers::read_modifiers,
        queue::queue_window_events,
        gamepad::queue_gamepad_events,
        (apply_outbox, process_input_queue, repeat::repeat_held_direction).chain().run_if(is_input_allowed),
    );
    app.add_plugins((handlers::plugin, more_dialog::plugin))
        .init_resource::<repeat::HeldDirection>()
        .add_message::<RawWinitWindowEvent>()
        .init_resource::<modifiers::KeyModifiers>()
        .init_resource::<InputQueue>()
        .init_resource::<KeyboardLayout>()
        .add_systems(PreUpdate, systems.chain().in_set(Phase::Input));
}

/// Returns whether input may be acted on. It stays in its queue while a file is being opened or saved.
fn is_input_allowed(jobs: Res<JobQueues>) -> bool {
    !jobs.has_unfinished_file_task()
}

/// What the last pass asked for comes before any newer input.
fn apply_outbox(
    mut context: Single<&mut bevy_egui::EguiContext>,
    outbox: Res<Outbox>,
    scope: Res<CommandScope>,
    mut backlog: ResMut<InputQueue>,
    mut commands: Commands,
) {
    backlog.resume_if_ui_is_stable(FocusState::current(context.get_mut(), *scope), !outbox.is_empty());
    commands.append(&mut outbox.take());
}

fn process_input_queue(
    mut backlog: ResMut<InputQueue>,
    mut keys: KeyHandler,
    mut mouse: PointerHandler,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(ctx) = keys.context() else { return };
    if !backlog.is_idle() {
        redraw.write(RequestRedraw);
    }
    while let Some(raw) = backlog.pop() {
        let after = match raw {
            QueuedInput::GamepadPress(button) => keys.press_gamepad_button(&ctx, button),
            QueuedInput::GamepadRelease => keys.release_gamepad(),
            QueuedInput::KeyPress(key, modifiers) => keys.press_key(&ctx, &key, modifiers),
            QueuedInput::Window(WindowEvent::KeyboardInput(key)) => keys.release_key(key.key_code),
            QueuedInput::Window(WindowEvent::KeyboardFocusLost(_)) => keys.release_all(),
            QueuedInput::Window(event) => mouse.handle_event(&ctx, &event),
        };
        if after == InputFlow::WaitForUi {
            backlog.wait_for_ui();
        }
    }
    mouse.update_hover(&ctx);
}
