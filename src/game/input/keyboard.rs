//! Decides what a key press does: it triggers a command, it goes to egui, or it becomes a new key binding.
//!
//! The buttons of a gamepad go through the same steps.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key as LogicalKey, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{self, Context, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput};

use super::chord::{Chord, Keystroke};
use super::queue::InputFlow;
use super::repeat::{HeldDirection, PressSource};
use super::{Command, CommandScope, KeyboardLayout, Keymap, MoreDialog, gamepad};
use crate::game::platform::{Clipboard, Preferences};
use crate::game::ui::InputDevice;
use crate::puzzle::Direction;

/// Insert this resource to let the user choose a new key for a command.
///
/// The next key press is not acted on. It removes the resource and, unless it is Escape, triggers
/// [`KeyCaptured`].
#[derive(Resource)]
pub struct KeyCapture(pub Command);

/// Triggered when the user has pressed the [`Chord`] (a key with its modifiers) that they want for a command.
#[derive(Event)]
pub struct KeyCaptured(pub Command, pub Chord);

/// Handles the presses and releases of keys and gamepad buttons.
#[derive(SystemParam)]
pub(super) struct KeyHandler<'w, 's> {
    egui_context: Single<'w, 's, &'static mut EguiContext>,
    egui_input: Single<'w, 's, &'static mut EguiInput>,
    preferences: Res<'w, Preferences>,
    layout: ResMut<'w, KeyboardLayout>,
    scope: Res<'w, CommandScope>,
    capture: Option<Res<'w, KeyCapture>>,
    more_dialogs: Query<'w, 's, &'static MoreDialog>,
    held: ResMut<'w, HeldDirection>,
    clipboard: Clipboard<'w>,
    commands: Commands<'w, 's>,
}

/// Returns whether a dialog or a drop-down menu is open.
pub(super) fn is_dialog_or_popup_open(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.top_modal_layer().is_some()) || egui::Popup::is_any_open(ctx)
}

impl KeyHandler<'_, '_> {
    /// Returns a handle to egui's context, which does not keep this handler borrowed.
    pub fn egui_context(&mut self) -> Context {
        self.egui_context.get_mut().clone()
    }

    /// Stops repeating the held direction, if `source` is what held it.
    pub fn release(&mut self, source: PressSource) -> InputFlow {
        self.held.release(source);
        InputFlow::Continue
    }

    /// Stops repeating the held direction, whatever held it.
    pub fn release_all(&mut self) -> InputFlow {
        *self.held = HeldDirection::default();
        InputFlow::Continue
    }

    /// Handles a press of a key, or one of the system's repeats of a key that is held.
    pub fn press_key(&mut self, ctx: &Context, input: &KeyboardInput, modifiers: Modifiers) -> InputFlow {
        use LogicalKey::{Alt, Control, Process, Shift, Super};
        let is_typing = ctx.text_edit_focused();
        // Windows reports a key as `Process` if an input method takes it. In a text field such a key is part
        // of composing a word, so the Enter that picks the word must not also close the dialog.
        let is_for_input_method = input.logical_key == Process;
        if (is_for_input_method && is_typing) || matches!(input.logical_key, Shift | Alt | Control | Super) {
            return InputFlow::Continue;
        }
        InputDevice::Keyboard.make_current(ctx);
        // A key with Ctrl types nothing, unless Alt is down too: Windows reports AltGr as Ctrl with Alt.
        if is_typing && (!modifiers.command || modifiers.alt) {
            let text = input.text.as_ref().filter(|text| !text.contains(char::is_control));
            self.egui_input.events.extend(text.map(|text| egui::Event::Text(text.to_string())));
        }
        let Some(keystroke) = Keystroke::from_input(input, modifiers) else { return InputFlow::Continue };
        if !is_for_input_method {
            self.layout.learn(keystroke);
        }
        let command = self.command_for(keystroke).filter(|_| !modifiers.alt);
        let direction = self.move_direction(ctx, command);
        // The system's repeats are ignored for a command that is not `is_rapid`, and for moves. `repeat.rs`
        // repeats a held direction.
        let ignores_repeats = direction.is_some()
            || command.is_some_and(|command| !command.is_rapid() || command.is_far_move());
        if input.repeat && ignores_repeats && !is_typing {
            return InputFlow::Continue;
        }
        self.held.press(PressSource::Key(input.key_code), direction);
        self.handle_press(ctx, Some(keystroke.chord), modifiers, command)
    }

