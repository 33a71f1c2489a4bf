//! The mouse, a touch screen and a trackpad on a board.

use bevy::input::ButtonState::Pressed;
use bevy::input::gestures::PinchGesture;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::MouseButton::Left;
use bevy::window::WindowFocused;
use bevy_egui::egui::vec2;

use crate::game::tests::harness::Game;
use crate::puzzle::Piece::Castle;

/// A level without obstacles.
const OPEN: &str = "S..../...../....G";

/// Presses the left mouse button on `cell`, and does not release it.
fn hold_at(game: &mut Game, cell: (u16, u16)) {
    let point = game.point_of(cell);
    game.queue_pointer(point);
    game.queue_mouse_button(Left, Pressed);
    game.settle();
}

#[test]
fn a_brush_paints_nothing_while_it_is_off_the_board() {
    let mut game = Game::editing_copy(OPEN);
    let (exit, entry) = (game.point_of((1, 1)), game.point_of((0, 4)));
    let above = vec2(0.0, -1.7 * game.viewport().cell_side());
    game.queue_drag(Left, &[exit, exit + above, entry + above, entry]);
    game.settle();
    assert_eq!(game.draft_grid(), "S#..#/.#.../....G");
    game.press_keys("Ctrl+Z");
    assert_eq!(game.draft_grid(), OPEN);
}

#[test]
fn a_stroke_ends_when_the_window_loses_the_focus() {
    let mut game = Game::editing_copy(OPEN);
    hold_at(&mut game, (1, 0));
    for focused in [false, true] {
        game.send(WindowFocused { window: game.window, focused });
    }
    game.point_at((1, 3));
    assert_eq!(game.draft_grid(), "S..../#..../....G");
    game.click_cell((0, 4));
    assert_eq!(game.draft_grid(), "S...#/#..../....G");
}

#[test]
fn a_stroke_does_not_continue_behind_a_dialog() {
    let mut game = Game::editing_copy(OPEN);
    hold_at(&mut game, (1, 0));
    game.press_keys("F1");
    game.point_at((1, 3));
    assert_eq!(game.draft_grid(), "S..../#..../....G");
}

#[test]
fn a_paste_appears_under_a_mouse_that_is_not_moving() {
    let mut game = Game::editing_copy(OPEN);
    game.point_at((1, 2));
    game.paste_grid("#~");
    assert_eq!(game.draft_grid(), "S..../..#~./....G");
}

#[test]
fn a_finger_draws_and_plays() {
    let mut game = Game::editing_copy(OPEN);
    for (phase, cell) in [(Started, (1, 0)), (Moved, (1, 2)), (Ended, (1, 3))] {
        let point = game.point_of(cell);
        game.touch(7, phase, point);
    }
    assert_eq!(game.draft_grid(), "S..../####./....G");

    let mut game = Game::playing(Castle, OPEN);
    let point = game.point_of((0, 3));
    game.touch(1, Started, point);
    game.touch(1, Ended, point);
    assert_eq!(game.score_and_cell(), (1, (0, 3)));
}

#[test]
fn a_slow_pinch_zooms_and_draws_nothing() {
    let mut game = Game::editing_copy("S.........../............/...........G");
    let (before, side) = (game.draft_grid(), game.viewport().cell_side());
    let (first, mut second) = (game.point_of((1, 3)), game.point_of((1, 7)));
    game.touch(1, Started, first);
    game.touch(2, Started, second);
    for _ in 0..2 * side as usize {
        second.x += 1.0;
        game.touch(2, Moved, second);
    }
    game.touch(2, Ended, second);
    game.touch(1, Moved, second);
    game.touch(1, Ended, second);
    assert_eq!(game.draft_grid(), before);
    assert!((game.viewport().cell_side() / side - 1.5).abs() < 0.05);
}

#[test]
fn a_pinch_on_a_trackpad_zooms() {
    let mut game = Game::editing_copy("S.........../...........G");
    let side = game.viewport().cell_side();
    game.point_at((0, 5));
    game.send(PinchGesture(0.4));
    game.settle();
    assert!(game.viewport().cell_side() > side * 1.4);
}
