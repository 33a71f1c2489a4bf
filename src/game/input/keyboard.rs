//! A key is a command, or else it is egui's.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, egui};

use super::backlog::After;
use super::chord::{Chord, Keystroke};
use super::command::Command;
use super::gamepad;
use super::gamepad::Meaning;
use super::keymap::{Keyboard, Keymap};
use super::more::More;
use super::owners::Scope;
use super::repeat::{Finger, Held};
use crate::game::platform::{Clipboard, Preferences};
use crate::game::ui::Device;
use crate::puzzle::Direction;

/// While this exists, the next key is taken for the command instead of being acted on.
#[derive(Resource)]
pub struct KeyCapture(pub Command);

#[derive(Event)]
pub struct KeyCaught(pub Command, pub Chord);

#[derive(SystemParam)]
pub(super) struct Keys<'w, 's> {
    egui: Query<'w, 's, (&'static mut EguiContext, &'static mut EguiInput)>,
    preferences: Res<'w, Preferences>,
    keyboard: ResMut<'w, Keyboard>,
    scope: Res<'w, Scope>,
    capture: Option<Res<'w, KeyCapture>>,
    more: Query<'w, 's, &'static More>,
    held: ResMut<'w, Held>,
    clipboard: Clipboard<'w>,
    commands: Commands<'w, 's>,
}

/// Whether a dialog or a drop-down menu is open.
pub(super) fn is_blocked(ctx: &egui::Context) -> bool {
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

impl Keys<'_, '_> {
    pub fn context(&mut self) -> Option<egui::Context> {
        self.egui.single_mut().ok().map(|(mut context, _)| context.get_mut().clone())
    }

    pub fn release_gamepad(&mut self) -> After {
        self.held.release(Finger::OnGamepad);
        After::GoOn
    }

    pub fn release_all(&mut self) -> After {
        *self.held = Held::default();
        After::GoOn
    }

    pub fn release_key(&mut self, key: KeyCode) -> After {
        self.held.release(Finger::On(key));
        After::GoOn
    }

    pub fn press_key(
        &mut self,
        ctx: &egui::Context,
        input: &KeyboardInput,
        modifiers: egui::Modifiers,
    ) -> After {
        // Windows names a key `Process` if an input method takes it. In a text field it is a part of
        // composing a word, so that an Enter which picks the word must not close the dialog too.
        let is_composing = input.logical_key == Key::Process && ctx.text_edit_focused();
        if is_composing || matches!(input.logical_key, Key::Shift | Key::Alt | Key::Control | Key::Super) {
            return After::GoOn;
        }
        Device::Keyboard.make_current(ctx);
        let egui::Modifiers { command: ctrl, alt, .. } = modifiers;
        // AltGr arrives as Ctrl with Alt on Windows.
        if ctx.text_edit_focused() && (!ctrl || alt) {
            let text = input.text.as_ref().filter(|text| !text.contains(char::is_control));
            self.send(text.map(|text| egui::Event::Text(text.to_string())));
        }
        let Some(stroke) = Keystroke::of(input, modifiers) else { return After::GoOn };
        if input.logical_key != Key::Process {
            self.keyboard.learn(stroke);
        }
        let command = self.command(stroke).filter(|_| !alt);
        let steering = self.steering(ctx, command);
        let is_once_only = command
            .is_some_and(|command| !command.is_rapid() || command.is_all_the_way() || steering.is_some());
        if input.repeat && is_once_only && !ctx.text_edit_focused() {
            return After::GoOn;
        }
        self.held.press(Finger::On(input.key_code), steering);
        self.press(ctx, Some(stroke.chord), modifiers, command)
    }

    /// The way that `command` moves a figure, if it does.
    fn steering(&self, ctx: &egui::Context, command: Option<Command>) -> Option<Direction> {
        command?.direction().filter(|_| *self.scope == Scope::Play && !is_blocked(ctx))
    }

    fn command(&self, stroke: Keystroke) -> Option<Command> {
        Keymap { settings: &self.preferences, keyboard: &self.keyboard }.command(stroke, *self.scope)
    }

    pub fn press_button(&mut self, ctx: &egui::Context, button: GamepadButton) -> After {
        Device::Gamepad.make_current(ctx);
        match gamepad::meaning(button, *self.scope) {
            Some(Meaning::Key(key)) => {
                let command = self.command(Keystroke { chord: Chord::plain(key), place: None });
                let steering = self.steering(ctx, command);
                self.held.press(Finger::OnGamepad, steering);
                self.press(ctx, Some(Chord::plain(key)), egui::Modifiers::NONE, command)
            }
            Some(Meaning::Command(command)) => self.press(ctx, None, egui::Modifiers::NONE, Some(command)),
            None => After::GoOn,
        }
    }

    fn press(
        &mut self,
        ctx: &egui::Context,
        chord: Option<Chord>,
        modifiers: egui::Modifiers,
        command: Option<Command>,
    ) -> After {
        if let (Some(&KeyCapture(command)), Some(chord)) = (self.capture.as_deref(), chord) {
            self.commands.remove_resource::<KeyCapture>();
            if chord.key != egui::Key::Escape {
                self.commands.trigger(KeyCaught(command, chord));
            }
            return After::Settle;
        }
        let is_typing = ctx.text_edit_focused();
        let could_be_text =
            chord.is_some_and(|chord| !chord.ctrl && !matches!(chord.key.name().as_bytes(), [b'F', _, ..]));
        let is_heard = |command: &Command| match command.is_urgent() {
            true => !(is_typing && could_be_text),
            false => !is_typing && !is_blocked(ctx) || self.more.iter().any(|more| more.offers(*command)),
        };
        if let Some(command) = command.filter(is_heard) {
            self.commands.trigger(command);
            return if command.is_rapid() && self.more.is_empty() { After::GoOn } else { After::Settle };
        }
        // Space ends a slide, and one that comes after the win must not press the result away.
        let is_stray =
            |chord: &Chord| chord.key == egui::Key::Space && *self.scope == Scope::Review && !is_blocked(ctx);
        let Some(chord) = chord.filter(|chord| !is_stray(chord)) else { return After::GoOn };
        self.pass_to_egui(chord, modifiers);
        let leaves_field = matches!(chord.key, egui::Key::Enter | egui::Key::Escape | egui::Key::Tab);
        if is_typing && !leaves_field { After::GoOn } else { After::Settle }
    }

    fn pass_to_egui(&mut self, Chord { ctrl, key, .. }: Chord, modifiers: egui::Modifiers) {
        self.send([true, false].map(|pressed| egui::Event::Key {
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
        self.send(event);
    }

    fn send(&mut self, events: impl IntoIterator<Item = egui::Event>) {
        if let Ok((_, mut input)) = self.egui.single_mut() {
            input.events.extend(events);
        }
    }
}
