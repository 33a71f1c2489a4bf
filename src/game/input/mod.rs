//! Turns keys, the mouse, touch, gamepads and on-screen buttons into commands and pointer gestures.
//!
//! Input goes through one [`InputQueue`] in the order in which it happened, so fast input is never merged or
//! lost. A key becomes a [`Command`] by way of the [`Keymap`], and `handlers.rs` passes the command to the
//! feature that handles it. A key that triggers no command is passed to egui, for text fields and for moving
//! the focus. The mouse and touch become a [`PointerInput`] for the board under the pointer.
//!
//! To add a command, start at the top of `command.rs`.

mod chord;
mod command;
mod gamepad;
mod gui;
mod handlers;
mod keyboard;
mod keymap;
mod modifiers;
mod more_dialog;
mod pointer;
mod queue;
mod repeat;
#[cfg(test)]
mod tests;
mod touch;

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::EguiGlobalSettings;

use crate::game::platform::{Phase, TouchScreen, no_file_task_is_running};
pub(super) use command::{Command, CommandGroup};
pub(super) use gui::{Gui, UiActions, job_progress_ui};
pub(super) use handlers::{
    BrowseCommand, CheckpointCommand, ClipboardCommand, CommandScope, EditCommand, FileCommand, FormCommand,
    GeneratorCommand, GlobalCommand, HintCommand, LabCommand, LevelCommand, PackCommand, PageCommand,
    PaintCommand, PictureCommand, PlayCommand, ResultCommand, ReviewCommand, RoundCommand, RouteCommand,
    RoutePlayerCommand, SuggestionCommand, TabCommand, TitleCommand, ToolCommand, ZoomCommand,
};
pub(super) use keyboard::{KeyCapture, KeyCaptured};
pub(super) use keymap::{KeyboardLayout, Keymap};
pub(super) use more_dialog::MoreDialog;
pub(super) use pointer::{PointerArea, PointerGesture, PointerInput, ZOOM_STEP};
pub(super) use queue::InputQueue;
pub(super) use repeat::DirectionRepeated;
#[cfg(test)]
pub(super) use {chord::Chord, handlers::CommandDispatcher, modifiers::KeyModifiers};

pub(super) fn plugin(app: &mut App) {
    // egui must not see the keys that are commands, so `keyboard.rs` sends it the other keys itself.
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    let read_modifiers = (modifiers::drop_repeated_modifiers, modifiers::read_modifiers).chain();
    let read_input = (read_modifiers, queue::queue_window_events, gamepad::queue_gamepad_events);
    let act_on_input = (queue::apply_outbox, queue::process_input_queue, repeat::repeat_held_direction);
    // Input stays in its queue while a file is being opened or saved. The condition is tested before each
    // system, because the one before it may have started a file task.
    let systems = (read_input.chain(), act_on_input.chain().distributive_run_if(no_file_task_is_running));
    app.add_plugins((handlers::plugin, more_dialog::plugin))
        .add_observer(queue::queue_back_request)
        .add_systems(PostStartup, touch::begin_with_touch.run_if(resource_exists::<TouchScreen>))
        .add_message::<RawWinitWindowEvent>()
        .init_resource::<repeat::HeldDirection>()
        .init_resource::<modifiers::KeyModifiers>()
        .init_resource::<InputQueue>()
        .init_resource::<KeyboardLayout>()
        .add_systems(PreUpdate, systems.chain().in_set(Phase::Input));
}