    /// Handles a press of a gamepad's button, which stands either for a key or for a command.
    pub fn press_gamepad_button(&mut self, ctx: &Context, button: GamepadButton) -> InputFlow {
        InputDevice::Gamepad.make_current(ctx);
        let Some(chord) = gamepad::key_for(button).map(Chord::plain) else {
            return self.handle_press(ctx, None, Modifiers::NONE, gamepad::command_for(button, *self.scope));
        };
        let command = self.command_for(Keystroke { chord, physical_key: None });
        let direction = self.move_direction(ctx, command);
        self.held.press(PressSource::Gamepad, direction);
        self.handle_press(ctx, Some(chord), Modifiers::NONE, command)
    }

    /// Handles the browser's Back button, which does what Escape does.
    pub fn press_back(&mut self, ctx: &Context) -> InputFlow {
        self.handle_press(ctx, Some(Chord::plain(Key::Escape)), Modifiers::NONE, Some(Command::Back))
    }

    fn command_for(&self, keystroke: Keystroke) -> Option<Command> {
        Keymap { settings: &self.preferences, layout: &self.layout }.command_for(keystroke, *self.scope)
    }

    /// Returns the direction in which `command` would move the hero or a companion now, if it would.
    fn move_direction(&self, ctx: &Context, command: Option<Command>) -> Option<Direction> {
        command?.direction().filter(|_| *self.scope == CommandScope::Play && !is_dialog_or_popup_open(ctx))
    }

    /// Gives a press to the first of these that takes it: the [`KeyCapture`], `command`, and egui.
    ///
    /// `chord` is `None` for a button of a gamepad that stands for no key.
    fn handle_press(
        &mut self,
        ctx: &Context,
        chord: Option<Chord>,
        modifiers: Modifiers,
        command: Option<Command>,
    ) -> InputFlow {
        if let (Some(&KeyCapture(command)), Some(chord)) = (self.capture.as_deref(), chord) {
            self.commands.remove_resource::<KeyCapture>();
            if chord.key != Key::Escape {
                self.commands.trigger(KeyCaptured(command, chord));
            }
            return InputFlow::WaitForUi;
        }
        if let Some(command) = command.filter(|&command| self.is_allowed(ctx, command, chord)) {
            self.commands.trigger(command);
            return match command {
                _ if !command.is_rapid() || !self.more_dialogs.is_empty() => InputFlow::WaitForUi,
                // This may restore a deleted level of a pack, and input has to wait until the file is
                // written.
                Command::UndoEdit => InputFlow::WaitForNextFrame,
                _ => InputFlow::Continue,
            };
        }
        let Some(chord) = chord else { return InputFlow::Continue };
        // In play, Space stops a moving piece. If it comes just after the win, it must not press the focused
        // button of the review screen, which has opened by then.
        if chord.key == Key::Space && *self.scope == CommandScope::Review && !is_dialog_or_popup_open(ctx) {
            return InputFlow::Continue;
        }
        self.send_key_to_egui(chord, modifiers);
        let leaves_field = matches!(chord.key, Key::Enter | Key::Escape | Key::Tab);
        if ctx.text_edit_focused() && !leaves_field { InputFlow::Continue } else { InputFlow::WaitForUi }
    }

    /// Returns whether `command` may be triggered now. Dialogs and text fields keep most keys for themselves.
    fn is_allowed(&self, ctx: &Context, command: Command, chord: Option<Chord>) -> bool {
        let is_typing = ctx.text_edit_focused();
        if command.is_allowed_in_dialogs() {
            return !(is_typing && chord.is_some_and(Chord::could_edit_text));
        }
        let is_in_more_dialog = self.more_dialogs.iter().any(|dialog| dialog.has_command(command));
        is_in_more_dialog || (!is_typing && !is_dialog_or_popup_open(ctx))
    }

    /// Sends egui a press and a release of the key, and any clipboard event that the chord stands for.
    fn send_key_to_egui(&mut self, Chord { ctrl, key, .. }: Chord, modifiers: Modifiers) {
        let events = &mut self.egui_input.events;
        for pressed in [true, false] {
            events.push(egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        match key {
            Key::C if ctrl => events.push(egui::Event::Copy),
            Key::X if ctrl => events.push(egui::Event::Cut),
            Key::V if ctrl => events.push(egui::Event::Paste(self.clipboard.read())),
            _ => {}
        }
    }
}
