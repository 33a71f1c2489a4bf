//! Animations, the size of things in windows of different sizes, and the position of toasts.

use std::time::Duration;

use bevy::prelude::*;

use super::harness::Game;
use crate::game::board::{GemSprite, Pose};
use crate::game::landscape::AmbientClock;
use crate::game::platform::Preferences;
use crate::puzzle::Figure;
use crate::puzzle::Piece::Castle;
use crate::store::AnimationSpeed;

/// Returns whether the ambient clock runs, and asserts that the game asks for frames exactly when it does.
fn has_ambient_motion(game: &mut Game) -> bool {
    game.run_frames(3);
    let before = game.get::<AmbientClock>().elapsed_seconds;
    game.step();
    let has_moved = game.get::<AmbientClock>().elapsed_seconds > before;
    assert_eq!(has_moved, !game.is_asleep());
    has_moved
}

#[test]
fn ambient_motion_stops_when_left_alone_out_of_focus_or_switched_off() {
    let mut game = Game::playing(Castle, "S~*G");
    game.press_keys("0");
    game.run_frame_after(Duration::from_secs(18));
    assert!(has_ambient_motion(&mut game));
    game.run_frame_after(Duration::from_secs(2));
    assert!(!has_ambient_motion(&mut game));
    game.press_keys("0");
    assert!(has_ambient_motion(&mut game));

    for focused in [false, true] {
        game.set_focused(focused);
        assert_eq!(has_ambient_motion(&mut game), focused);
    }
    game.app.world_mut().resource_mut::<Preferences>().animation = AnimationSpeed::Off;
    assert!(!has_ambient_motion(&mut game));
}

#[test]
fn a_figure_bumps_on_a_refused_move_and_returns_to_its_cell() {
    let mut game = Game::playing(Castle, "S.G");
    let rest = Pose::at_position(Figure::Hero, game.round().level().start());
    game.queue_keys("Left");
    game.step();
    assert!(game.figures()[0].at.x < rest.at.x);
    game.run_frames(10);
    assert_eq!(game.figures(), [rest]);
}

#[test]
fn the_board_and_the_buttons_grow_with_the_window() {
    let mut game = Game::new();
    game.press_keys("Enter");
    let [small, large] = [(1280.0, 720.0), (1920.0, 1080.0)].map(|(width, height)| {
        game.resize(width, height);
        let zoom = game.context().zoom_factor();
        let fraction = game.viewport().board_rect().area() * zoom * zoom / (width * height);
        assert!(fraction > 1.0 / 3.0, "{fraction} at {width}");
        game.rect_of("Hint").height() * zoom
    });
    assert_eq!(large, 1.5 * small);
}

#[test]
fn the_review_shows_the_board_as_it_was_at_the_win() {
    let mut game = Game::playing(Castle, "S*./..G");
    game.win_with_keys("Shift+Right Down");
    game.run_frames(20);
    assert_eq!(game.figures()[0].at, (2.5, 1.5).into());
    assert_eq!(game.component_of::<GemSprite, Visibility>(), Visibility::Hidden);
}

#[test]
fn a_toast_covers_no_board_and_disappears_when_its_screen_is_left() {
    for (width, height) in [(800.0, 600.0), (1280.0, 720.0)] {
        for (keys, text) in [
            ("Ctrl+M", "Sound off"),
            ("L Ctrl+M", "Sound off"),
            ("E F6", "Share code copied"),
            ("Enter F6", "Share code copied"),
            ("Enter Shift+Right Shift+Down Shift+Left Space F6", "Share code copied"),
        ] {
            let mut game = Game::new();
            game.resize(width, height);
            game.press_keys(keys);
            assert!(
                !game.rect_of(text).intersects(game.viewport().visible_rect()),
                "after {keys} at {width}"
            );
            game.press_keys(if keys == "Ctrl+M" { "V" } else { "Escape" });
            assert!(!game.has_text(text), "after {keys}");
        }
    }
}
