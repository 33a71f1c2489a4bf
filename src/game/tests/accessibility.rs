//! The game can be used with a gamepad, with other keys, in a small window and with other alphabets.

use bevy::input::gamepad::GamepadButton::*;
use bevy::prelude::*;
use bevy_egui::egui::FontId;

use super::harness::Game;
use crate::game::nav::Screen;
use crate::game::platform::Preferences;
use crate::game::ui::{bold_font, serif_font};
use crate::puzzle::Piece::{Castle, Wizard};

#[test]
fn a_gamepad_alone_operates_the_menus_and_plays() {
    let mut game = Game::new();
    game.press_gamepad(&[DPadDown, South]);
    assert_eq!(game.screen(), Screen::Map);
    game.press_gamepad(&[South]);
    game.press_gamepad(&[DPadRight, South, North]);
    game.assert_texts(&["Stop Short", "Still on par"]);
    game.press_gamepad(&[
        DPadRight,
        LeftTrigger,
        DPadRight,
        DPadRight,
        DPadRight,
        DPadDown,
        DPadDown,
        DPadRight,
    ]);
    game.wait_for_review();
    game.assert_text("3 stars");
    game.press_gamepad(&[South]);
    assert_eq!(game.screen(), Screen::Play);
    game.press_gamepad(&[Start, DPadUp, South, East]);
    assert!(!game.get::<Preferences>().warn_of_dead_ends && !game.has_text("Animation"));
    game.press_gamepad(&[East, East, East]);
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut game = Game::playing(Castle, "S../..G");
    for (focused, button) in [(false, DPadRight), (true, DPadDown)] {
        game.set_focused(focused);
        game.press_gamepad(&[button]);
    }
    assert_eq!(game.score_and_cell(), (1, (1, 0)));
}

#[test]
fn a_gamepad_aims_a_jump() {
    let mut game = Game::playing(Wizard, "S#.G");
    game.press_gamepad(&[South, DPadRight, DPadRight, South]);
    assert_eq!(game.score_and_cell(), (1, (0, 2)));
}

#[test]
fn settings_and_rebound_keys_are_kept_between_runs() {
    let mut game = Game::playing(Castle, "S../..G");
    game.press_keys("F10");
    game.click_labels(&["Hide par", "High contrast", "Keys", "Down"]);
    game.press_keys("U");
    game.assert_text("“Undo” had that key, and is now S.");
    let mut game = game.relaunch();
    game.press_keys("Enter");
    game.assert_text("Par ?");
    game.press_keys("U");
    assert_eq!(game.score_and_cell(), (1, (1, 0)));
    // U was the key of Undo, so Undo has been given S, the previous key of Down.
    game.press_keys("S");
    assert!(game.score_and_cell().0 == 0 && game.get::<Preferences>().high_contrast);
}

/// The keys that lead from the title to each screen and dialog. The last entry opens the rules.
pub(super) const TOUR: [&str; 24] = [
    "",
    "T",
    "V",
    "V Enter",
    "N",
    "D",
    "H",
    "Enter M Right M T",
    "Enter Shift+Right Shift+Down Shift+Left Space I",
    "L",
    "Enter H H H H H",
    "Enter Right Space Right Right Right Down Down Left Left Left Space V",
    "E",
    "E F2",
    "E Ctrl+R",
    "E Ctrl+G",
    "E Ctrl+1",
    "E Ctrl+P",
    "E Ctrl+Shift+N",
    "E Ctrl+Shift+O",
    "E F8",
    "B",
    "F10",
    "Enter F1",
];

#[test]
fn f1_shows_the_rules_from_anywhere() {
    for keys in &TOUR[..TOUR.len() - 1] {
        let mut game = Game::new();
        game.press_keys(&format!("{keys} F1"));
        game.assert_text("rest on the flag");
    }
}

