//! Receiving many packs, and receiving them when the data folder is a link or cannot be written.

use crate::cli::LaunchTarget;
use crate::format::share::{SharedLevel, SharedPack};
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles, level_ron};
use crate::puzzle::Level;
use crate::puzzle::Piece::Castle;
use crate::testing::level;

/// Returns a grid of one row, with `number` floor cells between the start and the goal.
fn corridor_grid(number: usize) -> String {
    format!("S{}G", ".".repeat(number))
}

/// Returns the level of [`corridor_grid`], named "Corridor" and its number.
fn corridor(number: usize) -> Level {
    level(Castle, &corridor_grid(number))
        .edited(|blueprint| blueprint.name = format!("Corridor {number}"))
        .unwrap()
}

/// Returns the share code of a pack by Ann that holds two corridors.
fn pack_code(title: &str) -> String {
    let levels = [1, 2].map(|number| SharedLevel::with_intended_route(corridor(number))).into();
    SharedPack { title: title.to_owned(), author: "Ann".to_owned(), levels, edition: None }.to_code().unwrap()
}

#[test]
fn a_pack_that_cannot_be_stored_can_still_be_played() {
    let files = TestFiles::on_disk().with("data", "a file, where the folder should be");
    let mut game = Game::launch(files, LaunchTarget::Title);
    for _ in 0..2 {
        game.paste(&pack_code("Towers"));
    }
    game.assert_text("This pack could not be stored");
    assert_eq!(game.library(|library| library.packs().filter(|pack| pack.name == "Towers").count()), 1);
    game.click_label("Corridor 1");
    game.wait_until(|game| game.has_text("Progress is not being kept"));
    game.win_with_keys("Enter Shift+Right");
    game.press_keys("N");
    assert_eq!(game.round().level().blueprint().name, "Corridor 2");
    game.press_keys("Escape");
    assert!(game.screen() == Screen::Levels && game.has_text("Towers, by Ann") && game.has_text("★ 3 of 6"));
}

#[cfg(unix)]
#[test]
fn the_right_pack_opens_when_the_data_folder_is_behind_a_link() {
    let files = TestFiles::on_disk().with("real/levels/spires/one.ron", &level_ron("S.G"));
    std::os::unix::fs::symlink("real", files.path("data")).unwrap();
    let mut game = Game::launch(files, LaunchTarget::Title);
    for title in ["Towers", "Keeps"] {
        game.paste(&pack_code(title));
        game.assert_text(&format!("{title}, by Ann"));
    }
    game.drop_file("data/levels/spires");
    assert_eq!(game.library(|library| library.shown_pack().unwrap().name.clone()), "spires");
    game.drop_file("data/levels/spires/one.ron");
    game.assert_text("SPIRES · 1 OF 1");
}

#[test]
fn the_library_scrolls_to_a_pack_that_was_just_pasted() {
    let mut game = Game::new();
    game.paste(&(1..30).map(|number| pack_code(&format!("Pack {number}"))).collect::<String>());
    game.click_label("Pack 29");
    game.paste(&pack_code("Towers"));
    assert!(game.rect_of("Towers").bottom() < game.rect_of("Paste").top());
}
