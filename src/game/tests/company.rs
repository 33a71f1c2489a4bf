//! Ice, companions and sentries, in play, in the review and in the editor.

use bevy::input::gamepad::GamepadButton;
use bevy::prelude::*;

use super::harness::Game;
use crate::art::Art;
use crate::cli::Launch;
use crate::format::grid::to_grid;
use crate::game::board::{GridCell, Guard, Picture};
use crate::game::editor::Workbench;
use crate::puzzle::Piece::{Castle, Wizard};
use crate::puzzle::{Cell, Tile};

const SHIELD: &str = "S.G/&../..R";

fn companions(game: &Game) -> Vec<(u16, u16)> {
    game.round().attempt.position().companions().map(Cell::into).collect()
}

fn hatched(game: &mut Game) -> Vec<(u16, u16)> {
    let world = game.app.world_mut();
    let mut parts = world.query::<(&GridCell, &Picture)>();
    let hatchings = parts.iter(world).filter(|(_, picture)| picture.0 == Art::Watched);
    let mut cells: Vec<_> = hatchings.map(|(cell, _)| cell.0.into()).collect();
    cells.sort_unstable();
    cells
}

fn picture(game: &Game) -> String {
    to_grid(game.get::<Workbench>().plan()).trim_end().replace('\n', "/")
}

fn editing(grid: &str) -> Game {
    let mut game = Game::playing(Castle, grid);
    game.keys("F4");
    game.press("Open the editor");
    game
}

#[test]
fn one_press_slides_over_ice_and_a_click_on_the_way_says_why_not() {
    let mut game = Game::playing(Castle, "S____/____G");
    game.click((0, 2));
    game.expect("stops on ice only");
    game.keys("Right");
    assert_eq!(game.standing(), (1, (0, 4)));
}

#[test]
fn a_click_tab_or_a_gamepad_chooses_the_figure() {
    let mut game = Game::playing(Castle, "S..G/&.../&...");
    game.click((2, 0));
    game.click((2, 3));
    game.keys("Shift+Tab Right Right");
    assert_eq!(companions(&game), [(1, 2), (2, 3)]);
    game.pad(&[GamepadButton::RightTrigger2, GamepadButton::RightTrigger2, GamepadButton::DPadDown]);
    assert_eq!(game.standing(), (3, (1, 0)));
}

#[test]
fn an_undo_chooses_the_figure_that_had_moved() {
    let mut game = Game::playing(Castle, "S..G/&.../....");
    game.keys("Tab Right Tab U Down");
    assert_eq!((game.standing(), companions(&game)), ((1, (0, 0)), vec![(2, 0)]));
}

#[test]
fn a_companion_can_be_dragged_in_the_lab() {
    let mut game = Game::playing(Castle, SHIELD);
    game.keys("L");
    game.press("Open the lab");
    game.drag(MouseButton::Left, &[(1, 0), (1, 2)]);
    game.run_frames(60);
    game.expect("par 1");
}

#[test]
fn watched_cells_are_hatched_and_a_refusal_names_the_watcher() {
    let mut game = Game::playing(Castle, SHIELD);
    assert_eq!(hatched(&mut game), [(0, 2), (1, 2), (2, 0), (2, 1)]);
    game.click((0, 2));
    game.expect("The rook would be watching");
    game.keys("Tab Right Right");
    assert_eq!(hatched(&mut game), [(1, 2), (2, 0), (2, 1)]);
}

#[test]
fn a_sentry_that_is_taken_goes_and_the_next_press_is_a_new_move() {
    let mut game = Game::playing(Castle, "SB..G/.....");
    game.keys("Right Right");
    let world = game.app.world_mut();
    assert_eq!(world.query_filtered::<&Visibility, With<Guard>>().single(world).unwrap(), Visibility::Hidden);
    assert_eq!((game.standing(), hatched(&mut game)), ((2, (0, 2)), vec![]));
}

#[test]
fn a_wizards_walk_keeps_off_watched_cells() {
    let mut game = Game::playing(Wizard, "S...G/...../...../.N#..");
    game.click((2, 4));
    let route = game.round().attempt.route().to_vec();
    assert!(route.iter().all(|step| ![(1, 0), (1, 2), (2, 3)].contains(&step.target().into())));
    assert_eq!(game.standing(), (0, (2, 4)));
}

#[test]
fn the_hints_name_the_figure_before_the_way_and_choose_it() {
    let mut game = Game::playing(Castle, SHIELD);
    game.keys("H");
    game.press("Hint: the idea");
    game.expect("The hero has to shelter behind a companion.");
    game.press("Hint: which figure?");
    game.expect("Move the circled companion");
    game.press("Hint: which way?");
    game.expect("Slide this companion right.");
    game.click((1, 2));
    assert_eq!(companions(&game), [(1, 2)]);
}

#[test]
fn a_companions_moves_are_saved_reviewed_and_shared() {
    let mut game = Game::playing(Castle, SHIELD);
    game.keys("Tab Right Space Right");
    let mut game = game.relaunch(Launch::Title);
    game.keys("Enter");
    assert_eq!((game.standing().0, companions(&game)), (2, vec![(1, 2)]));
    game.click((0, 2));
    game.await_result();
    game.keys("V");
    game.expect("Move 1 stopped one cell short.");
    game.keys("P");
    assert_eq!(game.figures().len(), 3, "the companion for each way, and the hero, who stands by, once");
    game.keys("F6 Escape Escape Escape Ctrl+V");
    game.expect("Beat 3 moves");
}

#[test]
fn the_editor_adds_drags_and_removes_up_to_three_companions() {
    let mut game = editing("S..G/..../....");
    game.press("Companion");
    (0..4).for_each(|col| game.click((1, col)));
    game.expect("at most three companions");
    game.drag(MouseButton::Left, &[(1, 0), (2, 0)]);
    game.drag(MouseButton::Right, &[(1, 1)]);
    assert_eq!(picture(&game), "S..G/..&./&...");
    game.keys("Ctrl+Z Ctrl+T");
    assert_eq!(picture(&game), "&.S/.&./.&./..G");
}

#[test]
fn the_editor_reports_rivals_and_keeps_a_route_with_a_companion() {
    let mut game = editing(SHIELD);
    game.expect("Rivals");
    game.expect("The hero has to shelter behind a companion. Without that");
    game.keys("F5 Tab Right Right Tab Right Right");
    game.await_result();
    game.keys("K");
    game.expect("makes par");
    game.drag(MouseButton::Right, &[(1, 0)]);
    game.expect("Intended route broken");
}

#[test]
fn ice_can_be_laid_under_a_figure_and_survives_copy_and_paste() {
    let mut game = editing("S&.G/....");
    game.press("Ice");
    game.click((0, 1));
    game.keys("M");
    game.click((0, 1));
    game.keys("Ctrl+X");
    game.click((1, 2));
    game.keys("Ctrl+V");
    let plan = game.get::<Workbench>().plan();
    assert_eq!((plan.board.tile(Cell::new(1, 2)), &plan.companions[..]), (Tile::Ice, &[Cell::new(1, 2)][..]));
}
