//! Saving and exporting never overwrite a file unless the user has agreed to that.

use std::fs::{self, File};

use crate::cli::LaunchTarget;
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles, level_ron};

/// Presses `keys` to open the file dialog, replaces the file name with `name`, and presses Enter.
fn enter_file_name(game: &mut Game, keys: &str, name: &str) {
    game.press_keys(&format!("{keys} Ctrl+A"));
    game.type_and_enter(name);
}

#[test]
fn a_file_that_changes_while_a_question_is_open_is_not_overwritten_without_asking() {
    let mut game = Game::editing_file_on_disk("S..G");
    game.click_cell((0, 1));
    game.press_keys("Escape");
    for (changed_grid, answer) in [("S~.G", "Save"), ("S~~G", "Overwrite it")] {
        game.files.write("keep.ron", &level_ron(changed_grid));
        game.click_label(answer);
        game.assert_text("keep.ron was changed by another program");
        assert_eq!(game.files.read("keep.ron"), level_ron(changed_grid));
    }
    game.click_label("Overwrite it");
    assert_eq!((game.screen(), game.files.read("keep.ron")), (Screen::Title, level_ron("S#.G")));
}

#[test]
fn a_change_that_keeps_the_files_size_and_date_is_detected() {
    let mut game = Game::editing_file_on_disk("S..G");
    game.click_cell((0, 1));
    let path = game.files.path("keep.ron");
    let modified = path.metadata().unwrap().modified().unwrap();
    fs::write(&path, level_ron("S~.G")).unwrap();
    File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    game.press_keys("Ctrl+S");
    game.assert_text("was changed by another program");
}

#[test]
fn keeping_edits_does_not_overwrite_a_changed_file_without_asking_even_after_a_crash() {
    let mut game = Game::editing_file_on_disk("S..G");
    game.click_cell((0, 1));
    game.files.write("keep.ron", &level_ron("S~~~G"));
    game.wait_until(|game| game.has_text("Keep my edits"));
    game.click_label("Keep my edits");
    game.press_keys("Ctrl+S");
    game.click_label("Cancel");
    game.click_cell((0, 2));
    game.wait_for_file("data/drafts/draft-1.ron", ".##.");
    let mut game = game.crash_and_relaunch();
    game.click_label("Recover it");
    game.press_keys("Ctrl+S");
    game.assert_text("File name");
    assert_eq!(game.files.read("keep.ron"), level_ron("S~~~G"));
}

#[test]
fn a_generated_or_pasted_level_is_saved_to_a_new_file_unless_it_is_undone() {
    for pasted in [None, Some(level_ron("G~~S")), Some("S..#\n...G".to_owned())] {
        let mut game = Game::editing_file_on_disk("S.~G");
        match &pasted {
            None => game.press_keys("Ctrl+G Enter Enter"),
            Some(text) => game.paste(text),
        }
        assert_ne!(game.draft_grid(), "S.~G");
        enter_file_name(&mut game, "Ctrl+S", "other.ron");
        assert!(game.files.exists("data/levels/other.ron"), "{pasted:?}");
        assert_eq!(game.files.read("keep.ron"), level_ron("S.~G"));

        game.press_keys("Ctrl+Z B");
        game.click_cell((0, 1));
        game.press_keys("Ctrl+S");
        assert_eq!(game.files.read("keep.ron"), level_ron("S#~G"));
    }
}

#[test]
fn the_editor_asks_about_unsaved_edits_before_another_level_replaces_them() {
    let mut game = Game::editing_file("S..G");
    game.click_cell((0, 1));
    game.press_keys("Ctrl+G Enter Enter");
    game.click_labels(&["Keep editing", "Cancel"]);
    game.paste(&level_ron("G~~S"));
    game.click_label("Save");
    assert_eq!((game.draft_grid().as_str(), game.files.read("keep.ron")), ("G~~S", level_ron("S#.G")));
    game.press_keys("Ctrl+G Enter Enter");
    assert!(game.draft_grid() != "G~~S" && !game.has_text("Save your work?"));
}

#[test]
fn undo_restores_a_level_whose_file_was_overwritten_by_another_level() {
    let mut game = Game::editing_text(TestFiles::on_disk(), "data/levels/keep.ron", &level_ron("S..G"));
    game.paste(&level_ron("G~~~S"));
    enter_file_name(&mut game, "Ctrl+S", "keep");
    game.click_label("Overwrite it");
    game.press_keys("Ctrl+Z");
    assert_eq!(
        (game.draft_grid().as_str(), game.files.read("data/levels/keep.ron")),
        ("S..G", level_ron("G~~~S"))
    );
    game.press_keys("Escape");
    game.assert_text("Save your work?");
}

#[test]
fn a_name_without_an_extension_gets_one_and_overwrites_nothing_without_asking() {
    let mut game = Game::editing_copy("S..G");
    enter_file_name(&mut game, "Ctrl+S", "keep");
    let first = game.files.read("data/levels/keep.ron");
    game.press_keys("Ctrl+N");
    enter_file_name(&mut game, "Ctrl+S", "keep");
    game.assert_text("keep.ron exists already");
    assert_eq!(game.files.read("data/levels/keep.ron"), first);
}

#[test]
fn a_grid_is_exported_as_text_and_never_under_a_pictures_name() {
    let mut game = Game::editing_copy("S..G");
    enter_file_name(&mut game, "Ctrl+E", "blog.png");
    game.assert_text("a name for a picture");
    assert_eq!(game.files.list("data/levels").len(), 0);
    enter_file_name(&mut game, "Enter Ctrl+E", "blog");
    assert_eq!(game.files.read("data/levels/blog.txt"), "S..G\n");
}

#[test]
fn my_levels_lists_a_file_that_the_command_line_named_without_an_extension() {
    let files = TestFiles::in_memory().with("data/levels/.hidden", "");
    let target = LaunchTarget::Edit(Some(files.id("data/levels/keep")));
    let mut game = Game::launch(files, target);
    game.press_keys("Ctrl+S Escape V");
    game.click_label("My levels");
    game.assert_text("Move keep later");
}
