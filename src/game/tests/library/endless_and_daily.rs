//! Endless mode with its rating, and the daily puzzles with their calendar and streak.

use crate::game::library::format_date;
use crate::game::nav::Screen;
use crate::game::platform::DateAndSeeds;
use crate::game::tests::harness::{Game, TODAY};
use crate::generator::Day;
use crate::puzzle::{Piece, TileKind};

/// Returns the stored rating and streak of Endless.
fn rating_and_streak(game: &Game) -> (u32, u32) {
    let endless = game.stored_progress().endless;
    (endless.rating.0, endless.streak)
}

#[test]
fn the_rating_rises_for_par_without_help_falls_otherwise_and_counts_a_puzzle_once() {
    let mut game = Game::new();
    game.press_keys("N");
    game.assert_text("not calibrated on people");
    game.press_keys("Enter");
    game.win_at_par();
    game.assert_text("Rating 200 → 230.");
    game.press_keys("R");
    game.win_at_par();
    assert!(rating_and_streak(&game) == (230, 1) && !game.has_text("Rating"));

    game.press_keys("N N H");
    assert_eq!(rating_and_streak(&game), (230, 1), "a second press of Next skips nothing");
    game.win_at_par();
    assert_eq!(rating_and_streak(&game), (205, 0));
    game.press_keys("N");
    let skipped = game.round().level().fingerprint();
    game.click_label("Skip");
    assert!(rating_and_streak(&game) == (180, 0) && game.round().level().fingerprint() != skipped);
}

#[test]
fn an_unfinished_puzzle_is_resumed_and_the_next_is_ready_at_once() {
    let mut game = Game::new();
    game.press_keys("N Enter");
    let fingerprint = game.round().level().fingerprint();
    let mut game = game.relaunch();
    game.press_keys("N");
    game.click_label("Go on with your puzzle");
    assert_eq!(game.round().level().fingerprint(), fingerprint);

    game.win_at_par();
    game.queue_keys("N");
    game.app.update();
    assert!(game.screen() == Screen::Play && game.round().level().fingerprint() != fingerprint);
}

#[test]
fn only_the_mechanics_that_are_chosen_appear_and_one_piece_must_stay() {
    let mut game = Game::new();
    game.press_keys("N");
    for name in "The Castle,The Footman,The Wizard,Ice,Companions,Sentries,Levers,Shrines,Moats,One-ways,Mud"
        .split(',')
    {
        game.click_label(name);
    }
    game.click_label("Next puzzle");
    let round = game.round();
    assert_eq!((round.level().pieces(), round.level().has_companions()), (&[Piece::Wizard][..], false));
    assert_eq!(round.level().tile_kinds().collect::<Vec<_>>(), [TileKind::Wall, TileKind::Gem]);
}

#[test]
fn a_past_day_can_be_played_and_does_not_count_for_the_streak() {
    let (mut game, yesterday) = (Game::new(), Day(TODAY.0 - 1));
    game.press_keys("D");
    game.assert_no_text(&format_date(Day(TODAY.0 + 1)));
    game.click_label("Previous month");
    game.assert_text("November 2026");
    game.click_label("Next month");
    game.click_label(&format_date(yesterday));
    game.win_at_par();
    game.press_keys("Escape");
    game.assert_text(&format!("{} ✓", format_date(yesterday)));
    assert_eq!(TODAY.streak(&game.stored_progress().daily), 0);
}

#[test]
fn a_daily_that_was_opened_on_its_day_keeps_the_streak_when_it_is_finished_after_a_restart() {
    const TOMORROW: Day = Day(TODAY.0 + 1);
    let mut game = Game::new();
    game.press_keys("D Enter");
    let mut game = game.relaunch();
    game.app.insert_resource(DateAndSeeds::new(|| TOMORROW, 1));
    game.click_label("Continue");
    game.win_at_par();
    game.assert_text("Streak: 1 day.");
    assert_eq!(TOMORROW.streak(&game.stored_progress().daily), 1);
}
