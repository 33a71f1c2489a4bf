//! Ice, companions and sentries, in play, in the review and in the editor.

use bevy::input::gamepad::GamepadButton;
use bevy::prelude::*;

use crate::art::SpriteKind;
use crate::cli::LaunchTarget;
use crate::format::grid::to_grid;
use crate::game::board::{BoardSprite, GridCell, SentrySprite};
use crate::game::editor::EditorState;
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::{Castle, Wizard};
use crate::puzzle::{Cell, Tile};

const SHIELD: &str = "S.G/&../..R";

fn companions(game: &Game) -> Vec<(u16, u16)> {
    game.round().attempt.position().companions().map(Cell::into).collect()
}

fn hatched(game: &mut Game) -> Vec<(u16, u16)> {
    let world = game.app.world_mut();
    let mut parts = world.query::<(&GridCell, &BoardSprite)>();
    let hatchings = parts.iter(world).filter(|(_, picture)| picture.0 == SpriteKind::WatchedCell);
    let mut cells: Vec<_> = hatchings.map(|(cell, _)| cell.0.into()).collect();
    cells.sort_unstable();
    cells
}

fn picture(game: &Game) -> String {
    to_grid(game.get::<EditorState>().blueprint()).trim_end().replace('\n', "/")
}

fn editing(grid: &str) -> Game {
    let mut game = Game::playing(Castle, grid);
    game.press_keys("F4");
    game.click_label("Open the editor");
    game
}

#[test]
fn one_press_slides_over_ice_and_a_click_on_the_way_says_why_not() {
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
fn watched_cells_are_hatched_and_a_refusal_names_the_watcher() {
    let mut game = Game::playing(Castle, SHIELD);
    assert_eq!(hatched(&mut game), [(0, 2), (1, 2), (2, 0), (2, 1)]);
    game.click_cell((0, 2));
    game.assert_text("The rook would be watching");
    game.press_keys("Tab Right Right");
    assert_eq!(hatched(&mut game), [(1, 2), (2, 0), (2, 1)]);
}

#[test]
fn a_sentry_that_is_taken_goes_and_the_next_press_is_a_new_move() {
    let mut game = Game::playing(Castle, "SB..G/.....");
    game.press_keys("Right Right");
    let world = game.app.world_mut();
    assert_eq!(
        world.query_filtered::<&Visibility, With<SentrySprite>>().single(world).unwrap(),
        Visibility::Hidden
    );
    assert_eq!((game.score_and_cell(), hatched(&mut game)), ((2, (0, 2)), vec![]));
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
fn the_hints_name_the_figure_before_the_way_and_choose_it() {
    let mut game = Game::playing(Castle, SHIELD);
    game.press_keys("H");
    game.click_label("Hint: the idea");
    game.assert_text("The hero has to shelter behind a companion.");
    game.click_label("Hint: which figure?");
    game.assert_text("Move the circled companion");
    game.click_label("Hint: which way?");
    game.assert_text("Slide this companion right.");
    game.click_cell((1, 2));
    assert_eq!(companions(&game), [(1, 2)]);
}

#[test]
fn a_companions_moves_are_saved_reviewed_and_shared() {
    let mut game = Game::playing(Castle, SHIELD);
    game.press_keys("Tab Right Space Right");
    let mut game = game.relaunch(LaunchTarget::Title);
    game.press_keys("Enter");
    assert_eq!((game.score_and_cell().0, companions(&game)), (2, vec![(1, 2)]));
    game.click_cell((0, 2));
    game.wait_for_review();
    game.press_keys("V");
    game.assert_text("Move 1 stopped one cell short.");
    game.press_keys("P");
    assert_eq!(game.figures().len(), 3, "the companion for each way, and the hero, who stands by, once");
    game.press_keys("F6 Escape Escape Escape Ctrl+V");
    game.assert_text("Beat 3 moves");
}

#[test]
fn the_editor_adds_drags_and_removes_up_to_three_companions() {
    let mut game = editing("S..G/..../....");
    game.click_label("Companion");
    (0..4).for_each(|col| game.click_cell((1, col)));
    game.assert_text("at most three companions");
    game.drag(MouseButton::Left, &[(1, 0), (2, 0)]);
    game.drag(MouseButton::Right, &[(1, 1)]);
    assert_eq!(picture(&game), "S..G/..&./&...");
    game.press_keys("Ctrl+Z Ctrl+T");
    assert_eq!(picture(&game), "&.S/.&./.&./..G");
}

#[test]
fn the_editor_reports_rivals_and_keeps_a_route_with_a_companion() {
    let mut game = editing(SHIELD);
    game.assert_text("Rivals");
    game.assert_text("The hero has to shelter behind a companion. Without that");
    game.press_keys("F5 Tab Right Right Tab Right Right");
    game.wait_for_review();
    game.press_keys("K");
    game.assert_text("makes par");
    game.drag(MouseButton::Right, &[(1, 0)]);
    game.assert_text("Intended route broken");
}

#[test]
fn ice_can_be_laid_under_a_figure_and_survives_copy_and_paste() {
    let mut game = editing("S&.G/....");
    game.click_label("Ice");
    game.click_cell((0, 1));
    game.press_keys("M");
    game.click_cell((0, 1));
    game.press_keys("Ctrl+X");
    game.click_cell((1, 2));
    game.press_keys("Ctrl+V");
    let plan = game.get::<EditorState>().blueprint();
    assert_eq!((plan.board.tile(Cell::new(1, 2)), &plan.companions[..]), (Tile::Ice, &[Cell::new(1, 2)][..]));
}
