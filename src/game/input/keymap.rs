//! Which key gives which command.
//!
//! The user's own bindings come first, and go by letter. Then movement, which goes by place: the
//! keys where a US keyboard has W, A, S and D. Then the other defaults, by letter again.

use std::collections::HashMap;

use bevy::prelude::Resource;
use bevy_egui::egui::Key;

use super::chord::{Chord, Keystroke, OperatingSystem};
use super::command::Command;
use super::gamepad;
use super::handlers::CommandScope;
use crate::game::ui::InputDevice;
use crate::store::Settings;

/// What is known of the keyboard. winit does not tell its layout, so each press teaches a key of it.
#[derive(Resource)]
pub struct KeyboardLayout {
    os: OperatingSystem,
    /// The letter in each place that has been pressed.
    logical_keys: HashMap<Key, Key>,
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self { os: OperatingSystem::CURRENT, logical_keys: HashMap::new() }
    }
}

impl KeyboardLayout {
    pub(super) fn learn(&mut self, Keystroke { chord, physical_key: place }: Keystroke) {
        if let Some(place) = place.filter(|_| !chord.shift) {
            self.logical_keys.retain(|_, letter| *letter != chord.key);
            self.logical_keys.insert(place, chord.key);
        }
    }

    fn logical_key_at(&self, place: Key) -> Key {
        self.logical_keys.get(&place).copied().unwrap_or(place)
    }

    fn keystroke_for(&self, chord: Chord) -> Keystroke {
        let place =
            self.logical_keys.iter().find(|&(_, &letter)| letter == chord.key).map(|(&place, _)| place);
        Keystroke { chord, physical_key: place }
    }
}

#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub settings: &'a Settings,
    pub layout: &'a KeyboardLayout,
}

impl Keymap<'_> {
    fn custom_chord(self, command: Command) -> Option<Chord> {
        self.settings.keys.get(command.stored_name()).and_then(|text| Chord::from_stored_name(text))
    }

    /// The chord that goes to `command` by its letter, and that the user can change.
    fn rebindable_chord(self, command: Command) -> Option<Chord> {
        self.custom_chord(command).or_else(|| command.default_chords().next())
    }

    pub(super) fn command_for(self, stroke: Keystroke, scope: CommandScope) -> Option<Command> {
        let here = || Command::ALL.iter().copied().filter(|command| command.works_in(scope));
        let unchanged = || here().filter(|&command| self.custom_chord(command).is_none());
        let own = |chord| here().find(|&command| self.custom_chord(command) == Some(chord));
        let movement = || {
            let place = stroke.physical_key.filter(|_| !stroke.chord.ctrl)?;
            unchanged().find(|command| command.default_physical_key() == Some(place))
        };
        let default = |chord| {
            let main = unchanged().find(|command| command.default_chords().any(|main| main == chord));
            main.or_else(|| here().find(|command| command.fixed_chords().any(|fixed| fixed == chord)))
        };
        let far = || {
            let plain = Keystroke { chord: Chord { shift: false, ..stroke.chord }, ..stroke };
            let command = stroke.chord.shift.then(|| self.command_for(plain, scope))??;
            command.far_variant().filter(|far| far.works_in(scope))
        };
        own(stroke.chord)
            .or_else(far)
            .or_else(movement)
            .or_else(|| default(stroke.chord))
            .or_else(|| stroke.fallback_chords().find_map(|chord| own(chord).or_else(|| default(chord))))
    }

    /// What to press for `command`: the first of its keys that nothing else takes.
    pub fn key_label(self, command: Command, device: InputDevice) -> String {
        if device == InputDevice::Gamepad {
            return gamepad::button_label(command).to_owned();
        }
        let works = |&chord: &Chord| {
            let stroke = self.layout.keystroke_for(chord);
            !self.layout.os.intercepts(chord)
                && command.scopes().all(|scope| self.command_for(stroke, scope) == Some(command))
        };
        let mut chords = self
            .rebindable_chord(command)
            .into_iter()
            .chain(command.fixed_chords())
            .chain(command.default_chords());
        chords.find(works).map(|chord| chord.label(self.layout.os)).unwrap_or_default()
    }

    /// The key that rebinding `command` would replace.
    pub fn rebindable_key_label(self, command: Command) -> String {
        match command.default_physical_key().filter(|_| self.custom_chord(command).is_none()) {
            Some(place) => format!("Place of {}", place.name()),
            None => self.key_label(command, InputDevice::Keyboard),
        }
    }

    /// The bindings that give `chord` to `command`. Commands that had it on the same screens take
    /// the old key in exchange.
    pub fn bindings_after_rebind(
        self,
        command: Command,
        chord: Chord,
    ) -> Result<Vec<(Command, Chord)>, String> {
        let label = chord.label(self.layout.os);
        if chord.is_reserved() {
            return Err(format!("{label} is needed for the menus."));
        }
        let rivals = |of: Command, chord: Option<Chord>| -> Vec<Command> {
            let meets = |other: &Command| other.scopes().any(|scope| of.works_in(scope));
            let holders = Command::ALL.iter().copied().filter(|&other| self.rebindable_chord(other) == chord);
            holders.filter(|other| *other != command && *other != of && meets(other)).collect()
        };
        let freed_place =
            command.default_physical_key().map(|place| Chord::plain(self.layout.logical_key_at(place)));
        let old = self.rebindable_chord(command).or(freed_place);
        let displaced = rivals(command, Some(chord));
        if let Some(stuck) = displaced.iter().find(|&&rival| !rivals(rival, old).is_empty()) {
            return Err(format!("{label} is taken by “{}”. Change that first.", stuck.label()));
        }
        let exchanged = displaced.into_iter().filter_map(|rival| Some((rival, old?)));
        Ok(exchanged.chain([(command, chord)]).collect())
    }
}

