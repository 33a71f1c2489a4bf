use bevy::prelude::*;

use super::harness::Game;
use crate::game::library::Playable;
use crate::game::nav::StartLevel;
use crate::game::play::Advice;
use crate::puzzle::{Cell, MoveKind, Slide};
use crate::solver::solve;

pub fn chapters(game: &mut Game) -> Vec<Vec<Playable>> {
    game.library(|library| {
        let levels = |pack| library.entries(pack).map(|entry| entry.playable().unwrap().clone()).collect();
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
                    if stop == step { Slide::Stop } else { Slide::GoOn }
                });
                presses + "Space "
            }
        };
    }
    game.keys(&keys);
}

fn win_by_hints(game: &mut Game) {
    for _ in 0..100 {
        if game.round().attempt.is_won() {
            return;
        }
        game.keys("H H H");
        while !game.sees("ringed cell") {
            game.keys("H");
        }
        for cell in game.app.world().get::<Advice>(game.round().entity).unwrap().clicks() {
            game.click(cell.into());
        }
    }
}

fn play_whole_campaign(win: fn(&mut Game)) {
    let mut game = Game::new();
    game.keys("Enter");
    for playable in chapters(&mut game).concat() {
        assert_eq!(game.round().level().fingerprint(), playable.fingerprint);
        win(&mut game);
        assert_eq!(
            (game.round().attempt.is_won(), game.standing().0),
            (true, playable.par.unwrap()),
            "{}",
            playable.level.blueprint().name
        );
        game.await_result();
        game.keys("Enter");
        if game.sees("FINISHED") {
            game.keys("Enter");
        }
    }
    game.expect("There is nothing left to better.");
    game.keys("Escape Escape");
    let stars = 3 * chapters(&mut game).concat().len();
    game.expect(&format!("{stars} of {stars}"));
    assert!(!game.sees("Continue"));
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
    let starts: Vec<StartLevel> =
        game.library(|library| library.campaign().filter_map(StartLevel::of_entry).step_by(7).collect());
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
        game.await_result();
        game.press("Play again");
        game.keys("Escape Escape Escape");
    }
    let third = format!("Continue: {}", chapters(&mut game)[0][2].level.blueprint().name);
    game.expect(&third);

    game.press("Daily puzzle");
    game.press("Play today");
    let daily = format!("Continue: {}", game.round().attempt.level().blueprint().name);
    game.keys("Escape Escape");
    game.press(&daily);
    win_by_keyboard(&mut game);
    game.await_result();
    game.keys("Escape Escape");
    game.expect(&third);
}

#[test]
fn continue_follows_a_finished_endless_puzzle_with_a_new_one() {
    let mut game = Game::new();
    game.press("Endless");
    game.press("Next puzzle");
    let finished = game.round().level().fingerprint();
    win_by_keyboard(&mut game);
    game.await_result();
    game.keys("Escape Escape");
    game.press("Continue: a new puzzle");
    assert_ne!(game.round().level().fingerprint(), finished);
}
