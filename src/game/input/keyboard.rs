//! A key is a command, or else it is egui's.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, egui};

use super::chord::{Chord, Keystroke};
use super::command::Command;
use super::gamepad;
use super::gamepad::GamepadAction;
use super::handlers::CommandScope;
use super::keymap::{KeyboardLayout, Keymap};
use super::more_dialog::MoreDialog;
use super::queue::InputFlow;
use super::repeat::{HeldDirection, PressSource};
use crate::game::platform::{Clipboard, Preferences};
use crate::game::ui::InputDevice;
use crate::puzzle::Direction;

/// While this exists, the next key is taken for the command instead of being acted on.
#[derive(Resource)]
pub struct KeyCapture(pub Command);

#[derive(Event)]
pub struct KeyCaptured(pub Command, pub Chord);

#[derive(SystemParam)]
pub(super) struct KeyHandler<'w, 's> {
    egui: Query<'w, 's, (&'static mut EguiContext, &'static mut EguiInput)>,
    preferences: Res<'w, Preferences>,
    layout: ResMut<'w, KeyboardLayout>,
    scope: Res<'w, CommandScope>,
    capture: Option<Res<'w, KeyCapture>>,
    more_dialogs: Query<'w, 's, &'static MoreDialog>,
    held: ResMut<'w, HeldDirection>,
    clipboard: Clipboard<'w>,
    commands: Commands<'w, 's>,
}

/// Whether a dialog or a drop-down menu is open.
pub(super) fn is_dialog_or_popup_open(ctx: &egui::Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some()) || egui::Popup::is_any_open(ctx)
}

/// bevy_egui reports the modifiers in every frame, and egui answers any event by asking for
/// another frame. Left alone, the two would never let the app sleep.
pub(super) fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *known, modifiers) != modifiers,
        _ => true,
    });
}

impl KeyHandler<'_, '_> {
    pub fn context(&mut self) -> Option<egui::Context> {
        self.egui.single_mut().ok().map(|(mut context, _)| context.get_mut().clone())
    }

    pub fn release_gamepad(&mut self) -> InputFlow {
        self.held.release(PressSource::Gamepad);
        InputFlow::Continue
    }

    pub fn release_all(&mut self) -> InputFlow {
        *self.held = HeldDirection::default();
        InputFlow::Continue
    }

    pub fn release_key(&mut self, key: KeyCode) -> InputFlow {
        self.held.release(PressSource::Key(key));
        InputFlow::Continue
    }

    pub fn press_key(
        &mut self,
        ctx: &egui::Context,
        input: &KeyboardInput,
        modifiers: egui::Modifiers,
    ) -> InputFlow {
        // Windows names a key `Process` if an input method takes it. In a text field it is a part of
        // composing a word, so that an Enter which picks the word must not close the dialog too.
        let is_composing = input.logical_key == Key::Process && ctx.text_edit_focused();
        if is_composing || matches!(input.logical_key, Key::Shift | Key::Alt | Key::Control | Key::Super) {
            return InputFlow::Continue;
        }
        InputDevice::Keyboard.make_current(ctx);
        let egui::Modifiers { command: ctrl, alt, .. } = modifiers;
        // AltGr arrives as Ctrl with Alt on Windows.
        if ctx.text_edit_focused() && (!ctrl || alt) {
            let text = input.text.as_ref().filter(|text| !text.contains(char::is_control));
            self.send_to_egui(text.map(|text| egui::Event::Text(text.to_string())));
        }
        let Some(stroke) = Keystroke::from_input(input, modifiers) else { return InputFlow::Continue };
        if input.logical_key != Key::Process {
            self.layout.learn(stroke);
        }
        let command = self.command_for(stroke).filter(|_| !alt);
        let steering = self.move_direction(ctx, command);
        let is_once_only =
            command.is_some_and(|command| !command.is_rapid() || command.is_far_move() || steering.is_some());
        if input.repeat && is_once_only && !ctx.text_edit_focused() {
            return InputFlow::Continue;
        }
        self.held.press(PressSource::Key(input.key_code), steering);
        self.handle_press(ctx, Some(stroke.chord), modifiers, command)
    }

