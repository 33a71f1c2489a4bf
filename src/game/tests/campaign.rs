use bevy::prelude::*;

use super::harness::Game;
use crate::game::library::Playable;
use crate::game::nav::StartLevel;
use crate::game::play::Advice;
use crate::puzzle::{Cell, Level, MoveKind, Piece, Tile, TileKind};
use crate::solver::analysis::{Difficulty, fewest_detours, idle_kinds};
use crate::solver::{Cancel, CostToGo, solve};

fn chapters(game: &mut Game) -> Vec<Vec<Playable>> {
    game.library(|library| {
        let levels = |pack| library.entries(pack).map(|entry| entry.playable().unwrap().clone()).collect();
        library.packs().filter(|pack| pack.folder.is_none()).map(levels).collect()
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

/// Types a best route with nothing but arrows and Space.
pub fn win_by_keyboard(game: &mut Game) {
    let level = game.round().attempt.level().clone();
    let mut keys = String::new();
    for step in level.replay(&solve(&level).route.unwrap().cells[1..]).unwrap() {
        keys += &match step.kind {
            MoveKind::Step(_) => arrows(step.from.cell, step.to.cell),
            MoveKind::Jump => format!("Space {}Space ", arrows(step.from.cell, step.to.cell)),
            MoveKind::Slide(way) => {
                let stops = step.path().filter(|&cell| level.board().tile(cell) != Tile::Moat);
                format!("{way:?} ").repeat(stops.count()) + "Space "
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
    }
    game.keys("Escape");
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
fn the_campaign_keeps_its_standards() {
    let chapters = chapters(&mut Game::new());
    let levels = chapters.concat();
    assert!(chapters.len() == 8 && levels.len() >= 64);
    let mut names = std::collections::BTreeSet::new();
    for Playable { level, par, .. } in &levels {
        let name = &level.blueprint().name;
        assert!(names.insert(name) && !level.blueprint().teaching.is_empty(), "{name}");
        assert_eq!(idle_kinds(level, par.unwrap(), &Cancel::default()), [], "{name}");
        assert!(level.size().rows() <= 12 && level.size().cols() <= 14 && par.unwrap() <= 30, "{name}");
    }
    let with_detour = levels
        .iter()
        .filter(|playable| fewest_detours(&CostToGo::new(&playable.level), &Cancel::default()) > Some(0));
    assert!(with_detour.count() >= 48);

    for chapter in &chapters {
        let points = |playable: &Playable| {
            Difficulty::new(&CostToGo::new(&playable.level), &Cancel::default()).unwrap().points()
        };
        assert!(chapter[0].level.size().area() <= 30 && chapter[2..].iter().map(points).is_sorted());
    }
}

/// Whether par is out of reach, or dearer, for a route that never moves as `piece`.
fn needs(level: &Level, par: u32, piece: Piece) -> bool {
    let without = level.edited(|plan| {
        for (cell, _) in level.board().tiles().filter(|&(_, tile)| tile == Tile::Shrine(piece)) {
            plan.board.set(cell, Tile::Floor);
        }
    });
    level.start().piece == piece || solve(&without.unwrap()).par() != Some(par)
}

#[test]
fn after_its_first_level_the_shrine_chapter_needs_all_three_pieces() {
    for Playable { level, par, .. } in &chapters(&mut Game::new())[6][1..] {
        assert!(
            level.has(TileKind::Shrine)
                && Piece::ALL.into_iter().all(|piece| needs(level, par.unwrap(), piece)),
            "{}",
            level.blueprint().name
        );
    }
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
        game.press("Levels");
        game.press(name);
        win_by_keyboard(&mut game);
        game.await_result();
        game.press("Play again");
        game.keys("Escape Escape");
    }
    let third = format!("Continue: {}", chapters(&mut game)[0][2].level.blueprint().name);
    game.expect(&third);

    game.press("Daily puzzle");
    let daily = format!("Continue: {}", game.round().attempt.level().blueprint().name);
    game.keys("Escape");
    game.press(&daily);
    win_by_keyboard(&mut game);
    game.await_result();
    game.keys("Escape");
    game.expect(&third);
}

#[test]
fn continue_follows_a_finished_endless_puzzle_with_a_new_one() {
    let mut game = Game::new();
    game.press("Endless");
    game.press("Easy Castle");
    let finished = game.round().level().fingerprint();
    win_by_keyboard(&mut game);
    game.await_result();
    game.keys("Escape Escape");
    game.press("Continue: a new puzzle");
    assert_ne!(game.round().level().fingerprint(), finished);
}
