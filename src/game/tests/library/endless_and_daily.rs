//! Endless mode with its rating, and the daily puzzles with their calendar and streak.

use crate::game::library::format_date;
use crate::game::nav::Screen;
use crate::game::platform::{DateAndSeeds, Storage};
use crate::game::round::TakeTurn;
use crate::game::tests::harness::{Game, TODAY};
use crate::generator::Day;
use crate::puzzle::{Piece, TileKind};
use crate::solver::solve;
use crate::store::{BestScore, EndlessProgress, Outcome, ProgressChange};

/// Returns the stored rating and streak of Endless.
fn rating_and_streak(game: &Game) -> (u32, u32) {
    let endless = game.stored_progress().endless;
    (endless.rating.0, endless.streak)
}

/// Returns the outcome of each result in the stored history.
fn outcomes(game: &Game) -> Vec<Outcome> {
    game.stored_progress().history.results().iter().map(|result| result.outcome).collect()
}

#[test]
fn the_rating_rises_for_par_without_help_falls_otherwise_and_counts_a_puzzle_once() {
    let mut game = Game::new();
    game.press_keys("N");
    game.click_label("Start easy");
    game.assert_text("Par raises your rating by");
    game.win_at_par();
    let (risen, streak) = rating_and_streak(&game);
    assert!(risen > 450 && streak == 1);
    game.assert_text(&format!("Rating 300 → {risen}."));
    game.press_keys("R");
    game.win_at_par();
    assert!(rating_and_streak(&game) == (risen, 1) && !game.has_text("Rating"));

    game.press_keys("N N H");
    assert_eq!(rating_and_streak(&game), (risen, 1), "a second press of Next skips nothing");
    game.win_at_par();
    let (fallen, streak) = rating_and_streak(&game);
    assert!(fallen + 100 < risen && streak == 0);
    game.press_keys("N");
    let skipped = game.round().level().fingerprint();
    game.click_label("Skip");
    assert!(rating_and_streak(&game).0 < fallen && game.round().level().fingerprint() != skipped);
    assert_eq!(outcomes(&game), [Outcome::Par, Outcome::ParWithHelp, Outcome::Skipped]);
}

#[test]
fn a_move_after_a_restart_ends_the_rated_attempt_but_undo_does_not() {
    let mut game = Game::new();
    game.press_keys("N Enter");
    let level = game.round().level().clone();
    let first_move = level.moves(level.start()).into_iter().find(|step| !level.is_won(step.to)).unwrap();
    let play_first_move = |game: &mut Game| {
        game.app.world_mut().trigger(TakeTurn::Play(vec![first_move]));
        game.settle();
    };
    play_first_move(&mut game);
    game.press_keys("R Z Z");
    play_first_move(&mut game);
    // Returning to a bookmarked position is no restart either.
    game.press_keys("M Z G R");
    assert_eq!(outcomes(&game), []);

    play_first_move(&mut game);
    game.assert_text("Your first attempt is over.");
    let fallen = rating_and_streak(&game);
    game.press_keys("R");
    game.win_at_par();
    assert!(fallen.0 < 300 && rating_and_streak(&game) == fallen);
    assert_eq!(outcomes(&game), [Outcome::Restarted]);
}

#[test]
fn the_suggested_start_follows_the_campaign() {
    let mut game = Game::new();
    for playable in &game.chapters().concat()[..25] {
        let route = playable.level.replay(&solve(&playable.level).route.unwrap().stops).unwrap();
        let win = ProgressChange::Finished(playable.fingerprint.clone(), BestScore::new(&route, true));
        game.app.world_mut().resource_mut::<Storage>().record(win);
    }
    let mut game = game.relaunch();
    game.press_keys("N Enter");
    game.assert_text("ENDLESS · RATING 600");
}

#[test]
fn a_puzzle_is_ready_at_once_even_if_the_generator_has_not_finished() {
    let mut game = Game::new();
    game.press_keys("N");
    game.hold_results();
    game.click_label("Start hard");
    let first = game.round().level().fingerprint();
    game.press_keys("X");
    assert!(game.screen() == Screen::Play && game.round().level().fingerprint() != first);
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
    for name in
        "The Castle,The Footman,The Wizard,Ice,Companions,Fences,Sentries,Levers,Shrines,Moats,One-ways,Mud"
            .split(',')
    {
        game.click_label(name);
    }
    game.click_label("Start easy");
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

#[test]
fn the_daily_puzzle_opens_without_any_background_work() {
    let mut game = Game::new();
    game.press_keys("D");
    game.hold_results();
    game.press_keys("Enter");
    assert_eq!(Some(game.round().level()), TODAY.puzzle().as_ref());
}

#[test]
fn a_damaged_current_puzzle_is_replaced_by_a_new_one() {
    let mut game = Game::new();
    let current_puzzle = Some((TODAY.puzzle().unwrap().fingerprint(), "castle1-damaged".to_owned()));
    let endless = EndlessProgress { current_puzzle, ..EndlessProgress::default() };
    game.app.world_mut().resource_mut::<Storage>().record(ProgressChange::Endless(endless));
    game.press_keys("N Enter");
    game.assert_text("Par raises your rating by");
}
