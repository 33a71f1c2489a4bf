//! Playing through the whole campaign, and what Continue on the title opens.

use bevy::prelude::*;

use crate::game::library::PlayableLevel;
use crate::game::nav::{Screen, StartLevel};
use crate::game::play::CurrentHint;
use crate::game::tests::harness::Game;
use crate::testing::cells_to_click;

/// Asks for every hint, and then follows the whole route with clicks. That hint must stay until the win.
fn win_by_hints(game: &mut Game) {
    while !game.has_text("Follow the blue arrow") {
        game.press_keys("H");
    }
    while !game.round().attempt.is_won() {
        game.assert_text("Follow the blue arrow");
        let hint = game.app.world().get::<CurrentHint>(game.round().entity).unwrap();
        let leg = hint.next_moves(game.round().level()).to_vec();
        for cell in cells_to_click(&leg) {
            game.click_cell(cell.into());
        }
    }
}

/// Plays every level of the campaign with `win`, and asserts that each is won at par. "Next level" leads
/// along the main paths, and Continue then leads to each side path.
fn play_whole_campaign(win: fn(&mut Game)) {
    let mut game = Game::new();
    let lengths = game.library(|library| Vec::from_iter(library.chapters().map(|it| it.main_path_length())));
    let chapters = game.chapters();
    let paths = chapters.iter().zip(lengths).map(|(levels, main_length)| levels.split_at(main_length));
    let (main_paths, mut side_paths): (Vec<_>, Vec<_>) = paths.unzip();
    let play = |game: &mut Game, playable: &PlayableLevel| {
        let name = &playable.level.blueprint().name;
        assert_eq!(game.round().level().fingerprint(), playable.fingerprint, "{name}");
        win(game);
        assert!(game.round().attempt.is_won() && Some(game.score_and_cell().0) == playable.par, "{name}");
        game.wait_for_review();
        game.press_keys("Enter");
    };
    game.press_keys("Enter");
    for playable in main_paths.concat() {
        play(&mut game, &playable);
        if game.has_text("FINISHED") {
            game.press_keys("Enter");
        }
    }
    game.assert_text("The Keep Is Yours");
    // Continue searches from the level that was played last, so the last chapter's side path comes first.
    side_paths.rotate_right(1);
    for side_path in side_paths {
        game.press_keys("Escape Escape Enter");
        for playable in side_path {
            play(&mut game, playable);
        }
        assert_eq!(game.screen(), Screen::Levels);
    }
    let mut game = game.relaunch();
    let stars = 3 * chapters.concat().len();
    game.assert_text(&format!("{stars} of {stars}"));
    game.assert_no_text("Continue");
}

#[test]
fn every_level_is_played_to_par_by_keyboard_alone() {
    play_whole_campaign(Game::press_best_route);
}

#[test]
fn every_level_is_played_to_par_by_following_hints() {
    play_whole_campaign(win_by_hints);
}

#[test]
fn the_numbers_of_entities_and_images_do_not_grow_over_a_thousand_level_changes() {
    let mut game = Game::new();
    let starts: Vec<StartLevel> = game.library(|library| {
        library.campaign_levels().filter_map(StartLevel::from_library_level).step_by(7).collect()
    });
    let mut counts = Vec::new();
    for _ in 0..1000 / starts.len() + 1 {
        for start in &starts {
            game.app.world_mut().trigger(start.clone());
            game.app.world_mut().flush();
            game.run_frames(1);
        }
        game.settle();
        let entities = game.app.world_mut().query::<Entity>().iter(game.app.world()).count();
        counts.push((entities, game.get::<Assets<Image>>().len()));
    }
    assert_eq!(counts[2], counts[counts.len() - 1]);
}

#[test]
fn continue_skips_levels_that_are_finished() {
    let mut game = Game::new();
    for name in ["Stop Short", "First Slide"] {
        game.open_level("The Castle", name);
        game.win_at_par();
        game.click_label("Play again");
        game.press_keys("Escape Escape Escape");
    }
    let third = format!("Continue: {}", game.chapters()[0][2].level.blueprint().name);
    game.assert_text(&third);

    game.click_labels(&["Daily puzzle", "Play today"]);
    let daily = format!("Continue: {}", game.round().attempt.level().blueprint().name);
    game.press_keys("Escape Escape");
    game.click_label(&daily);
    game.win_at_par();
    game.press_keys("Escape Escape");
    game.assert_text(&third);
}

#[test]
fn continue_follows_a_finished_endless_puzzle_with_a_new_one() {
    let mut game = Game::new();
    game.click_labels(&["Endless", "Start easy"]);
    let finished = game.round().level().fingerprint();
    game.win_at_par();
    game.press_keys("Escape Escape");
    game.click_label("Continue: a new puzzle");
    assert_ne!(game.round().level().fingerprint(), finished);
}
