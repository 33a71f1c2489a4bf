//! Cancelling a question changes nothing, and a dialog closes when its level is replaced.

use crate::game::tests::harness::{Game, level_ron};
use crate::puzzle::Piece::Castle;

/// Drops a file on the window that holds a level named "Other".
fn drop_other_level(game: &mut Game) {
    game.files.write("other.ron", &level_ron("G~~S").replace("Test", "Other"));
    game.drop_file("other.ron");
}

#[test]
fn a_deleted_level_comes_back_with_its_edits_and_the_open_level_keeps_its_own() {
    let mut game = Game::editing_pack(&["S~.G", "S*.G"]);
    game.click_cell((0, 2));
    game.press_keys("Ctrl+Delete");
    game.click_cell((0, 2));
    game.press_keys("Ctrl+U");
    assert_eq!((game.pack_files().len(), game.draft_grid().as_str()), (2, "S*#G"));
    game.press_keys("PageUp");
    assert_eq!(game.draft_grid(), "S~#G");
}

#[test]
fn the_unsaved_edits_of_a_deleted_level_are_kept_in_the_trash() {
    let mut game = Game::editing_pack(&["S~.G", "S*.G"]);
    game.click_cell((0, 2));
    game.press_keys("Ctrl+Delete");
    let texts =
        game.files.list("data/trash").into_iter().map(|name| game.files.read(&format!("data/trash/{name}")));
    let mut has_edit: Vec<bool> = texts.map(|text| text.contains(".*#.")).collect();
    has_edit.sort();
    assert_eq!(has_edit, [false, true]);
}

#[test]
fn no_action_changes_the_draft_or_the_pack_before_its_question_is_answered() {
    let mut game = Game::editing_pack(&["S~.G", "S*.G", "S...G"]);
    game.press_keys("Ctrl+Delete");
    game.click_cell((0, 2));
    let state = |game: &mut Game| {
        let packs = game.files.list("data/levels").len();
        let labels = ["Towers, by Ann", "Undo delete", "Not saved"].map(|label| game.has_text(label));
        (game.draft_grid(), game.pack_files(), packs, labels)
    };
    let before = state(&mut game);
    for keys in ["F7", "Shift+F7", "Escape", "Ctrl+Q", "Ctrl+Shift+N"] {
        game.press_keys(keys);
        game.click_label("Keep editing");
        assert_eq!(state(&mut game), before, "{keys}");
    }
    // Agreeing to discard the edits drops nothing yet if the next dialog is cancelled.
    game.press_keys("Ctrl+Shift+N");
    game.click_label("Discard");
    game.press_keys("Escape");
    assert_eq!(state(&mut game), before);
}

#[test]
fn generating_asks_about_unsaved_edits_whenever_the_selection_is_not_kept() {
    let mut game = Game::editing_file("S..../...../....G");
    game.click_cell((0, 1));
    game.press_keys("Ctrl+A Ctrl+G Enter Enter");
    game.assert_text("Save your work?");
    game.click_label("Keep editing");
    game.assert_text("Choose a level");
}

#[test]
fn a_dropped_level_closes_a_dialog_about_the_previous_level() {
    for keys in ["F2", "Ctrl+R", "Ctrl+Shift+S", "Ctrl+G"] {
        let mut game = Game::editing_file_on_disk("S..G");
        game.press_keys(keys);
        drop_other_level(&mut game);
        assert!(!game.has_text("Cancel") && !game.has_text("Done"), "{keys}");
        assert!(game.draft().name == "Other" && !game.has_unsaved_work(), "{keys}");
    }
}

#[test]
fn a_dialog_is_still_there_after_a_drop_or_a_request_to_quit_is_cancelled() {
    let mut game = Game::editing_file("S..G");
    game.press_keys("F2");
    game.type_text("Mine");
    drop_other_level(&mut game);
    game.press_keys("Escape");
    assert!(game.has_text("About this level") && game.draft().name == "Mine");

    game.click_label("Done");
    game.press_keys("Ctrl+R");
    game.type_text("3");
    game.request_close();
    game.click_labels(&["Keep editing", "Cancel"]);
    assert_eq!(game.draft_grid(), "S..G");
}

#[test]
fn a_dropped_level_closes_the_spoiler_warning_about_the_previous_level() {
    let mut game = Game::playing(Castle, "S../..G");
    game.press_keys("L");
    game.assert_text("See the best route?");
    drop_other_level(&mut game);
    game.assert_no_text("See the best route?");
}
