//! What the editor remembers: the edits of every level of a pack, what was open, and the generator's
//! settings.

use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, level_ron};

/// Returns a game whose pack has two saved levels with a wall that is not saved, and a third level that has
/// never been saved. The first level is open.
fn three_unsaved_levels() -> Game {
    let mut game = Game::editing_pack(&["S...G", "S*..G"]);
    game.click_cell((0, 3));
    game.press_keys("Ctrl+N");
    game.paste_grid("S~..G");
    game.press_keys("PageUp PageUp");
    game.click_cell((0, 2));
    game
}

/// Returns the grid of each level of the pack, as the editor has it. The last level stays open.
fn grids(game: &mut Game, count: usize) -> Vec<String> {
    game.press_keys(&vec!["PageUp"; count].join(" "));
    let mut grids = Vec::new();
    for _ in 0..count {
        grids.push(game.draft_grid());
        game.press_keys("PageDown");
    }
    grids
}

fn unsaved_card_count(game: &mut Game) -> usize {
    game.widgets().iter().filter(|(label, _)| label.contains("Not saved.")).count()
}

const EDITED: [&str; 3] = ["S.#.G", "S*.#G", "S~..G"];

#[test]
fn each_level_keeps_its_edits_and_its_undo_history_without_a_question() {
    let mut game = three_unsaved_levels();
    assert_eq!(unsaved_card_count(&mut game), 3);
    game.assert_text("Level 2\nNot saved.\nIt has no route.");
    assert_eq!(grids(&mut game, 3), EDITED);

    game.click_label("Level 2\n");
    game.press_keys("Ctrl+Z");
    assert_eq!((game.draft_grid().as_str(), unsaved_card_count(&mut game)), ("S*..G", 2));
    game.press_keys("PageUp PageDown Ctrl+Y");
    assert_eq!(game.draft_grid(), "S*.#G");
}

#[test]
fn leaving_asks_once_and_saves_every_level() {
    let mut game = three_unsaved_levels();
    game.press_keys("Escape");
    game.assert_text("3 levels have changes that are not saved.");
    game.click_label("Save them all");
    assert_eq!((game.screen(), game.pack_files().len()), (Screen::Title, 3));

    let mut game = game.relaunch();
    game.press_keys("E");
    assert_eq!(game.draft_grid(), EDITED[0]);
    assert_eq!(grids(&mut game, 3), EDITED);
}

#[test]
fn discarding_takes_back_the_edits_of_every_level_and_keeps_the_open_one_open() {
    let mut game = three_unsaved_levels();
    game.press_keys("PageDown Escape");
    game.click_label("Discard");
    game.press_keys("E");
    assert_eq!((game.draft_grid().as_str(), unsaved_card_count(&mut game)), ("S*..G", 0));
    game.relaunch().assert_no_text("Unsaved work");
}

#[test]
fn the_edits_of_a_level_that_is_not_open_are_asked_about_too() {
    let mut game = Game::editing_pack(&["S...G", "S*..G"]);
    game.files.write("other.ron", &level_ron("G~~S"));
    game.click_cell((0, 3));
    game.press_keys("PageUp");
    for keys in ["Ctrl+W", "Ctrl+Shift+N", "F7", "Escape", "Ctrl+Q"] {
        game.press_keys(keys);
        game.assert_text("“Level 2” has changes that are not saved.");
        game.click_label("Keep editing");
    }
    game.drop_file("other.ron");
    game.click_label("Save");
    assert_eq!(game.draft_grid(), "G~~S");
    assert!(game.files.read("data/levels/towers/level-2.ron").contains(".*.#."));
}

#[test]
fn recovery_brings_back_the_pack_with_the_edits_of_all_its_levels() {
    let mut game = three_unsaved_levels();
    game.wait_for_file("data/drafts/draft-1.ron", "..#..");
    let mut game = game.crash_and_relaunch();
    game.assert_text("“Level 1” and 2 other levels had unsaved changes");
    game.click_label("Recover it");
    assert_eq!(grids(&mut game, 3), EDITED);
    game.press_keys("Ctrl+Shift+A");
    assert_eq!(game.pack_files(), ["level-1.ron", "level-2.ron", "level-3.ron"]);
    assert_eq!(unsaved_card_count(&mut game), 0);
}

