//! Chords (keys with their modifiers), their names, and the chords that a key press stands for on any
//! keyboard layout.
//!
//! A chord's stored name goes into settings files and must never change. Its label is only shown to the user,
//! so it may change.

use bevy::input::keyboard::KeyboardInput;
use bevy_egui::egui::{Key, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

use crate::game::platform::{IS_BROWSER, is_mac};

/// A key together with the modifiers that are held with it, such as Ctrl+Shift+Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// Whether Ctrl is held. On a Mac, Command counts too.
    pub ctrl: bool,
    pub shift: bool,
    pub key: Key,
}

impl Chord {
    /// Returns the chord of `key` without any modifier.
    pub const fn plain(key: Key) -> Self {
        Self { ctrl: false, shift: false, key }
    }

    /// Returns the text that settings files store for this chord, such as `Ctrl+Shift+Comma`.
    ///
    /// It is the same on every system. The names of the keys are egui's, and a test fails if they change.
    pub fn stored_name(self) -> String {
        let ctrl = if self.ctrl { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{ctrl}{shift}{}", self.key.name())
    }

    /// Parses what [`Self::stored_name`] returns. It also accepts egui's other names for a key, such as `,`.
    pub fn from_stored_name(name: &str) -> Option<Self> {
        let (ctrl, name) = name.strip_prefix("Ctrl+").map_or((false, name), |rest| (true, rest));
        let (shift, name) = name.strip_prefix("Shift+").map_or((false, name), |rest| (true, rest));
        Some(Self { ctrl, shift, key: Key::from_name(name)? })
    }

    /// Returns the text that the user sees for this chord, such as `Cmd+Shift+,`.
    pub(super) fn label(self, os: OperatingSystem) -> String {
        let ctrl_name = if os == OperatingSystem::MacOs { "Cmd+" } else { "Ctrl+" };
        let ctrl = if self.ctrl { ctrl_name } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        let key = match self.key {
            Key::Escape => "Esc",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        format!("{ctrl}{shift}{key}")
    }

    /// Returns whether menus need this chord, so that the user may not bind it to a command.
    pub(super) fn is_reserved(self) -> bool {
        let is_menu_key = is_arrow(self.key) || matches!(self.key, Key::Enter | Key::Escape | Key::Tab);
        is_menu_key && !self.ctrl && !self.shift
    }

    /// Returns whether this chord goes to a text field that has the focus, and not to a command. That is true
    /// of every chord without Ctrl, except for the function keys.
    pub(super) fn could_edit_text(self) -> bool {
        let is_function_key = self.key != Key::F && self.key.name().starts_with('F');
        !self.ctrl && !is_function_key
    }
}

/// The operating system, as far as it matters for keys. It is a value so that tests can choose it.
///
/// The default is the system that the game runs on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OperatingSystem {
    MacOs,
    Other,
}

impl Default for OperatingSystem {
    fn default() -> Self {
        if is_mac() { Self::MacOs } else { Self::Other }
    }
}

impl OperatingSystem {
    /// Returns whether the system or the browser acts on `chord` itself, so that the game never sees it. On a
    /// Mac, Command+H hides the window. A browser keeps the keys that open, close and change tabs.
    pub fn intercepts(self, chord: Chord) -> bool {
        let is_for_tabs =
            matches!(chord.key, Key::N | Key::T | Key::W | Key::Q | Key::PageUp | Key::PageDown);
        (self == Self::MacOs && chord == Chord { ctrl: true, shift: false, key: Key::H })
            || (IS_BROWSER && chord.ctrl && is_for_tabs)
    }
}

/// Keys that type a letter on a US layout, but punctuation on a Hebrew or Greek layout. Each pair is the US
/// letter and that punctuation.
const PUNCTUATION_FOR_LETTERS: [(Key, Key); 3] =
    [(Key::W, Key::Quote), (Key::Q, Key::Slash), (Key::Q, Key::Semicolon)];

/// One press of a key: what it means on the user's layout, and where it is on the keyboard.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keystroke {
    /// The chord on the user's layout. If egui has no key for what is typed, as for a letter that is not
    /// Latin, this has the physical key.
    pub chord: Chord,
    /// The position of the key, named for what a US keyboard has there.
    pub physical_key: Option<Key>,
}

impl Keystroke {
    /// Converts Bevy's event. Returns `None` if egui knows neither the key's meaning nor its position.
    pub fn from_input(input: &KeyboardInput, modifiers: Modifiers) -> Option<Self> {
        let physical_key = bevy_to_egui_physical_key(&input.key_code);
        let key = bevy_to_egui_key(&input.logical_key).or(physical_key)?;
        Some(Self { chord: Chord { ctrl: modifiers.command, shift: modifiers.shift, key }, physical_key })
    }

    /// Returns the other chords that the user may have meant, to be tried if the exact chord has no command.
    pub fn fallback_chords(self) -> impl Iterator<Item = Chord> {
        let Self { chord, physical_key } = self;
        // A French layout needs Shift for `.` and the digits, and a German layout needs it for `=`.
        let is_symbol = key_character(chord.key).is_some_and(|character| !character.is_alphabetic());
        let without_shift = (chord.shift && is_symbol).then_some(Chord { shift: false, ..chord });
        // The digit keys, and a few keys of letters, type something else on some layouts.
        let physical_key = physical_key.filter(|&key| {
            key_character(key).is_some_and(|character| character.is_ascii_digit())
                || PUNCTUATION_FOR_LETTERS.contains(&(key, chord.key))
        });
        without_shift.into_iter().chain(physical_key.map(|key| Chord { key, ..chord }))
    }
}

/// Returns the character that `key` types, or `None` for a key such as Tab or an arrow.
fn key_character(key: Key) -> Option<char> {
    key.symbol_or_name().parse().ok().filter(|_| !is_arrow(key))
}

fn is_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight)
}
