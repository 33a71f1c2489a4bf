use std::fs;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use tempfile::TempDir;

use super::editing::{editing, picture};
use super::harness::Game;
use crate::cli::Launch;
use crate::format::to_ron;
use crate::game::editor::Workbench;
use crate::game::nav::Screen;
use crate::puzzle::Piece::Castle;
use crate::testing::level;

pub fn ron(grid: &str) -> String {
    to_ron(level(Castle, grid).blueprint())
}

/// As `castle edit FILE`.
pub fn opened(name: &str, text: &str) -> Game {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    Game::launch(folder, Launch::Edit(Some(path)))
}

#[test]
fn an_unfinished_level_is_saved_listed_and_reopened() {
    let mut game = editing("S.........G");
    game.press("Gem");
    game.drag(MouseButton::Left, &[(0, 1), (0, 9)]);
    game.expect("The board has 9 gems");
    game.keys("Ctrl+S Enter");
    game.keys("Ctrl+N Escape Escape");
    game.press("My levels");
    game.expect("test-copy.ron");
    game.press("Edit");
    assert_eq!(picture(&game), "S*********G");
}

#[test]
fn a_pack_can_be_put_in_order() {
    let mut game = Game::new();
    fs::create_dir_all(game.path("data/levels")).unwrap();
    for name in ["a.txt", "b.txt"] {
        fs::write(game.path("data/levels").join(name), "S.G").unwrap();
    }
    let index = game.path("data/levels/index.pack");
    fs::write(&index, "// Mine\n(order: [\"to-do.ron\"])").unwrap();
    game.keys("V");
    game.press("My levels");
    game.press("Move a later");
    assert!(fs::read_to_string(index).unwrap().starts_with("// Mine\n(order: [\"to-do.ron\","));
    assert!(
        crate::format::pack::find_packs(&game.path("data/levels")).next().unwrap().files[0]
            .ends_with("b.txt")
    );
}

#[test]
fn everything_that_would_drop_unsaved_work_asks_first() {
    let mut game = opened("keep.ron", &ron("S..G"));
    game.click((0, 1));
    for keys in ["Ctrl+N", "Ctrl+O", "Escape", "Ctrl+Q"] {
        game.keys(keys);
        game.press("Keep editing");
    }
    game.keys("F5");
    game.send(WindowCloseRequested { window: game.window });
    game.settle();
    assert!(game.app.should_exit().is_none() && game.screen() == Screen::Editor);
    game.keys("Escape Escape");
    game.press("Save");
    assert_eq!(
        (game.screen(), fs::read_to_string(game.path("keep.ron")).unwrap()),
        (Screen::Title, ron("S#.G"))
    );
}

#[test]
fn the_file_dialog_keeps_its_keys_from_the_board() {
    let mut game = opened("keep.ron", &ron("S#.G"));
    fs::write(game.path("other.ron"), ron("G~S")).unwrap();
    game.keys("Ctrl+O F5 Ctrl+A Delete Escape");
    assert_eq!(
        (game.screen(), picture(&game).as_str(), game.sees("Places")),
        (Screen::Editor, "S#.G", false)
    );
    game.keys("Ctrl+O");
    let (_, file) = game.widgets().into_iter().find(|(label, _)| label.contains("other.ron")).unwrap();
    game.queue_drag(MouseButton::Left, &[file.center()]);
    game.keys("Enter");
    assert_eq!(picture(&game), "G~S");
}

#[test]
fn a_recovered_draft_does_not_overwrite_a_newer_file_unasked() {
    let mut game = opened("keep.ron", &ron("S..G"));
    game.click((0, 1));
    game.wait_for_file("data/drafts/draft-1.ron", ".#..");
    let mut game = game.crash_and_relaunch(Launch::Title);
    fs::write(game.path("keep.ron"), ron("S~~G")).unwrap();
    game.press("Recover it");
    game.expect("Another program changed this file");
}

#[test]
fn an_imported_file_is_never_overwritten() {
    let mut game = opened("maze.ron", "S..G");
    game.click((0, 1));
    game.keys("Ctrl+S");
    game.expect("File name");
    game.keys("Enter");
    game.press("Overwrite");
    game.expect("never overwritten");
    assert_eq!(fs::read_to_string(game.path("maze.ron")).unwrap(), "S..G");
}

#[test]
fn comments_are_not_dropped_unasked() {
    let mut game = opened("keep.ron", &format!("// Mine\n{}", ron("S..G")));
    game.click((0, 1));
    game.keys("Ctrl+S");
    game.expect("has comments");
    assert!(fs::read_to_string(game.path("keep.ron")).unwrap().contains("Mine"));
    game.press("Overwrite it");
    assert_eq!(fs::read_to_string(game.path("keep.ron")).unwrap(), ron("S#.G"));
}

#[test]
fn a_file_changed_elsewhere_reloads_or_asks() {
    let mut game = opened("keep.ron", &ron("S..G"));
    fs::write(game.path("keep.ron"), ron("S.~.G")).unwrap();
    game.settle();
    assert_eq!(picture(&game), "S.~.G");
    game.click((0, 1));
    fs::write(game.path("keep.ron"), ron("S....G")).unwrap();
    game.settle();
    game.press("Keep my edits");
    assert_eq!(picture(&game), "S#~.G");
}

#[test]
fn a_failed_save_says_why_and_the_draft_comes_back_after_a_crash() {
    let mut game = opened("gone/keep.ron", &ron("S..G"));
    game.click((0, 1));
    fs::remove_dir_all(game.path("gone")).unwrap();
    game.keys("Ctrl+S");
    let system_error = fs::write(game.path("gone/keep.ron"), "").unwrap_err();
    game.expect(&format!("keep.ron: {system_error}"));

    game.wait_for_file("data/drafts/draft-1.ron", ".#..");
    let mut game = game.crash_and_relaunch(Launch::Title);
    game.press("Recover it");
    assert!(picture(&game) == "S#.G" && game.get::<Workbench>().has_unsaved_work());
    game.keys("Ctrl+Q");
    game.press("Discard");
    assert!(!game.relaunch(Launch::Title).sees("Unsaved work"));
}
