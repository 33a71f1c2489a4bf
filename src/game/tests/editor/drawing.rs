//! The editor's shortcuts for drawing, its dialogs, its best routes and its generator.

use bevy::prelude::MouseButton::{Left, Right};

use crate::game::tests::harness::{Game, TestFiles, level_ron};
use crate::generator::{GenerateRequest, generate};
use crate::puzzle::{Piece, Size};
use crate::solver::CancelToken;

#[test]
fn a_paste_follows_the_mouse_until_it_is_placed_or_cancelled() {
    let mut game = Game::editing_copy("S..~./...../....G");
    game.paste_grid("#>");
    game.point_at((0, 2));
    assert_eq!(game.draft_grid(), "S.#>./...../....G");
    game.point_at((1, 1));
    game.press_keys("Shift+X");
    game.click_cell((2, 0));
    game.point_at((1, 3));
    assert_eq!(game.draft_grid(), "S..~./...../<#..G");
    game.paste_grid("#>");
    game.press_keys("Escape");
    game.paste_grid("#>");
    game.drag(Right, &[(1, 1)]);
    assert_eq!(game.draft_grid(), "S..~./...../<#..G");
    game.press_keys("Ctrl+Z");
    assert_eq!(game.draft_grid(), "S..~./...../....G");
}

#[test]
fn a_grid_pasted_into_an_empty_level_sets_its_size() {
    for (grid, pasted) in [("S#G", "S#G"), ("0 0 0\n1 1 0\n0 0 0", "S../##./G..")] {
        let mut game = Game::new();
        game.press_keys("E");
        game.paste_grid(grid);
        assert_eq!(game.draft_grid(), pasted);
    }
}

#[test]
fn keys_choose_tiles_and_a_hollow_rectangle_is_mirrored() {
    let mut game = Game::editing_copy("......./......./......./S.....G");
    game.press_keys("Shift+M F V");
    game.drag(Left, &[(0, 0), (2, 2)]);
    game.press_keys("Shift+V Shift+V B");
    game.click_cell((1, 1));
    assert_eq!(game.draft_grid(), "~~~.~~~/~>~.~<~/~~~.~~~/S.....G");
}

#[test]
fn the_undo_keys_of_play_work_in_the_editor_and_no_plain_letter_rotates_the_board() {
    let mut game = Game::editing_copy("S...G/.....");
    game.click_cell((0, 1));
    game.click_cell((0, 2));
    game.press_keys("Z U Y T X");
    assert_eq!(game.draft_grid(), "S#..G/.....");
}

#[test]
fn a_board_is_cropped_and_resized_by_typing_and_a_lost_companion_is_reported() {
    let mut game = Game::editing_copy("&..../.S#../...G.");
    game.press_keys("M");
    game.drag(Left, &[(1, 1), (2, 3)]);
    game.press_keys("Ctrl+Shift+X");
    game.assert_text("no place for a companion");
    game.press_keys("Ctrl+R");
    game.type_and_enter("0");
    game.assert_text("1 to 2048");
    game.type_text("3");
    game.press_keys("Tab");
    game.type_and_enter("4");
    assert_eq!((game.draft_grid().as_str(), game.has_text("Resize")), ("S#../..G./....", false));
}

#[test]
fn every_dialog_closes_on_one_escape() {
    let mut game = Game::editing_file_on_disk("S..G");
    let count_without_dialog = game.widgets().len();
    for keys in [
        "F2",
        "Ctrl+R",
        "Ctrl+G",
        "Ctrl+P",
        "Ctrl+O",
        "Ctrl+Shift+S",
        "Ctrl+E",
        "Ctrl+Shift+N",
        "Ctrl+Shift+O",
    ] {
        game.press_keys(keys);
        assert_ne!(game.widgets().len(), count_without_dialog, "{keys}");
        game.press_keys("Escape");
        assert_eq!(game.widgets().len(), count_without_dialog, "{keys}");
    }
}

#[test]
fn a_level_is_saved_into_a_new_folder_and_recent_files_of_one_name_show_their_folders() {
    let mut game = Game::editing_text(TestFiles::on_disk(), "old/keep.ron", &level_ron("S..G"));
    game.press_keys("Ctrl+Shift+S");
    game.click_label("+");
    game.type_and_enter("fresh");
    game.press_keys("Ctrl+A");
    game.type_and_enter("typed");
    assert!(game.files.exists("old/fresh/typed.ron"));
    game.files.write("old/fresh/keep.ron", &level_ron("S..G"));
    game.drop_file("old/fresh/keep.ron");
    game.click_labels(&["File", "Recent"]);
    let separator = std::path::MAIN_SEPARATOR;
    game.assert_texts(&[&format!("old{separator}keep.ron"), &format!("fresh{separator}keep.ron")]);
}

#[test]
fn stepping_through_the_best_routes_shows_where_each_leaves_the_intended_route() {
    let mut game = Game::editing_copy("S../.#./..G");
    game.win_with_keys("F5 Down Down Right Right");
    game.press_keys("K");
    let mut remarks = Vec::new();
    for number in [2, 1] {
        game.press_keys("N");
        game.assert_text(&format!("route {number} of 2"));
        remarks.push(game.has_text("The route shown leaves yours at move 1, from (0, 0)"));
    }
    remarks.sort();
    assert_eq!(remarks, [false, true]);
}

#[test]
fn the_generator_offers_a_level_for_the_typed_seed_and_for_each_of_the_next() {
    let mut game = Game::editing_copy("S..../...../...../...../....G");
    game.press_keys("Ctrl+G");
    game.type_and_enter("12345678901");
    game.assert_texts(&["Seed 12345678901", "Seed 12345678904"]);
    game.click_label("Seed 12345678903");
    let request = GenerateRequest {
        size: Size::clamped(5, 5),
        par: 3,
        ..GenerateRequest::new(12_345_678_903, Piece::Castle)
    };
    assert_eq!(game.draft(), generate(&request, &CancelToken::default(), |_| {}).unwrap().blueprint());
}

#[test]
fn the_generator_takes_a_difficulty_and_keeps_a_selection() {
    let mut game = Game::editing_copy("S#~..../.*...../......./......./......./......G");
    game.press_keys("M");
    game.drag(Left, &[(0, 0), (1, 2)]);
    game.press_keys("Ctrl+G");
    game.click_label("Easy");
    game.press_keys("Enter Enter");
    game.assert_text("Easy · ");
    let (name, grid) = (&game.draft().name, game.draft_grid());
    assert_eq!((name.as_str(), &grid[..3], &grid[8..11]), ("Test (copy)", "S#~", ".*."));
}
