//! A review says "no hints" only if the player has had no help and has not been shown a best route.

use crate::cli::LaunchTarget;
use crate::game::nav::{SPOILER_WARNING, Screen};
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::Castle;

/// The level of [`Game::reviewing_one_over_par`].
const OPEN: &str = "S.../..../...G";

/// Starts the game again on [`OPEN`], wins it at par, and returns the game at the review.
fn relaunch_and_make_par(game: Game) -> Game {
    let mut game = game.relaunch_playing("level.ron");
    game.win_with_keys("R Right Right Right Down Down");
    game
}

#[test]
fn the_lab_and_the_editor_warn_first_and_count_as_help() {
    for (key, screen) in [("L", Screen::Lab), ("E", Screen::Editor)] {
        let mut game = Game::playing(Castle, OPEN);
        game.press_keys(key);
        game.assert_text(SPOILER_WARNING);
        game.click_label("Not yet");
        assert_eq!(game.screen(), Screen::Play);
        relaunch_and_make_par(game).assert_text("Par, and no hints.");

        let mut game = Game::playing(Castle, OPEN);
        game.press_keys(&format!("{key} Enter"));
        assert_eq!(game.screen(), screen);
        relaunch_and_make_par(game).assert_text("Par, with help.");
    }
}

#[test]
fn a_visit_to_the_lab_counts_as_help_for_the_current_attempt_and_warns_once() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("Right Right Right L Enter Escape L");
    assert_eq!(game.screen(), Screen::Lab);
    game.win_with_keys("Escape Down Down");
    game.assert_text("Par, with help.");
}

#[test]
fn a_revealed_review_counts_as_help_in_later_attempts() {
    let mut game = Game::reviewing_one_over_par();
    game.assert_text(SPOILER_WARNING);
    game.press_keys("V Escape");
    relaunch_and_make_par(game).assert_text("Par, with help.");
    relaunch_and_make_par(Game::reviewing_one_over_par()).assert_text("Par, and no hints.");
}

#[test]
fn the_hint_that_shows_the_whole_route_counts_as_help_in_later_attempts() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("H H H");
    game.assert_text(SPOILER_WARNING);
    game.press_keys("H");
    game.press_keys("Right Right Right Down Down");
    relaunch_and_make_par(game).assert_text("Par, with help.");
}

#[test]
fn following_hints_to_par_counts_as_help_in_later_attempts() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("H");
    game.press_keys("H Right Right Right Down Down");
    relaunch_and_make_par(game).assert_text("Par, with help.");
}

#[test]
fn the_first_hint_marks_only_its_own_attempt_even_if_the_level_is_left() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("H");
    let mut game = relaunch_and_make_par(game);
    game.assert_text("Par, with help.");
    relaunch_and_make_par(game).assert_text("Par, and no hints.");
}

#[test]
fn the_second_hint_counts_as_help_in_later_attempts() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("H");
    game.press_keys("H");
    relaunch_and_make_par(relaunch_and_make_par(game)).assert_text("Par, with help.");
}

#[test]
fn the_review_of_a_playtest_says_nothing_about_hints() {
    let mut game = Game::editing_copy("S.G");
    game.win_with_keys("F5 Right Right");
    assert!(game.has_text("Par.") && !game.has_text("no hints"));
}

#[test]
fn opening_a_level_in_the_editor_counts_as_help() {
    let game = Game::playing(Castle, OPEN);
    let file = game.files.id("level.ron");
    relaunch_and_make_par(game.relaunch_at(LaunchTarget::Edit(Some(file)))).assert_text("Par, with help.");
}

#[test]
fn par_without_help_stays_unaided_after_a_visit_to_the_lab() {
    let mut game = relaunch_and_make_par(Game::playing(Castle, OPEN));
    game.press_keys("L");
    assert_eq!(game.screen(), Screen::Lab);
    game.press_keys("Escape");
    game.assert_text("Par, and no hints.");
    let game = relaunch_and_make_par(game);
    let level = game.round().attempt.level();
    assert!(game.stored_progress().best(level, &level.fingerprint()).unwrap().unaided);
}

#[test]
fn a_command_whose_button_is_hidden_does_nothing_in_a_review() {
    let mut game = Game::reviewing_one_over_par();
    let before = game.widgets();
    for key in ["I", "B", "PageUp", "PageDown", "C", "K"] {
        game.press_keys(key);
        assert_eq!(game.widgets(), before, "after {key}");
    }
}
