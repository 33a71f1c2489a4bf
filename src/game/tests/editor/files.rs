//! Opening, saving and reloading the editor's file, and recovering a draft after a crash.

use std::fs;

use bevy::prelude::*;

use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles, level_ron};

#[test]
fn an_unfinished_level_is_saved_listed_and_reopened() {
    let mut game = Game::editing_copy("S.........G");
    game.click_label("Gem");
    game.drag(MouseButton::Left, &[(0, 1), (0, 9)]);
    game.assert_text("The board has 9 gems");
    game.press_keys("Ctrl+S Enter");
    game.press_keys("Ctrl+N Escape Escape");
    game.click_label("My levels");
    game.assert_text("test-copy.ron");
    game.click_label("Edit");
    assert_eq!(game.draft_grid(), "S*********G");
}

#[test]
fn a_pack_can_be_put_in_order() {
    let mut game = Game::new();
    for name in ["a.txt", "b.txt"] {
        game.files.write(&format!("data/levels/{name}"), "S.G");
    }
    let index = "data/levels/index.pack";
    game.files.write(index, "// Mine\n(order: [\"to-do.ron\"])");
    game.press_keys("V");
    game.click_labels(&["My levels", "Move a later"]);
    assert!(game.files.read(index).starts_with("// Mine\n(order: [\"to-do.ron\","));
    assert_eq!(game.level_files_in("data/levels"), ["b.txt", "a.txt"]);
}

#[test]
fn everything_that_would_drop_unsaved_work_asks_first() {
    let mut game = Game::editing_file("S..G");
    game.click_cell((0, 1));
    for keys in ["Ctrl+N", "Escape", "Ctrl+Q"] {
        game.press_keys(keys);
        game.click_label("Keep editing");
    }
    game.press_keys("F5");
    game.request_close();
    assert!(game.app.should_exit().is_none() && game.screen() == Screen::Editor);
    game.press_keys("Escape Escape");
    game.click_label("Save");
    assert_eq!((game.screen(), game.files.read("keep.ron")), (Screen::Title, level_ron("S#.G")));
}

#[test]
fn keys_pressed_in_the_file_dialog_do_not_reach_the_board() {
    let mut game = Game::editing_file_on_disk("S#.G");
    game.files.write("other.ron", &level_ron("G~S"));
    game.press_keys("Ctrl+O F5 Ctrl+A Delete Escape");
    assert_eq!(
        (game.screen(), game.draft_grid().as_str(), game.has_text("Places")),
        (Screen::Editor, "S#.G", false)
    );
    game.click_cell((0, 2));
    game.press_keys("Ctrl+O");
    let (_, file) = game.widgets().into_iter().find(|(label, _)| label.contains("other.ron")).unwrap();
    game.queue_drag(MouseButton::Left, &[file.center()]);
    game.press_keys("Enter");
    game.click_label("Discard");
    assert_eq!(game.draft_grid(), "G~S");
}

#[test]
fn a_recovered_draft_does_not_overwrite_a_newer_file_without_asking() {
    let mut game = Game::editing_file_on_disk("S..G");
    game.click_cell((0, 1));
    game.wait_for_file("data/drafts/draft-1.ron", ".#..");
    let mut game = game.crash_and_relaunch();
    game.files.write("keep.ron", &level_ron("S~~G"));
    game.click_label("Recover it");
    game.assert_text("Another program changed this file");
}

#[test]
fn an_imported_file_is_never_overwritten() {
    let mut game = Game::editing_text(TestFiles::on_disk(), "maze.ron", "S..G");
    game.click_cell((0, 1));
    game.press_keys("Ctrl+S");
    game.assert_text("File name");
    game.press_keys("Enter");
    game.click_label("Overwrite");
    game.assert_text("never overwritten");
    assert_eq!(game.files.read("maze.ron"), "S..G");
}

#[test]
fn comments_are_not_removed_without_asking() {
    let mut game =
        Game::editing_text(TestFiles::in_memory(), "keep.ron", &format!("// Mine\n{}", level_ron("S..G")));
    game.click_cell((0, 1));
    game.press_keys("Ctrl+S");
    game.assert_text("has comments");
    assert!(game.files.read("keep.ron").contains("Mine"));
    game.click_label("Overwrite it");
    assert_eq!(game.files.read("keep.ron"), level_ron("S#.G"));
}

#[test]
fn a_file_changed_elsewhere_reloads_or_asks() {
    let mut game = Game::editing_file_on_disk("S..G");
    game.files.write("keep.ron", &level_ron("S.~.G"));
    game.wait_until(|game| game.draft_grid() == "S.~.G");
    game.click_cell((0, 1));
    game.files.write("keep.ron", &level_ron("S....G"));
    game.wait_until(|game| game.has_text("Keep my edits"));
    game.click_label("Keep my edits");
    assert_eq!(game.draft_grid(), "S#~.G");
}

#[test]
fn a_failed_save_says_why_and_the_draft_comes_back_after_a_crash() {
    let mut game = Game::editing_text(TestFiles::on_disk(), "gone/keep.ron", &level_ron("S..G"));
    game.click_cell((0, 1));
    fs::remove_dir_all(game.files.path("gone")).unwrap();
    game.press_keys("Ctrl+S");
    let system_error = fs::write(game.files.path("gone/keep.ron"), "").unwrap_err();
    game.assert_text(&format!("keep.ron: {system_error}"));

    game.wait_for_file("data/drafts/draft-1.ron", ".#..");
    let mut game = game.crash_and_relaunch();
    game.click_label("Recover it");
    assert!(game.draft_grid() == "S#.G" && game.has_unsaved_work());
    game.press_keys("Ctrl+Q");
    game.click_label("Discard");
    game.relaunch().assert_no_text("Unsaved work");
}
