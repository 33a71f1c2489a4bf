//! Drawing fences in the editor, and copying and pasting them.

use bevy::prelude::MouseButton::{self, Left, Right};
use bevy_egui::egui::{Color32, Pos2, pos2};

use crate::game::tests::harness::Game;
use crate::puzzle::Tile;
use crate::testing::fence_rows;

const NO_FENCES: &str = "...../...../...../.....";

/// Starts the editor on an open board of 4 rows and 5 columns, and chooses the fence.
fn editor_with_fence_paint() -> Game {
    let mut game = Game::editing_copy("S..../...../...../....G");
    game.press_keys("Shift+K");
    game
}

/// Converts an x and y, in cells from the top left corner of the board, to a point on the screen.
fn on_screen(game: &mut Game, (x, y): (f32, f32)) -> Pos2 {
    game.viewport().board_to_screen(pos2(x, y))
}

/// Drags through points that are given as for [`on_screen`]. A single point is a click.
fn drag(game: &mut Game, button: MouseButton, points: &[(f32, f32)]) {
    let points: Vec<Pos2> = points.iter().map(|&point| on_screen(game, point)).collect();
    game.queue_drag(button, &points);
    game.settle();
}

fn fences(game: &Game) -> String {
    fence_rows(&game.draft().board)
}

#[test]
fn a_click_places_the_nearest_line_and_the_right_button_erases_it() {
    let mut game = editor_with_fence_paint();
    game.assert_text("Drag along the lines between cells.");
    drag(&mut game, Left, &[(1.8, 1.4)]);
    drag(&mut game, Left, &[(3.5, 2.2)]);
    assert_eq!(fences(&game), "...../.|._./...../.....");
    drag(&mut game, Right, &[(2.3, 1.5)]);
    assert_eq!(fences(&game), "...../..._./...../.....");
    assert_eq!(game.draft_grid(), "S..../...../...../....G");
}

#[test]
fn a_fast_drag_that_wobbles_follows_the_lines_and_is_one_undo_step() {
    let mut game = editor_with_fence_paint();
    drag(&mut game, Left, &[(1.05, 1.2), (2.0, 0.6), (3.8, 1.3), (4.3, 3.1)]);
    assert_eq!(fences(&game), ".___./...|./...|./.....");
    game.press_keys("Ctrl+Z");
    assert_eq!(fences(&game), NO_FENCES);
    game.press_keys("Ctrl+Y");
    drag(&mut game, Right, &[(2.5, 1.1), (4.0, 0.9), (4.1, 1.5)]);
    assert_eq!(fences(&game), "._.../...../...|./.....");
}

#[test]
fn the_line_under_the_pointer_is_highlighted_in_place_of_the_cell() {
    let mut game = editor_with_fence_paint();
    let [pointer, on_line, in_cell] =
        [(2.8, 1.5), (3.05, 1.3), (2.3, 1.4)].map(|at| on_screen(&mut game, at));
    game.press_keys("1");
    game.queue_pointer(pointer);
    game.settle();
    let is_marked = |game: &mut Game, point| game.colour_at(point) != Color32::TRANSPARENT;
    assert!(is_marked(&mut game, on_line) && !is_marked(&mut game, in_cell));
    game.press_keys("Shift+B");
    game.queue_pointer(pointer);
    game.settle();
    assert!(!is_marked(&mut game, on_line) && is_marked(&mut game, in_cell));
}

#[test]
fn each_shape_tool_draws_its_shape_in_fences() {
    for (tool, points, drawn) in [
        ("L", [(1.1, 2.1), (3.9, 2.6)], "...../.___./...../....."),
        ("F", [(1.5, 1.5), (2.5, 2.5)], ".__../|.|../|_J../....."),
        ("F", [(3.1, 2.9), (0.9, 1.1)], ".__../|.|../|_J../....."),
        ("R", [(1.5, 1.5), (2.5, 2.5)], ".__../|JJ../|JJ../....."),
        ("V", [(1.0, 1.0), (1.0, 3.0)], "...../|..|./|..|./....."),
    ] {
        let mut game = editor_with_fence_paint();
        game.press_keys(tool);
        drag(&mut game, Left, &points);
        assert_eq!(fences(&game), drawn, "{tool}");
        drag(&mut game, Right, &points);
        assert_eq!(fences(&game), NO_FENCES, "{tool}");
    }
}

