//! Ice, companions and sentries, in play, in the review and in the editor.

use bevy::input::gamepad::GamepadButton;
use bevy::prelude::*;

use crate::art::SpriteKind;
use crate::game::board::{BoardSprite, GridCell, SentrySprite};
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::{Castle, Wizard};
use crate::puzzle::{Cell, Tile};

/// A level in which a companion must block the view of a rook before the hero can reach the goal.
const SHIELD: &str = "S.G/&../..R";

/// Returns the row and column of each companion in play.
fn companions(game: &Game) -> Vec<(u16, u16)> {
    game.round().attempt.position().companions().map(Cell::into).collect()
}

/// Returns the cells that are drawn as watched by a sentry, in order.
fn hatched_cells(game: &mut Game) -> Vec<(u16, u16)> {
    let world = game.app.world_mut();
    let mut sprites = world.query::<(&GridCell, &BoardSprite)>();
    let hatchings = sprites.iter(world).filter(|(_, sprite)| sprite.0 == SpriteKind::WatchedCell);
    let mut cells: Vec<_> = hatchings.map(|(cell, _)| cell.0.into()).collect();
    cells.sort_unstable();
    cells
}

/// Does the same as [`Game::editing_copy`], but with the key F4 instead of the menu.
fn editing_copy_by_f4(grid: &str) -> Game {
    let mut game = Game::playing(Castle, grid);
    game.press_keys("F4");
    game.click_label("Open the editor");
    game
}

#[test]
fn one_press_slides_over_ice_and_a_click_on_the_ice_is_refused_with_a_reason() {
    let mut game = Game::playing(Castle, "S____/____G");
    game.click_cell((0, 2));
    game.assert_text("stops on ice only");
    game.press_keys("Right");
    assert_eq!(game.score_and_cell(), (1, (0, 4)));
}

#[test]
fn a_click_tab_or_a_gamepad_chooses_the_figure() {
    let mut game = Game::playing(Castle, "S..G/&.../&...");
    game.click_cell((2, 0));
    game.click_cell((2, 3));
    game.press_keys("Shift+Tab Right Right");
    assert_eq!(companions(&game), [(1, 2), (2, 3)]);
    game.press_gamepad(&[
        GamepadButton::RightTrigger2,
        GamepadButton::RightTrigger2,
        GamepadButton::DPadDown,
    ]);
    assert_eq!(game.score_and_cell(), (3, (1, 0)));
}

#[test]
fn an_undo_chooses_the_figure_that_had_moved() {
    let mut game = Game::playing(Castle, "S..G/&.../....");
    game.press_keys("Tab Right Tab U Down");
    assert_eq!((game.score_and_cell(), companions(&game)), ((1, (0, 0)), vec![(2, 0)]));
}

#[test]
fn a_companion_can_be_dragged_in_the_lab() {
    let mut game = Game::playing(Castle, SHIELD);
    game.press_keys("L");
    game.click_label("Open the lab");
    game.drag(MouseButton::Left, &[(1, 0), (1, 2)]);
    game.run_frames(60);
    game.assert_text("par 1");
}

#[test]
fn watched_cells_are_hatched_and_a_refusal_names_the_sentry() {
    let mut game = Game::playing(Castle, SHIELD);
    assert_eq!(hatched_cells(&mut game), [(0, 2), (1, 2), (2, 0), (2, 1)]);
    game.click_cell((0, 2));
    game.assert_text("The rook would be watching");
    game.press_keys("Tab Right Right");
    assert_eq!(hatched_cells(&mut game), [(1, 2), (2, 0), (2, 1)]);
}

#[test]
fn a_captured_sentry_disappears_and_the_next_press_is_a_new_move() {
    let mut game = Game::playing(Castle, "SB..G/.....");
    game.press_keys("Right Right");
    assert_eq!(game.component_of::<SentrySprite, Visibility>(), Visibility::Hidden);
    assert_eq!((game.score_and_cell(), hatched_cells(&mut game)), ((2, (0, 2)), vec![]));
}

#[test]
fn a_wizards_walk_keeps_off_watched_cells() {
    let mut game = Game::playing(Wizard, "S...G/...../...../.N#..");
    game.click_cell((2, 4));
    let route = game.round().attempt.route().to_vec();
    assert!(route.iter().all(|step| ![(1, 0), (1, 2), (2, 3)].contains(&step.target().into())));
    assert_eq!(game.score_and_cell(), (0, (2, 4)));
}

#[test]
fn the_hint_for_the_next_move_chooses_its_figure() {
    let mut game = Game::playing(Castle, SHIELD);
    game.press_keys("H H H H");
    game.assert_text("Slide the companion right");
    game.click_cell((1, 2));
    assert_eq!(companions(&game), [(1, 2)]);
}

#[test]
fn a_companions_moves_are_saved_reviewed_and_shared() {
    let mut game = Game::playing(Castle, SHIELD);
    game.press_keys("Tab Right Space Right");
    let mut game = game.relaunch();
    game.press_keys("Enter");
    assert_eq!((game.score_and_cell().0, companions(&game)), (2, vec![(1, 2)]));
    game.click_cell((0, 2));
    game.wait_for_review();
    game.press_keys("V");
    game.assert_texts(&[
        "At move 1, the companion stops 1 cell short.",
        "so that it blocks the rook’s view.",
    ]);
    game.press_keys("F6 Escape Escape Escape Ctrl+V");
    game.assert_text("Beat 3 moves");
}

#[test]
fn the_editor_adds_drags_and_removes_up_to_four_companions() {
    let mut game = editing_copy_by_f4("S..G/..../....");
    game.click_label("Companion");
    (0..4).for_each(|col| game.click_cell((1, col)));
    game.click_cell((2, 3));
    game.assert_text("at most four companions");
    game.drag(MouseButton::Left, &[(1, 0), (2, 0)]);
    game.drag(MouseButton::Right, &[(1, 1)]);
    assert_eq!(game.draft_grid(), "S..G/..&&/&...");
    game.press_keys("Ctrl+Z Ctrl+T");
    assert_eq!(game.draft_grid(), "&.S/.&./.&./.&G");
}

#[test]
fn the_editor_reports_rivals_and_keeps_a_route_with_a_companion() {
    let mut game = editing_copy_by_f4(SHIELD);
    game.click_label("Details");
    game.assert_texts(&["Rivals", "The companion has to stand on (1, 2), to hide the Castle from the rook."]);
    game.win_with_keys("F5 Tab Right Right Tab Right Right");
    game.press_keys("K");
    game.assert_text("Your route is a best one");
    game.press_keys("6");
    game.click_labels(&["Next move", "Play from here"]);
    assert_eq!((companions(&game), game.round().is_playtest()), (vec![(1, 2)], true));
    game.press_keys("Escape");
    game.drag(MouseButton::Right, &[(1, 0)]);
    game.assert_text("Your route no longer works");
}

#[test]
fn ice_can_be_laid_under_a_figure_and_survives_copy_and_paste() {
    let mut game = editing_copy_by_f4("S&.G/....");
    game.click_label("Ice");
    game.click_cell((0, 1));
    game.press_keys("M");
    game.click_cell((0, 1));
    game.press_keys("Ctrl+X");
    game.click_cell((1, 2));
    game.press_keys("Ctrl+V");
    let blueprint = game.draft();
    assert_eq!(
        (blueprint.board.tile(Cell::new(1, 2)), &blueprint.companions[..]),
        (Tile::Ice, &[Cell::new(1, 2)][..])
    );
}
