use bevy::prelude::*;

use super::harness::{Game, TODAY};
use crate::cli::Launch;
use crate::game::nav::Screen;
use crate::puzzle::Piece::{Castle, Wizard};

/// Finishes in three where par is two; the second move is the mistake.
pub fn one_over() -> Game {
    let mut game = Game::playing(Castle, "S.../..../...G");
    game.keys("Right Right Right Down Space Down");
    game.await_result();
    game
}

#[test]
fn nothing_is_revealed_until_the_player_asks() {
    let mut game = one_over();
    game.expect("3 moves, par 2");
    game.expect("2 stars");
    assert!(!game.sees("Best") && !game.sees("Move 2"));
    game.press("Show where I lost it");
    game.expect("Move 2 stopped one cell short.");
}

#[test]
fn the_strip_shows_a_position_and_retry_starts_from_it() {
    let mut game = one_over();
    game.keys("V");
    game.press("Move 1 lost 0");
    assert!(game.sees("Move 1 lost nothing.") && !game.sees("Watch both ways"));
    game.press("Move 2 lost 1");
    game.expect("From here you took 2 moves to finish. The best takes 1.");
    assert_eq!(game.figures()[0].at, (3.5, 0.5).into());
    game.press("Retry from move 2");
    assert_eq!((game.screen(), game.standing()), (Screen::Play, (1, (0, 3))));
    game.keys("Down Down");
    game.await_result();
    game.expect("There is one other best route.");
    game.expect("Par, with help.");
}

#[test]
fn forks_come_one_at_a_time_and_name_an_idea_that_was_missed() {
    let mut game = Game::playing(Castle, "S!+G/.##./....");
    game.keys("Down Space Down Right Space Shift+Right Shift+Up");
    game.await_result();
    game.keys("H");
    for expected in [
        "Move 1 went down, where right was better.",
        "The idea you missed: a lever has to be pulled.",
        "Fork 1 of 2",
    ] {
        game.expect(expected);
    }
    game.keys("Period");
    assert!(game.sees("Move 3 stopped 2 cells short.") && !game.sees("The idea you missed"));
    assert_eq!(game.figures()[0].at, (0.5, 2.5).into());
    game.keys("I");
    game.expect("Without the lever the best is 3.");
}

#[test]
fn at_par_there_is_no_replay_until_another_best_route_is_chosen() {
    let mut game = Game::playing(Castle, "S../.../..G");
    game.keys("Shift+Right Shift+Down");
    game.await_result();
    game.keys("Space P");
    assert!(!game.sees("Watch both ways") && game.figures().len() == 1);
    game.press("Other best routes");
    game.expect("This one leaves yours at move 1.");
    game.press("Watch both ways");
    assert_eq!(game.figures().len(), 2);
}

#[test]
fn a_route_is_called_the_only_one_only_if_it_is() {
    let mut game = Game::playing(Castle, "S.G");
    game.keys("Right Right Space");
    game.expect("This is the only best route.");
    for keys in ["Space Right Right Space", "Down Space Right Right Space Up"] {
        let mut game = Game::playing(Wizard, "S#G/.#.");
        game.keys(keys);
        game.await_result();
        game.expect("Every best route goes through the same areas");
    }
}

#[test]
fn both_ways_replay_from_the_fork_and_par_is_explained() {
    let mut game = one_over();
    game.keys("V P");
    assert!(game.figures().iter().map(|figure| figure.at.x as u16).eq([3, 3]), "they start at the fork");
    game.keys("I");
    game.run_frames(30);
    game.expect("It takes 2 moves to reach the flag.");
}

#[test]
fn a_stored_best_can_be_reviewed_from_level_select() {
    let mut game = Game::new();
    game.keys("Enter Right Space Right Right Right Down Down Left Left Left");
    let mut game = game.relaunch(Launch::Title);
    game.expect("Continue: Stop Short");
    game.open_level("The Castle", "First Slide");
    game.keys("Right Right Escape");
    game.press("Review");
    game.press("Show where I lost it");
    game.expect("Move 1 stopped 3 cells short.");
    game.keys("R Z");
    assert_eq!(game.standing(), (1, (0, 2)));
}

#[test]
fn a_share_code_carries_a_score_to_beat_and_hides_the_route_until_the_end() {
    let mut sender = one_over();
    sender.press("More");
    sender.press("Copy share code");
    let mut friend = Game::new();
    friend.set_clipboard(&sender.clipboard());
    friend.keys("Ctrl+V");
    friend.expect("Beat 3 moves");
    assert!(!friend.sees("sender's route"));
    friend.keys("Down Down Right Right Right");
    friend.await_result();
    friend.expect("You beat their 3.");
    friend.expect("The sender's route");

    friend.set_clipboard(&sender.clipboard()[..30]);
    friend.keys("Escape Ctrl+V");
    friend.expect("the share code is damaged");
}

#[test]
fn the_daily_puzzle_builds_a_streak_and_its_result_spoils_nothing() {
    let mut game = Game::new();
    game.press("Daily puzzle");
    game.press("Play today");
    super::campaign::win_by_keyboard(&mut game);
    game.await_result();
    game.press("Copy result");
    assert!(game.clipboard().ends_with("\n★★★ par, no hints\nStreak: 1"));
    assert_eq!(TODAY.streak(&game.stored_progress().daily), 1);
}

#[test]
fn endless_goes_on_to_another_puzzle_and_can_be_continued() {
    let mut game = Game::new();
    game.press("Endless");
    game.press("Next puzzle");
    let first = game.round().level().fingerprint();
    super::campaign::win_by_keyboard(&mut game);
    game.await_result();
    game.press("Next puzzle");
    let second = game.round().level().fingerprint();
    let mut game = game.relaunch(Launch::Title);
    game.press("Continue");
    assert!(first != second && game.round().level().fingerprint() == second);
}

#[test]
fn the_lab_steps_through_real_searches_and_says_when_one_does_not_apply() {
    let mut game = Game::playing(Castle, "S.../..#G");
    game.keys("L Enter R Period Period");
    game.expect("2 positions expanded");
    game.keys("P");
    game.run_frames(40);
    game.expect("par 2");
    game.drag(MouseButton::Left, &[(1, 3), (0, 3)]);
    game.expect("par 1");
    game.press("Wizard");
    game.expect("It needs every move to cost 1");
    game.keys("Escape");
    assert_eq!((game.screen(), game.round().attempt.level().goal()), (Screen::Play, (1, 3).into()));
}

#[test]
fn a_visit_to_the_lab_leaves_the_review_and_the_zoom_of_play_as_they_were() {
    let mut game = one_over();
    game.keys("V L Escape");
    game.expect("stopped one cell short");
    game.keys("R Equals");
    let zoomed = game.lens();
    game.keys("L Escape");
    assert_eq!((game.screen(), game.lens()), (Screen::Play, zoomed));
}
