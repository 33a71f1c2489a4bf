//! Which key triggers which command, and which key is shown for a command.
//!
//! A [`Chord`] is a key with its modifiers, and a [`CommandScope`] is the set of commands of a screen. A
//! *logical* key is what a key types on the user's layout. A *physical* key is a position on the keyboard,
//! named for what a US keyboard has there. A key press is looked up in this order:
//!
//! 1. The user's own bindings, by logical key.
//! 2. Shift with any key that moves, which moves all the way.
//! 3. Movement, by the physical keys W, A, S and D.
//! 4. The default and fixed chords of the table in `command.rs`, by logical key.
//! 5. Steps 1 and 4 again, for each of [`Keystroke::fallback_chords`].

use std::collections::HashMap;

use bevy::prelude::Resource;
use bevy_egui::egui::Key;

use super::chord::{Chord, Keystroke, OperatingSystem};
use super::{Command, CommandScope, gamepad};
use crate::game::ui::InputDevice;
use crate::store::Settings;

/// What is known about the user's keyboard. winit does not report the layout, so it is learnt from presses.
#[derive(Resource, Default)]
pub struct KeyboardLayout {
    pub(super) os: OperatingSystem,
    /// The logical key of each physical key that has been pressed without Shift.
    logical_keys: HashMap<Key, Key>,
}

impl KeyboardLayout {
    /// Records what the pressed key types.
    pub(super) fn learn(&mut self, Keystroke { chord, physical_key }: Keystroke) {
        if let Some(physical_key) = physical_key.filter(|_| !chord.shift) {
            // The user may have switched to a layout that has this logical key somewhere else.
            self.logical_keys.retain(|_, logical_key| *logical_key != chord.key);
            self.logical_keys.insert(physical_key, chord.key);
        }
    }

    /// Returns what a physical key types. Until it has been pressed, the layout is assumed to be the US one.
    fn logical_key_at(&self, physical_key: Key) -> Key {
        self.logical_keys.get(&physical_key).copied().unwrap_or(physical_key)
    }

    /// Returns the keystroke that would type `chord`, with its physical key if that is known.
    fn keystroke_for(&self, chord: Chord) -> Keystroke {
        let physical_key = self.logical_keys.keys().copied().find(|key| self.logical_keys[key] == chord.key);
        Keystroke { chord, physical_key }
    }
}

/// The current key bindings: the defaults, changed by the user's settings, on the user's keyboard.
#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub settings: &'a Settings,
    pub layout: &'a KeyboardLayout,
}

impl Keymap<'_> {
    /// Returns the chord that the user has bound to `command`, if any.
    fn custom_chord(self, command: Command) -> Option<Chord> {
        Chord::from_stored_name(self.settings.keys.get(command.stored_name())?)
    }

    /// Returns the user's chord for `command`, or else its first default chord, if it has any.
    fn rebindable_chord(self, command: Command) -> Option<Chord> {
        self.custom_chord(command).or_else(|| command.default_chords().next())
    }

    /// Returns the command that `keystroke` triggers in `scope`. The top of this file gives the order.
    pub(super) fn command_for(self, keystroke: Keystroke, scope: CommandScope) -> Option<Command> {
        let Keystroke { chord, physical_key } = keystroke;
        let in_scope = || Command::ALL.iter().copied().filter(|command| command.works_in(scope));
        let not_rebound = || in_scope().filter(|&command| self.custom_chord(command).is_none());
        let custom = |chord| in_scope().find(|&command| self.custom_chord(command) == Some(chord));
        let far_move = || {
            let without_shift = chord.shift.then_some(Chord { shift: false, ..chord })?;
            let command = self.command_for(Keystroke { chord: without_shift, physical_key }, scope)?;
            command.far_variant().filter(|far| far.works_in(scope))
        };
        let movement = || {
            let physical_key = physical_key.filter(|_| !chord.ctrl)?;
            not_rebound().find(|command| command.default_physical_key() == Some(physical_key))
        };
        let built_in = |chord| {
            let default = not_rebound().find(|command| command.default_chords().any(|own| own == chord));
            default.or_else(|| in_scope().find(|command| command.fixed_chords().any(|own| own == chord)))
        };
        let fallback = || keystroke.fallback_chords().find_map(|other| custom(other).or(built_in(other)));
        custom(chord).or_else(far_move).or_else(movement).or_else(|| built_in(chord)).or_else(fallback)
    }

    /// Returns the name of what to press on `device` for `command`, or an empty string if there is nothing.
    ///
    /// On a keyboard it is the command's first chord that is not used by another command or by the operating
    /// system.
    pub fn key_label(self, command: Command, device: InputDevice) -> String {
        if device == InputDevice::Gamepad {
            return gamepad::button_label(command).to_owned();
        }
        let works = |&chord: &Chord| {
            let keystroke = self.layout.keystroke_for(chord);
            !self.layout.os.intercepts(chord)
                && command.scopes().all(|scope| self.command_for(keystroke, scope) == Some(command))
        };
        let other_chords = command.fixed_chords().chain(command.default_chords());
        let chord = self.rebindable_chord(command).into_iter().chain(other_chords).find(works);
        chord.map(|chord| chord.label(self.layout.os)).unwrap_or_default()
    }

    /// Returns the name of the key that the key settings show for `command`, which rebinding would replace.
    pub fn rebindable_key_label(self, command: Command) -> String {
        match command.default_physical_key().filter(|_| self.custom_chord(command).is_none()) {
            Some(physical_key) => format!("Place of {}", physical_key.name()),
            None => self.key_label(command, InputDevice::Keyboard),
        }
    }

    /// Returns the bindings to store so that `chord` triggers `command`, or a sentence that says why not.
    ///
    /// If another command has `chord` on one of the same screens, it gets the old chord of `command` in
    /// exchange. If `command` has only fixed chords, the first of them is its old chord. The change is
    /// refused if the menus need `chord` or the exchanged chord, or if a third command has the exchanged
    /// chord.
    pub fn bindings_after_rebind(
        self,
        command: Command,
        chord: Chord,
    ) -> Result<Vec<(Command, Chord)>, String> {
        let label = chord.label(self.layout.os);
        if chord.is_reserved() {
            return Err(format!("{label} is needed for the menus."));
        }
        // The commands, apart from the one being rebound, that `taker` would clash with if it had `chord`.
        let clashes = |taker: Command, chord: Chord| -> Vec<Command> {
            let others = Command::ALL.iter().copied().filter(|&other| other != command && other != taker);
            let holders = others.filter(|&other| self.rebindable_chord(other) == Some(chord));
            holders.filter(|other| other.scopes().any(|scope| taker.works_in(scope))).collect()
        };
        let movement_key = command.default_physical_key().map(|key| self.layout.logical_key_at(key));
        let old_chord = self.rebindable_chord(command).or(movement_key.map(Chord::plain));
        let old_chord = old_chord.or(command.fixed_chords().next()).filter(|old| !old.is_reserved());
        let exchange = |other: Command| match old_chord {
            Some(old_chord) if clashes(other, old_chord).is_empty() => Ok((other, old_chord)),
            _ => Err(format!("{label} is taken by “{}”. Change that first.", other.label())),
        };
        clashes(command, chord).into_iter().map(exchange).chain([Ok((command, chord))]).collect()
    }
}
