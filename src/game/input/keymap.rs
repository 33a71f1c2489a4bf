//! Which key gives which command, once the user's own bindings are counted.

use std::fmt;

use bevy_egui::egui::Key;

use super::{Command, Device, gamepad};
use crate::game::Screen;
use crate::store::Settings;

/// A key with its modifiers. `ctrl` is Command on a Mac.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub ctrl: bool,
    pub shift: bool,
    pub key: Key,
}

impl Chord {
    pub const fn plain(key: Key) -> Self {
        Self { ctrl: false, shift: false, key }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (ctrl, text) = text.strip_prefix("Ctrl+").map_or((false, text), |rest| (true, rest));
        let (shift, text) = text.strip_prefix("Shift+").map_or((false, text), |rest| (true, rest));
        Some(Self { ctrl, shift, key: Key::from_name(text)? })
    }

    /// Menus cannot be worked without these, so they cannot be given away.
    fn is_reserved(self) -> bool {
        use Key::*;
        self == Self::plain(self.key)
            && matches!(self.key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter | Escape | Tab)
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self.key {
            Key::Escape => "Esc",
            Key::Comma | Key::Period | Key::Equals => self.key.symbol_or_name(),
            key => key.name(),
        };
        write!(f, "{}{}{name}", if self.ctrl { "Ctrl+" } else { "" }, if self.shift { "Shift+" } else { "" })
    }
}

#[derive(Clone, Copy)]
pub struct Keymap<'a>(pub &'a Settings);

impl Keymap<'_> {
    /// The key that is shown for `command`, and that the user can change.
    pub fn chord(self, command: Command) -> Option<Chord> {
        let own = self.0.keys.get(command.name()).and_then(|text| Chord::parse(text));
        own.or_else(|| command.default_chords().next())
    }

    pub fn command(self, chord: Chord, screen: Screen) -> Option<Command> {
        let here = || Command::ALL.iter().copied().filter(|command| command.screens().contains(&screen));
        let bound = here().find(|&command| self.chord(command) == Some(chord));
        bound.or_else(|| here().find(|command| command.default_chords().skip(1).any(|other| other == chord)))
    }

    pub fn prompt(self, command: Command, device: Device) -> String {
        match device {
            Device::Gamepad => gamepad::prompt(command).to_owned(),
            Device::Mouse | Device::Keyboard => {
                self.chord(command).map(|chord| chord.to_string()).unwrap_or_default()
            }
        }
    }

    /// Gives `chord` to `command`. Commands that had it on the same screens take the old key.
    pub fn rebind(settings: &mut Settings, command: Command, chord: Chord) -> Result<(), String> {
        if chord.is_reserved() {
            return Err(format!("{chord} is needed for the menus."));
        }
        let rivals = |of: Command, chord: Option<Chord>| -> Vec<Command> {
            let meets = |other: &Command| other.screens().iter().any(|screen| of.screens().contains(screen));
            let holders =
                Command::ALL.iter().copied().filter(|&other| Keymap(settings).chord(other) == chord);
            holders.filter(|other| *other != command && *other != of && meets(other)).collect()
        };
        let old = Keymap(settings).chord(command);
        let displaced = rivals(command, Some(chord));
        if let Some(stuck) = displaced.iter().find(|&&rival| !rivals(rival, old).is_empty()) {
            return Err(format!("{chord} is taken by “{}”. Change that first.", stuck.label()));
        }
        settings
            .keys
            .extend(displaced.iter().filter_map(|rival| Some((rival.name().to_owned(), old?.to_string()))));
        settings.keys.insert(command.name().to_owned(), chord.to_string());
        Ok(())
    }
}

#[test]
fn every_command_has_keys_of_its_own_that_can_be_stored() {
    let settings = Settings::default();
    for &command in Command::ALL {
        assert!(command.default_chords().next().is_some(), "{command:?}");
        for chord in command.default_chords() {
            assert_eq!(Chord::parse(&chord.to_string()), Some(chord));
            for &screen in command.screens() {
                assert_eq!(Keymap(&settings).command(chord, screen), Some(command));
            }
        }
    }
}
