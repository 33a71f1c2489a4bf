//! The title screen, the campaign map, and the screens that follow the last level of a chapter.

use crate::art::Land;
use crate::game::landscape::Backdrop;
use crate::game::nav::Screen;
use crate::game::tests::harness::Game;

#[test]
fn the_tools_are_one_step_from_the_title_by_button_or_by_key() {
    let mut game = Game::new();
    game.assert_no_text("Level editor");
    game.click_labels(&["Tools", "Level editor"]);
    assert_eq!(game.screen(), Screen::Editor);
    game.press_keys("Escape T L");
    assert!(game.screen() == Screen::Lab && !game.has_text("Level editor"));
}

#[test]
fn every_chapter_can_be_opened_and_every_land_has_a_chapter() {
    let mut game = Game::new();
    let names: Vec<String> =
        game.library(|library| library.chapters().map(|pack| pack.name.clone()).collect());
    assert_eq!(names.len(), 14);
    let mut lands = Vec::new();
    game.press_keys("V");
    for name in names {
        game.click_label(&name);
        game.press_keys("Enter");
        assert_eq!(game.screen(), Screen::Play, "{name}");
        lands.push(*game.get::<Backdrop>());
        game.press_keys("Escape Escape");
    }
    assert!(Land::ALL.iter().all(|&land| lands.contains(&Backdrop::Land(land))));
}

#[test]
fn leaving_a_level_leaves_the_focus_on_its_card() {
    let mut game = Game::new();
    game.open_level("The Watch", "Break the Ice");
    game.press_keys("Escape Enter");
    game.assert_text("THE WATCH · 4 OF 6");
}

#[test]
fn no_chapters_overlap_on_the_smallest_map() {
    let mut game = Game::new();
    game.resize(800.0, 600.0);
    game.press_keys("V");
    game.assert_no_overlap(1.0);
}

#[test]
fn the_end_of_a_chapter_is_shown_only_for_the_win_that_finishes_it() {
    let mut game = Game::new();
    game.press_keys("Enter");
    for _ in 0..6 {
        assert_eq!(game.screen(), Screen::Play);
        game.win_at_par();
        game.press_keys("N");
    }
    game.assert_texts(&["CHAPTER 1 FINISHED", "★ 18 of 18", "Try the harder side path"]);
    game.click_label("On to The Pastures");
    game.assert_text("Over the Fence");

    game.press_keys("Escape Escape Escape");
    game.open_level("The Castle", "The Long Way Round");
    game.win_at_par();
    game.click_label("Next level");
    game.assert_text("Over the Fence");
}

#[test]
fn the_last_level_leads_to_the_ending_which_says_what_is_left() {
    let mut game = Game::new();
    game.open_level("The Siege", "The Keep");
    game.win_at_par();
    game.click_label("Raise the flag");
    game.assert_texts(&["The Keep Is Yours", "130 levels to finish"]);
    game.click_label("The map");
    game.assert_text("The Siege, ★ 3 of 21");
}

#[test]
fn the_map_marks_the_chapter_that_was_played_last_and_a_card_marks_an_attempt() {
    let mut game = Game::new();
    game.open_level("The Watch", "Keep Moving");
    game.press_keys("Escape");
    game.assert_no_text("In progress");
    game.press_keys("Enter Right Down Escape");
    game.assert_text("In progress");
    game.press_keys("Escape");
    game.assert_text("Chapter 5. You are here.");
}

#[test]
fn a_dot_on_the_map_opens_a_level_of_a_side_path_which_ends_no_chapter() {
    let mut game = Game::new();
    game.press_keys("V");
    game.click_label("Side path: Three Corners");
    game.assert_text("THE CASTLE · SIDE PATH · 1 OF 1");
    game.win_at_par();
    game.click_label("Done");
    game.assert_text("Side path: harder levels");
    game.press_keys("Escape");
    game.assert_text("Side path: Three Corners, ★ 3");
}
