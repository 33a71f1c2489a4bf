//! Tests of the table of commands, the keymap, and the names that are stored in settings files.

use bevy_egui::egui::Key;

use super::chord::{Keystroke, OperatingSystem};
use super::{Chord, Command, CommandScope, KeyboardLayout, Keymap};
use crate::game::ui::InputDevice;
use crate::store::Settings;

/// Returns the chords (keys with their modifiers) of `command`: both the default ones, which the user can
/// replace, and the fixed ones. It panics if one is misspelt in the table.
fn chords_of(command: Command) -> impl Iterator<Item = Chord> {
    let names = command.chord_names().into_iter().flat_map(str::split_whitespace);
    names.map(|name| Chord::from_stored_name(name).expect(name))
}

#[test]
fn every_command_name_in_released_settings_still_exists() {
    let released = "Up Left Down Right Confirm Aim Hint Rewind Undo Redo Restart Reveal Retry
        RetryFromMove WatchRoutes WhyPar PreviousMove NextMove CopyResult NextLevel
        KeepRoute EditCopy OpenLab Continue ChooseLevel Daily OpenEndless OpenEditor
        PlayPasted OpenFile OpenFolder PlayPause StepBack StepOn ToStart Brush Line
        Rectangle Fill Eyedropper Select Hand New Open Save SaveAs Export UndoEdit RedoEdit
        Cut Copy Paste Delete SelectAll RotateRight RotateLeft FlipHorizontal FlipVertical
        ShowRoute ShowWhatIf ShowCostToGo ShowDeadEnds ShowIdle Details Resize Generate
        SuggestHarder ForgetRoute LabFromEditor Playtest Share ZoomIn ZoomOut ZoomToFit Back
        Help Settings Mute Fullscreen Quit";
    for name in released.split_whitespace() {
        assert!(Command::ALL.iter().any(|command| command.stored_name() == name), "{name}");
    }
}

#[test]
fn the_stored_names_of_chords_never_change() {
    for (name, ctrl, shift, key) in [
        ("Up", false, false, Key::ArrowUp),
        ("Ctrl+Comma", true, false, Key::Comma),
        ("Shift+1", false, true, Key::Num1),
        ("Ctrl+Shift+Plus", true, true, Key::Plus),
    ] {
        assert_eq!(Chord::from_stored_name(name), Some(Chord { ctrl, shift, key }));
        assert_eq!(Chord { ctrl, shift, key }.stored_name(), name);
    }
    let named_keys = "Down Left Right Up Escape Tab Backspace Enter Insert Delete Home End PageUp PageDown
        Copy Cut Paste Space Colon Comma Minus Period Plus Equals Semicolon Backslash Slash Pipe Questionmark
        Exclamationmark OpenBracket CloseBracket OpenCurlyBracket CloseCurlyBracket Backtick Quote BrowserBack
        ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight SuperLeft SuperRight IntlBackslash";
    let characters = ('0'..='9').chain('A'..='Z').map(String::from);
    let function_keys = (1..=35).map(|number| format!("F{number}"));
    for name in named_keys.split_whitespace().map(String::from).chain(characters).chain(function_keys) {
        assert_eq!(Chord::from_stored_name(&name).map(Chord::stored_name), Some(name));
    }
}

#[test]
fn every_command_has_keys_of_its_own_that_can_be_stored() {
    let keymap = Keymap { settings: &Settings::default(), layout: &KeyboardLayout::default() };
    for &command in Command::ALL {
        assert!(!keymap.key_label(command, InputDevice::Keyboard).is_empty(), "{command:?} has no free key");
        for chord in chords_of(command) {
            assert_eq!(Chord::from_stored_name(&chord.stored_name()), Some(chord));
            for scope in command.scopes() {
                assert_eq!(keymap.command_for(Keystroke { chord, physical_key: None }, scope), Some(command));
            }
        }
    }
}

#[test]
fn a_key_of_the_review_has_a_similar_meaning_in_play_or_none() {
    use Command::{Hint, Restart, Retry, RetryFromMove, Reveal, Rewind, ShowIdea, WhyPar};
    let similar = [(Reveal, Hint), (Retry, Restart), (RetryFromMove, Rewind), (WhyPar, ShowIdea)];
    let keymap = Keymap { settings: &Settings::default(), layout: &KeyboardLayout::default() };
    for &command in Command::ALL.iter().filter(|command| command.works_in(CommandScope::Review)) {
        for chord in chords_of(command) {
            let keystroke = Keystroke { chord, physical_key: Some(chord.key) };
            let in_play = keymap.command_for(keystroke, CommandScope::Play).unwrap_or(command);
            assert!(in_play == command || similar.contains(&(command, in_play)), "{command:?}, {in_play:?}");
        }
    }
}

#[test]
fn a_mac_is_shown_its_own_modifier_and_no_key_that_hides_the_window() {
    let mut layout = KeyboardLayout::default();
    layout.os = OperatingSystem::MacOs;
    let keymap = Keymap { settings: &Settings::default(), layout: &layout };
    assert_eq!(keymap.key_label(Command::Save, InputDevice::Mouse), "Cmd+S");
    assert_eq!(keymap.key_label(Command::SuggestHarder, InputDevice::Mouse), "Cmd+1");
    assert!(layout.os.intercepts(Chord::from_stored_name("Ctrl+H").unwrap()));
}

#[test]
fn a_command_with_only_a_fixed_key_gives_that_in_exchange_unless_the_menus_need_it() {
    let keymap = Keymap { settings: &Settings::default(), layout: &KeyboardLayout::default() };
    let [hint_key, far_up_key] = ["H", "Shift+Up"].map(|name| Chord::from_stored_name(name).unwrap());
    let exchanged = vec![(Command::Hint, far_up_key), (Command::FarUp, hint_key)];
    assert_eq!(keymap.bindings_after_rebind(Command::FarUp, hint_key), Ok(exchanged));
    assert!(keymap.bindings_after_rebind(Command::NextFigure, hint_key).is_err(), "Hint would get Tab");
}