#[test]
fn a_kept_level_whose_file_has_changed_asks_when_it_is_opened_again() {
    let mut game = Game::on_disk();
    game.make_pack(&["S...G", "S*..G"]);
    game.click_cell((0, 3));
    game.press_keys("PageUp");
    game.files.write("data/levels/towers/level-2.ron", &level_ron("S~~~~~G"));
    game.press_keys("PageDown");
    game.wait_until(|game| game.has_text("Keep my edits"));
    assert_eq!(game.draft_grid(), "S*.#G");
}

#[test]
fn recovery_does_not_overwrite_a_change_to_the_file_of_a_level_that_was_not_open() {
    let mut game = Game::editing_pack(&["S...G", "S*..G"]);
    game.click_cell((0, 3));
    game.press_keys("PageUp");
    game.files.write("data/levels/towers/level-2.ron", &level_ron("S~~~~~G"));
    game.click_cell((0, 2));
    game.wait_for_file("data/drafts/draft-1.ron", "..#..");
    let mut game = game.crash_and_relaunch();
    game.click_label("Recover it");
    game.press_keys("Ctrl+Shift+A");
    game.assert_text("another program");
    assert_eq!(game.files.read("data/levels/towers/level-2.ron"), level_ron("S~~~~~G"));
}

#[test]
fn saving_before_the_pack_is_closed_writes_only_the_levels_that_the_question_names() {
    let mut game = Game::editing_pack(&["S...G", "S*..G"]);
    game.click_cell((0, 3));
    game.press_keys("PageUp");
    game.click_cell((0, 2));
    game.press_keys("Ctrl+W");
    game.click_label("Save");
    assert!(game.has_unsaved_work() && game.draft_grid() == "S.#.G");
    assert!(game.files.read("data/levels/towers/level-2.ron").contains(".*.#."));
}

#[test]
fn a_new_level_does_not_take_the_name_of_another() {
    let mut game = Game::editing_pack(&["S.G", "S*G", "S~G"]);
    game.press_keys("PageUp PageUp Ctrl+Delete Ctrl+N");
    assert_eq!(game.draft().name, "Level 4");
}

#[test]
fn the_editor_opens_on_the_last_level_or_else_on_what_is_left_of_its_pack() {
    let mut game = Game::editing_pack(&["S...G", "S*..G"]);
    for (removed, expected) in [(None, "S*..G"), (Some("level-2.ron"), "S...G")] {
        if let Some(name) = removed {
            game.files.remove(&format!("data/levels/towers/{name}"));
        }
        game = game.relaunch();
        game.press_keys("E");
        game.assert_text("Towers, by Ann");
        assert_eq!(game.draft_grid(), expected);
    }
}

#[test]
fn a_level_that_was_never_saved_is_renamed_duplicated_deleted_and_restored() {
    let mut game = Game::editing_pack(&["S...G"]);
    game.press_keys("Ctrl+N F3");
    game.type_and_enter("The Well");
    game.press_keys("Ctrl+D PageUp Ctrl+Delete");
    assert_eq!(game.draft().name, "The Well (copy)");
    assert_eq!(game.files.list("data/trash"), ["the-well-unsaved.ron"]);
    game.press_keys("Ctrl+U Ctrl+Shift+A");
    assert_eq!(game.pack_files(), ["level-1.ron", "the-well.ron", "the-well-copy.ron"]);
    assert_eq!(game.draft().name, "The Well");
}

#[test]
fn a_level_outside_a_pack_is_renamed_too() {
    let mut game = Game::editing_copy("S.G");
    game.press_keys("F3");
    game.type_and_enter("The Well");
    assert_eq!(game.draft().name, "The Well");
}

#[test]
fn a_pasted_level_joins_the_pack_and_the_open_level_keeps_its_edits() {
    let mut game = Game::editing_pack(&["S...G"]);
    game.click_cell((0, 2));
    game.paste(&level_ron("G~~S"));
    assert_eq!(grids(&mut game, 2), ["S.#.G", "G~~S"]);
}

#[test]
fn the_generators_settings_are_kept_after_a_restart() {
    let mut game = Game::editing_copy("S..../...../...../...../....G");
    game.press_keys("Ctrl+G");
    game.click_labels(&["Columns: more", "Generate"]);
    game.press_keys("Escape");
    let mut game = game.relaunch();
    game.press_keys("E Ctrl+G Enter Enter");
    assert_eq!(game.draft().board.size().to_string(), "5 × 6");
}
