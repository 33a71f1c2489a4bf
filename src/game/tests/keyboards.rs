//! The same game on other keyboard layouts.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{self, *};
use bevy::prelude::*;
use bevy_egui::egui;
use winit::keyboard::ModifiersState;

use super::editor::editing::{editing, picture};
use super::editor::files::{opened, ron};
use super::harness::{Game, TYPING_KEYS};
use crate::game::input::{Chord, Command, CommandDispatcher, KeyboardLayout, Keymap};
use crate::game::nav::Screen;
use crate::game::platform::Preferences;
use crate::game::ui::InputDevice;
use crate::puzzle::Piece::Castle;

/// What each of [`PLACES`] types, alone and with Shift.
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
const LAYOUTS: [Layout; 6] = [US, FRENCH, GERMAN, RUSSIAN, HEBREW, DVORAK];

impl Layout {
    fn strike(self, game: &mut Game, place: KeyCode, chord: Chord) {
        let row = if chord.shift { self.1 } else { self.0 };
        let typed = row.chars().nth(TYPING_KEYS.iter().position(|&known| known == place).unwrap()).unwrap();
        game.queue_keystroke(place, Key::Character(typed.to_string().into()), chord);
        game.process_input();
    }

    fn tap(self, game: &mut Game, places: &[KeyCode]) {
        places.iter().for_each(|&place| self.strike(game, place, Chord::plain(egui::Key::Space)));
        game.settle();
    }

    /// Presses what a button shows. Keyboards for other alphabets have the US letters on them too.
    fn press_shown(self, game: &mut Game, shown: &str) {
        let chord = Chord::from_stored_name(
            &shown
                .replace("Cmd", "Ctrl")
                .replace('↑', "Up")
                .replace('↓', "Down")
                .replace('←', "Left")
                .replace('→', "Right"),
        )
        .unwrap();
        let sign = chord.key.symbol_or_name().to_lowercase().replace('−', "-");
        let place = |row: &str| row.chars().position(|c| c.to_string() == sign).map(|at| TYPING_KEYS[at]);
        match (place(self.0), place(self.1), place(US.0)) {
            (Some(place), ..) | (None, _, Some(place)) if sign.contains(char::is_alphabetic) => {
                self.strike(game, place, chord)
            }
            (Some(place), ..) => self.strike(game, place, chord),
            (None, Some(place), _) => self.strike(game, place, Chord { shift: true, ..chord }),
            _ => {
                game.queue_chord(chord);
                game.process_input();
            }
        }
    }
}

fn shown_for(game: &Game, command: Command) -> String {
    Keymap { settings: game.get::<Preferences>(), layout: game.get::<KeyboardLayout>() }
        .key_label(command, InputDevice::Mouse)
}

/// The commands that were given.
#[derive(Resource, Default)]
struct Heard(Vec<Command>);

/// Notes each command, and lets nothing act on it.
fn overhear(game: &mut Game) {
    let world = game.app.world_mut();
    let dispatcher = world.query_filtered::<Entity, With<CommandDispatcher>>().single(world).unwrap();
    world.despawn(dispatcher);
    world.add_observer(|command: On<Command>, mut heard: ResMut<Heard>| heard.0.push(*command));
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
        overhear(&mut game);
        let here = Command::ALL.iter().filter(|command| command.works_in(screen.scope()));
        for &command in here.filter(|command| command.direction().is_none()) {
            for layout in LAYOUTS {
                game.app.insert_resource(KeyboardLayout::default()).insert_resource(Heard::default());
                let shown = shown_for(&game, command);
                layout.press_shown(&mut game, &shown);
                assert_eq!(game.get::<Heard>().0, [command], "{shown} on {layout:?}");
            }
        }
    }
}

#[test]
fn movement_goes_by_place_in_play_and_in_the_editor() {
    for layout in LAYOUTS.into_iter().chain([COLEMAK]) {
        let mut game = Game::playing(Castle, "S../..G");
        layout.tap(&mut game, &[KeyS, KeyD, KeyW, KeyA]);
        assert_eq!(game.score_and_cell(), (4, (0, 0)), "{layout:?}");

        let mut game = editing("S.../.#../...G");
        game.press_keys("M");
        game.click_cell((1, 1));
        layout.tap(&mut game, &[KeyD, KeyW, KeyA, KeyS, KeyS]);
        assert_eq!(picture(&game), "S.../..../.#.G", "{layout:?}");
    }
}

#[test]
fn french_digits_and_full_stops_work_without_shift() {
    let mut game = editing("S.G");
    FRENCH.tap(&mut game, &[Digit2]);
    game.assert_text("A tab is the change in par");
    game.press_keys("Ctrl+L R");
    FRENCH.tap(&mut game, &[Comma, Period, KeyM]);
    game.assert_text("1 position expanded");
}

#[test]
fn a_button_shows_another_key_once_its_own_turns_out_to_move() {
    let mut game = Game::playing(Castle, "S../..G");
    assert_eq!(shown_for(&game, Command::Restart), "R");
    COLEMAK.tap(&mut game, &[KeyS]);
    assert!(shown_for(&game, Command::Restart).ends_with("+R"));
}

#[test]
fn stored_keys_keep_their_meaning() {
    let with_keys = |keys: &[(&str, &str)]| {
        let mut game = Game::playing(Castle, "..G/S..");
        let keys = keys.iter().map(|&(name, key)| (name.to_owned(), key.to_owned()));
        game.app.world_mut().resource_mut::<Preferences>().keys.extend(keys);
        game
    };
    // A French player who gave movement its usual place.
    let mut game = with_keys(&[("Up", "Z"), ("Undo", "W")]);
    FRENCH.tap(&mut game, &[KeyW]);
    assert_eq!(game.score_and_cell(), (1, (0, 0)));
    FRENCH.tap(&mut game, &[KeyZ]);
    assert_eq!(game.score_and_cell(), (0, (1, 0)));

    // The key that was taken from a command stays free, and the user's choice beats a default.
    let mut game = with_keys(&[("Undo", "P"), ("Right", "U")]);
    game.press_keys("U Z D");
    assert_eq!(game.score_and_cell(), (1, (1, 1)));
    assert!(shown_for(&with_keys(&[("Hint", "U")]), Command::Undo).ends_with("+Z"));
}

#[test]
fn with_sticky_keys_ctrl_and_then_s_saves() {
    let mut game = opened("keep.ron", &ron("S..G"));
    game.click_cell((0, 1));
    game.set_modifiers(ModifiersState::CONTROL);
    for (place, key) in [(ControlLeft, Key::Control), (KeyS, Key::Character("s".into()))] {
        game.send_key(place, key.clone(), Pressed);
        game.send_key(place, key, Released);
        game.settle();
    }
    game.assert_text("Saved keep.ron");
}

#[test]
fn a_key_that_an_input_method_takes_is_a_command_unless_text_is_being_typed() {
    let compose = |game: &mut Game, place| {
        game.queue_keystroke(place, Key::Process, Chord::plain(egui::Key::Space));
        game.settle();
    };
    let mut game = Game::playing(Castle, "S../..G");
    for (place, standing) in [(KeyD, (1, (0, 1))), (KeyU, (0, (0, 0)))] {
        compose(&mut game, place);
        assert_eq!(game.score_and_cell(), standing);
    }

    let mut game = editing("S..G");
    game.press_keys("F2");
    for place in [Backspace, Enter, Escape] {
        compose(&mut game, place);
    }
    assert!(game.has_text("About this level") && game.has_text("Test (copy)"));
}
