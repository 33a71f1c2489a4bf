//! No save destroys what the user did not mean to replace.

use std::fs::{self, File};

use super::editing::{editing, picture};
use super::files::{opened, ron};
use crate::cli::LaunchTarget;
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles};

/// Types a name into the file dialog that `keys` open.
fn write_as(game: &mut Game, keys: &str, name: &str) {
    game.press_keys(&format!("{keys} Ctrl+A"));
    game.type_text(name);
    game.press_keys("Enter");
}

#[test]
fn a_change_made_while_a_question_is_up_is_not_overwritten_unasked() {
    let mut game = opened("keep.ron", &ron("S..G"));
    game.click_cell((0, 1));
    game.press_keys("Escape");
    for (theirs, answer) in [("S~.G", "Save"), ("S~~G", "Overwrite it")] {
        game.files.write("keep.ron", &ron(theirs));
        game.click_label(answer);
        game.assert_text("keep.ron was changed by another program");
        assert_eq!(game.files.read("keep.ron"), ron(theirs));
    }
    game.click_label("Overwrite it");
    assert_eq!((game.screen(), game.files.read("keep.ron")), (Screen::Title, ron("S#.G")));
}

#[test]
fn a_change_that_keeps_the_files_size_and_date_is_seen_too() {
    let mut game = opened("keep.ron", &ron("S..G"));
    game.click_cell((0, 1));
    let path = game.files.path("keep.ron");
    let modified = path.metadata().unwrap().modified().unwrap();
    fs::write(&path, ron("S~.G")).unwrap();
    File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    game.press_keys("Ctrl+S");
    game.assert_text("was changed by another program");
}

#[test]
fn edits_that_were_kept_over_a_change_do_not_overwrite_it_unasked_even_after_a_crash() {
    let mut game = opened("keep.ron", &ron("S..G"));
    game.click_cell((0, 1));
    game.files.write("keep.ron", &ron("S~~~G"));
    game.wait_until(|game| game.has_text("Keep my edits"));
    game.click_label("Keep my edits");
    game.press_keys("Ctrl+S");
    game.click_label("Cancel");
    game.click_cell((0, 2));
    game.wait_for_file("data/drafts/draft-1.ron", ".##.");
    let mut game = game.crash_and_relaunch(LaunchTarget::Title);
    game.click_label("Recover it");
    game.press_keys("Ctrl+S");
    game.assert_text("File name");
    assert_eq!(game.files.read("keep.ron"), ron("S~~~G"));
}

#[test]
fn a_different_level_is_a_new_document_until_that_is_undone() {
    for pasted in [None, Some(ron("G~~S")), Some("S..#\n...G".to_owned())] {
        let mut game = opened("keep.ron", &ron("S.~G"));
        match &pasted {
            None => game.press_keys("Ctrl+G Enter"),
            Some(text) => {
                game.set_clipboard(text);
                game.press_keys("Ctrl+V");
            }
        }
        assert_ne!(picture(&game), "S.~G");
        write_as(&mut game, "Ctrl+S", "other.ron");
        assert!(game.files.exists("data/levels/other.ron"), "{pasted:?}");
        assert_eq!(game.files.read("keep.ron"), ron("S.~G"));

        game.press_keys("Ctrl+Z B");
        game.click_cell((0, 1));
        game.press_keys("Ctrl+S");
        assert_eq!(game.files.read("keep.ron"), ron("S#~G"));
    }
}

#[test]
fn unsaved_edits_are_asked_about_before_another_level_takes_their_place() {
    let mut game = opened("keep.ron", &ron("S..G"));
    game.click_cell((0, 1));
    game.press_keys("Ctrl+G Enter");
    game.click_label("Keep editing");
    game.click_label("Cancel");
    game.set_clipboard(&ron("G~~S"));
    game.press_keys("Ctrl+V");
    game.click_label("Save");
    assert_eq!((picture(&game).as_str(), game.files.read("keep.ron")), ("G~~S", ron("S#.G")));
    game.press_keys("Ctrl+G Enter");
    assert!(picture(&game) != "G~~S" && !game.has_text("Save your work?"));
}

#[test]
fn undo_brings_back_a_level_whose_file_another_has_taken() {
    let mut game = opened("data/levels/keep.ron", &ron("S..G"));
    game.set_clipboard(&ron("G~~~S"));
    game.press_keys("Ctrl+V");
    write_as(&mut game, "Ctrl+S", "keep");
    game.click_label("Overwrite it");
    game.press_keys("Ctrl+Z");
    assert_eq!((picture(&game).as_str(), game.files.read("data/levels/keep.ron")), ("S..G", ron("G~~~S")));
    game.press_keys("Escape");
    game.assert_text("Save your work?");
}

#[test]
fn a_name_without_its_extension_gets_one_and_replaces_nothing_unasked() {
    let mut game = editing("S..G");
    write_as(&mut game, "Ctrl+S", "keep");
    let first = game.files.read("data/levels/keep.ron");
    game.press_keys("Ctrl+N");
    write_as(&mut game, "Ctrl+S", "keep");
    game.assert_text("keep.ron exists already");
    assert_eq!(game.files.read("data/levels/keep.ron"), first);
}

#[test]
fn a_grid_is_exported_as_text_and_never_under_a_pictures_name() {
    let mut game = editing("S..G");
    write_as(&mut game, "Ctrl+E", "blog.png");
    game.assert_text("a name for a picture");
    assert_eq!(game.files.list("data/levels").len(), 0);
    write_as(&mut game, "Enter Ctrl+E", "blog");
    assert_eq!(game.files.read("data/levels/blog.txt"), "S..G\n");
}

#[test]
fn my_levels_lists_a_file_that_the_command_line_named_without_an_extension() {
    let files = TestFiles::in_memory().with("data/levels/.hidden", "");
    let launch = LaunchTarget::Edit(Some(files.id("data/levels/keep")));
    let mut game = Game::launch(files, launch);
    game.press_keys("Ctrl+S Escape V");
    game.click_label("My levels");
    game.assert_text("Move keep later");
}
