//! What moves by itself, how things grow with the window, and where toasts go.

use std::time::Duration;

use bevy::prelude::*;

use super::harness::Game;
use crate::game::board::Pose;
use crate::game::landscape::AmbientClock;
use crate::game::platform::Preferences;
use crate::puzzle::Figure;
use crate::puzzle::Piece::Castle;
use crate::store::AnimationSpeed;

fn is_astir(game: &mut Game) -> bool {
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
    assert!(is_astir(&mut game));
    game.run_frame_after(Duration::from_secs(2));
    assert!(!is_astir(&mut game));
    game.press_keys("0");
    assert!(is_astir(&mut game));

    for focused in [false, true] {
        game.app.world_mut().get_mut::<Window>(game.window).unwrap().focused = focused;
        assert_eq!(is_astir(&mut game), focused);
    }
    game.app.world_mut().resource_mut::<Preferences>().animation = AnimationSpeed::Off;
    assert!(!is_astir(&mut game));
}

#[test]
fn a_figure_bumps_into_what_refuses_it_and_comes_to_rest() {
    let mut game = Game::playing(Castle, "S.G");
    let rest = Pose::at_position(Figure::Hero, game.round().level().start());
    game.queue_chord(crate::game::input::Chord::from_stored_name("Left").unwrap());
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
        let share = game.viewport().board_rect().area() * zoom * zoom / (width * height);
        assert!(share > 1.0 / 3.0, "{share} at {width}");
        game.rect_of("Hint").height() * zoom
    });
    assert_eq!(large, 1.5 * small);
}

#[test]
fn a_win_stays_on_the_screen_as_it_ended() {
    let mut game = Game::playing(Castle, "S*./..G");
    let board = game.viewport().board_rect();
    game.press_keys("Shift+Right Down");
    game.wait_for_review();
    game.run_frames(20);
    assert_eq!((game.figures()[0].at, game.viewport().board_rect()), ((2.5, 1.5).into(), board));
    let world = game.app.world_mut();
    let mut gems = world.query_filtered::<&Visibility, With<crate::game::board::GemSprite>>();
    assert_eq!(gems.single(world).unwrap(), Visibility::Hidden);
}

#[test]
fn a_toast_covers_no_board_and_goes_with_its_screen() {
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
