//! The hints, how long each stays, and the player's own ghosts.

use bevy::prelude::*;

use crate::art::SpriteKind;
use crate::game::platform::Preferences;
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::{Castle, Footman};

/// A level of three slides that has only one best route: right 3, down 2 and left 1.
const HOOK: &str = "S.../###./##G.";

fn single_file() -> Game {
    let mut game = Game::new();
    game.open_level("Nothing to Lean On", "Single File");
    game
}

/// Presses Hint until the card shows the whole route.
fn ask_for_route(game: &mut Game) {
    while !game.has_text("Follow the blue arrow") {
        game.press_keys("H");
    }
}

#[test]
fn each_hint_tells_more_and_subgoals_go_backward_from_the_flag() {
    let mut game = single_file();
    let designers_hint = game.round().level().blueprint().hint.clone();
    game.assert_no_text(&designers_hint);
    for (button, expected) in [
        ("Hint", "9 moves left."),
        ("Hint: a clue", &designers_hint),
        ("Hint: the idea", "The Castle has to stop against a companion twice"),
        (
            "Hint: where to go",
            "Get the purple companion to the marked cell, so that the Castle can stop on the flag.",
        ),
        (
            "Hint: and before that?",
            "Get the green companion to the marked cell, so that the Castle can stop against it.",
        ),
        ("Skip to the next move", "Slide the green companion left"),
        ("Hint: the whole route", "Follow the blue arrow"),
    ] {
        game.click_label(button);
        game.assert_text(expected);
    }
    game.click_label("Hide hints");
    assert!(!game.has_text("Still on par") && !game.has_text("Next move"));
}

#[test]
fn a_subgoal_stays_until_it_is_done_and_comes_back_on_undo() {
    let mut game = Game::playing(Castle, "S..../###B./####./####G");
    let subgoal = "Get the Castle to the marked cell";
    while !game.has_text(subgoal) {
        game.press_keys("H");
    }
    game.click_cell((0, 1));
    game.assert_texts(&[subgoal, "Par is out of reach"]);
    game.click_cell((0, 3));
    game.click_cell((1, 3));
    game.assert_no_text(subgoal);
    game.press_keys("U");
    game.assert_text(subgoal);
}

#[test]
fn the_whole_route_stays_while_it_is_followed_even_one_key_at_a_time() {
    let mut game = Game::playing(Castle, HOOK);
    ask_for_route(&mut game);
    for key in ["Right", "Right", "Right", "Down"] {
        game.press_keys(key);
        game.assert_texts(&["Still on par", "Follow the blue arrow", "Move 3: the Castle goes left."]);
    }
    game.press_keys("Space");
    assert!(!game.has_text("Follow the blue arrow") && !game.has_text("Next move"));
    game.click_label("Rewind to par");
    game.assert_text("Follow the blue arrow");
}

#[test]
fn stepping_through_the_route_changes_nothing_until_play_from_here() {
    let mut game = Game::playing(Castle, HOOK);
    ask_for_route(&mut game);
    game.press_keys("Ctrl+Right Ctrl+Right");
    game.run_frames(20);
    assert_eq!((game.figures()[0].at, game.score_and_cell()), ((3.5, 2.5).into(), (0, (0, 0))));
    game.click_cell((0, 2));
    assert_eq!((game.figures()[0].at, game.score_and_cell()), ((0.5, 0.5).into(), (0, (0, 0))));
    game.click_labels(&["Move 3", "Play from here"]);
    assert_eq!(game.score_and_cell(), (2, (2, 3)));
}

#[test]
fn stepping_back_stops_at_the_own_position_in_the_middle_of_a_walk() {
    let mut game = Game::playing(Footman, "S....G");
    game.click_cell((0, 2));
    ask_for_route(&mut game);
    game.press_keys("Ctrl+Right Ctrl+Left");
    game.click_cell((0, 3));
    assert_eq!(game.score_and_cell(), (3, (0, 3)));
}

#[test]
fn show_me_plays_the_moment_of_the_idea_and_leaves_the_attempt_alone() {
    let mut game = single_file();
    let hero = |game: &mut Game| {
        game.figures().iter().find(|pose| pose.sprite == SpriteKind::Piece(Castle)).unwrap().at
    };
    let start = hero(&mut game);
    game.press_keys("H H H");
    game.click_label("Show me");
    game.run_frames(100);
    assert_ne!(hero(&mut game), start);
    game.click_label("Back to my game");
    assert_eq!((hero(&mut game), game.score_and_cell().0), (start, 0));
}

#[test]
fn no_hint_before_the_whole_route_gives_away_a_hidden_par() {
    let mut game = single_file();
    game.app.world_mut().resource_mut::<Preferences>().hide_par = true;
    while !game.has_text("Hint: the whole route") {
        game.press_keys("H");
        game.assert_no_text("9");
    }
}

#[test]
fn the_player_places_and_removes_ghosts_with_the_mouse_or_the_keys() {
    let mut game = Game::playing(Castle, HOOK);
    let has_ghost = |game: &mut Game, cell| {
        let point = game.point_of(cell) + bevy_egui::egui::vec2(20.0, 25.0);
        game.colour_at(point).a() > 0
    };
    game.drag(MouseButton::Right, &[(1, 3)]);
    game.press_keys("F Down Down Right Right Right Space");
    game.drag(MouseButton::Right, &[(1, 0)]);
    assert_eq!([(1, 3), (2, 3), (1, 0)].map(|cell| has_ghost(&mut game, cell)), [true, true, false]);
    game.click_label("Place a ghost");
    game.click_cell((1, 3));
    assert_eq!((has_ghost(&mut game, (1, 3)), game.score_and_cell().0), (false, 0));
}