#[test]
fn a_fill_puts_fences_round_an_area_and_a_fill_with_a_tile_stays_inside_them() {
    let mut game = Game::editing_copy("S..../.~~../...../....G");
    game.press_keys("Shift+K G");
    game.click_cell((1, 1));
    assert_eq!(fences(&game), ".__../|_J../...../.....");
    game.press_keys("Shift+F");
    game.click_cell((1, 1));
    game.press_keys("Shift+I");
    game.click_cell((1, 1));
    assert_eq!(game.draft_grid(), "S..../.__../...../....G");
}

#[test]
fn a_stroke_on_the_edge_of_the_board_says_why_it_draws_nothing() {
    let mut game = editor_with_fence_paint();
    drag(&mut game, Left, &[(1.0, 0.1), (4.0, 0.1)]);
    assert_eq!(fences(&game), NO_FENCES);
    game.assert_text("The edge of the board needs none.");
}

#[test]
fn the_eyedropper_and_the_right_button_find_a_fence_whatever_the_paint_is() {
    let mut game = editor_with_fence_paint();
    drag(&mut game, Left, &[(2.0, 1.5)]);
    game.press_keys("Shift+B I");
    drag(&mut game, Left, &[(2.05, 1.5)]);
    drag(&mut game, Left, &[(3.0, 1.5)]);
    game.press_keys("Shift+B");
    game.click_cell((1, 2));
    drag(&mut game, Right, &[(2.05, 1.5)]);
    assert_eq!(fences(&game), "...../..|../...../.....");
    assert_eq!(game.draft().board.tile((1, 2).into()), Tile::Wall);
}

#[test]
fn the_hero_is_dragged_from_the_middle_of_its_cell_and_fenced_in_from_the_sides() {
    let mut game = editor_with_fence_paint();
    drag(&mut game, Left, &[(0.9, 0.5)]);
    game.drag(Left, &[(0, 0), (2, 0)]);
    assert_eq!(fences(&game), "|..../...../...../.....");
    assert_eq!(game.draft_grid(), "...../...../S..../....G");
}

/// Starts the editor with the cells (1, 1) and (1, 2) selected, which have a fence on every side.
fn editor_with_selected_room() -> Game {
    let mut game = editor_with_fence_paint();
    game.press_keys("R");
    game.drag(Left, &[(1, 1), (1, 2)]);
    game.press_keys("M");
    game.drag(Left, &[(1, 1), (1, 2)]);
    game
}

#[test]
fn a_room_is_cut_and_pasted_with_its_fences_which_follow_the_pointer() {
    let mut game = editor_with_selected_room();
    game.press_keys("Ctrl+X");
    assert_eq!(fences(&game), NO_FENCES);
    game.press_keys("Ctrl+V");
    game.point_at((2, 2));
    assert_eq!(fences(&game), "...../..__./.|JJ./.....");
    game.click_cell((2, 1));
    assert_eq!(fences(&game), "...../.__../|JJ../.....");
    game.press_keys("Ctrl+Z Ctrl+Z");
    assert_eq!(fences(&game), ".__../|JJ../...../.....");
}

#[test]
fn the_text_of_a_copy_brings_the_fences_between_its_cells_to_another_editor() {
    let mut game = editor_with_selected_room();
    game.press_keys("Ctrl+C");
    game.assert_text("The fences round the selection paste only in this editor.");
    let mut other = editor_with_fence_paint();
    other.paste(&game.clipboard());
    other.click_cell((2, 2));
    assert_eq!(fences(&other), "...../...../..|../.....");
}

#[test]
fn a_pasted_line_drawing_brings_its_fences() {
    let mut game = Game::new();
    game.press_keys("E");
    game.paste("+---+---+---+\n| S |     G |\n+   +---+   +\n|           |\n+---+---+---+");
    assert_eq!((game.draft_grid().as_str(), fences(&game).as_str()), ("S.G/...", "|_./..."));
    game.paste("+---+---+\n|       |\n+---+   +\n|   |   |\n+---+---+");
    game.click_cell((0, 0));
    assert_eq!((game.draft_grid().as_str(), fences(&game).as_str()), ("S.G/...", "_../|.."));
}

#[test]
fn fences_stay_with_their_cells_when_the_level_is_rotated_and_resized() {
    let mut game = editor_with_fence_paint();
    drag(&mut game, Left, &[(1.0, 0.5)]);
    game.press_keys("Ctrl+T Ctrl+R");
    game.type_and_enter("2");
    assert_eq!(fences(&game), "..._/....");
}
