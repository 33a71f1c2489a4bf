//! The editor's pack panel, where the levels of a pack are added, ordered, deleted and shared.

use std::time::Duration;

use bevy::prelude::MouseButton::Left;

use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles, level_ron};

#[test]
fn a_new_level_is_saved_into_the_pack_with_its_author_and_gets_a_card() {
    let mut game = Game::editing_pack(&["S#G/...", "S*G", "S#G"]);
    assert_eq!(game.pack_files(), ["level-1.ron", "level-2.ron", "level-3.ron"]);
    assert_eq!(game.files.read("data/levels/towers/level-2.ron").matches("author: \"Ann\"").count(), 1);
    game.assert_text("Towers, by Ann");
    game.assert_text("Level 1\nPar 3, difficulty 0 (gentle).");
    game.assert_text("Level 2\nPar 1, difficulty 0 (gentle).");
    game.assert_text("Level 3\nIt has no route.");
    game.press_keys("F7");
    game.assert_text("“Level 3”: It has no route.");
}

#[test]
fn levels_are_opened_renamed_copied_and_dragged_into_order() {
    let mut game = Game::editing_pack(&["S#G/...", "S*G", "S~G"]);
    game.press_keys("PageUp PageUp PageDown");
    assert_eq!(game.draft_grid(), "S*G");
    game.click_label("Level 1");
    game.click_cell((1, 0));
    game.press_keys("F3");
    game.type_and_enter("The Gate");
    assert!(game.has_unsaved_work());
    game.press_keys("Z");
    assert!(!game.has_unsaved_work());
    game.press_keys("Ctrl+D Ctrl+PageDown");
    assert_eq!(game.pack_files(), ["the-gate.ron", "level-2.ron", "the-gate-copy.ron", "level-3.ron"]);

    let [from, to] = ["Level 3", "The Gate\n"].map(|card| game.rect_of(card).center());
    game.drag_slowly(&[from, from.lerp(to, 0.5), to]);
    assert_eq!(game.pack_files(), ["level-3.ron", "the-gate.ron", "level-2.ron", "the-gate-copy.ron"]);
    assert_eq!(game.draft().name, "The Gate (copy)");
}

#[test]
fn undo_brings_back_a_deleted_level_with_its_place_and_its_unsaved_edits() {
    let mut game = Game::editing_pack(&["S#G/...", "S*.G", "S~G"]);
    game.press_keys("PageUp");
    game.drag(Left, &[(0, 2)]);
    game.press_keys("Ctrl+Delete");
    assert_eq!((game.pack_files().len(), game.draft_grid().as_str()), (2, "S~G"));
    game.press_keys("Ctrl+Z");
    assert_eq!((game.pack_files()[1].as_str(), game.draft_grid().as_str()), ("level-2.ron", "S*#G"));
    game.press_keys("Ctrl+Z");
    assert!(game.draft_grid() == "S*.G" && !game.has_text("Undo delete"));
}

#[test]
fn two_undos_in_one_frame_restore_a_deleted_level_once() {
    let mut game = Game::editing_pack(&["S#G/...", "S*.G"]);
    game.click_cell((0, 2));
    game.press_keys("Ctrl+Delete Ctrl+Z Ctrl+Z");
    assert_eq!((game.pack_files().len(), game.draft_grid().as_str()), (2, "S*.G"));
    game.assert_no_text("could not be changed");
}

#[test]
fn a_pack_is_retitled_and_found_again_after_a_restart() {
    let mut game = Game::editing_pack(&["S#G/..."]);
    game.press_keys("Shift+F2");
    game.type_and_enter("Spires");
    let mut game = game.relaunch();
    game.press_keys("E Ctrl+W Ctrl+Shift+O Enter");
    game.assert_text("Spires, by Ann");
    assert_eq!(game.draft_grid(), "S#G/...");
}

#[test]
fn the_pack_panel_fits_the_smallest_window_and_stops_asking_for_frames() {
    let mut game = Game::editing_pack(&["S#G/...", "S*G", "S~G", "S.G"]);
    game.press_keys("Ctrl+Delete");
    game.resize(800.0, 600.0);
    let [toolbox, report] = ["Brush", "Playtest"].map(|label| game.rect_of(label));
    for label in ["Towers, by Ann", "Undo delete", "Replies", "Share pack", "Level 3", "New level"] {
        let rect = game.rect_of(label);
        assert!(
            rect.left() > toolbox.right() && rect.right() < report.left() && rect.bottom() < 600.0,
            "{label}"
        );
    }
    game.run_frame_after(Duration::from_secs(20));
    game.wait_until(|game| game.is_asleep());
}

