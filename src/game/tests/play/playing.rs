//! Playing a level: moves, hints, dead ends, stored attempts, zooming, and opening files and folders.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::*;

use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, level_ron};
use crate::puzzle::Piece::{Castle, Footman, Wizard};

#[test]
fn presses_in_one_direction_are_one_move_until_space() {
    let mut game = Game::playing(Castle, "S.~.../.....G");
    game.press_keys("Right Right");
    assert_eq!(game.score_and_cell(), (1, (0, 3)));
    game.press_keys("Space D");
    assert_eq!(game.score_and_cell(), (2, (0, 4)));
    game.press_keys("Z");
    assert_eq!(game.score_and_cell(), (1, (0, 3)));
}

#[test]
fn the_keyboard_can_stop_on_a_lever_or_shrine_or_slide_past() {
    let mut game = Game::playing(Castle, "S!W.+G");
    let state = |game: &Game| {
        (game.round().attempt.position().has_swapped_gates, game.round().attempt.position().piece)
    };
    game.press_keys("Right Right Right");
    assert_eq!((game.score_and_cell(), state(&game)), ((1, (0, 3)), (false, Castle)));
    game.press_keys("R Right Space Right Space Right");
    assert_eq!((game.score_and_cell(), state(&game)), ((2, (0, 3)), (true, Wizard)));
}

#[test]
fn a_slide_through_a_gate_that_its_lever_opens_becomes_two_moves() {
    let mut game = Game::playing(Castle, "S!+.G");
    game.press_keys("Right Right Right");
    assert_eq!(game.score_and_cell(), (2, (0, 3)));
}

#[test]
fn aiming_makes_any_legal_move_even_past_the_goal() {
    let mut game = Game::playing(Castle, "S.G.");
    game.press_keys("J Right Right Right Enter");
    assert_eq!(game.score_and_cell(), (1, (0, 3)));
    let mut game = Game::playing(Wizard, "S.#./...G");
    game.press_keys("Space Right Down Space");
    assert_eq!(game.score_and_cell(), (1, (1, 1)));
}

#[test]
fn one_click_walks_a_wizard_and_runs_a_footman() {
    let mut game = Game::playing(Wizard, "S!.#G/...##");
    game.click_cell((0, 2));
    assert_eq!(
        (game.score_and_cell(), game.round().attempt.position().has_swapped_gates),
        ((0, (0, 2)), false)
    );
    let mut game = Game::playing(Footman, "S3../...G");
    game.click_cell((0, 3));
    assert_eq!(game.score_and_cell(), (5, (0, 3)));
    game.click_label("Undo");
    assert_eq!(game.score_and_cell(), (0, (0, 0)));
}

#[test]
fn clicks_within_one_frame_all_count() {
    let mut game = Game::playing(Castle, "S.../..../...G");
    for cell in [(0, 2), (1, 2), (1, 0)] {
        game.queue_cell_click(cell);
    }
    game.run_frames(1);
    assert_eq!(game.score_and_cell(), (3, (1, 0)));
}

#[test]
fn an_illegal_click_says_why_and_a_special_tile_explains_itself() {
    let mut game = Game::playing(Castle, "S.~.G");
    game.click_cell((0, 2));
    game.assert_texts(&["No move may end in the moat.", "Slide or jump across it."]);
    assert_eq!(game.score_and_cell(), (0, (0, 0)));
}

#[test]
fn a_dead_end_is_announced_unless_that_is_switched_off() {
    let mut game = Game::playing(Castle, "G.S>..");
    game.click_cell((0, 5));
    game.click_label("Undo the dead end");
    assert_eq!(game.score_and_cell(), (0, (0, 2)));
    game.press_keys("F10");
    game.click_label("Warn me of dead ends");
    game.press_keys("Escape Right");
    assert!(game.score_and_cell().0 == 1 && !game.has_text("Dead end"));
}

#[test]
fn an_attempt_and_its_history_survive_a_crash() {
    let mut game = Game::playing(Castle, "S.../..../...G");
    game.press_keys("Right Down R");
    game.wait_for_progress();
    let mut game = game.crash_and_relaunch();
    game.press_keys("Enter");
    game.press_keys("Z");
    assert_eq!(game.score_and_cell(), (2, (1, 1)));
}

