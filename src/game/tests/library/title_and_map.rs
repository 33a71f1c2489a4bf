//! The title, the map, and the ends of chapters.

use super::campaign::win_by_keyboard;
use crate::art::Land;
use crate::game::landscape::Backdrop;
use crate::game::nav::Screen;
use crate::game::tests::harness::Game;

#[test]
fn the_tools_are_one_step_from_the_title_by_button_or_by_key() {
    let mut game = Game::new();
    assert!(!game.has_text("Level editor"));
    game.click_label("Tools");
    game.click_label("Level editor");
    assert_eq!(game.screen(), Screen::Editor);
    game.press_keys("Escape T L");
    assert!(game.screen() == Screen::Lab && !game.has_text("Level editor"));
}

#[test]
fn every_chapter_is_open_and_they_lie_in_every_land() {
    let mut game = Game::new();
    let names: Vec<String> =
        game.library(|library| library.chapters().map(|pack| pack.name.clone()).collect());
    assert_eq!(names.len(), 12);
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
    game.assert_text("THE WATCH · 5 OF 8");
}

#[test]
fn no_chapter_on_the_smallest_map_lies_over_another() {
    let mut game = Game::new();
    game.resize(800.0, 600.0);
    game.press_keys("V");
    let widgets = game.widgets();
    for (place, (label, rect)) in widgets.iter().enumerate() {
        let under = widgets[..place].iter().find(|(_, other)| other.intersects(rect.shrink(1.0)));
        assert_eq!(under, None, "under {label:?}");
    }
}

#[test]
fn the_win_that_finishes_a_chapter_has_its_moment_once() {
    let mut game = Game::new();
    game.press_keys("Enter");
    for _ in 0..8 {
        assert_eq!(game.screen(), Screen::Play);
        win_by_keyboard(&mut game);
        game.wait_for_review();
        game.press_keys("N");
    }
    game.assert_text("CHAPTER 1 FINISHED");
    game.assert_text("★ 24 of 24");
    game.click_label("On to The Frozen Lake");
    game.assert_text("No Brakes");

    game.press_keys("Escape Escape Escape");
    game.open_level("The Castle", "Three Corners");
    win_by_keyboard(&mut game);
    game.wait_for_review();
    game.click_label("Next level");
    game.assert_text("No Brakes");
}

#[test]
fn the_last_level_leads_to_the_ending_which_says_what_is_left() {
    let mut game = Game::new();
    game.open_level("The Siege", "Castle on the Grid");
    win_by_keyboard(&mut game);
    game.wait_for_review();
    game.click_label("Raise the flag");
    game.assert_text("The Keep Is Yours");
    game.assert_text("95 levels to finish");
    game.click_label("The map");
    game.assert_text("The Siege, ★ 3 of 24");
}
