//! A key with its modifiers, and what a press on any keyboard layout may stand for.

use bevy::input::keyboard::KeyboardInput;
use bevy_egui::egui::{Key, Modifiers};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};

/// `ctrl` is Command on a Mac.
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

    /// Returns the text that settings files hold for this chord, such as `Ctrl+Shift+Z`.
    pub fn stored_name(self) -> String {
        let ctrl = if self.ctrl { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{ctrl}{shift}{}", self.key.name())
    }

    pub fn from_stored_name(text: &str) -> Option<Self> {
        let (ctrl, text) = text.strip_prefix("Ctrl+").map_or((false, text), |rest| (true, rest));
        let (shift, text) = text.strip_prefix("Shift+").map_or((false, text), |rest| (true, rest));
        Some(Self { ctrl, shift, key: Key::from_name(text)? })
    }

    /// Menus cannot be worked without these, so they cannot be given away.
    pub(super) fn is_reserved(self) -> bool {
        use Key::*;
        self == Self::plain(self.key)
            && matches!(self.key, ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter | Escape | Tab)
    }

    /// What a button shows.
    pub(super) fn label(self, system: OperatingSystem) -> String {
        let name = match self.key {
            Key::Escape => "Esc",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            key => key.symbol_or_name(),
        };
        self.with_modifier_prefixes(if system == OperatingSystem::MacOs { "Cmd+" } else { "Ctrl+" }, name)
    }

    fn with_modifier_prefixes(self, ctrl: &str, name: &str) -> String {
        format!("{}{}{name}", if self.ctrl { ctrl } else { "" }, if self.shift { "Shift+" } else { "" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OperatingSystem {
    MacOs,
    Other,
}

impl OperatingSystem {
    pub const CURRENT: Self = if cfg!(target_os = "macos") { Self::MacOs } else { Self::Other };

    /// Whether the system acts on `chord` itself, so that the game never sees it.
    pub fn intercepts(self, chord: Chord) -> bool {
        self == Self::MacOs && chord == Chord { ctrl: true, shift: false, key: Key::H }
    }
}

/// Hebrew and Greek layouts have punctuation in these places of Latin letters.
const PUNCTUATION_FOR_LETTERS: [(Key, Key); 3] =
    [(Key::W, Key::Quote), (Key::Q, Key::Slash), (Key::Q, Key::Semicolon)];

/// One press of a key.
#[derive(Clone, Copy, Debug)]
pub(super) struct Keystroke {
    /// What it types. Its place stands in for a letter that is not Latin.
    pub chord: Chord,
    /// The key that a US keyboard has there.
    pub physical_key: Option<Key>,
}

impl Keystroke {
    pub fn from_input(input: &KeyboardInput, modifiers: Modifiers) -> Option<Self> {
        let place = bevy_to_egui_physical_key(&input.key_code);
        let key = bevy_to_egui_key(&input.logical_key).or(place)?;
        Some(Self {
            chord: Chord { ctrl: modifiers.command, shift: modifiers.shift, key },
            physical_key: place,
        })
    }

    /// What else it may stand for, if its own chord gives no command.
    pub fn fallback_chords(self) -> impl Iterator<Item = Chord> {
        let Self { chord, physical_key: place } = self;
        // French needs Shift for `.` and the digits, and German for `=`.
        let is_sign = key_character(chord.key).is_some_and(|sign| !sign.is_alphabetic());
        let unshifted = (chord.shift && is_sign).then_some(Chord { shift: false, ..chord });
        let goes_by_place = |&place: &Key| {
            key_character(place).is_some_and(|sign| sign.is_ascii_digit())
                || PUNCTUATION_FOR_LETTERS.contains(&(place, chord.key))
        };
        unshifted.into_iter().chain(place.filter(goes_by_place).map(|key| Chord { key, ..chord }))
    }
}

/// The character on `key`, unless it has a name such as Tab.
fn key_character(key: Key) -> Option<char> {
    let is_arrow = matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
    key.symbol_or_name().parse().ok().filter(|_| !is_arrow)
}
