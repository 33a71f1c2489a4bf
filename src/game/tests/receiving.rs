//! Packs and replies that arrive in large numbers, or in a data folder that is not as usual.

use std::fs;

use tempfile::TempDir;

use super::editor_files::ron;
use super::handing_over::paste;
use super::harness::Game;
use crate::cli::Launch;
use crate::format::share::{Claim, Reply, SharedLevel, SharedPack};
use crate::game::nav::Screen;
use crate::puzzle::Level;
use crate::puzzle::Piece::Castle;
use crate::testing::level;

fn corridor_grid(number: usize) -> String {
    format!("S{}G", ".".repeat(number))
}

fn corridor(number: usize) -> Level {
    level(Castle, &corridor_grid(number)).edited(|plan| plan.name = format!("Corridor {number}")).unwrap()
}

fn pack_code(title: &str) -> String {
    let levels = [1, 2].map(|number| SharedLevel::of(corridor(number))).into();
    SharedPack { title: title.to_owned(), author: "Ann".to_owned(), levels }.code().unwrap()
}

#[test]
fn a_pack_that_cannot_be_stored_is_played_all_the_same() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("data"), "a file, where the folder should be").unwrap();
    let mut game = Game::launch(folder, Launch::Title);
    for _ in 0..2 {
        paste(&mut game, &pack_code("Towers"));
    }
    game.expect("This pack could not be stored");
    assert_eq!(game.library(|library| library.packs().filter(|pack| pack.name == "Towers").count()), 1);
    game.press("Corridor 1");
    game.wait_until(|game| game.sees("Progress is not being kept"));
    game.keys("Enter Shift+Right");
    game.await_result();
    game.keys("N");
    assert_eq!(game.round().level().blueprint().name, "Corridor 2");
    game.keys("Escape");
    assert!(game.screen() == Screen::Levels && game.sees("Towers, by Ann") && game.sees("★ 3 of 6"));
}

#[cfg(unix)]
#[test]
fn the_right_pack_opens_when_the_data_folder_is_behind_a_link() {
    let folder = TempDir::new().unwrap();
    fs::create_dir_all(folder.path().join("real/levels/spires")).unwrap();
    fs::write(folder.path().join("real/levels/spires/one.ron"), ron("S.G")).unwrap();
    std::os::unix::fs::symlink("real", folder.path().join("data")).unwrap();
    let mut game = Game::launch(folder, Launch::Title);
    for title in ["Towers", "Keeps"] {
        paste(&mut game, &pack_code(title));
        game.expect(&format!("{title}, by Ann"));
    }
    game.drop_file(&game.path("data/levels/spires"));
    assert_eq!(game.library(|library| library.shown().unwrap().name.clone()), "spires");
    game.drop_file(&game.path("data/levels/spires/one.ron"));
    game.expect("SPIRES · 1 OF 1");
}

#[test]
fn the_library_scrolls_to_a_pack_that_was_just_pasted() {
    let mut game = Game::new();
    paste(&mut game, &(1..30).map(|number| pack_code(&format!("Pack {number}"))).collect::<String>());
    game.press("Pack 29");
    paste(&mut game, &pack_code("Towers"));
    assert!(game.rect_of("Towers").bottom() < game.rect_of("Paste").top());
}

#[test]
fn two_hundred_replies_to_two_hundred_levels_are_kept_and_shown() {
    let mut game = Game::new();
    fs::create_dir_all(game.path("data/levels/towers")).unwrap();
    for number in 1..=200 {
        fs::write(game.path(&format!("data/levels/towers/{number}.ron")), ron(&corridor_grid(number)))
            .unwrap();
    }
    let claim = |level: Level| Claim {
        level: level.fingerprint(),
        name: String::new(),
        unaided: true,
        route: vec![level.goal()],
    };
    let claims: Vec<Claim> = (1..=200).map(corridor).map(claim).collect();
    let reply = |number| {
        Reply { from: format!("Friend {number}"), pack: "towers".to_owned(), claims: claims.clone() }.code()
    };
    paste(&mut game, &(1..=200).map(reply).collect::<Vec<_>>().join("\n"));
    game.expect("200 players");
    game.expect("Friend 1: 1");
    game.press("Later players");
    assert!(game.sees("Friend 5: 1") && !game.sees("Friend 1: 1"));
    let bar = game.rect_of("Scrubber");
    game.drag_slowly(&[bar.center(), bar.right_center()]);
    game.expect("Friend 200: 1");
    assert_eq!(fs::read_dir(game.path("data/received/replies")).unwrap().count(), 200);
}
