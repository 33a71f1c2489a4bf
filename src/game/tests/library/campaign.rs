use bevy::prelude::*;

use crate::game::library::PlayableLevel;
use crate::game::nav::StartLevel;
use crate::game::play::CurrentHint;
use crate::game::tests::harness::Game;
use crate::puzzle::{Cell, MoveKind, SlideControl};
use crate::solver::solve;

pub fn chapters(game: &mut Game) -> Vec<Vec<PlayableLevel>> {
    game.library(|library| {
        let levels = |pack| library.levels_of(pack).map(|entry| entry.playable().unwrap().clone()).collect();
        library.chapters().map(levels).collect()
    })
}

fn arrows(from: Cell, to: Cell) -> String {
    let repeat = |key: &str, from: u16, to: u16| format!("{key} ").repeat(to.saturating_sub(from).into());
    [
        repeat("Down", from.row, to.row),
        repeat("Up", to.row, from.row),
        repeat("Right", from.col, to.col),
        repeat("Left", to.col, from.col),
    ]
    .concat()
}

/// Types a best route with nothing but arrows, Tab and Space.
pub fn win_by_keyboard(game: &mut Game) {
    let level = game.round().attempt.level().clone();
    let mut keys = String::new();
    let mut figures = level.start().figures().collect::<Vec<_>>().into_iter().cycle();
    let mut chosen = figures.next();
    for step in level.replay(&solve(&level).route.unwrap().stops).unwrap() {
        while chosen != Some(step.figure) {
            chosen = figures.next();
            keys += "Tab ";
        }
        keys += &match step.kind {
            MoveKind::Step(_) => arrows(step.from.cell, step.to.cell),
            MoveKind::Jump => format!("Space {}Space ", arrows(step.from.cell, step.to.cell)),
            MoveKind::Slide(way) => {
                let mut presses = String::new();
                level.visit_moves_along(step.from, step.figure, way, |stop| {
                    presses += &format!("{way:?} ");
                    if stop == step { SlideControl::Stop } else { SlideControl::Continue }
                });
                presses + "Space "
            }
        };
    }
    game.press_keys(&keys);
}

fn win_by_hints(game: &mut Game) {
    for _ in 0..100 {
        if game.round().attempt.is_won() {
            return;
        }
        game.press_keys("H H H");
        while !game.has_text("ringed cell") {
            game.press_keys("H");
        }
        for cell in game.app.world().get::<CurrentHint>(game.round().entity).unwrap().cells_to_click() {
            game.click_cell(cell.into());
        }
    }
}

fn play_whole_campaign(win: fn(&mut Game)) {
    let mut game = Game::new();
    game.press_keys("Enter");
    for playable in chapters(&mut game).concat() {
        assert_eq!(game.round().level().fingerprint(), playable.fingerprint);
        win(&mut game);
        assert_eq!(
            (game.round().attempt.is_won(), game.score_and_cell().0),
            (true, playable.par.unwrap()),
            "{}",
            playable.level.blueprint().name
        );
        game.wait_for_review();
        game.press_keys("Enter");
        if game.has_text("FINISHED") {
            game.press_keys("Enter");
        }
    }
    game.assert_text("There is nothing left to better.");
    game.press_keys("Escape Escape");
    let stars = 3 * chapters(&mut game).concat().len();
    game.assert_text(&format!("{stars} of {stars}"));
    assert!(!game.has_text("Continue"));
}

#[test]
fn every_level_is_played_to_par_by_keyboard_alone() {
    play_whole_campaign(win_by_keyboard);
}

#[test]
fn every_level_is_played_to_par_by_following_hints() {
    play_whole_campaign(win_by_hints);
}

#[test]
fn entities_and_images_stay_flat_over_a_thousand_level_changes() {
    let mut game = Game::new();
    let starts: Vec<StartLevel> = game.library(|library| {
        library.campaign_levels().filter_map(StartLevel::from_library_level).step_by(7).collect()
    });
    let mut censuses = Vec::new();
    for _ in 0..1000 / starts.len() + 1 {
        for start in &starts {
            game.app.world_mut().trigger(start.clone());
            game.app.world_mut().flush();
            game.run_frames(1);
        }
        game.settle();
        let entities = game.app.world_mut().query::<Entity>().iter(game.app.world()).count();
        censuses.push((entities, game.get::<Assets<Image>>().len()));
    }
    assert_eq!(censuses[2], censuses[censuses.len() - 1]);
}

#[test]
fn continue_passes_over_levels_that_are_finished() {
    let mut game = Game::new();
    for name in ["Stop Short", "First Slide"] {
        game.open_level("The Castle", name);
        win_by_keyboard(&mut game);
        game.wait_for_review();
        game.click_label("Play again");
        game.press_keys("Escape Escape Escape");
    }
    let third = format!("Continue: {}", chapters(&mut game)[0][2].level.blueprint().name);
    game.assert_text(&third);

    game.click_label("Daily puzzle");
    game.click_label("Play today");
    let daily = format!("Continue: {}", game.round().attempt.level().blueprint().name);
    game.press_keys("Escape Escape");
    game.click_label(&daily);
    win_by_keyboard(&mut game);
    game.wait_for_review();
    game.press_keys("Escape Escape");
    game.assert_text(&third);
}

#[test]
fn continue_follows_a_finished_endless_puzzle_with_a_new_one() {
    let mut game = Game::new();
    game.click_label("Endless");
    game.click_label("Next puzzle");
    let finished = game.round().level().fingerprint();
    win_by_keyboard(&mut game);
    game.wait_for_review();
    game.press_keys("Escape Escape");
    game.click_label("Continue: a new puzzle");
    assert_ne!(game.round().level().fingerprint(), finished);
}
