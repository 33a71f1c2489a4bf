//! Which key gives which command.
//!
//! The user's own bindings come first, and go by letter. Then movement, which goes by place: the
//! keys where a US keyboard has W, A, S and D. Then the other defaults, by letter again.

use std::collections::HashMap;

use bevy::prelude::Resource;
use bevy_egui::egui::Key;

use super::chord::{Chord, Keystroke, System};
use super::command::Command;
use super::gamepad;
use super::owners::Scope;
use crate::game::ui::Device;
use crate::store::Settings;

/// What is known of the keyboard. winit does not tell its layout, so each press teaches a key of it.
#[derive(Resource)]
pub struct Keyboard {
    system: System,
    /// The letter in each place that has been pressed.
    letters: HashMap<Key, Key>,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { system: System::CURRENT, letters: HashMap::new() }
    }
}

impl Keyboard {
    pub(super) fn learn(&mut self, Keystroke { chord, place }: Keystroke) {
        if let Some(place) = place.filter(|_| !chord.shift) {
            self.letters.retain(|_, letter| *letter != chord.key);
            self.letters.insert(place, chord.key);
        }
    }

    fn letter_at(&self, place: Key) -> Key {
        self.letters.get(&place).copied().unwrap_or(place)
    }

    fn stroke_of(&self, chord: Chord) -> Keystroke {
        let place = self.letters.iter().find(|&(_, &letter)| letter == chord.key).map(|(&place, _)| place);
        Keystroke { chord, place }
    }
}

#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub settings: &'a Settings,
    pub keyboard: &'a Keyboard,
}

impl Keymap<'_> {
    fn own_chord(self, command: Command) -> Option<Chord> {
        self.settings.keys.get(command.stored_name()).and_then(|text| Chord::parse(text))
    }

    /// The chord that goes to `command` by its letter, and that the user can change.
    fn main_chord(self, command: Command) -> Option<Chord> {
        self.own_chord(command).or_else(|| command.main_chords().next())
    }

    pub(super) fn command(self, stroke: Keystroke, scope: Scope) -> Option<Command> {
        let here = || Command::ALL.iter().copied().filter(|command| command.works_in(scope));
        let unchanged = || here().filter(|&command| self.own_chord(command).is_none());
        let own = |chord| here().find(|&command| self.own_chord(command) == Some(chord));
        let movement = || {
            let place = stroke.place.filter(|_| !stroke.chord.ctrl)?;
            unchanged().find(|command| command.place() == Some(place))
        };
        let default = |chord| {
            let main = unchanged().find(|command| command.main_chords().any(|main| main == chord));
            main.or_else(|| here().find(|command| command.fixed_chords().any(|fixed| fixed == chord)))
        };
        let far = || {
            let plain = Keystroke { chord: Chord { shift: false, ..stroke.chord }, ..stroke };
            let command = stroke.chord.shift.then(|| self.command(plain, scope))??;
            command.all_the_way().filter(|far| far.works_in(scope))
        };
        own(stroke.chord)
            .or_else(far)
            .or_else(movement)
            .or_else(|| default(stroke.chord))
            .or_else(|| stroke.other_readings().find_map(|chord| own(chord).or_else(|| default(chord))))
    }

    /// What to press for `command`: the first of its keys that nothing else takes.
    pub fn prompt(self, command: Command, device: Device) -> String {
        if device == Device::Gamepad {
            return gamepad::prompt(command).to_owned();
        }
        let works = |&chord: &Chord| {
            let stroke = self.keyboard.stroke_of(chord);
            !self.keyboard.system.takes(chord)
                && command.scopes().all(|scope| self.command(stroke, scope) == Some(command))
        };
        let mut chords =
            self.main_chord(command).into_iter().chain(command.fixed_chords()).chain(command.main_chords());
        chords.find(works).map(|chord| chord.label(self.keyboard.system)).unwrap_or_default()
    }

    /// The key that rebinding `command` would replace.
    pub fn replaceable(self, command: Command) -> String {
        match command.place().filter(|_| self.own_chord(command).is_none()) {
            Some(place) => format!("Place of {}", place.name()),
            None => self.prompt(command, Device::Keyboard),
        }
    }

    /// The bindings that give `chord` to `command`. Commands that had it on the same screens take
    /// the old key in exchange.
    pub fn rebinding(self, command: Command, chord: Chord) -> Result<Vec<(Command, Chord)>, String> {
        let label = chord.label(self.keyboard.system);
        if chord.is_reserved() {
            return Err(format!("{label} is needed for the menus."));
        }
        let rivals = |of: Command, chord: Option<Chord>| -> Vec<Command> {
            let meets = |other: &Command| other.scopes().any(|scope| of.works_in(scope));
            let holders = Command::ALL.iter().copied().filter(|&other| self.main_chord(other) == chord);
            holders.filter(|other| *other != command && *other != of && meets(other)).collect()
        };
        let freed_place = command.place().map(|place| Chord::plain(self.keyboard.letter_at(place)));
        let old = self.main_chord(command).or(freed_place);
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
    let keymap = Keymap { settings: &Settings::default(), keyboard: &Keyboard::default() };
    for &command in Command::ALL {
        assert!(!keymap.prompt(command, Device::Keyboard).is_empty(), "{command:?}");
        for chord in command.main_chords().chain(command.fixed_chords()) {
            assert_eq!(Chord::parse(&chord.to_string()), Some(chord));
            for scope in command.scopes() {
                assert_eq!(keymap.command(Keystroke { chord, place: None }, scope), Some(command));
            }
        }
    }
}

#[test]
fn a_key_of_the_review_means_in_play_the_same_or_nothing() {
    use Command::{Hint, Restart, Retry, RetryFromMove, Reveal, Rewind};
    let keymap = Keymap { settings: &Settings::default(), keyboard: &Keyboard::default() };
    for &command in Command::ALL.iter().filter(|command| command.works_in(Scope::Review)) {
        for chord in command.main_chords().chain(command.fixed_chords()) {
            let in_play =
                keymap.command(Keystroke { chord, place: Some(chord.key) }, Scope::Play).unwrap_or(command);
            let is_alike =
                [(Reveal, Hint), (Retry, Restart), (RetryFromMove, Rewind)].contains(&(command, in_play));
            assert!(in_play == command || is_alike, "{chord}: {command:?} and {in_play:?}");
        }
    }
}

#[test]
fn a_mac_is_shown_its_own_modifier_and_no_key_that_hides_the_window() {
    let keyboard = Keyboard { system: System::MacOs, ..Keyboard::default() };
    let keymap = Keymap { settings: &Settings::default(), keyboard: &keyboard };
    let prompts =
        [Command::Save, Command::SuggestHarder].map(|command| keymap.prompt(command, Device::Mouse));
    assert_eq!(prompts, ["Cmd+S", "Cmd+J"]);
}
