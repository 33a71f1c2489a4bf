//! The review that follows a win, the screens that it leads to, and visits to the solver lab.

use bevy::prelude::*;

use crate::game::board::Pose;
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TODAY};
use crate::puzzle::Piece::{Castle, Wizard};

/// Returns where the first figure of each of the two boards is, the left board first.
fn heroes(game: &mut Game) -> Vec<(f32, f32)> {
    game.run_frames(20);
    let mut figures = game.app.world_mut().query::<(&ChildOf, &Pose)>();
    let mut heroes: Vec<_> = figures.iter(game.app.world()).collect();
    heroes.sort_by_key(|(board, _)| board.parent() != game.round().entity);
    heroes.iter().map(|(_, pose)| (pose.at.x, pose.at.y)).collect()
}

#[test]
fn nothing_is_revealed_until_the_player_asks() {
    let mut game = Game::reviewing_one_over_par();
    game.assert_texts(&["3 moves, par 2", "2 stars", "Move 2: the Castle goes down."]);
    assert!(!game.has_text("best way") && !game.has_text("further from par"));
    game.click_label("Show where I lost it");
    game.assert_texts(&[
        "At move 2, the Castle stops 1 cell short. That costs you 1 move.",
        "Your way: 2 moves from here",
        "A best way: 1 move from here",
    ]);
}

#[test]
fn the_win_screen_steps_through_the_whole_route_and_plays_on_from_any_move() {
    let mut game = Game::reviewing_one_over_par();
    game.click_label("Move 1");
    assert_eq!(game.figures()[0].at, (0.5, 0.5).into());
    game.click_labels(&["Next move", "Play from here"]);
    assert_eq!((game.screen(), game.score_and_cell()), (Screen::Play, (1, (0, 3))));
    game.win_with_keys("Down Down");
    game.assert_texts(&["There is one other best route.", "Par, and no hints."]);
}

#[test]
fn both_boards_start_where_par_was_lost_and_step_together() {
    let mut game = Game::reviewing_one_over_par();
    game.press_keys("H");
    assert_eq!(heroes(&mut game), [(3.5, 0.5); 2]);
    game.click_label("Next move");
    assert_eq!(heroes(&mut game), [(3.5, 1.5), (3.5, 2.5)]);
    game.press_keys("P");
    game.run_frames(40);
    assert_eq!(heroes(&mut game), [(3.5, 2.5); 2]);
    game.press_keys("Ctrl+Left Ctrl+Left B");
    assert_eq!((game.screen(), game.score_and_cell()), (Screen::Play, (1, (0, 3))));
    game.win_with_keys("Down Down");
    game.assert_text("Par, with help.");
}

#[test]
fn mistakes_come_one_at_a_time_and_the_controls_stay_in_place() {
    for (width, height) in [(800.0, 600.0), (1280.0, 720.0)] {
        let mut game = Game::playing(Castle, "S!+G/.##./....");
        game.resize(width, height);
        game.win_with_keys("Down Space Down Right Space Shift+Right Shift+Up");
        game.press_keys("H");
        game.assert_texts(&[
            "At move 1, the Castle goes down, which is the wrong way.",
            "A best way takes 1 move to get the Castle to the marked cell, so that the lever opens a gate.",
            "Mistake 1 of 2",
        ]);
        let places = |game: &mut Game| {
            let controls = ["Next", "Previous", "Next move", "Play from here", "Try again"];
            let mut widgets = game.widgets();
            widgets.retain(|(label, _)| controls.contains(&label.as_str()));
            widgets.sort_by_key(|(_, rect)| (rect.left() as i32, rect.top() as i32));
            widgets
        };
        let before = places(&mut game);
        game.click_label("Next");
        game.assert_text("Mistake 2 of 2");
        assert_eq!(places(&mut game), before);
        game.press_keys("I");
        game.assert_text("Otherwise the best is 3.");
    }
}

#[test]
fn at_par_the_other_best_routes_are_shown_beside_the_players() {
    let mut game = Game::playing(Castle, "S../.../..G");
    game.win_with_keys("Shift+Right Shift+Down");
    game.click_label("Other best routes");
    game.assert_texts(&["This best route leaves yours at move 1.", "Another best way"]);
    game.press_keys("Period");
    assert_eq!(heroes(&mut game), [(2.5, 0.5), (0.5, 2.5)]);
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
fn par_is_explained_without_an_idea() {
    let mut game = Game::reviewing_one_over_par();
    game.press_keys("V I");
    game.run_frames(60);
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
    game.assert_text("At move 1, the Castle stops 3 cells short.");
    game.press_keys("R Z");
    assert_eq!(game.score_and_cell(), (1, (0, 2)));
}

#[test]
fn a_share_code_carries_a_score_to_beat_and_hides_the_route_until_the_end() {
    let mut sender = Game::reviewing_one_over_par();
    sender.click_labels(&["More", "Share the level"]);
    let mut friend = Game::new();
    friend.paste(&sender.clipboard());
    friend.assert_text("Beat 3 moves");
    friend.assert_no_text("sender’s route");
    friend.win_with_keys("Down Down Right Right Right");
    friend.assert_text("You beat their 3.");
    friend.click_label("See the sender’s route");
    friend.assert_text("The sender’s way: 3 moves from here");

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
    game.click_labels(&["Endless", "Start easy"]);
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
    game.assert_text("stops 1 cell short");
    game.press_keys("R Equals");
    let zoomed = game.viewport();
    game.press_keys("L Escape");
    assert_eq!((game.screen(), game.viewport()), (Screen::Play, zoomed));
}