#[test]
fn a_readme_is_left_out_and_a_broken_level_can_be_selected_corrected_or_deleted() {
    let mut game = Game::on_disk();
    game.make_pack(&["S#G/..."]);
    for (name, text) in [("README.txt", "Have fun."), ("bad.ron", "(map: [\"?\"])"), ("worse.ron", "(map: [")]
    {
        game.files.write(&format!("data/levels/towers/{name}"), text);
    }
    game.wait_until(|game| {
        game.has_text("worse.ron\nIt cannot be read") && game.has_text("README.txt has no grid in it")
    });
    game.click_label("worse.ron");
    game.assert_text("This file cannot be read");
    game.press_keys("Ctrl+Delete");
    assert_eq!(game.pack_files(), ["level-1.ron", "bad.ron"]);
    game.assert_text("`?` is not a tile");

    game.files.write("data/levels/towers/bad.ron", &level_ron("S~G"));
    game.wait_until(|game| game.draft_grid() == "S~G" && !game.has_text("cannot be read"));
    game.press_keys("F7");
    game.assert_text("Copied 2 levels");
}

#[test]
fn a_code_that_is_too_long_for_a_chat_is_offered_as_a_file() {
    let mut game = Game::editing_pack(&["S#G/..."]);
    let mut random = oorandom::Rand32::new(1);
    let teaching: String = (0..3000).map(|_| char::from(b'a' + random.rand_range(0..26) as u8)).collect();
    let text = level_ron("S.G").replace("piece:", &format!("teaching: {teaching:?}, piece:"));
    game.files.write("data/levels/towers/long.ron", &text);
    game.press_keys("F7");
    game.click_label("Copy the code anyway");
    game.press_keys("F7");
    game.click_label("Save it as a .castle file");
    game.press_keys("Enter");
    let file = game.files.read("data/levels/towers/towers.castle");
    assert!(file.len() > 2000 && file.trim() == game.clipboard());
}

#[test]
fn the_pack_panel_shows_the_edition_that_was_last_shared() {
    let mut game = Game::editing_pack(&["S..G/...."]);
    let has_label = |game: &mut Game, text: &str| game.widgets().iter().any(|(label, _)| label == text);
    game.press_keys("F7");
    assert!(has_label(&mut game, "first edition"));
    game.click_cell((0, 1));
    game.press_keys("Ctrl+S F7");
    assert!(has_label(&mut game, "second edition"));
}

#[test]
fn an_ordinary_folder_is_not_treated_as_a_pack() {
    let mut game = Game::editing_text(TestFiles::in_memory(), "downloads/keep.ron", &level_ron("S..G"));
    assert!(game.has_text("New pack") && !game.has_text("Share pack"));
}

#[test]
fn the_pack_panel_and_the_library_show_changes_on_the_disk() {
    let mut game = Game::on_disk();
    game.make_pack(&["S#G/..."]);
    game.files.write("data/levels/towers/extra.txt", "S.G");
    game.wait_until(|game| game.has_text("extra\nPar 1"));
    game.press_keys("Escape B");
    game.click_label("Towers");
    game.files.remove("data/levels/towers/extra.txt");
    game.files.write("data/levels/another/one.txt", "S.G");
    game.wait_until(|game| game.has_text("another") && !game.has_text("extra"));
    game.assert_text("Towers, by Ann");
}

#[test]
fn leaving_the_editor_returns_to_where_it_was_opened() {
    let mut game = Game::editing_pack(&["S#G/..."]);
    game.press_keys("Escape B");
    game.click_labels(&["Towers", "Edit"]);
    game.press_keys("F5 F5 Escape");
    assert!(game.screen() == Screen::Levels && game.has_text("Towers, by Ann"));
    game.click_label("Level 1");
    game.press_keys("Down F4");
    assert_eq!(game.screen(), Screen::Editor);
    game.press_keys("Escape");
    assert_eq!((game.screen(), game.score_and_cell()), (Screen::Play, (1, (1, 0))));
}
