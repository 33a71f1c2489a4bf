//! Keys on other keyboard layouts, with sticky keys, and with an input method.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{self, *};
use bevy::prelude::*;
use bevy_egui::egui;
use winit::keyboard::ModifiersState;

use super::harness::{Game, TYPING_KEYS};
use crate::game::input::{Chord, Command, CommandDispatcher, KeyboardLayout, Keymap};
use crate::game::nav::Screen;
use crate::game::platform::Preferences;
use crate::game::ui::InputDevice;
use crate::puzzle::Piece::Castle;

/// A keyboard layout: the characters that [`TYPING_KEYS`] type, first without Shift and then with it.
#[derive(Clone, Copy, Debug)]
struct Layout(&'static str, &'static str);

const US: Layout =
    Layout("1234567890-=qwertyuiop[]asdfghjkl;'zxcvbnm,./", "!@#$%^&*()_+QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>?");
const FRENCH: Layout =
    Layout("&é\"'(-è_çà)=azertyuiop^$qsdfghjklmùwxcvbn,;:!", "1234567890°+AZERTYUIOP¨£QSDFGHJKLM%WXCVBN?./§");
const GERMAN: Layout =
    Layout("1234567890ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-", "!\"§$%&/()=?`QWERTZUIOPÜ*ASDFGHJKLÖÄYXCVBNM;:_");
const RUSSIAN: Layout =
    Layout("1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.", "!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,");
const HEBREW: Layout =
    Layout("1234567890-=/'קראטוןםפ][שדגכעיחלךף,זסבהנמצתץ.", "!@#$%^&*)(_+QWERTYUIOP}{ASDFGHJKL:\"ZXCVBNM><?");
const DVORAK: Layout =
    Layout("1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz", "!@#$%^&*(){}\"<>PYFGCRL?+AOEUIDHTNS_:QJKXBMWVZ");
const COLEMAK: Layout =
    Layout("1234567890-=qwfpgjluy;[]arstdhneio'zxcvbkm,./", "!@#$%^&*()_+QWFPGJLUY:{}ARSTDHNEIO\"ZXCVBKM<>?");
/// The layouts on which every key that a button shows must work.
const LAYOUTS: [Layout; 6] = [US, FRENCH, GERMAN, RUSSIAN, HEBREW, DVORAK];

impl Layout {
    /// Presses the physical key `key_code` on this layout, with the modifiers of `chord`.
    fn press(self, game: &mut Game, key_code: KeyCode, chord: Chord) {
        let row = if chord.shift { self.1 } else { self.0 };
        let typed =
            row.chars().nth(TYPING_KEYS.iter().position(|&known| known == key_code).unwrap()).unwrap();
        game.queue_keystroke(key_code, Key::Character(typed.to_string().into()), chord);
        game.process_input();
    }

    /// Presses physical keys in turn, without modifiers.
    fn press_each(self, game: &mut Game, key_codes: &[KeyCode]) {
        key_codes.iter().for_each(|&key_code| self.press(game, key_code, Chord::plain(egui::Key::Space)));
        game.settle();
    }

    /// Presses the chord that a button shows as `shown`.
    ///
    /// A letter that this layout lacks is pressed where a US keyboard has it, because keyboards for other
    /// alphabets have the US letters printed on them too.
    fn press_shown(self, game: &mut Game, shown: &str) {
        let name = shown.replace("Cmd", "Ctrl").replace('↑', "Up").replace('↓', "Down");
        let chord = Chord::from_stored_name(&name.replace('←', "Left").replace('→', "Right")).unwrap();
        let symbol = chord.key.symbol_or_name().to_lowercase().replace('−', "-");
        let key_in = |row: &str| row.chars().position(|c| c.to_string() == symbol).map(|i| TYPING_KEYS[i]);
        match (key_in(self.0), key_in(self.1), key_in(US.0)) {
            (Some(key_code), ..) | (None, _, Some(key_code)) if symbol.contains(char::is_alphabetic) => {
                self.press(game, key_code, chord)
            }
            (Some(key_code), ..) => self.press(game, key_code, chord),
            (None, Some(key_code), _) => self.press(game, key_code, Chord { shift: true, ..chord }),
            _ => {
                game.queue_chord(chord);
                game.process_input();
            }
        }
    }
}

/// Returns the key that a button shows for `command`.
fn key_label(game: &Game, command: Command) -> String {
    Keymap { settings: game.get::<Preferences>(), layout: game.get::<KeyboardLayout>() }
        .key_label(command, InputDevice::Mouse)
}

/// The commands that [`record_commands`] has recorded.
#[derive(Resource, Default)]
struct Recorded(Vec<Command>);

/// Makes the game put each command into [`Recorded`] and not carry it out.
fn record_commands(game: &mut Game) {
    let dispatcher = game.entity_with::<CommandDispatcher>();
    let world = game.app.world_mut();
    world.despawn(dispatcher);
    world.add_observer(|command: On<Command>, mut recorded: ResMut<Recorded>| recorded.0.push(*command));
}