#[test]
fn every_screen_stops_asking_for_frames() {
    for keys in TOUR {
        let mut game = Game::new();
        // The lab starts its animation when it opens, so pause that.
        game.press_keys(if keys == "L" { "L P" } else { keys });
        game.queue_pointer((300.0, 300.0).into());
        game.settle();
        game.run_frame_after(std::time::Duration::from_secs(20));
        game.run_frames(70);
        assert!(game.is_asleep(), "after {keys:?}: {:?}", game.context().repaint_causes());
    }
}

/// A scroll bar makes the contents narrower. If they then fit without it, it appears and disappears for ever.
#[test]
fn no_height_of_window_keeps_a_scroll_bar_flickering() {
    for keys in ["V Enter", "E"] {
        let mut game = Game::new();
        game.press_keys(keys);
        for height in (600..760).step_by(2) {
            game.resize(1280.0, height as f32);
            assert!(!game.context().has_requested_repaint(), "after {keys} at {height}");
        }
    }
}

#[test]
fn arrows_stay_inside_a_dialog_and_reach_all_of_it() {
    let mut game = Game::new();
    game.press_keys("E F1 Up Right Right Enter");
    game.assert_text("the middle button pans");
    game.press_keys("Escape F10 Up Up Up Up Up Up Up Up Up Up Right Enter");
    game.assert_text("Reset all keys");
}

#[test]
fn every_widget_fits_in_the_smallest_desktop_layout() {
    for keys in TOUR {
        let mut game = Game::new();
        game.resize(800.0, 600.0);
        game.press_keys(keys);
        let window = game.context().content_rect().expand(0.5);
        assert_eq!(window.width(), 801.0);
        // Level select scrolls up and down, so only its right edge is checked.
        let is_outside = |(_, rect): &(String, bevy_egui::egui::Rect)| {
            !window.contains_rect(*rect) && (keys != "V Enter" || rect.right() > 800.0)
        };
        assert_eq!(game.widgets().into_iter().find(is_outside), None, "after {keys:?}");
    }
}

#[test]
fn no_widgets_overlap_in_the_lab() {
    for (width, height) in [(800.0, 600.0), (1060.0, 720.0), (1280.0, 720.0)] {
        let mut game = Game::new();
        game.resize(width, height);
        game.press_keys("L R");
        for method in ["Auto", "BFS", "Rook", "0-1 BFS", "Dijkstra", "A*", "Table", "Manhattan"] {
            game.click_label(method);
            game.assert_no_overlap(0.5);
        }
    }
}

/// Returns the letters of `text` that some font lacks, and so draws as a box.
fn missing_letters(game: &mut Game, text: &str) -> String {
    let context = game.context();
    let is_box = |letter: char, font: &FontId| {
        let [glyph, placeholder] = [letter, '\u{10FFFD}'].map(|letter| {
            context.fonts_mut(|fonts| {
                fonts.layout_no_wrap(letter.into(), font.clone(), default()).rows[0].glyphs[0].uv_rect
            })
        });
        glyph == placeholder
    };
    let fonts = [FontId::proportional(14.0), bold_font(14.0), serif_font(14.0)];
    text.chars().filter(|&letter| fonts.iter().any(|font| is_box(letter, font))).collect()
}

#[test]
fn the_font_has_accented_greek_and_cyrillic_letters_and_every_symbol_in_use() {
    assert_eq!(missing_letters(&mut Game::new(), "ÀéîõüßŁőğΚάστροЗамокїђ★☆✓←→↑↓◆×−·…•“”–"), "");
}

#[test]
fn other_scripts_come_from_the_systems_fonts_once_a_name_needs_them() {
    let (mut game, name) = (Game::new(), "城堡しろ성ปกल");
    assert_eq!(missing_letters(&mut game, name), name);
    game.press_keys("E F2");
    game.type_text(name);
    game.press_keys("Enter F10");
    game.click_label("High contrast");
    assert_eq!(missing_letters(&mut game, name), "", "scripts/test installs fonts that have these");
}