#[test]
fn a_long_name_and_teaching_text_cover_no_button() {
    let mut game = Game::new();
    let words = "Many WWWWW words ".repeat(15);
    let fields = format!("name: {words:?}, teaching: {:?},", words.to_lowercase());
    let text = level_ron("S.../..../..../...G").replace("name: \"Test\",", &fields);
    game.files.write("long.ron", &text);
    game.drop_file("long.ron");
    let teaching = game.rect_of("many wwwww");
    assert!(
        ["Levels", "Settings", "More", "Hint"].iter().all(|label| !game.rect_of(label).intersects(teaching))
    );
}

#[test]
fn a_best_is_stored_and_is_marked_unaided_only_if_it_had_no_hints() {
    let mut game = Game::playing(Castle, "S.G");
    let level = game.round().attempt.level().clone();
    let best = |game: &Game| {
        game.stored_progress().best(&level, &level.fingerprint()).map(|best| (best.score, best.unaided))
    };
    game.press_keys("H Right Right");
    assert_eq!(best(&game), Some((1, false)));
    game.wait_for_review();
    game.press_keys("R Right Right");
    assert_eq!(best(&game), Some((1, true)));
}

#[test]
fn the_wheel_zooms_and_a_drag_pans_without_moving_the_piece() {
    let mut game = Game::playing(Castle, "S.........../...........G");
    let (point, side) = (game.point_of((0, 5)), game.viewport().cell_side());
    game.queue_pointer(point);
    game.send(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 3.0,
        window: game.window,
        phase: bevy::input::touch::TouchPhase::Moved,
    });
    game.settle();
    assert!(game.viewport().cell_side() > side * 1.5);
    let before = game.point_of((0, 5));
    game.drag(MouseButton::Left, &[(0, 5), (0, 4)]);
    assert!(game.point_of((0, 5)).x < before.x - side && game.score_and_cell().0 == 0);
}

#[test]
fn a_huge_import_has_few_entities_and_the_camera_follows_the_piece() {
    let mut game = Game::new();
    let rows = format!("{}\n", ".".repeat(1000)).repeat(1000);
    game.files.write("open.map", &format!("type octile\nheight 1000\nwidth 1000\nmap\n{rows}"));
    game.drop_file("open.map");
    game.assert_text("No start or goal was given");
    game.press_keys(&("Right Down ".repeat(60) + "H"));
    game.assert_text("1878 moves left");
    let hero = game.point_of((60, 60));
    assert!(game.viewport().area().contains(hero));
    for keys in ["Minus", "Minus", "Minus", "0"] {
        game.press_keys(keys);
        assert!(game.count::<Sprite>() < 3000);
    }
}

#[test]
fn a_folder_opens_as_a_pack_and_its_broken_levels_are_skipped() {
    let mut game = Game::new();
    for (name, text) in [("1.txt", "S.G"), ("2.txt", "S.\n.?\n."), ("3.txt", "S#G"), ("4.txt", "G.S")] {
        game.files.write(&format!("pack/{name}"), text);
    }
    game.drop_file("pack");
    game.click_label("2.txt");
    game.assert_text("2.txt:2:2: `?` is not a tile");
    game.press_keys("Enter");
    game.click_label("3.txt");
    game.assert_text("3.txt:1:3: the level has no route");
    game.press_keys("Escape");
    game.click_label("1");
    game.win_with_keys("Right Right");
    game.click_label("Next level");
    assert_eq!((game.screen(), game.score_and_cell()), (Screen::Play, (0, (0, 2))));
}

#[test]
fn whatever_can_be_dropped_can_be_opened_with_a_button() {
    let mut game = Game::on_disk();
    game.files.write("data/levels/towers/high.txt", "S#G\n...");
    game.files.write("data/levels/keep.txt", "S.G");
    for (button, choice, result) in
        [("Open file", "keep.txt", "Par 1"), ("Open folder", "towers", "Move high later")]
    {
        if game.screen() == Screen::Title {
            game.click_label("Tools");
        }
        game.click_label(button);
        let (_, row) =
            game.widgets().into_iter().rfind(|(label, _)| label.ends_with(&format!(" {choice}"))).unwrap();
        game.queue_drag(MouseButton::Left, &[row.center()]);
        game.settle();
        game.click_label("🗀  Open");
        game.assert_text(result);
        game.press_keys("Escape");
    }
}

#[test]
fn one_undo_takes_back_all_the_moves_of_a_return_to_a_bookmark() {
    let mut game = Game::playing(Castle, "S../.../..G");
    game.press_keys("Right Down M R G");
    assert_eq!(game.score_and_cell(), (2, (1, 1)));
    game.press_keys("U");
    assert_eq!(game.score_and_cell(), (0, (0, 0)));
}
