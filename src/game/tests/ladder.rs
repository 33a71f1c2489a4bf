//! Endless, and the calendar of daily puzzles.

use super::campaign::win_by_keyboard;
use super::harness::{Game, TODAY};
use crate::cli::Launch;
use crate::game::input::Chord;
use crate::game::library::date;
use crate::game::nav::Screen;
use crate::game::platform::Almanac;
use crate::generator::Day;
use crate::puzzle::{Piece, TileKind};

/// The rating and the streak, as they are stored.
fn standing(game: &Game) -> (u32, u32) {
    let ladder = game.stored_progress().ladder;
    (ladder.rating.0, ladder.streak)
}

fn finish(game: &mut Game) {
    win_by_keyboard(game);
    game.await_result();
}

#[test]
fn the_rating_rises_with_par_made_alone_falls_otherwise_and_counts_a_puzzle_once() {
    let mut game = Game::new();
    game.keys("N");
    game.expect("not calibrated on people");
    game.keys("Enter");
    finish(&mut game);
    game.expect("Rating 200 → 230.");
    game.keys("R");
    finish(&mut game);
    assert!(standing(&game) == (230, 1) && !game.sees("Rating"));

    game.keys("N N H");
    assert_eq!(standing(&game), (230, 1), "a second press of Next skips nothing");
    finish(&mut game);
    assert_eq!(standing(&game), (205, 0));
    game.keys("N");
    let skipped = game.round().level().fingerprint();
    game.press("Skip");
    assert!(standing(&game) == (180, 0) && game.round().level().fingerprint() != skipped);
}

#[test]
fn a_puzzle_that_is_left_comes_back_and_the_next_is_ready_at_once() {
    let mut game = Game::new();
    game.keys("N Enter");
    let dealt = game.round().level().fingerprint();
    let mut game = game.relaunch(Launch::Title);
    game.keys("N");
    game.press("Go on with your puzzle");
    assert_eq!(game.round().level().fingerprint(), dealt);

    finish(&mut game);
    game.queue_chord(Chord::parse("N").unwrap());
    game.app.update();
    assert!(game.screen() == Screen::Play && game.round().level().fingerprint() != dealt);
}

#[test]
fn only_the_mechanics_that_are_chosen_appear_and_one_piece_must_stay() {
    let mut game = Game::new();
    game.keys("N");
    for name in "The Castle,The Footman,The Wizard,Ice,Companions,Sentries,Levers,Shrines,Moats,One-ways,Mud"
        .split(',')
    {
        game.press(name);
    }
    game.press("Next puzzle");
    let round = game.round();
    assert_eq!((round.level().pieces(), round.level().has_companions()), (&[Piece::Wizard][..], false));
    assert_eq!(round.level().kinds().collect::<Vec<_>>(), [TileKind::Wall, TileKind::Gem]);
}

#[test]
fn a_past_day_can_be_played_and_does_not_mend_the_streak() {
    let (mut game, yesterday) = (Game::new(), Day(TODAY.0 - 1));
    game.keys("D");
    assert!(!game.sees(&date(Day(TODAY.0 + 1))));
    game.press("Previous month");
    game.expect("November 2026");
    game.press("Next month");
    game.press(&date(yesterday));
    finish(&mut game);
    game.keys("Escape");
    game.expect(&format!("{} ✓", date(yesterday)));
    assert_eq!(TODAY.streak(&game.stored_progress().daily), 0);
}

#[test]
fn a_daily_that_was_opened_on_its_day_keeps_the_streak_when_it_is_finished_after_a_restart() {
    const TOMORROW: Day = Day(TODAY.0 + 1);
    let mut game = Game::new();
    game.keys("D Enter");
    let mut game = game.relaunch(Launch::Title);
    game.app.insert_resource(Almanac::new(|| TOMORROW, 1));
    game.press("Continue");
    finish(&mut game);
    game.expect("Streak: 1 day.");
    assert_eq!(TOMORROW.streak(&game.stored_progress().daily), 1);
}
