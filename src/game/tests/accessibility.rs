use bevy::input::gamepad::GamepadButton::*;
use bevy::prelude::*;
use bevy_egui::egui::FontId;

use super::harness::Game;
use crate::cli::LaunchTarget;
use crate::game::nav::Screen;
use crate::game::platform::Preferences;
use crate::game::ui::{bold_font, serif_font};
use crate::puzzle::Piece::{Castle, Wizard};

#[test]
fn a_gamepad_alone_works_the_menus_and_plays() {
    let mut game = Game::new();
    game.press_gamepad(&[DPadDown, South]);
    assert_eq!(game.screen(), Screen::Map);
    game.press_gamepad(&[South]);
    game.press_gamepad(&[DPadRight, South, North]);
    game.assert_text("Stop Short");
    game.assert_text("Still on par");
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
        game.app.world_mut().get_mut::<Window>(game.window).unwrap().focused = focused;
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
    game.click_label("Hide par");
    game.click_label("High contrast");
    game.click_label("Keys");
    game.click_label("Down");
    game.press_keys("U");
    game.assert_text("“Undo” had that key, and is now S.");
    let mut game = game.relaunch(LaunchTarget::Title);
    game.press_keys("Enter");
    game.assert_text("Par ?");
    game.press_keys("U");
    assert_eq!(game.score_and_cell(), (1, (1, 0)));
    // Undo had that key, and took the old one in exchange.
    game.press_keys("S");
    assert!(game.score_and_cell().0 == 0 && game.get::<Preferences>().high_contrast);
}

/// How to get from the title to each screen and dialog.
const TOUR: [&str; 22] = [
    "",
    "T",
    "V",
    "V Enter",
    "N",
    "D",
    "Enter M Right M T",
    "Enter Shift+Right Shift+Down Shift+Left Space I",
    "L",
    "Enter H H",
    "Enter Right Space Right Right Right Down Down Left Left Left Space V",
    "E",
    "E F2",
    "E Ctrl+R",
    "E Ctrl+G",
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
fn every_screen_falls_asleep() {
    for keys in TOUR {
        let mut game = Game::new();
        // The lab opens playing.
        game.press_keys(if keys == "L" { "L P" } else { keys });
        game.queue_pointer((300.0, 300.0).into());
        game.settle();
        game.run_frame_after(std::time::Duration::from_secs(20));
        game.run_frames(70);
        assert!(game.is_asleep(), "after {keys:?}: {:?}", game.context().repaint_causes());
    }
}

/// A scroll bar takes width. If that makes the contents lower, the bar comes and goes for ever.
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
fn nothing_sticks_out_of_the_smallest_window() {
    for keys in TOUR {
        let mut game = Game::new();
        game.resize(800.0, 600.0);
        game.press_keys(keys);
        let window = game.context().content_rect().expand(0.5);
        assert_eq!(window.width(), 801.0);
        // Level select scrolls.
        let is_outside = |(_, rect): &(String, bevy_egui::egui::Rect)| {
            !window.contains_rect(*rect) && (keys != "V Enter" || rect.right() > 800.0)
        };
        assert_eq!(game.widgets().into_iter().find(is_outside), None, "after {keys:?}");
    }
}

#[test]
fn no_text_in_the_lab_lies_over_another() {
    for (width, height) in [(800.0, 600.0), (1060.0, 720.0), (1280.0, 720.0)] {
        let mut game = Game::new();
        game.resize(width, height);
        game.press_keys("L R");
        for method in ["Auto", "BFS", "Rook", "0-1 BFS", "Dijkstra", "A*", "Table", "Manhattan"] {
            game.click_label(method);
            let widgets = game.widgets();
            for (place, (label, rect)) in widgets.iter().enumerate() {
                let under = widgets[..place].iter().find(|(_, other)| other.intersects(rect.shrink(0.5)));
                assert_eq!(under, None, "under {label:?} at {width}");
            }
        }
    }
}

/// The letters of `text` that are drawn as boxes.
fn boxes(game: &mut Game, text: &str) -> String {
    let ctx = game.context();
    let is_box = |letter: char, font: &FontId| {
        let [own, placeholder] = [letter, '\u{10FFFD}'].map(|letter| {
            ctx.fonts_mut(|fonts| {
                fonts.layout_no_wrap(letter.into(), font.clone(), default()).rows[0].glyphs[0].uv_rect
            })
        });
        own == placeholder
    };
    let fonts = [FontId::proportional(14.0), bold_font(14.0), serif_font(14.0)];
    text.chars().filter(|&letter| fonts.iter().any(|font| is_box(letter, font))).collect()
}

#[test]
fn the_font_has_accented_greek_and_cyrillic_letters_and_every_symbol_in_use() {
    assert_eq!(boxes(&mut Game::new(), "ÀéîõüßŁőğΚάστροЗамокїђ★☆✓←→↑↓◆×−·…•“”–"), "");
}

#[test]
fn other_scripts_come_from_the_systems_fonts_once_a_name_needs_them() {
    let (mut game, name) = (Game::new(), "城堡しろ성ปกल");
    assert_eq!(boxes(&mut game, name), name);
    game.press_keys("E F2");
    game.type_text(name);
    game.press_keys("Enter F10");
    game.click_label("High contrast");
    assert_eq!(boxes(&mut game, name), "", "scripts/test installs fonts that have these");
}
