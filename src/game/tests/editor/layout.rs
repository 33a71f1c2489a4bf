//! The editor's screen: its tabs, its palette and its right panel.

use crate::art::Land;
use crate::game::landscape::Backdrop;
use crate::game::tests::harness::Game;

#[test]
fn each_tab_explains_its_marks_or_says_that_it_has_none_and_the_board_stays_in_place() {
    let mut game = Game::editing_copy("S#G/...");
    let viewport = game.viewport();
    for (tab, note) in [
        ("What if", "the change in par"),
        ("Moves left", "the moves that are left"),
        ("Dead ends", "No dead ends"),
        ("Not needed", "Everything is needed"),
    ] {
        game.click_label(tab);
        game.assert_text(note);
        game.assert_no_text("Play from here");
        assert_eq!(game.viewport(), viewport, "{tab}");
    }
    game.click_cell((1, 1));
    game.assert_text("because the level has no route");
    game.press_keys("Ctrl+Z 1");
    game.assert_text("Play from here");
}

#[test]
fn the_ways_to_improve_stay_in_place_while_the_level_is_edited() {
    for (width, height) in [(1280.0, 720.0), (800.0, 600.0)] {
        let mut game = Game::editing_pack(&["S..G/...."]);
        game.resize(width, height);
        let button = game.rect_of("Make it harder");
        for cell in [(0, 1), (1, 1)] {
            game.click_cell(cell);
            assert_eq!(game.rect_of("Make it harder"), button);
        }
        assert!(game.rect_of("Details").bottom() < game.rect_of("Share level").top());
    }
}

#[test]
fn the_variants_of_a_tile_appear_when_it_is_chosen() {
    let mut game = Game::editing_copy("S..G");
    game.assert_no_text("Rough ground 7");
    game.click_labels(&["Rough ground 2", "Rough ground 7"]);
    game.click_cell((0, 1));
    assert_eq!(game.draft_grid(), "S7.G");
}

#[test]
fn typing_after_a_click_in_the_levels_dialog_does_not_replace_its_name() {
    let mut game = Game::editing_copy("S..G");
    game.click_label("Test (copy)");
    game.type_text("The Well");
    game.click_label("Wizard");
    game.type_text("s");
    assert_eq!(game.draft().name, "The Wells");
}

#[test]
fn the_chosen_scenery_is_shown_in_the_editor_and_in_play() {
    let mut game = Game::editing_copy("S..G");
    assert_eq!(*game.get::<Backdrop>(), Backdrop::StillLand(Land::Meadow));
    game.press_keys("F2");
    game.click_labels(&["Peaks", "Done"]);
    assert_eq!(*game.get::<Backdrop>(), Backdrop::StillLand(Land::Peaks));
    game.press_keys("F5");
    assert_eq!(*game.get::<Backdrop>(), Backdrop::Land(Land::Peaks));
}