#[test]
fn every_command_has_keys_of_its_own_that_can_be_stored() {
    let keymap = Keymap { settings: &Settings::default(), layout: &KeyboardLayout::default() };
    for &command in Command::ALL {
        assert!(!keymap.key_label(command, InputDevice::Keyboard).is_empty(), "{command:?}");
        for chord in command.default_chords().chain(command.fixed_chords()) {
            assert_eq!(Chord::from_stored_name(&chord.stored_name()), Some(chord));
            for scope in command.scopes() {
                assert_eq!(keymap.command_for(Keystroke { chord, physical_key: None }, scope), Some(command));
            }
        }
    }
}

#[test]
fn a_key_of_the_review_means_in_play_the_same_or_nothing() {
    use Command::{Hint, Restart, Retry, RetryFromMove, Reveal, Rewind};
    let keymap = Keymap { settings: &Settings::default(), layout: &KeyboardLayout::default() };
    for &command in Command::ALL.iter().filter(|command| command.works_in(CommandScope::Review)) {
        for chord in command.default_chords().chain(command.fixed_chords()) {
            let in_play = keymap
                .command_for(Keystroke { chord, physical_key: Some(chord.key) }, CommandScope::Play)
                .unwrap_or(command);
            let is_alike =
                [(Reveal, Hint), (Retry, Restart), (RetryFromMove, Rewind)].contains(&(command, in_play));
            assert!(in_play == command || is_alike, "{chord:?}: {command:?} and {in_play:?}");
        }
    }
}

#[test]
fn a_mac_is_shown_its_own_modifier_and_no_key_that_hides_the_window() {
    let keyboard = KeyboardLayout { os: OperatingSystem::MacOs, ..KeyboardLayout::default() };
    let keymap = Keymap { settings: &Settings::default(), layout: &keyboard };
    let prompts =
        [Command::Save, Command::SuggestHarder].map(|command| keymap.key_label(command, InputDevice::Mouse));
    assert_eq!(prompts, ["Cmd+S", "Cmd+J"]);
}
