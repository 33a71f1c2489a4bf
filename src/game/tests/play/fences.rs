//! Playing a level that has fences, and how they are drawn.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, pos2};

use crate::art::SpriteKind;
use crate::cli::LaunchTarget;
use crate::format::to_ron;
use crate::game::board::{BoardSprite, GridCell};
use crate::game::tests::harness::{Game, TestFiles};
use crate::puzzle::{Cell, Fence, Piece};
use crate::testing::{level, with_fences};

fn playing(piece: Piece, grid: &str, fences: &str) -> Game {
    let level = with_fences(level(piece, grid), fences);
    let files = TestFiles::in_memory().with("level.ron", &to_ron(level.blueprint()));
    let target = LaunchTarget::Play(files.id("level.ron"));
    Game::launch(files, target)
}

/// Returns the corners that have the sprite of a post, in reading order.
fn posts(game: &mut Game) -> Vec<Cell> {
    let world = game.app.world_mut();
    let mut sprites = world.query::<(&GridCell, &BoardSprite)>();
    let posts = sprites.iter(world).filter(|(_, sprite)| matches!(sprite.0, SpriteKind::FencePost(_)));
    let mut corners: Vec<Cell> = posts.map(|(corner, _)| corner.0).collect();
    corners.sort();
    corners
}

#[test]
fn a_fence_has_a_post_at_each_end_and_joint() {
    let mut game = playing(Piece::Castle, "S../..G", ".J./...");
    assert_eq!(posts(&mut game), [(0, 2), (1, 1), (1, 2)].map(Cell::from));
}

#[test]
fn only_the_fences_in_view_of_a_large_maze_have_entities() {
    let grid = format!("{:.<200}{}/{:.<200}", "S", format!("/{}", ".".repeat(200)).repeat(198), "G");
    let mut game = playing(Piece::Footman, &grid, &".|.".repeat(13_000));
    assert!((100..2600).contains(&posts(&mut game).len()));
    game.press_keys("0");
    assert_eq!(posts(&mut game), []);
}

#[test]
fn a_refused_move_marks_the_fence_that_is_in_the_way() {
    let mut game = playing(Piece::Castle, "S..G/....", ".|../....");
    let on_fence = game.viewport().board_to_screen(pos2(2.05, 0.15));
    game.assert_text("No slide or step crosses a fence.");
    game.press_keys("Right");
    game.press_keys("U");
    game.assert_no_text("No slide or step crosses a fence.");
    assert_eq!(game.colour_at(on_fence), Color32::TRANSPARENT);
    game.click_cell((0, 3));
    game.assert_text("A fence is in the way.");
    assert_ne!(game.colour_at(on_fence), Color32::TRANSPARENT);
}

#[test]
fn a_wizard_jumps_a_fence_only_when_the_jump_is_aimed() {
    let mut game = playing(Piece::Wizard, "S...G", ".|...");
    game.press_keys("Shift+Right Right");
    game.assert_text("A fence is in the way.");
    assert_eq!(game.score_and_cell(), (0, (0, 1)));
    game.press_keys("Space Right Space");
    assert_eq!(game.score_and_cell(), (1, (0, 2)));
}

#[test]
fn the_help_explains_fences() {
    let mut game = Game::new();
    game.press_keys("F1");
    game.click_label("Tiles");
    game.assert_text(Fence::RULE);
}

#[test]
fn the_fourth_companion_is_chosen_with_tab_and_leaves_a_trail() {
    let mut game = playing(Piece::Castle, "S&&&&/...../....G", "");
    game.press_keys("Shift+Tab Down Down Space");
    assert_eq!(game.round().attempt.position().companions().last(), Some(Cell::new(2, 4)));
    let on_trail = game.viewport().board_to_screen(pos2(4.51, 0.8));
    assert_ne!(game.colour_at(on_trail), Color32::TRANSPARENT);
}
