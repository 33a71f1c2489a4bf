//! The review that follows a win, the screens that it leads to, and visits to the solver lab.

use bevy::prelude::*;

use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TODAY};
use crate::puzzle::Piece::{Castle, Wizard};

#[test]
fn nothing_is_revealed_until_the_player_asks() {
    let mut game = Game::reviewing_one_over_par();
    game.assert_texts(&["3 moves, par 2", "2 stars"]);
    assert!(!game.has_text("Best") && !game.has_text("Move 2"));
    game.click_label("Show where I lost it");
    game.assert_text("Move 2 stopped one cell short.");
}

#[test]
fn the_strip_shows_a_position_and_retry_starts_from_it() {
    let mut game = Game::reviewing_one_over_par();
    game.press_keys("V");
    game.click_label("Move 1 lost 0");
    assert!(game.has_text("Move 1 lost nothing.") && !game.has_text("Watch both ways"));
    game.click_label("Move 2 lost 1");
    game.assert_text("From here you took 2 moves to finish. The best takes 1.");
    assert_eq!(game.figures()[0].at, (3.5, 0.5).into());
    game.click_label("Retry from move 2");
    assert_eq!((game.screen(), game.score_and_cell()), (Screen::Play, (1, (0, 3))));
    game.win_with_keys("Down Down");
    game.assert_texts(&["There is one other best route.", "Par, with help."]);
}

#[test]
fn forks_come_one_at_a_time_and_name_an_idea_that_was_missed() {
    let mut game = Game::playing(Castle, "S!+G/.##./....");
    game.win_with_keys("Down Space Down Right Space Shift+Right Shift+Up");
    game.press_keys("H");
    game.assert_texts(&[
        "Move 1 went down, where right was better.",
        "The idea you missed: a lever has to be pulled.",
        "Fork 1 of 2",
    ]);
    game.press_keys("Period");
    assert!(game.has_text("Move 3 stopped 2 cells short.") && !game.has_text("The idea you missed"));
    assert_eq!(game.figures()[0].at, (0.5, 2.5).into());
    game.press_keys("I");
    game.assert_text("Without the lever the best is 3.");
}

#[test]
fn at_par_there_is_no_replay_until_another_best_route_is_chosen() {
    let mut game = Game::playing(Castle, "S../.../..G");
    game.win_with_keys("Shift+Right Shift+Down");
    game.press_keys("Space P");
    assert!(!game.has_text("Watch both ways") && game.figures().len() == 1);
    game.click_label("Other best routes");
    game.assert_text("This one leaves yours at move 1.");
    game.click_label("Watch both ways");
    assert_eq!(game.figures().len(), 2);
}

#[test]
fn a_route_is_called_the_only_one_only_if_it_is() {
    let mut game = Game::playing(Castle, "S.G");
    game.press_keys("Right Right Space");
    game.assert_text("This is the only best route.");
    for keys in ["Space Right Right Space", "Down Space Right Right Space Up"] {
        let mut game = Game::playing(Wizard, "S#G/.#.");
        game.win_with_keys(keys);
        game.assert_text("Every best route goes through the same areas");
    }
}

#[test]
fn both_routes_replay_from_the_fork_and_par_is_explained() {
    let mut game = Game::reviewing_one_over_par();
    game.press_keys("V P");
    assert!(game.figures().iter().map(|figure| figure.at.x as u16).eq([3, 3]), "they start at the fork");
    game.press_keys("I");
    game.run_frames(30);
    game.assert_text("It takes 2 moves to reach the flag.");
}

#[test]
fn a_stored_best_can_be_reviewed_from_level_select() {
    let mut game = Game::new();
    game.press_keys("Enter Right Space Right Right Right Down Down Left Left Left");
    let mut game = game.relaunch();
    game.assert_text("Continue: Stop Short");
    game.open_level("The Castle", "First Slide");
    game.press_keys("Right Right Escape");
    game.click_labels(&["Review", "Show where I lost it"]);
    game.assert_text("Move 1 stopped 3 cells short.");
    game.press_keys("R Z");
    assert_eq!(game.score_and_cell(), (1, (0, 2)));
}

#[test]
fn a_share_code_carries_a_score_to_beat_and_hides_the_route_until_the_end() {
    let mut sender = Game::reviewing_one_over_par();
    sender.click_labels(&["More", "Copy share code"]);
    let mut friend = Game::new();
    friend.paste(&sender.clipboard());
    friend.assert_text("Beat 3 moves");
    friend.assert_no_text("sender's route");
    friend.win_with_keys("Down Down Right Right Right");
    friend.assert_texts(&["You beat their 3.", "The sender's route"]);

    friend.set_clipboard(&sender.clipboard()[..30]);
    friend.press_keys("Escape Ctrl+V");
    friend.assert_text("the share code is damaged");
}

#[test]
fn the_daily_puzzle_builds_a_streak_and_its_result_spoils_nothing() {
    let mut game = Game::new();
    game.click_labels(&["Daily puzzle", "Play today"]);
    game.win_at_par();
    game.click_label("Copy result");
    assert!(game.clipboard().ends_with("\n★★★ par, no hints\nStreak: 1"));
    assert_eq!(TODAY.streak(&game.stored_progress().daily), 1);
}

#[test]
fn endless_goes_on_to_another_puzzle_and_can_be_continued() {
    let mut game = Game::new();
    game.click_labels(&["Endless", "Next puzzle"]);
    let first = game.round().level().fingerprint();
    game.win_at_par();
    game.click_label("Next puzzle");
    let second = game.round().level().fingerprint();
    let mut game = game.relaunch();
    game.click_label("Continue");
    assert!(first != second && game.round().level().fingerprint() == second);
}

#[test]
fn the_lab_steps_through_real_searches_and_says_when_one_does_not_apply() {
    let mut game = Game::playing(Castle, "S.../..#G");
    game.press_keys("L Enter R Period Period");
    game.assert_text("2 positions expanded");
    game.press_keys("P");
    game.run_frames(40);
    game.assert_text("par 2");
    game.drag(MouseButton::Left, &[(1, 3), (0, 3)]);
    game.assert_text("par 1");
    game.click_label("Wizard");
    game.assert_text("It needs every move to cost 1");
    game.press_keys("Escape");
    assert_eq!((game.screen(), game.round().attempt.level().goal()), (Screen::Play, (1, 3).into()));
}

#[test]
fn a_visit_to_the_lab_leaves_the_review_and_the_zoom_of_play_as_they_were() {
    let mut game = Game::reviewing_one_over_par();
    game.press_keys("V L Escape");
    game.assert_text("stopped one cell short");
    game.press_keys("R Equals");
    let zoomed = game.viewport();
    game.press_keys("L Escape");
    assert_eq!((game.screen(), game.viewport()), (Screen::Play, zoomed));
}
