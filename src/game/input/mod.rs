//! Keys, mouse, touch, gamepad and buttons become one ordered stream of commands and gestures.
//!
//! Window events are read in the order that they happened, so fast input is never merged or lost.
//! A key that is no command here goes on to egui, for text fields and for moving the focus.

mod backlog;
mod chord;
mod command;
mod gamepad;
mod keyboard;
mod keymap;
mod menu;
mod modifiers;
mod more;
mod owners;
mod pointer;
mod repeat;
mod touch;
mod waiting;

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::EguiGlobalSettings;

use crate::game::platform::Phase;
use crate::game::ui::Outbox;
pub(super) use backlog::Backlog;
use backlog::{After, Raw, Situation};
pub(super) use chord::Chord;
pub(super) use command::{Command, Topic};
pub(super) use gamepad::wake_on_gamepad_input;
use keyboard::Keys;
pub(super) use keyboard::{KeyCapture, KeyCaught};
pub(super) use keymap::{Keyboard, Keymap};
pub(super) use menu::{Gui, Menu};
#[cfg(test)]
pub(super) use modifiers::KeyModifiers;
pub(super) use more::More;
#[cfg(test)]
pub(super) use owners::Dispatcher;
pub(super) use owners::{
    AssistCommand, BrowseCommand, EditCommand, ExchangeCommand, FileCommand, FormCommand, GlobalCommand,
    HintCommand, LabCommand, LevelCommand, MarkCommand, OnwardCommand, OverlayCommand, PackCommand,
    PageCommand, PaintCommand, PictureCommand, PlayCommand, ReviewCommand, RoundCommand, Scope, TitleCommand,
    ToolCommand, TourCommand, ZoomCommand,
};
use pointer::Mouse;
pub(super) use pointer::{Contact, Pointing, Surface, ZOOM_STEP};
pub(super) use repeat::Repeat;
pub(super) use waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    let mut egui_settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    egui_settings.input_system_settings.run_write_keyboard_input_messages_system = false;
    let systems = (
        keyboard::drop_repeated_modifiers,
        modifiers::read_modifiers,
        backlog::queue_window_events,
        gamepad::queue_presses,
        empty_outbox,
        interpret,
        repeat::repeat,
    );
    app.add_plugins((owners::plugin, more::plugin))
        .init_resource::<repeat::Held>()
        .add_message::<RawWinitWindowEvent>()
        .init_resource::<modifiers::KeyModifiers>()
        .init_resource::<Backlog>()
        .init_resource::<Keyboard>()
        .add_systems(PreUpdate, systems.chain().in_set(Phase::Input));
}

/// What the last pass asked for comes before any newer input.
fn empty_outbox(
    mut context: Single<&mut bevy_egui::EguiContext>,
    outbox: Res<Outbox>,
    scope: Res<Scope>,
    mut backlog: ResMut<Backlog>,
    mut commands: Commands,
) {
    backlog.review(Situation::of(context.get_mut(), *scope), !outbox.is_empty());
    commands.append(&mut outbox.take());
}

fn interpret(
    mut backlog: ResMut<Backlog>,
    mut keys: Keys,
    mut mouse: Mouse,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(ctx) = keys.context() else { return };
    if !backlog.is_empty() {
        redraw.write(RequestRedraw);
    }
    while let Some(raw) = backlog.pop() {
        let after = match raw {
            Raw::Gamepad(button) => keys.press_button(&ctx, button),
            Raw::GamepadRelease => keys.release_gamepad(),
            Raw::KeyPress(key, modifiers) => keys.press_key(&ctx, &key, modifiers),
            Raw::Window(WindowEvent::KeyboardInput(key)) => keys.release_key(key.key_code),
            Raw::Window(WindowEvent::KeyboardFocusLost(_)) => keys.release_all(),
            Raw::Window(event) => mouse.read(&ctx, &event),
        };
        if after == After::Settle {
            backlog.wait();
        }
    }
    mouse.update_hover(&ctx);
}
