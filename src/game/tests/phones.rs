//! The game fits a phone, and can be played with a finger.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{Vec2, vec2};

use super::accessibility::TOUR;
use super::harness::Game;
use crate::game::nav::{Screen, ShowMilestone};
use crate::game::platform::{BackRequested, BackSteps};
use crate::puzzle::Piece::{Castle, Footman};

const UPRIGHT: (f32, f32) = (360.0, 640.0);
const SIDEWAYS: (f32, f32) = (640.0, 360.0);

/// Checks, upright and sideways, that the widgets fit the width and are large enough for a finger. `place`
/// names the screen in a failure.
fn assert_fits_a_phone(game: &mut Game, place: &str) {
    for (width, height) in [UPRIGHT, SIDEWAYS] {
        game.resize(width, height);
        game.run_frames(5);
        assert_eq!(game.context().content_rect().size(), vec2(width, height));
        let mut widgets = game.widgets();
        // The library's row of packs scrolls sideways.
        if let Some(&(_, pack)) = widgets.iter().find(|(label, _)| label == "Old Roads") {
            widgets.retain(|(_, rect)| rect.y_range() != pack.y_range());
        }
        let too_wide = widgets.iter().find(|(_, rect)| rect.left() < -0.5 || rect.right() > width + 0.5);
        assert_eq!(too_wide, None, "{place:?} at {width}");
        let pressable = game.pressable_widgets();
        let too_small = pressable.iter().find(|(_, rect)| rect.size().min_elem() < 43.5);
        assert!(!pressable.is_empty() && too_small.is_none(), "{too_small:?} in {place:?} at {width}");
    }
}

#[test]
fn every_screen_of_the_tour_fits_a_phone() {
    // The editor's dialogs are left out, because the editor asks for a larger screen.
    for keys in TOUR.into_iter().filter(|keys| !keys.starts_with("E ")) {
        let mut game = Game::new();
        game.press_keys(keys);
        assert_fits_a_phone(&mut game, keys);
    }
}

#[test]
fn the_end_of_a_chapter_and_of_the_campaign_fit_a_phone() {
    for is_ending in [false, true] {
        let mut game = Game::new();
        game.app.world_mut().trigger(ShowMilestone { chapter: 0, is_ending });
        game.settle();
        assert_eq!(game.screen(), Screen::Milestone);
        assert_fits_a_phone(&mut game, "a milestone");
        assert!(game.rect_of("The map").bottom() <= SIDEWAYS.1, "the last button is out of view");
    }
}

#[test]
fn the_reply_dialog_fits_a_phone() {
    let mut game = Game::new();
    game.paste(include_str!("../../../tests/samples/pack-v1.castle"));
    game.press_keys("Enter");
    game.win_at_par();
    game.press_keys("Escape");
    game.click_label("Reply…");
    game.assert_text("Copy the reply");
    assert_fits_a_phone(&mut game, "the reply dialog");
}

#[test]
fn the_editor_asks_for_a_larger_screen_and_keeps_its_work() {
    let mut game = Game::editing_copy("S..G");
    game.click_cell((0, 1));
    game.resize(UPRIGHT.0, UPRIGHT.1);
    game.assert_text("This needs a larger screen");
    game.resize(800.0, 600.0);
    game.assert_text("No route");
    assert_eq!(game.draft_grid(), "S#.G");
}

#[test]
fn a_swipe_slides_the_figure_under_it_all_the_way_and_a_footman_one_step() {
    for (piece, expected) in [(Castle, (0, 3)), (Footman, (0, 1))] {
        let mut game = Game::playing(piece, "S.../..../...G");
        let start = game.point_of((0, 0));
        game.swipe(start, vec2(30.0, 8.0));
        assert_eq!(game.score_and_cell(), (1, expected));
    }
    let mut game = Game::playing(Castle, "S..../...../&..../....G");
    let companion = game.point_of((2, 0));
    game.swipe(companion, vec2(0.0, -30.0));
    let position = game.round().attempt.position();
    assert!(position.figure_at((1, 0).into()).is_some() && position.cell == (0, 0).into());
    game.swipe(companion, vec2(0.0, -30.0));
    game.assert_text("Another figure is in the way");
}

#[test]
fn a_tap_beside_a_small_dot_counts_for_that_dot() {
    let mut game = Game::playing(Castle, "S.............../................/...............G");
    game.resize(UPRIGHT.0, UPRIGHT.1);
    let under_the_dot = game.point_of((1, 5));
    game.swipe(under_the_dot, Vec2::ZERO);
    assert_eq!(game.score_and_cell(), (1, (0, 5)));
}

#[test]
fn a_finger_that_is_held_on_a_tile_reads_its_rule_and_makes_no_move() {
    let (floor, gem) = ((0, 1), (0, 2));
    for (cell, millis, expected_score) in [(gem, 1500, 0), (gem, 300, 1), (floor, 1500, 1)] {
        let mut game = Game::playing(Castle, "S.*./...G");
        game.resize(UPRIGHT.0, UPRIGHT.1);
        let finger = game.point_of(cell);
        game.touch(0, TouchPhase::Started, finger);
        game.run_frames(3);
        let tooltip = game.widgets().into_iter().find(|(text, _)| text.contains("even in passing"));
        let is_above_finger = tooltip.map(|(_, rect)| rect.bottom() < finger.y);
        assert_eq!(is_above_finger, (cell == gem).then_some(true));
        game.run_frame_after(Duration::from_millis(millis));
        game.touch(0, TouchPhase::Ended, finger);
        game.settle();
        assert_eq!(game.score_and_cell().0, expected_score, "after {millis} ms on {cell:?}");
    }
}

#[test]
fn a_touch_screen_gets_advice_without_keys() {
    let mut game = Game::playing(Castle, "S../..G");
    game.assert_text("use the arrows");
    game.swipe((5.0, 5.0).into(), Vec2::ZERO);
    game.assert_no_text("use the arrows");
    game.assert_text("swipe the Castle");
}

#[test]
fn the_first_tap_after_a_key_works_in_the_rules() {
    let mut game = Game::new();
    game.resize(UPRIGHT.0, UPRIGHT.1);
    game.press_keys("F1");
    let tab = game.rect_of("Tiles");
    game.swipe(tab.center(), Vec2::ZERO);
    game.assert_text("Rough ground");
}

#[test]
fn the_browsers_back_button_closes_a_dialog_and_then_leaves_each_screen() {
    let mut game = Game::new();
    game.press_keys("V Enter Enter F10");
    for (steps, screen) in [(4, Screen::Play), (3, Screen::Play), (2, Screen::Levels), (1, Screen::Map)] {
        assert_eq!((**game.get::<BackSteps>(), game.screen()), (steps, screen));
        game.app.world_mut().trigger(BackRequested);
        game.settle();
    }
    assert_eq!((**game.get::<BackSteps>(), game.screen()), (0, Screen::Title));
}