#[test]
fn every_key_that_is_shown_works_on_every_layout() {
    use Screen::{Editor, Lab, Play, Review, Title};
    for (screen, keys) in [
        (Title, "Escape Escape Escape"),
        (Play, ""),
        (Review, "Right Right Space"),
        (Lab, "L Enter"),
        (Editor, "F4 Enter"),
    ] {
        let mut game = Game::playing(Castle, "S.G");
        game.press_keys(keys);
        assert_eq!(game.screen(), screen);
        record_commands(&mut game);
        let commands = Command::ALL.iter().filter(|command| command.works_in(screen.scope()));
        for &command in commands.filter(|command| command.direction().is_none()) {
            for layout in LAYOUTS {
                game.app.insert_resource(KeyboardLayout::default()).insert_resource(Recorded::default());
                let shown = key_label(&game, command);
                layout.press_shown(&mut game, &shown);
                assert_eq!(game.get::<Recorded>().0, [command], "{shown} on {layout:?}");
            }
        }
    }
}

#[test]
fn movement_uses_the_same_physical_keys_on_every_layout_in_play_and_in_the_editor() {
    for layout in LAYOUTS.into_iter().chain([COLEMAK]) {
        let mut game = Game::playing(Castle, "S../..G");
        layout.press_each(&mut game, &[KeyS, KeyD, KeyW, KeyA]);
        assert_eq!(game.score_and_cell(), (4, (0, 0)), "{layout:?}");

        let mut game = Game::editing_copy("S.../.#../...G");
        game.press_keys("M");
        game.click_cell((1, 1));
        layout.press_each(&mut game, &[KeyD, KeyW, KeyA, KeyS, KeyS]);
        assert_eq!(game.draft_grid(), "S.../..../.#.G", "{layout:?}");
    }
}

#[test]
fn french_digits_and_full_stops_work_without_shift() {
    let mut game = Game::editing_copy("S.G");
    FRENCH.press_each(&mut game, &[Digit2]);
    game.assert_text("the change in par");
    game.press_keys("Ctrl+L R");
    FRENCH.press_each(&mut game, &[Comma, Period, KeyM]);
    game.assert_text("1 position expanded");
}

#[test]
fn a_button_shows_another_key_once_its_letter_is_found_on_a_movement_key() {
    let mut game = Game::playing(Castle, "S../..G");
    assert_eq!(key_label(&game, Command::Restart), "R");
    COLEMAK.press_each(&mut game, &[KeyS]);
    assert!(key_label(&game, Command::Restart).ends_with("+R"));
}

#[test]
fn stored_keys_keep_their_meaning() {
    let with_keys = |keys: &[(&str, &str)]| {
        let mut game = Game::playing(Castle, "..G/S..");
        let keys = keys.iter().map(|&(name, key)| (name.to_owned(), key.to_owned()));
        game.app.world_mut().resource_mut::<Preferences>().keys.extend(keys);
        game
    };
    // A French player who bound Up to Z, which is where a US keyboard has W.
    let mut game = with_keys(&[("Up", "Z"), ("Undo", "W")]);
    FRENCH.press_each(&mut game, &[KeyW]);
    assert_eq!(game.score_and_cell(), (1, (0, 0)));
    FRENCH.press_each(&mut game, &[KeyZ]);
    assert_eq!(game.score_and_cell(), (0, (1, 0)));

    // A default key that the user has replaced does nothing, and the user's key wins over another default.
    let mut game = with_keys(&[("Undo", "P"), ("Right", "U")]);
    game.press_keys("U Z D");
    assert_eq!(game.score_and_cell(), (1, (1, 1)));
    assert!(key_label(&with_keys(&[("Hint", "U")]), Command::Undo).ends_with("+Z"));
}

#[test]
fn with_sticky_keys_ctrl_and_then_s_saves() {
    let mut game = Game::editing_file("S..G");
    game.click_cell((0, 1));
    game.set_modifiers(ModifiersState::CONTROL);
    for (key_code, key) in [(ControlLeft, Key::Control), (KeyS, Key::Character("s".into()))] {
        game.send_key(key_code, key.clone(), Pressed);
        game.send_key(key_code, key, Released);
        game.settle();
    }
    game.assert_text("Saved keep.ron");
}

#[test]
fn a_key_that_an_input_method_takes_is_a_command_unless_text_is_being_typed() {
    let compose = |game: &mut Game, key_code| {
        game.queue_keystroke(key_code, Key::Process, Chord::plain(egui::Key::Space));
        game.settle();
    };
    let mut game = Game::playing(Castle, "S../..G");
    for (key_code, expected) in [(KeyD, (1, (0, 1))), (KeyU, (0, (0, 0)))] {
        compose(&mut game, key_code);
        assert_eq!(game.score_and_cell(), expected);
    }

    let mut game = Game::editing_copy("S..G");
    game.press_keys("F2");
    for key_code in [Backspace, Enter, Escape] {
        compose(&mut game, key_code);
    }
    game.assert_texts(&["About this level", "Test (copy)"]);
}
