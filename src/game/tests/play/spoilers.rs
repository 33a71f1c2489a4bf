//! "No hints" is said only of a player who has not been shown the route.

use super::review::one_over;
use crate::cli::LaunchTarget;
use crate::game::nav::{SPOILER_WARNING, Screen};
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::Castle;

/// The level of [`one_over`].
const OPEN: &str = "S.../..../...G";

/// Starts the game again, and makes par.
fn verdict_on_par(game: Game) -> Game {
    let file = game.files.id("level.ron");
    let mut game = game.relaunch(LaunchTarget::Play(file));
    game.press_keys("R Right Right Right Down Down");
    game.wait_for_review();
    game
}

#[test]
fn the_lab_and_the_editor_warn_first_and_are_remembered() {
    for (key, screen) in [("L", Screen::Lab), ("E", Screen::Editor)] {
        let mut game = Game::playing(Castle, OPEN);
        game.press_keys(key);
        game.assert_text(SPOILER_WARNING);
        game.click_label("Not yet");
        assert_eq!(game.screen(), Screen::Play);
        verdict_on_par(game).assert_text("Par, and no hints.");

        let mut game = Game::playing(Castle, OPEN);
        game.press_keys(&format!("{key} Enter"));
        assert_eq!(game.screen(), screen);
        verdict_on_par(game).assert_text("Par, with help.");
    }
}

#[test]
fn a_visit_to_the_lab_counts_for_the_attempt_under_way_and_is_asked_about_once() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("Right Right Right L Enter Escape L");
    assert_eq!(game.screen(), Screen::Lab);
    game.press_keys("Escape Down Down");
    game.wait_for_review();
    game.assert_text("Par, with help.");
}

#[test]
fn a_review_is_remembered_after_it_is_left() {
    let mut game = one_over();
    game.assert_text(SPOILER_WARNING);
    game.press_keys("V Escape");
    verdict_on_par(game).assert_text("Par, with help.");
    verdict_on_par(one_over()).assert_text("Par, and no hints.");
}

#[test]
fn the_hint_that_shows_the_whole_route_is_remembered() {
    let mut game = Game::playing(Castle, OPEN);
    for _ in 0..3 {
        game.press_keys("H");
    }
    game.assert_text(SPOILER_WARNING);
    game.press_keys("H");
    game.press_keys("Right Right Right Down Down");
    verdict_on_par(game).assert_text("Par, with help.");
}

#[test]
fn being_led_to_par_by_hints_is_remembered() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("H");
    game.press_keys("H Right Right Right Down Down");
    verdict_on_par(game).assert_text("Par, with help.");
}

#[test]
fn the_first_hint_marks_only_its_own_attempt_even_if_the_level_is_left() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("H");
    let mut game = verdict_on_par(game);
    game.assert_text("Par, with help.");
    verdict_on_par(game).assert_text("Par, and no hints.");
}

#[test]
fn a_hint_that_shows_the_way_is_remembered_after_the_level_is_left() {
    let mut game = Game::playing(Castle, OPEN);
    game.press_keys("H");
    game.press_keys("H");
    verdict_on_par(verdict_on_par(game)).assert_text("Par, with help.");
}

#[test]
fn a_playtest_claims_nothing_about_hints() {
    let mut game = crate::game::tests::editor::editing::editing("S.G");
    game.press_keys("F5 Right Right");
    game.wait_for_review();
    assert!(game.has_text("Par.") && !game.has_text("no hints"));
}

#[test]
fn a_level_that_was_opened_in_the_editor_is_remembered() {
    let game = Game::playing(Castle, OPEN);
    let file = game.files.id("level.ron");
    verdict_on_par(game.relaunch(LaunchTarget::Edit(Some(file)))).assert_text("Par, with help.");
}

#[test]
fn par_that_was_made_alone_stays_so() {
    let mut game = verdict_on_par(Game::playing(Castle, OPEN));
    game.press_keys("L");
    assert_eq!(game.screen(), Screen::Lab);
    game.press_keys("Escape");
    game.assert_text("Par, and no hints.");
    let game = verdict_on_par(game);
    let level = game.round().attempt.level();
    assert!(game.stored_progress().best(level, &level.fingerprint()).unwrap().unaided);
}

#[test]
fn a_command_without_its_button_does_nothing_in_a_review() {
    let mut game = one_over();
    let hidden = game.widgets();
    for key in ["I", "P", "B", "Comma", "Period", "C", "K"] {
        game.press_keys(key);
        assert_eq!(game.widgets(), hidden, "after {key}");
    }
}
