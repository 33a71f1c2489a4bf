//! What makes drawing quick, and the routes that follow it.

use bevy::prelude::MouseButton::{Left, Right};

use super::editing::{editing, picture};
use super::files::{opened, ron};
use crate::game::editor::EditorState;
use crate::game::tests::harness::Game;
use crate::generator::{GenerateRequest, generate};
use crate::puzzle::{Piece, Size};
use crate::solver::CancelToken;

fn point_at(game: &mut Game, cell: (u16, u16)) {
    let point = game.point_of(cell);
    game.queue_pointer(point);
    game.settle();
}

#[test]
fn a_paste_follows_the_mouse_until_it_is_put_down_or_taken_back() {
    let mut game = editing("S..~./...../....G");
    game.paste_grid("#>");
    point_at(&mut game, (0, 2));
    assert_eq!(picture(&game), "S.#>./...../....G");
    point_at(&mut game, (1, 1));
    game.press_keys("Shift+X");
    game.click_cell((2, 0));
    point_at(&mut game, (1, 3));
    assert_eq!(picture(&game), "S..~./...../<#..G");
    game.paste_grid("#>");
    game.press_keys("Escape");
    game.paste_grid("#>");
    game.drag(Right, &[(1, 1)]);
    assert_eq!(picture(&game), "S..~./...../<#..G");
    game.press_keys("Ctrl+Z");
    assert_eq!(picture(&game), "S..~./...../....G");
}

#[test]
fn a_whole_grid_brings_its_size_to_an_empty_level() {
    for (grid, pasted) in [("S#G", "S#G"), ("0 0 0\n1 1 0\n0 0 0", "S../##./G..")] {
        let mut game = Game::new();
        game.press_keys("E");
        game.paste_grid(grid);
        assert_eq!(picture(&game), pasted);
    }
}

#[test]
fn keys_take_tiles_and_a_hollow_rectangle_is_mirrored() {
    let mut game = editing("......./......./......./S.....G");
    game.press_keys("Shift+M F V");
    game.drag(Left, &[(0, 0), (2, 2)]);
    game.press_keys("Shift+V Shift+V B");
    game.click_cell((1, 1));
    assert_eq!(picture(&game), "~~~.~~~/~>~.~<~/~~~.~~~/S.....G");
}

#[test]
fn a_key_that_undoes_in_play_undoes_here_and_no_letter_turns_the_board() {
    let mut game = editing("S...G/.....");
    game.click_cell((0, 1));
    game.click_cell((0, 2));
    game.press_keys("Z U Y T X");
    assert_eq!(picture(&game), "S#..G/.....");
}

#[test]
fn a_board_is_cropped_and_resized_by_typing_and_a_lost_companion_is_told_of() {
    let mut game = editing("&..../.S#../...G.");
    game.press_keys("M");
    game.drag(Left, &[(1, 1), (2, 3)]);
    game.press_keys("Ctrl+Shift+X");
    game.assert_text("no place for a companion");
    game.press_keys("Ctrl+R");
    game.type_text("0");
    game.press_keys("Enter");
    game.assert_text("1 to 2048");
    game.type_text("3");
    game.press_keys("Tab");
    game.type_text("4");
    game.press_keys("Enter");
    assert_eq!((picture(&game).as_str(), game.has_text("Resize")), ("S#../..G./....", false));
}

#[test]
fn every_dialog_closes_on_one_escape() {
    let mut game = opened("keep.ron", &ron("S..G"));
    let bare = game.widgets();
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
        assert_ne!(game.widgets().len(), bare.len(), "{keys}");
        game.press_keys("Escape");
        assert_eq!(game.widgets().len(), bare.len(), "{keys}");
    }
}

#[test]
fn a_level_is_saved_into_a_folder_that_was_just_made_and_recent_tells_namesakes_apart() {
    let mut game = opened("old/keep.ron", &ron("S..G"));
    game.press_keys("Ctrl+Shift+S");
    game.click_label("+");
    game.type_text("fresh");
    game.press_keys("Enter");
    game.press_keys("Ctrl+A");
    game.type_text("typed");
    game.press_keys("Enter");
    assert!(game.files.exists("old/fresh/typed.ron"));
    game.files.write("old/fresh/keep.ron", &ron("S..G"));
    game.drop_file("old/fresh/keep.ron");
    game.click_label("File");
    game.click_label("Recent");
    let separator = std::path::MAIN_SEPARATOR;
    assert!(
        game.has_text(&format!("old{separator}keep.ron"))
            && game.has_text(&format!("fresh{separator}keep.ron"))
    );
}

#[test]
fn the_best_routes_are_stepped_through_with_where_each_leaves_the_intended_one() {
    let mut game = editing("S../.#./..G");
    game.press_keys("F5 Down Down Right Right");
    game.wait_for_review();
    game.press_keys("K");
    let mut remarks = Vec::new();
    for number in [2, 1] {
        game.press_keys("N");
        game.assert_text(&format!("Route {number} of 2"));
        remarks.push((
            game.has_text("This is the intended route"),
            game.has_text("leaves the intended route at move 1, from the ringed cell, (0, 0)"),
        ));
    }
    remarks.sort();
    assert_eq!(remarks, [(false, true), (true, false)]);
}

#[test]
fn three_harder_edits_cover_no_button() {
    let mut game = editing("S...G/...../.....");
    game.resize(800.0, 600.0);
    game.press_keys("Ctrl+H");
    let buttons = ["Copy share code", "Playtest"].map(|label| game.rect_of(label));
    for label in ["A. ", "B. ", "C. ", "No, thanks"] {
        let rect = game.rect_of(label);
        assert!(buttons.iter().all(|button| !button.intersects(rect)), "{label}");
    }
    game.press_keys("Ctrl+3");
    assert!(game.has_text("Par as a Castle 3") && !game.has_text("Harder edits"));
}

#[test]
fn the_generator_takes_a_typed_seed() {
    let mut game = editing("S..../...../...../...../....G");
    game.press_keys("Ctrl+G");
    game.type_text("12345678901");
    game.press_keys("Enter");
    let request = GenerateRequest {
        size: Size::clamped(5, 5),
        par: 3,
        ..GenerateRequest::new(12_345_678_901, Piece::Castle)
    };
    assert_eq!(
        game.get::<EditorState>().blueprint(),
        generate(&request, &CancelToken::default(), |_| {}).unwrap().blueprint()
    );
}

#[test]
fn the_generator_takes_a_difficulty_and_keeps_a_selection() {
    let mut game = editing("S#~..../.*...../......./......./......./......G");
    game.press_keys("M");
    game.drag(Left, &[(0, 0), (1, 2)]);
    game.press_keys("Ctrl+G");
    game.click_label("Easy");
    game.press_keys("Enter");
    game.assert_text("(easy)");
    let (name, board) = (&game.get::<EditorState>().blueprint().name, picture(&game));
    assert_eq!((name.as_str(), &board[..3], &board[8..11]), ("Test (copy)", "S#~", ".*."));
}
