//! The editor's suggestions: their preview, taking one, and the ways to steer them.

use bevy::prelude::MouseButton::{Left, Right};

use crate::game::tests::harness::Game;

/// Returns a game whose level has an intended route of 3 moves, and a shortcut of 1 along the top row.
fn level_with_a_shortcut() -> Game {
    let mut game = Game::editing_copy("S.#.G/...../.....");
    game.win_with_keys("F5 Shift+Down Shift+Right Shift+Up");
    game.press_keys("K");
    game.drag(Right, &[(0, 2)]);
    game.assert_text("A shortcut beats your route: 1 against 3");
    game
}

#[test]
fn a_suggestion_is_previewed_and_changes_the_draft_only_when_it_is_taken() {
    let mut game = level_with_a_shortcut();
    let before = game.draft().clone();
    game.click_label("Close the shortcut");
    game.assert_texts(&["Par 1 → 3", "Your route is a best one"]);
    game.click_cell((1, 1));
    assert_eq!(*game.draft(), before);
    game.press_keys("Escape");
    game.assert_text("A shortcut beats your route: 1 against 3");

    game.press_keys("Ctrl+3 Down T");
    game.assert_texts(&["Your route is a best one", "Playtest"]);
    game.press_keys("Ctrl+Z");
    assert_eq!(*game.draft(), before);
}

#[test]
fn a_selection_limits_where_a_suggestion_edits() {
    let mut game = level_with_a_shortcut();
    game.press_keys("M");
    game.drag(Left, &[(0, 3), (1, 3)]);
    game.press_keys("Ctrl+3");
    game.assert_text("in the selection");
    game.click_label("Take it");
    game.assert_text("Your route is a best one");
    assert!(game.draft_grid().starts_with("S.."));
}

#[test]
fn par_can_rise_only_once_keep_my_route_is_off() {
    let mut game = Game::editing_copy("S...G/...../.....");
    game.win_with_keys("F5 Shift+Right");
    game.press_keys("K Ctrl+1");
    game.assert_no_text("Par 1 →");
    game.click_label("Keep my route");
    game.assert_text("Par 1 →");
}

#[test]
fn a_search_can_be_stopped_and_its_late_results_are_dropped() {
    let mut game = level_with_a_shortcut();
    game.hold_results();
    game.click_label("Close the shortcut");
    game.assert_text("Searching…");
    game.click_label("Stop");
    game.release_results();
    game.assert_text("0 suggestions");
}

#[test]
fn every_suggestion_can_be_reached_in_the_smallest_window() {
    let mut game = Game::editing_pack(&["S...G/...../....."]);
    game.resize(800.0, 600.0);
    game.press_keys("Ctrl+1");
    let buttons_top = game.rect_of("Cancel").top();
    let entries = Vec::from_iter(game.widgets().into_iter().filter(|(label, _)| label.contains("\npar ")));
    assert!(entries.len() >= 3 && entries.iter().all(|(_, rect)| rect.bottom() < buttons_top));
}

#[test]
fn what_is_not_needed_is_counted_and_removed() {
    let mut game = Game::editing_copy("S.*.G/..~../&....");
    game.assert_texts(&["1 companion is not needed", "2 tiles are not needed"]);
    game.press_keys("Ctrl+4 T");
    assert_eq!(game.draft_grid(), "S...G/...../.....");
    game.assert_text("No tile or fence is wasted");
}
