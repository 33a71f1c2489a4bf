//! The title, the map, and the ends of chapters.

use super::campaign::win_by_keyboard;
use super::harness::Game;
use crate::art::Land;
use crate::game::landscape::Backdrop;
use crate::game::nav::Screen;

#[test]
fn the_tools_are_one_step_from_the_title_by_button_or_by_key() {
    let mut game = Game::new();
    assert!(!game.sees("Level editor"));
    game.press("Tools");
    game.press("Level editor");
    assert_eq!(game.screen(), Screen::Editor);
    game.keys("Escape T L");
    assert!(game.screen() == Screen::Lab && !game.sees("Level editor"));
}

#[test]
fn every_chapter_is_open_and_they_lie_in_every_land() {
    let mut game = Game::new();
    let names: Vec<String> =
        game.library(|library| library.chapters().map(|pack| pack.name.clone()).collect());
    assert_eq!(names.len(), 12);
    let mut lands = Vec::new();
    game.keys("V");
    for name in names {
        game.press(&name);
        game.keys("Enter");
        assert_eq!(game.screen(), Screen::Play, "{name}");
        lands.push(*game.get::<Backdrop>());
        game.keys("Escape Escape");
    }
    assert!(Land::ALL.iter().all(|&land| lands.contains(&Backdrop::Land(land))));
}

#[test]
fn leaving_a_level_leaves_the_focus_on_its_card() {
    let mut game = Game::new();
    game.open_level("The Watch", "Break the Ice");
    game.keys("Escape Enter");
    game.expect("THE WATCH · 5 OF 8");
}

#[test]
fn no_chapter_on_the_smallest_map_lies_over_another() {
    let mut game = Game::new();
    game.resize(800.0, 600.0);
    game.keys("V");
    let widgets = game.widgets();
    for (place, (label, rect)) in widgets.iter().enumerate() {
        let under = widgets[..place].iter().find(|(_, other)| other.intersects(rect.shrink(1.0)));
        assert_eq!(under, None, "under {label:?}");
    }
}

#[test]
fn the_win_that_finishes_a_chapter_has_its_moment_once() {
    let mut game = Game::new();
    game.keys("Enter");
    for _ in 0..8 {
        assert_eq!(game.screen(), Screen::Play);
        win_by_keyboard(&mut game);
        game.await_result();
        game.keys("N");
    }
    game.expect("CHAPTER 1 FINISHED");
    game.expect("★ 24 of 24");
    game.press("On to The Frozen Lake");
    game.expect("No Brakes");

    game.keys("Escape Escape Escape");
    game.open_level("The Castle", "Three Corners");
    win_by_keyboard(&mut game);
    game.await_result();
    game.press("Next level");
    game.expect("No Brakes");
}

#[test]
fn the_last_level_leads_to_the_ending_which_says_what_is_left() {
    let mut game = Game::new();
    game.open_level("The Siege", "Castle on the Grid");
    win_by_keyboard(&mut game);
    game.await_result();
    game.press("Raise the flag");
    game.expect("The Keep Is Yours");
    game.expect("95 levels to finish");
    game.press("The map");
    game.expect("The Siege, ★ 3 of 24");
}
