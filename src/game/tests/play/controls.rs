//! Ways to make a move with fewer presses, held keys, and checkpoints (which players see as bookmarks).

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::art::SpriteKind;
use crate::game::board::{BoardSprite, GateSprite};
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::{Gate, Tile};

#[test]
fn shift_moves_as_far_as_possible_but_not_past_a_win() {
    for (piece, grid, keys, expected) in [
        (Castle, "S...#./.....G", "Shift+Right", (1, (0, 3))),
        (Castle, "S...#./.....G", "Right Shift+D", (1, (0, 3))),
        (Castle, "S...#./.....G", "Shift+Right Shift+Left", (2, (0, 0))),
        (Castle, "S.G..", "Shift+Right", (1, (0, 2))),
        (Castle, "S.G.*", "Shift+Right", (1, (0, 4))),
        (Footman, "S2.!.G", "Shift+Right", (4, (0, 3))),
        (Wizard, "S..#G", "Shift+Right", (0, (0, 2))),
    ] {
        let mut game = Game::playing(piece, grid);
        game.press_keys(keys);
        assert_eq!(game.score_and_cell(), expected, "{keys} on {grid}");
    }
}

#[test]
fn stepping_back_is_free_unless_it_would_give_something_up() {
    let mut game = Game::playing(Castle, "S..*./....G");
    for (keys, expected) in [
        ("Right Right Left", (1, (0, 1))),
        ("Left", (0, (0, 0))),
        ("Shift+Right Left", (1, (0, 3))),
        ("Left", (2, (0, 2))),
        ("Space Right", (3, (0, 3))),
    ] {
        game.press_keys(keys);
        assert_eq!(game.score_and_cell(), expected, "after {keys}");
    }
    let mut game = game.relaunch();
    game.press_keys("Enter");
    assert_eq!(game.round().attempt.stops(), [(0, 3), (0, 2), (0, 3)].map(Into::into));
}

#[test]
fn stepping_back_to_the_lever_where_a_slide_began_is_free_and_does_not_pull_it() {
    let mut game = Game::playing(Castle, "S!..+G");
    game.press_keys("Right Space Right Left");
    assert_eq!(
        (game.score_and_cell(), game.round().attempt.position().has_swapped_gates),
        ((1, (0, 1)), true)
    );
}

#[test]
fn a_held_key_repeats_until_it_is_let_go_and_starts_no_new_slide() {
    let mut game = Game::playing(Castle, "S..........!+./.............G");
    let mut hold = |frames| {
        game.send_key(KeyCode::ArrowRight, Key::ArrowRight, Pressed);
        game.run_frames(frames);
        game.send_key(KeyCode::ArrowRight, Key::ArrowRight, Released);
        game.run_frames(20);
        game.score_and_cell()
    };
    assert_eq!([hold(4), hold(9), hold(60)], [(1, (0, 1)), (1, (0, 4)), (1, (0, 11))]);
    game.assert_no_text("Not there");
}

#[test]
fn a_direction_stops_repeating_when_its_gamepad_is_unplugged() {
    use bevy::input::gamepad::{
        GamepadButtonChangedEvent, GamepadConnection, GamepadConnectionEvent, GamepadEvent,
    };
    let mut game = Game::playing(Castle, "S............./.............G");
    let gamepad = game.window;
    let press = GamepadButtonChangedEvent::new(gamepad, GamepadButton::DPadRight, Pressed, 1.0);
    let unplug = GamepadConnectionEvent::new(gamepad, GamepadConnection::Disconnected);
    for expected in [(1, (0, 1)), (1, (0, 2))] {
        game.app.world_mut().write_message(GamepadEvent::Button(press));
        game.run_frames(2);
        game.app.world_mut().write_message(GamepadEvent::Connection(unplug.clone()));
        game.run_frames(30);
        assert_eq!(game.score_and_cell(), expected);
    }
}

#[test]
fn a_lever_is_shown_as_pulled_only_when_the_slide_stops_on_it() {
    let mut game = Game::playing(Castle, "S!../##+G");
    let is_open = |game: &mut Game| {
        game.component_of::<GateSprite, BoardSprite>().0 == SpriteKind::Tile(Tile::Gate(Gate::Open))
    };
    for (keys, offers_stop, opens) in
        [("Right", true, false), ("Right", false, false), ("Left", true, false), ("Space", false, true)]
    {
        game.press_keys(keys);
        assert_eq!(
            (game.has_text("Stop to pull the lever"), is_open(&mut game)),
            (offers_stop, opens),
            "after {keys}"
        );
    }
    assert_eq!(game.score_and_cell(), (1, (0, 1)));
}

#[test]
fn a_slide_past_a_shrine_stays_one_move_of_a_castle() {
    let mut game = Game::playing(Castle, "SW.../....G");
    game.press_keys("Right");
    game.assert_text("Stop to become a Wizard");
    game.press_keys("Right Right Right");
    assert_eq!((game.score_and_cell(), game.round().attempt.position().piece), ((1, (0, 4)), Castle));
}

#[test]
fn a_wizard_gets_over_a_far_wall_with_one_click_or_one_aim() {
    let mut game = Game::playing(Wizard, "S...#..G");
    game.click_cell((0, 5));
    assert_eq!(game.score_and_cell(), (1, (0, 5)));
    game.press_keys("U Space Right Right Right Right Right Space");
    assert_eq!(game.score_and_cell(), (1, (0, 5)));
}

#[test]
fn checkpoints_are_reached_from_any_branch_and_survive_a_crash() {
    let mut game = Game::playing(Castle, "S.../..../...G");
    game.press_keys("Right Down M R Down M Right G");
    assert_eq!(game.score_and_cell(), (1, (1, 0)));
    game.wait_for_progress();
    let mut game = game.crash_and_relaunch();
    game.press_keys("Enter G");
    assert_eq!(game.score_and_cell(), (2, (1, 1)));
    game.click_labels(&["Back to move 1", "Unmark"]);
    assert!(game.has_text("Back to move 2") && !game.has_text("Bookmarked at"));

    game.win_with_keys("Down Shift+Right");
    game.press_keys("R");
    assert!(!game.has_text("Back to move 2"), "a new attempt begins without the old one's bookmarks");
}
