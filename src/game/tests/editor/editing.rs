//! The editor's tools, its undo history, its playtest and what it reports about the draft.

use bevy::prelude::MouseButton::{Left, Right};

use crate::game::nav::Screen;
use crate::game::tests::harness::Game;

#[test]
fn a_fast_drag_of_the_first_tool_leaves_an_unbroken_wall_and_is_one_undo() {
    let mut game = Game::editing_copy("S..../...../....G");
    game.drag(Left, &[(1, 0), (1, 3), (0, 3)]);
    assert_eq!(game.draft_grid(), "S..#./####./....G");
    game.assert_text("The goal at (2, 4) cannot be reached");
    game.drag(Right, &[(1, 1)]);
    game.assert_text("Par 3");
    game.press_keys("Ctrl+Z Ctrl+Z");
    assert_eq!(game.draft_grid(), "S..../...../....G");
    game.press_keys("Ctrl+Shift+Z");
    assert_eq!(game.draft_grid(), "S..#./####./....G");
}

#[test]
fn each_tool_draws_its_shape() {
    let mut game = Game::editing_copy("S..../...../....G");
    game.click_label("Moat");
    game.press_keys("R");
    game.drag(Left, &[(0, 1), (2, 3), (1, 2)]);
    game.click_label("Gem");
    game.press_keys("L");
    game.drag(Left, &[(2, 0), (0, 4), (2, 1)]);
    assert_eq!(game.draft_grid(), "S~~../.~~../**..G");
    game.press_keys("I");
    game.click_cell((0, 1));
    game.press_keys("G");
    game.click_cell((0, 4));
    assert_eq!(game.draft_grid(), "S~~~~/.~~~~/**~~G");
    game.drag(Left, &[(0, 0), (0, 2), (1, 0)]);
    assert_eq!(game.draft_grid(), ".~~~~/S~~~~/**~~G");
}

#[test]
fn a_selection_moves_and_goes_through_the_clipboard_as_a_bare_grid() {
    let mut game = Game::editing_copy("S>#../...../....G");
    game.press_keys("M");
    game.drag(Left, &[(0, 1), (0, 2)]);
    game.drag(Left, &[(0, 1), (1, 1)]);
    game.press_keys("Shift+X Ctrl+X");
    assert_eq!((game.clipboard().as_str(), game.draft_grid().as_str()), ("#<\n", "S..../...../....G"));
    game.paste_grid("[[1, 0], [0, 1]]");
    assert_eq!(game.draft_grid(), "S..../.#.../..#.G");
    game.paste("2\n.X\n..\n0 0 1 1");
    game.click_label("Discard");
    assert_eq!(game.draft_grid(), "S#/.G");
}

#[test]
fn typing_selects_no_tool_and_a_click_on_a_menu_paints_nothing() {
    let mut game = Game::editing_copy(&format!("S.........../{}...........G", "............/".repeat(6)));
    let before = game.draft_grid();
    game.press_keys("F2 Ctrl+A");
    game.type_and_enter("zx Κάστρο");
    game.click_labels(&["View", "Moves left 3"]);
    assert_eq!((game.draft().name.as_str(), game.draft_grid()), ("zx Κάστρο", before));
    game.press_keys("Ctrl+Z");
    assert_eq!(game.draft().name, "Test (copy)");
}

#[test]
fn the_par_of_a_32_by_32_board_is_shown_in_the_same_frame_as_the_stroke() {
    let mut game =
        Game::editing_copy(&format!("S{0}G{1}", ".".repeat(30), format!("/{}", ".".repeat(32)).repeat(31)));
    game.queue_cell_click((0, 9));
    game.run_frames(1);
    game.assert_text("Par 3");
}

#[test]
fn a_playtest_keeps_the_undo_history_and_its_route_is_checked_after_each_edit() {
    let mut game = Game::editing_copy("S..G/....");
    game.click_cell((0, 1));
    game.win_with_keys("F5 Down Right Right Right Up");
    game.click_label("Record as my route");
    game.assert_text("Your route is a best one");
    game.click_cell((1, 2));
    game.assert_text("Your route no longer works");
    game.press_keys("Ctrl+Z");
    game.drag(Right, &[(0, 1)]);
    game.assert_text("A shortcut beats your route: 1 against 3");
    game.press_keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    assert_eq!((game.screen(), game.draft_grid().as_str()), (Screen::Editor, "S..G/...."));
}

#[test]
fn resizing_is_one_undo_step() {
    let mut game = Game::editing_copy("S.#G/....");
    game.press_keys("Ctrl+R");
    game.click_labels(&["Top: more", "Right: less", "Right: less"]);
    game.click_label("Apply");
    assert_eq!(game.draft_grid(), "../SG/..");
    game.press_keys("Ctrl+Z");
    assert_eq!(game.draft_grid(), "S.#G/....");
}

#[test]
fn without_a_route_every_cell_that_can_be_reached_is_tinted() {
    let mut game = Game::editing_copy("S.*!3.*G");
    game.click_cell((0, 5));
    game.assert_text("The hero can reach the green cells");
    let edges = [0, 1, 2, 3, 4, 6].map(|col| {
        let edge = game.viewport().cell_rect((0, col).into()).lerp_inside((0.3, 0.1));
        game.colour_at(edge)
    });
    assert_eq!(edges.map(|colour| colour == edges[1]), [true, true, true, true, true, false]);
}

#[test]
fn the_editor_warns_of_teaching_text_that_is_too_long_for_play() {
    let mut game = Game::editing_copy("S.G");
    game.press_keys("F2 Tab Tab");
    game.type_text(&"é".repeat(240));
    game.assert_text("240 of 240");
    game.type_text("!");
    game.assert_text("241 characters: players see only the first 240");
    assert_eq!(game.draft().teaching.chars().count(), 241);
}

#[test]
fn the_zoom_is_as_it_was_after_a_playtest() {
    let mut game = Game::editing_copy("S.........../...........G");
    game.press_keys("Equals Right");
    let zoomed = game.viewport();
    game.press_keys("F5 F5");
    assert_eq!((game.screen(), game.viewport()), (Screen::Editor, zoomed));
}