    /// The way that `command` moves a figure, if it does.
    fn move_direction(&self, ctx: &egui::Context, command: Option<Command>) -> Option<Direction> {
        command?.direction().filter(|_| *self.scope == CommandScope::Play && !is_dialog_or_popup_open(ctx))
    }

    fn command_for(&self, stroke: Keystroke) -> Option<Command> {
        Keymap { settings: &self.preferences, layout: &self.layout }.command_for(stroke, *self.scope)
    }

    pub fn press_gamepad_button(&mut self, ctx: &egui::Context, button: GamepadButton) -> InputFlow {
        InputDevice::Gamepad.make_current(ctx);
        match gamepad::action_for(button, *self.scope) {
            Some(GamepadAction::Key(key)) => {
                let command = self.command_for(Keystroke { chord: Chord::plain(key), physical_key: None });
                let steering = self.move_direction(ctx, command);
                self.held.press(PressSource::Gamepad, steering);
                self.handle_press(ctx, Some(Chord::plain(key)), egui::Modifiers::NONE, command)
            }
            Some(GamepadAction::Command(command)) => {
                self.handle_press(ctx, None, egui::Modifiers::NONE, Some(command))
            }
            None => InputFlow::Continue,
        }
    }

    fn handle_press(
        &mut self,
        ctx: &egui::Context,
        chord: Option<Chord>,
        modifiers: egui::Modifiers,
        command: Option<Command>,
    ) -> InputFlow {
        if let (Some(&KeyCapture(command)), Some(chord)) = (self.capture.as_deref(), chord) {
            self.commands.remove_resource::<KeyCapture>();
            if chord.key != egui::Key::Escape {
                self.commands.trigger(KeyCaptured(command, chord));
            }
            return InputFlow::WaitForUi;
        }
        let is_typing = ctx.text_edit_focused();
        let could_be_text =
            chord.is_some_and(|chord| !chord.ctrl && !matches!(chord.key.name().as_bytes(), [b'F', _, ..]));
        let is_heard = |command: &Command| match command.is_allowed_in_dialogs() {
            true => !(is_typing && could_be_text),
            false => {
                !is_typing && !is_dialog_or_popup_open(ctx)
                    || self.more_dialogs.iter().any(|more| more.has_command(*command))
            }
        };
        if let Some(command) = command.filter(is_heard) {
            self.commands.trigger(command);
            return if command.is_rapid() && self.more_dialogs.is_empty() {
                InputFlow::Continue
            } else {
                InputFlow::WaitForUi
            };
        }
        // Space ends a slide, and one that comes after the win must not press the result away.
        let is_stray = |chord: &Chord| {
            chord.key == egui::Key::Space
                && *self.scope == CommandScope::Review
                && !is_dialog_or_popup_open(ctx)
        };
        let Some(chord) = chord.filter(|chord| !is_stray(chord)) else { return InputFlow::Continue };
        self.send_key_to_egui(chord, modifiers);
        let leaves_field = matches!(chord.key, egui::Key::Enter | egui::Key::Escape | egui::Key::Tab);
        if is_typing && !leaves_field { InputFlow::Continue } else { InputFlow::WaitForUi }
    }

    fn send_key_to_egui(&mut self, Chord { ctrl, key, .. }: Chord, modifiers: egui::Modifiers) {
        self.send_to_egui([true, false].map(|pressed| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
        let event = match key {
            egui::Key::C if ctrl => Some(egui::Event::Copy),
            egui::Key::X if ctrl => Some(egui::Event::Cut),
            egui::Key::V if ctrl => Some(egui::Event::Paste(self.clipboard.read())),
            _ => None,
        };
        self.send_to_egui(event);
    }

    fn send_to_egui(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        if let Ok((_, mut input)) = self.egui.single_mut() {
            input.events.extend(events);
        }
    }
}
