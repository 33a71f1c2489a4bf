//! The history screen, and practice.

use crate::game::library::LevelSource;
use crate::game::nav::Screen;
use crate::game::platform::Storage;
use crate::game::tests::harness::Game;
use crate::puzzle::{Cell, Piece};
use crate::solver::solve;
use crate::store::{BestScore, ProgressChange};

/// Returns a game on the history screen, after one level was won with one move over par.
fn after_missing_par() -> Game {
    let mut game = Game::playing(Piece::Castle, "S.!./..#+/..#G");
    game.click_cell((0, 1));
    for cell in [(0, 2), (0, 3), (2, 3)] {
        game.click_cell(cell);
    }
    game.wait_for_review();
    game.press_keys("Escape Escape H");
    game
}

#[test]
fn a_recent_puzzle_keeps_its_first_result_and_can_be_replayed_reviewed_and_shared() {
    let mut game = after_missing_par();
    game.assert_text("1 over par");
    game.click_label("Review");
    assert_eq!((game.screen(), game.score_and_cell().0), (Screen::Review, 4));
    let level = game.round().level().fingerprint();
    game.press_keys("Escape");
    game.click_label("Replay");
    game.win_at_par();
    game.press_keys("Escape");
    game.assert_text("1 over par");

    game.click_label("Share");
    let shared = crate::read(game.clipboard().as_bytes(), "").unwrap();
    assert!(shared.challenge_route.is_some() && shared.into_level().unwrap().fingerprint() == level);
}

#[test]
fn practice_offers_a_missed_level_turned_until_it_is_won_at_par() {
    let mut game = after_missing_par();
    let original = game.stored_progress().history.results()[0].level.clone();
    game.assert_text("You have 1 level to practise.");
    game.click_label("Practise");
    let first_copy = game.round().level().fingerprint();
    assert!(first_copy != original && game.round().par() == Some(3));
    game.press_keys("H");
    game.win_at_par();

    game.click_label("Go on practising");
    assert!(![original.clone(), first_copy].contains(&game.round().level().fingerprint()));
    let mut game = game.relaunch();
    game.click_label("Continue");
    assert_eq!(*game.round().source, LevelSource::Practice(original));
    game.win_at_par();
    game.assert_text("This level needs no more practice.");
    game.click_label("Go on practising");
    game.assert_texts(&["Nothing needs practice.", "Par, with help", "★ Par"]);
}

#[test]
fn a_campaign_level_that_was_missed_before_the_history_was_kept_needs_practice() {
    let mut game = Game::new();
    let playable = game.chapters()[0][0].clone();
    let (level, start) = (&playable.level, playable.level.start().cell);
    let there_and_back = [level.moves(level.start())[0].target(), start];
    let stops: Vec<Cell> = there_and_back.into_iter().chain(solve(level).route.unwrap().stops).collect();
    let best = BestScore::new(&level.replay_win(&stops).unwrap(), true);
    game.app
        .world_mut()
        .resource_mut::<Storage>()
        .record(ProgressChange::Finished(playable.fingerprint, best));
    let mut game = game.relaunch();
    game.press_keys("H Enter");
    game.assert_texts(&["PRACTICE", "First Slide"]);
}

#[test]
fn the_rating_and_the_ideas_that_were_found_and_missed_are_shown() {
    let mut game = after_missing_par();
    game.click_label("Rating and ideas");
    game.assert_texts(&["Play Endless", "Using levers and gates", "1 found, 0 missed"]);

    game.press_keys("Escape N Enter X Escape Escape H");
    game.assert_texts(&["after 1 puzzle. Your highest is 300.", "missed"]);
    let counts = game.stored_progress().history.idea_counts();
    assert!(counts.values().any(|count| count.missed > 0));
    game.resize(800.0, 600.0);
    game.assert_no_overlap(1.0);
}
